export { drawFrame } from '../adapters/renderers/canvas/draw';
export { type CanvasOptions, canvasRenderer } from '../adapters/renderers/canvas/renderer';
