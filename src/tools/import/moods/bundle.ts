// Several drawings travel as one zip file. The studio and the commands can then keep, find and hash them as they do a
// single drawing. This is apart from the importer, which is large.
import { unzipSync, zipSync } from 'fflate';
import { MOST_DRAWINGS } from '../../../formats/character/limits';
import { checkByteCount, MOST_BYTES_IN_ALL, refuse } from '../limits';

export interface NamedBytes {
  readonly name: string;
  readonly bytes: Uint8Array;
}

/** Whether a file in a folder is a drawing, and neither hidden nor one of our contact sheets. */
export const isDrawingName = (path: string): boolean =>
  /\.(svgz?|a?png|jpe?g|webp|gif|ps[db])$/i.test(path) && !/(^|\/)\.[^/]*$|\.sheet\.png$/i.test(path);

/** Refuses, before they are read, drawings of these sizes that are too many or too large. */
export function checkSizes(sizes: readonly number[]): void {
  if (sizes.length > MOST_DRAWINGS) refuse(`that is ${sizes.length} drawings, over the limit of ${MOST_DRAWINGS}`);
  sizes.forEach(checkByteCount);
  if (sizes.reduce((sum, size) => sum + size, 0) > MOST_BYTES_IN_ALL)
    refuse(`the drawings are over the limit of ${MOST_BYTES_IN_ALL / 2 ** 20} MB in all`);
}

export const isBundle = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b;

/** The same files give the same bytes, in any order and at any time. */
export function bundleOf(files: readonly NamedBytes[]): Uint8Array<ArrayBuffer> {
  const sorted = [...files].sort((a, b) => (a.name < b.name ? -1 : 1));
  const twice = sorted.find(({ name }, i) => name === sorted[i + 1]?.name);
  if (twice) refuse(`two drawings are called ${twice.name}`);
  const entries = Object.fromEntries(sorted.map(({ name, bytes }) => [name, bytes]));
  return zipSync(entries, { level: 0, mtime: new Date(2000, 0, 1) }) as Uint8Array<ArrayBuffer>;
}

export function filesIn(bundle: Uint8Array): NamedBytes[] {
  const sizes: number[] = [];
  const entries = unzipSync(bundle, {
    filter({ name, originalSize }) {
      if (!isDrawingName(name)) return false;
      sizes.push(originalSize);
      checkSizes(sizes);
      return true;
    },
  });
  return Object.entries(entries).map(([path, bytes]) => ({ name: path.replace(/^.*\//, ''), bytes }));
}
