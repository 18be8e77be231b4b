export { svgRenderer as defaultRenderer } from '../../renderers/svg/renderer';
