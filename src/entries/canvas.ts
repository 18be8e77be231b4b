export { drawFrame } from '../adapters/canvas/draw';
export { type CanvasOptions, canvasRenderer } from '../adapters/canvas/renderer';
