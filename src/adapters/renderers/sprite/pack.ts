import type { Accessory, SpriteArt } from '../../../render/sprite/art';

/** A sprite pet whose sheets are ready to draw. Any number of renderers can share one. */
export interface SpritePack {
  readonly format: 'statepet' | 'codex' | 'aseprite';
  readonly name: string;
  /** What a Codex pet says of itself. */
  readonly description?: string;
  /** The file's own names for its animations. */
  readonly animations: readonly string[];
  /** The first is the default. Packs in other formats have none. */
  readonly palettes: readonly string[];
  readonly accessories: readonly string[];
  /** What was odd about the files but did not stop them loading. */
  readonly warnings: readonly string[];
}

export type Bitmap = HTMLCanvasElement | ImageBitmap;

/** What a renderer needs of a pack. It is not public. */
export interface PackContents {
  readonly art: SpriteArt;
  /** The top of the idle art, in art units from the top of the box. */
  readonly crown: number;
  /** A sheet, by its name with the palette filled in. */
  sheet(path: string): Bitmap;
  /** One of its own accessories' atlases. */
  atlas(accessory: Accessory): Bitmap | Promise<Bitmap>;
}

export function toPack(contents: PackContents, warnings: readonly string[] = []): SpritePack {
  const { format, name, description, animations, palettes, accessories } = contents.art;
  const pack: SpritePack & { contents: PackContents } = {
    format,
    name,
    ...(description && { description }),
    animations: [...animations.keys()],
    palettes: [...palettes.keys()],
    accessories: [...accessories.keys()],
    warnings,
    contents,
  };
  return pack;
}

export const contentsOf = (pack: SpritePack): PackContents | undefined =>
  (pack as { contents?: PackContents } | undefined)?.contents;

/** Calls `make` once for each key. A promise that rejects is kept too, so nothing is tried twice. */
export function once<T>(cache: Map<string, T>, key: string, make: () => T): T {
  if (!cache.has(key)) cache.set(key, make());
  return cache.get(key) as T;
}
