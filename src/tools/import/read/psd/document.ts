import {
  getCompositeImageData,
  getLayerImageData,
  getLayerMaskImageData,
  getLayerRealMaskImageData,
  initializeCanvas,
  type LayerMaskData,
  type PixelData,
  type Psd,
  type Layer as PsdLayer,
  readPsd,
} from 'ag-psd';
import { causeOf } from '../../../../formats/cause';
import type { Rect } from '../../../../ports/geometry';
import { DEEPEST, MOST_PSD_LAYER_PIXELS, MOST_PSD_LAYERS, MOST_PSD_PIXELS, refuse } from '../../limits';
import { blank, type Raster, trimmed, valueAt } from './raster';

/** Layers are made smaller as they are decoded: to about this many pixels across the page, and this many in all. */
const [WORKING_SIDE, WORKING_PIXELS] = [1200, 40_000_000];

/** A PSD whose layers are decoded one at a time, so that only one is ever held at its full size. */
export interface PsdDocument {
  readonly psd: Psd;
  /** The file's pixels along each side of one pixel of a raster. */
  readonly step: number;
  rasterOf(layer: PsdLayer): Raster | undefined;
  /** For each of a layer's masks, the share that it lets through at a place. */
  masksOf(layer: PsdLayer): ((x: number, y: number) => number)[];
  /** The picture of a file that has no layers. */
  composite(): Raster | undefined;
}

function decoding<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    return refuse(`the PSD is damaged, or cannot be read: ${causeOf(error).slice(0, 200)}`);
  }
}

function checkPixels(what: string, count: number, most: number): void {
  if (count > most) refuse(`${what} ${Math.ceil(count / 1e6)} million pixels, over the limit of ${most / 1e6} million`);
}

const areaOf = ({ left = 0, top = 0, right = 0, bottom = 0 }: PsdLayer | LayerMaskData = {}) =>
  Math.max(0, right - left) * Math.max(0, bottom - top);

function layersIn({ children = [] }: Psd | PsdLayer, depth = 0): PsdLayer[] {
  if (depth > DEEPEST) refuse(`the PSD's groups are nested over the limit of ${DEEPEST} deep`);
  return children.flatMap((layer) => [layer, ...layersIn(layer, depth + 1)]);
}

/** The first column with any paint in some rows, and the one after the last. Many editors save each layer as large as the page. */
function paintedColumns(data: PixelData['data'], width: number, first: number, last: number): [number, number] {
  let [from, to] = [width, 0];
  for (let line = first; line < last; line++) {
    const start = line * width * 4 + 3;
    let x = 0;
    while (x < from && !data[start + x * 4]) x++;
    from = x;
    if (from === width) continue;
    x = width;
    while (x > to && !data[start + (x - 1) * 4]) x--;
    to = x;
  }
  return [from, to];
}

/** The part of a picture that is on the page, with each square of `step` pixels made into one. */
function shrunk({ data, width, height }: PixelData, left: number, top: number, page: Rect, step: number): Raster {
  const [x0, x1] = [Math.max(0, left), Math.min(page.width, left + width)];
  const [y0, y1] = [Math.max(0, top), Math.min(page.height, top + height)];
  const [x, y] = [Math.floor(x0 / step), Math.floor(y0 / step)];
  const size = (end: number, start: number) => Math.max(0, Math.ceil(end / step) - start);
  const small = blank({ x, y, width: size(x1, x), height: size(y1, y) });
  const unit = data instanceof Uint16Array ? 257 : 1;
  for (let row = 0; row < small.height; row++) {
    const [first, last] = [Math.max(y0, (y + row) * step), Math.min(y1, (y + row + 1) * step)];
    const [from, until] = paintedColumns(data, width, first - top, last - top);
    const end = Math.min(small.width, Math.ceil((left + until) / step) - x);
    for (let column = Math.max(0, Math.floor((left + from) / step) - x); column < end; column++) {
      const to = (row * small.width + column) * 4;
      const start = Math.max(x0, (x + column) * step);
      const count = Math.min(x1, (x + column + 1) * step) - start;
      let red = 0;
      let green = 0;
      let blue = 0;
      let alpha = 0;
      for (let line = first; line < last; line++) {
        for (let i = 0, at = ((line - top) * width + start - left) * 4; i < count; i++, at += 4) {
          const weight = data[at + 3] as number;
          if (!weight) continue;
          red += weight * (data[at] as number);
          green += weight * (data[at + 1] as number);
          blue += weight * (data[at + 2] as number);
          alpha += weight;
        }
      }
      if (!alpha) continue;
      small.data[to] = red / alpha / unit + 0.5;
      small.data[to + 1] = green / alpha / unit + 0.5;
      small.data[to + 2] = blue / alpha / unit + 0.5;
      small.data[to + 3] = alpha / step ** 2 / unit + 0.5;
    }
  }
  return small;
}

/** Reads a file's structure, and refuses one that is past a limit before any of its pixels are decoded. */
export function openPsd(bytes: Uint8Array): PsdDocument {
  initializeCanvas(
    () => refuse('a PSD is read without a canvas'),
    (width, height) => ({ width, height, data: new Uint8ClampedArray(width * height * 4), colorSpace: 'srgb' }),
  );
  const psd = decoding(() =>
    readPsd(bytes, { useRawData: true, useImageData: true, skipThumbnail: true, skipLinkedFilesData: true }),
  );
  if (psd.bitsPerChannel === 32) refuse('the PSD has 32 bits to a channel; save it with 8 or 16');
  const layers = layersIn(psd);
  if (layers.length > MOST_PSD_LAYERS) {
    refuse(`the PSD has ${layers.length} layers, over the limit of ${MOST_PSD_LAYERS}`);
  }
  const areas = layers.flatMap((layer) => [layer, layer.mask, layer.realMask].map(areaOf));
  const total = areas.reduce((sum, area) => sum + area, 0);
  checkPixels("the PSD's page has", psd.width * psd.height, MOST_PSD_PIXELS);
  checkPixels('a layer of the PSD has', Math.max(0, ...areas), MOST_PSD_PIXELS);
  checkPixels("the PSD's layers together have", total, MOST_PSD_LAYER_PIXELS);

  const page = { x: 0, y: 0, width: psd.width, height: psd.height };
  const step = Math.ceil(
    Math.max(psd.width / WORKING_SIDE, psd.height / WORKING_SIDE, (total / WORKING_PIXELS) ** 0.5),
  );
  const placed = (decode: () => PixelData | undefined, { left = 0, top = 0 }: PsdLayer | LayerMaskData) => {
    const pixels = decoding(decode);
    return pixels && shrunk(pixels, left, top, page, step);
  };
  const cropped = (raster?: Raster) => raster && trimmed(raster);
  return {
    psd,
    step,
    rasterOf: (layer) => cropped(placed(() => getLayerImageData(layer), layer)),
    composite: () => cropped(placed(() => getCompositeImageData(psd), {})),
    masksOf: (layer) =>
      (
        [
          [layer.mask, getLayerMaskImageData],
          [layer.realMask, getLayerRealMaskImageData],
        ] as const
      ).flatMap(([mask, decode]) => {
        if (!mask || mask.disabled) return [];
        const raster = placed(() => decode(layer), mask);
        const { defaultColor = 0, userMaskDensity = 1 } = mask;
        return (x: number, y: number) => {
          const value = raster ? valueAt(raster, x, y, 0, defaultColor) : defaultColor;
          return 1 - userMaskDensity * (1 - value / 255);
        };
      }),
  };
}
