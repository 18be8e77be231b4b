export { svgRenderer } from '../adapters/svg/renderer';
export { type SvgOptions, toSvg } from '../render/svg';
