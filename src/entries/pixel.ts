export { pixelRenderer } from '../adapters/renderers/pixel/renderer';
export type { Pixels } from '../render/pixel/grid';
export { type PixelOptions, toPixels } from '../render/pixel/pixels';
