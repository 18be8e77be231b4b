import { inPalette } from '../../../render/sprite/art';
import { fromManifest, type Manifest } from '../../../render/sprite/manifest';
import { createCanvas } from './canvas';
import { once, type Picture, type SpritePack, toPack } from './pack';

/** A pack whose images are text, so that it needs no request, no asset loader and nothing from a page's CSP. */
export interface EmbeddedPack {
  readonly manifest: Manifest;
  /** The top of the idle art, in art units. */
  readonly crown: number;
  /** The colour of each letter, by palette. */
  readonly colors: Readonly<Record<string, Readonly<Record<string, string>>>>;
  /** Source pixels to a letter, the size in letters, and the letters: row by row in each cell, cell by cell. */
  readonly images: Readonly<
    Record<string, readonly [scale: number, width: number, height: number, cellWidth: number, letters: string]>
  >;
}

/** Nothing is painted until it is first drawn, so this needs no DOM. */
export function unpack({ manifest, crown, colors, images }: EmbeddedPack): SpritePack {
  const pictures = new Map<string, Picture>();
  const palettes = Object.keys(colors);

  function paint(path: string): Picture {
    for (const [name, [scale, width, height, cellWidth, letters]] of Object.entries(images)) {
      const palette = palettes.find((palette) => inPalette(name, palette) === path);
      if (!palette) continue;
      const context = createCanvas(width * scale, height * scale);
      [...letters].forEach((letter, i) => {
        const row = Math.floor(i / cellWidth);
        const x = Math.floor(row / height) * cellWidth + (i % cellWidth);
        context.fillStyle = colors[palette]?.[letter] ?? 'transparent';
        context.fillRect(x * scale, (row % height) * scale, scale, scale);
      });
      return context.canvas;
    }
    throw new Error(`statepet: the built-in pack has no image ${path}`);
  }

  const sheet = (path: string) => once(pictures, path, () => paint(path));
  return toPack({ art: fromManifest(manifest), crown, sheet, atlas: ({ atlas }) => sheet(atlas) });
}
