export { kaomojiRenderer } from '../adapters/renderers/kaomoji/renderer';
export { toKaomoji } from '../render/kaomoji/compose';
