export { kaomojiRenderer } from '../adapters/kaomoji/renderer';
export { toKaomoji } from '../render/kaomoji/compose';
