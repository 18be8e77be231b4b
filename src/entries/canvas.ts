export { drawFrame } from '../adapters/renderers/canvas/draw';
export { decodeImages } from '../adapters/renderers/canvas/images';
export { type CanvasOptions, canvasRenderer } from '../adapters/renderers/canvas/renderer';
