import { check } from '../../check';
import { MOST_DRAWINGS } from '../../formats/character/limits';
import { loadSvgPainter } from '../pictures/resvg';
import { checkByteCount, checkPsdByteCount, isPsd, refuse } from './limits';
import { importMoods } from './moods/import-moods';
import { checkOptions, type DrawingFile, type ImportCharacterOptions, type Imported } from './options';
import { openFilm } from './read/film';
import { importStill } from './still';

function checkedBytes(at: string, bytes: unknown): Uint8Array {
  check(ArrayBuffer.isView(bytes) || bytes instanceof ArrayBuffer, at, 'a Uint8Array or an ArrayBuffer', bytes);
  const view = ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
  (isPsd(view) ? checkPsdByteCount : checkByteCount)(view.length);
  return view;
}

function checkedFiles(files: readonly DrawingFile[]) {
  const isFew = files.length > 0 && files.length <= MOST_DRAWINGS;
  check(isFew, 'the number of drawings', `from 1 to ${MOST_DRAWINGS}`, files.length);
  return files.map((file, i) => {
    check(typeof file?.name === 'string' && file.name, `files[${i}].name`, "the file's name", file?.name);
    if (files.findIndex(({ name }) => name === file.name) < i) refuse(`two drawings are called ${file.name}`);
    return { name: file.name, bytes: checkedBytes(`files[${i}].bytes`, file.bytes) };
  });
}

/**
 * Makes a character from the bytes of an SVG, a PSD, a PNG, a JPEG, a WebP or a GIF, or from a list of such files with a
 * drawing for each mood, in Node or in a browser. It makes no request and runs nothing that is in a file.
 */
export async function importCharacter(
  bytes: Uint8Array | ArrayBuffer | readonly DrawingFile[],
  options: ImportCharacterOptions = {},
): Promise<Imported> {
  const files = Array.isArray(bytes) ? checkedFiles(bytes) : [{ name: 'idle', bytes: checkedBytes('bytes', bytes) }];
  checkOptions(options);
  const painter = await loadSvgPainter();
  const [only] = files;
  const isStill = only && files.length === 1 && !Object.keys(options.as ?? {}).length && !openFilm(only.bytes, painter);
  return isStill ? importStill(only.bytes, options, painter) : importMoods(files, options, painter);
}
