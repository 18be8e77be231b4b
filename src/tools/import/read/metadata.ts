import { unzlibSync } from 'fflate';

/** What a bitmap's file says about how its pixels are to be shown. */
export interface Metadata {
  /** As in EXIF, from 1 to 8. 1 is upright. */
  readonly orientation: number;
  /** An ICC profile. */
  readonly profile?: Uint8Array;
  /** The power that takes a PNG's values to light, where it gives one and no profile. */
  readonly gamma?: number;
}

/** A profile is cut off at this size, so that a small file cannot unpack to a huge one. */
const LONGEST_PROFILE = 4_000_000;
const ORIENTATION_TAG = 0x112;

export const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
export const lettersAt = (bytes: Uint8Array, at: number, length = 4): string =>
  String.fromCharCode(...bytes.subarray(at, at + length));

/** The named blocks of a file, in order. Those of a JPEG end where its picture begins, and are named by their first letters. */
export function* blocksOf(bytes: Uint8Array, type: string): Generator<[name: string, content: Uint8Array]> {
  const view = viewOf(bytes);
  for (let at = type === 'png' ? 8 : type === 'webp' ? 12 : 2; at + 8 <= bytes.length; ) {
    if (type === 'jpg') {
      if (bytes[at] !== 0xff || bytes[at + 1] === 0xda) return;
      const end = at + 2 + view.getUint16(at + 2);
      yield [lettersAt(bytes, at + 4), bytes.subarray(at + 4, end)];
      at = end;
    } else {
      const isPng = type === 'png';
      const length = isPng ? view.getUint32(at) : view.getUint32(at + 4, true);
      yield [lettersAt(bytes, isPng ? at + 4 : at), bytes.subarray(at + 8, at + 8 + length)];
      at += 8 + length + (isPng ? 4 : length % 2);
    }
  }
}

function orientationIn(exif: Uint8Array): number {
  const tiff = exif.subarray(lettersAt(exif, 0) === 'Exif' ? 6 : 0);
  const [view, isLittle] = [viewOf(tiff), tiff[0] === 0x49];
  const table = view.getUint32(4, isLittle);
  const entries = Array.from({ length: view.getUint16(table, isLittle) }, (_, i) => table + 2 + 12 * i);
  const entry = entries.find((at) => view.getUint16(at, isLittle) === ORIENTATION_TAG);
  const value = entry ? view.getUint16(entry + 8, isLittle) : 1;
  return value >= 1 && value <= 8 ? value : 1;
}

/** `type` is `png`, `webp` or `jpg`. A damaged block is passed over, as a browser does. */
export function metadataOf(bytes: Uint8Array, type: string): Metadata {
  const pieces: Uint8Array[] = [];
  let [orientation, gamma, isStandard] = [1, 0, false];
  for (const [name, content] of blocksOf(bytes, type)) {
    try {
      if (name.toLowerCase() === 'exif') orientation = orientationIn(content);
      else if (name === 'ICCP') pieces[0] = content;
      else if (name === 'ICC_') pieces.push(content.subarray(14));
      else if (name === 'iCCP' && !pieces.length)
        pieces[0] = unzlibSync(content.subarray(content.indexOf(0) + 2), { out: new Uint8Array(LONGEST_PROFILE) });
      else if (name === 'gAMA') gamma = 1e5 / viewOf(content).getUint32(0);
      else if (name === 'sRGB') isStandard = true;
    } catch {}
  }
  if (pieces.length) return { orientation, profile: Uint8Array.from(pieces.flatMap((piece) => [...piece])) };
  return { orientation, ...(!isStandard && gamma > 0 && gamma < 10 && Math.abs(gamma - 2.2) > 0.11 && { gamma }) };
}
