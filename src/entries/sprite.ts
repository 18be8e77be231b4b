export type { SpriteLook } from '../adapters/renderers/sprite/appearance';
export { defaultPack } from '../adapters/renderers/sprite/default-pack';
export { type LoadSpriteOptions, loadSpritePack } from '../adapters/renderers/sprite/load';
export type { SpritePack } from '../adapters/renderers/sprite/pack';
export { type SpriteOptions, type SpriteRenderer, spriteRenderer } from '../adapters/renderers/sprite/renderer';
export type { SpriteSource } from '../adapters/renderers/sprite/sources';
export type { Accessory } from '../render/sprite/art';
