import UPNG from 'upng-js';
import { concat } from './bytes';

const SIGNATURE_BYTES = 8;
/** A chunk has its length and its type before its data, and its checksum after. */
const [HEAD_BYTES, CHECKSUM_BYTES] = [8, 4];

/** The library's checksum, which its types leave out. */
const { crc } = UPNG as unknown as { crc: { crc(bytes: Uint8Array, start: number, length: number): number } };

function words(...values: number[]): Uint8Array {
  const view = new DataView(new ArrayBuffer(4 * values.length));
  for (const [i, value] of values.entries()) view.setUint32(4 * i, value >>> 0);
  return new Uint8Array(view.buffer);
}

export function pngChunk(type: string, ...data: Uint8Array[]): Uint8Array {
  const body = concat([new TextEncoder().encode(type), ...data]);
  return concat([words(body.length - 4), body, words(crc.crc(body, 0, body.length))]);
}

/** The data of a PNG's chunks of one type, joined. */
function dataOf(png: Uint8Array, type: string): Uint8Array {
  const view = new DataView(png.buffer, png.byteOffset);
  const found: Uint8Array[] = [];
  for (let at = SIGNATURE_BYTES; at < png.length; at += HEAD_BYTES + view.getUint32(at) + CHECKSUM_BYTES) {
    const isWanted = String.fromCharCode(...png.subarray(at + 4, at + HEAD_BYTES)) === type;
    if (isWanted) found.push(png.subarray(at + HEAD_BYTES, at + HEAD_BYTES + view.getUint32(at)));
  }
  return concat(found);
}

/** Joins whole PNGs of one size into one that plays them for ever. Their pixels are never unpacked. */
export function joinPngs(pngs: readonly Uint8Array[], frameMs: number): Uint8Array {
  const first = pngs[0] as Uint8Array;
  const header = dataOf(first, 'IHDR');
  const parts = [first.subarray(0, SIGNATURE_BYTES), pngChunk('IHDR', header), pngChunk('acTL', words(pngs.length, 0))];
  let sequence = 0;
  for (const png of pngs) {
    // Each frame lies at the corner, lasts frameMs / 1000 s, and replaces the one before.
    const control = [words(sequence++), header.subarray(0, 8), words(0, 0, (frameMs << 16) | 1000), new Uint8Array(2)];
    const data = dataOf(png, 'IDAT');
    parts.push(
      pngChunk('fcTL', ...control),
      sequence === 1 ? pngChunk('IDAT', data) : pngChunk('fdAT', words(sequence++), data),
    );
  }
  return concat([...parts, pngChunk('IEND')]);
}
