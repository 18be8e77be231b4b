import { inPalette } from '../../../render/sprite/art';
import { fromManifest, type Manifest } from '../../../render/sprite/manifest';
import { createCanvas } from './canvas';
import { type Bitmap, once, type SpritePack, toPack } from './pack';

type Placed = readonly [drawing: number, x: number, y: number];
type Inks = Readonly<Record<string, string>>;

/** A pack whose images are text, so that it needs no request, no asset loader and nothing from a page's CSP. */
export interface EmbeddedPack {
  readonly manifest: Manifest;
  /** The top of the idle art, in art units. */
  readonly crown: number;
  /** The colour of each letter, by palette. */
  readonly colors: Readonly<Record<string, Inks>>;
  /** Rows of letters with a slash between them. A letter is a logical pixel, and a dot a clear one. */
  readonly drawings: readonly string[];
  /** The size of a cell in logical pixels, and for each cell its drawings from back to front. */
  readonly images: Readonly<Record<string, readonly [width: number, height: number, cells: readonly Placed[][]]>>;
}

function stamp(context: CanvasRenderingContext2D, drawing = '', inks: Inks = {}, left = 0, top = 0): void {
  for (const [y, row] of drawing.split('/').entries()) {
    for (const { 0: run, 1: letter = '', index } of row.matchAll(/(\w)\1*/g)) {
      context.fillStyle = inks[letter] ?? 'transparent';
      context.fillRect(left + index, top + y, run.length, 1);
    }
  }
}

/** Nothing is painted until it is first drawn, so this needs no DOM. */
export function unpack({ manifest, crown, colors, drawings, images }: EmbeddedPack): SpritePack {
  const art = fromManifest(manifest);
  const pictures = new Map<string, Bitmap>();
  const palettes = Object.keys(colors);

  function paint(path: string): Bitmap {
    for (const [name, [width, height, cells]] of Object.entries(images)) {
      const palette = palettes.find((palette) => inPalette(name, palette) === path);
      if (!palette) continue;
      const context = createCanvas(width * cells.length * art.grid, height * art.grid);
      context.scale(art.grid, art.grid);
      for (const [cell, placed] of cells.entries()) {
        for (const [drawing, x, y] of placed) stamp(context, drawings[drawing], colors[palette], cell * width + x, y);
      }
      return context.canvas;
    }
    throw new Error(`statepet: the built-in pack has no image ${path}`);
  }

  const sheet = (path: string) => once(pictures, path, () => paint(path));
  return toPack({ art, crown, sheet, atlas: ({ atlas }) => sheet(atlas) });
}
