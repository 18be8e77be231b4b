import { readdirSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { refuse, sizeCheckFor } from '../limits';
import { readFile } from '../local-files';
import { bundleOf, checkSizes, isDrawingName, type NamedBytes } from './bundle';

export const isFolder = (path: string): boolean => !!statSync(path, { throwIfNoEntry: false })?.isDirectory();

function drawingsIn(folder: string): string[] {
  const paths = readdirSync(folder)
    .filter(isDrawingName)
    .map((name) => join(folder, name))
    .filter((path) => !isFolder(path));
  const inner = readdirSync(folder).filter((name) => !name.startsWith('.') && isFolder(join(folder, name)));
  const hint = inner.length ? `; name one of its folders, such as ${join(folder, inner[0] as string)}` : '';
  return paths.length ? paths : refuse(`${folder} holds no SVG, PSD, PNG, JPEG, WebP or GIF${hint}`);
}

/** One drawing, or those of a folder or of several paths as one bundle, which is named after their folder. */
export function readDrawings(given: readonly string[]): NamedBytes & { readonly paths: readonly string[] } {
  const [first = ''] = given;
  if (given.length === 1 && !isFolder(first))
    return { name: basename(first), bytes: readFile(first, sizeCheckFor(first)), paths: given };
  // A shell's `*` brings a folder's other files along, such as the character from an earlier import.
  const isOther = (path: string) => !isDrawingName(basename(path)) && statSync(path, { throwIfNoEntry: false });
  const stray = given.find((path) => /\.json$/i.test(path) && !isOther(path));
  if (stray) refuse(`${stray} is not a drawing; name the character with --out`);
  const paths = given.flatMap((path) => (isFolder(path) ? drawingsIn(path) : isOther(path) ? [] : path));
  if (!paths.length) refuse('none of those files is an SVG, a PSD, a PNG, a JPEG, a WebP or a GIF');
  checkSizes(paths.map((path) => statSync(path, { throwIfNoEntry: false })?.size ?? 0));
  if (paths.length === 1) return readDrawings(paths);
  const files = paths.map((path) => ({ name: basename(path), bytes: readFile(path) }));
  return { name: basename(dirname(resolve(paths[0] as string))) || 'drawings', bytes: bundleOf(files), paths };
}
