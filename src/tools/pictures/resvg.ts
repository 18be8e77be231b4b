import { initWasm, Resvg, type ResvgRenderOptions } from '@resvg/resvg-wasm';
import { resvgWasm } from './wasm-files';

/** A picture as rows of red, green, blue and alpha bytes, from the top left. The colours are not premultiplied. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8Array;
}

export interface DrawOptions {
  /** In pixels. The height follows. Default: the SVG's own. */
  readonly width?: number;
  /** A CSS colour. Default: none. */
  readonly background?: string;
  /** Font files for `<text>`, which is left out without them. */
  readonly fonts?: readonly Uint8Array[];
}

/** Draws SVG. It reads no file and makes no request, whatever the SVG refers to. */
export interface SvgPainter {
  pixels(svg: string, options?: DrawOptions): Pixels;
  png(svg: string, options?: DrawOptions): Uint8Array;
  /** The same drawing with shapes as paths, and with CSS, `use` and inheritance resolved. */
  normalize(svg: string, options?: Pick<DrawOptions, 'fonts'>): string;
}

type Tree = InstanceType<typeof Resvg>;

/** Wasm memory is not garbage collected, so each object is freed as soon as it has been read. */
function using<Resource extends { free(): void }, T>(resource: Resource, read: (resource: Resource) => T): T {
  // Not in a `finally`: after a crash in the wasm, freeing throws too, and would hide the first error.
  const result = read(resource);
  resource.free();
  return result;
}

function parse(svg: string, { width, background, fonts = [] }: DrawOptions = {}): Tree {
  const options: ResvgRenderOptions = { background, font: { fontBuffers: [...fonts] } };
  return new Resvg(svg, width ? { ...options, fitTo: { mode: 'width', value: width } } : options);
}

function unpremultiply(data: Uint8Array): Uint8Array {
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3] as number;
    if (alpha === 0 || alpha === 255) continue;
    for (let i = at; i < at + 3; i++) data[i] = Math.min(255, Math.round(((data[i] as number) * 255) / alpha));
  }
  return data;
}

const painter: SvgPainter = {
  pixels: (svg, options) =>
    using(parse(svg, options), (tree) =>
      using(tree.render(), ({ width, height, pixels }) => ({ width, height, data: unpremultiply(pixels) })),
    ),
  png: (svg, options) => using(parse(svg, options), (tree) => using(tree.render(), (image) => image.asPng())),
  normalize: (svg, options) => using(parse(svg, options), (tree) => tree.toString()),
};

let started: Promise<SvgPainter> | undefined;

/** Starts resvg on the first call, in Node or in a browser. */
export function loadSvgPainter(): Promise<SvgPainter> {
  started ??= initWasm(resvgWasm()).then(() => painter);
  return started;
}
