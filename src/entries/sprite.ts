export { defaultPack } from '../adapters/sprite/default-pack';
export { type LoadSpriteOptions, loadSpritePack } from '../adapters/sprite/load';
export type { SpritePack } from '../adapters/sprite/pack';
export { type SpriteOptions, type SpriteRenderer, spriteRenderer } from '../adapters/sprite/renderer';
export type { SpriteSource } from '../adapters/sprite/sources';
export type { SpriteLook } from '../adapters/sprite/wardrobe';
export type { Accessory } from '../render/sprite/art';
