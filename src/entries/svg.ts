export { svgRenderer } from '../adapters/renderers/svg/renderer';
export { type SvgOptions, toSvg } from '../render/svg';
