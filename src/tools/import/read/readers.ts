import type { SvgPainter } from '../../pictures/resvg';
import { inspectBitmap } from '../bitmap-file';
import type { Drawing, ReadOptions } from '../drawing';
import { liftAlternates } from '../face/alternates';
import { isPsd } from '../limits';
import { readBitmapFile } from './bitmap-drawing';
import { readSvg } from './svg-drawing';

/** `flip` asks for the drawing's mirror image. */
type Read = (bytes: Uint8Array, options: ReadOptions, flip: boolean, painter: SvgPainter) => Promise<Drawing>;

/** The library that reads a PSD is large, so it is loaded only for one. */
const readPsd: Read = async (bytes, options, flip) =>
  (await import('./psd/psd-drawing')).readPsdDrawing(bytes, options, flip);

/** The first that takes a file reads it. An SVG has no signature, so any other file goes to its reader. */
const READERS: readonly { readonly takes: (bytes: Uint8Array) => boolean; readonly read: Read }[] = [
  { takes: isPsd, read: readPsd },
  { takes: (bytes) => !!inspectBitmap(bytes), read: readBitmapFile },
];

/** Each reader gives only layers. What they are is made out afterwards, in the same way for all. */
export const readDrawing: Read = async (bytes, options, ...rest) => {
  const read = READERS.find(({ takes }) => takes(bytes))?.read ?? readSvg;
  return liftAlternates(await read(bytes, options, ...rest), options.asSaved);
};
