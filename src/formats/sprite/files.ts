/** Where a pack's files are: a server, a disk, or what was dropped on a page. */
export interface Folder {
  /** Its own name, for a pet that has none. */
  readonly name: string;
  /** Reads a path inside it, or gives null when nothing is there. Refuses more than `limit` bytes. */
  read(path: string, limit: number): Promise<Uint8Array | null>;
  /** Reads an address outside it, or gives undefined when the app does not allow that one. */
  readOutside?(address: string, limit: number): Promise<Uint8Array | null> | undefined;
}

/** A manifest's name and bytes, and the folder that it is in. */
export interface Opened {
  readonly file: string;
  readonly bytes: Uint8Array;
  readonly folder: Folder;
}

export const LARGEST_MANIFEST = 2 * 2 ** 20;
export const LARGEST_IMAGE_FILE = 64 * 2 ** 20;
export const MANIFEST_NAMES = ['pet.json', 'avatar.json', 'pack.json'];

/** Text from a file, made safe to print. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\p{Bidi_Control}]/gu, ' ').replace(/^(.{400}).+/su, '$1…');

/** An error that names its file and its cause. */
export const fault = (file: string, cause: string): Error =>
  new Error(`statepet: ${printable(file)} ${printable(cause)}`);

/** Marks an answer that servers also give for a file that is not there, so that another name is worth trying. */
export const mayBeAbsent = (error: Error): Error => Object.assign(error, { mayBeAbsent: true });

/** Marks an error that another file would cure, so that an app can ask for it and try again with both. */
export const lacking = (missing: 'image' | 'manifest', error: Error): Error => Object.assign(error, { missing });

export const tooLarge = (file: string, limit: number): Error =>
  fault(file, `is too large: the limit is ${limit / 2 ** 20} MB`);

export const baseName = (path: string): string => path.split(/[\\/]/).pop() as string;

/** The path with forward slashes, or null when it leads out of its folder. */
export function pathInside(path: string): string | null {
  const parts = path.split(/[\\/]/);
  if (/^([a-z][a-z\d+.-]*:|[\\/])/i.test(path) || parts.includes('..')) return null;
  return parts.filter((part) => part && part !== '.').join('/') || null;
}

/** Windows and macOS ignore letter case and Unicode form in file names, so packs made there may rely on that. */
export function matchName(names: readonly string[], wanted: string): string | undefined {
  const fold = (name: string) => name.normalize().toLowerCase();
  return names.includes(wanted) ? wanted : names.find((name) => fold(name) === fold(wanted));
}

/** Refuses the things that are often found in place of a file. */
export function refuseImpostor(file: string, bytes: Uint8Array, expected: string): void {
  const start = new TextDecoder().decode(bytes.subarray(0, 256)).trimStart();
  if (!bytes.length) throw fault(file, 'is empty');
  if (start.startsWith('version https://git-lfs')) {
    throw fault(file, `is a Git LFS pointer, not ${expected}; run "git lfs pull", or download the real file`);
  }
  if (/^<(!doctype html|!--|html|head|body|h1|title|meta|script|pre|div)/i.test(start)) {
    throw mayBeAbsent(
      fault(file, `is an HTML page, not ${expected}; it may be an error page, or a page about the file`),
    );
  }
}

export const ASEPRITE_FILE = /\.ase(prite)?$/i;

export const asepriteFile = (file: string): Error =>
  fault(
    file,
    "is Aseprite's own file, not an export. In Aseprite choose File > Export > Export Sprite Sheet; under Output, " +
      'tick Output File, JSON Data and Tags; then give both the .png and the .json',
  );

/** Among the names of a folder's files, its one usual manifest, or else each that may be one. */
export function manifestsAmong(names: readonly string[]): string[] {
  const json = names.filter((name) => /\.json$/i.test(name) && !name.startsWith('.'));
  const usual = MANIFEST_NAMES.map((name) => matchName(json, name)).find(Boolean);
  return usual ? [usual] : json.filter((name) => !/^(package(-lock)?|tsconfig)\.json$|\.schema\.json$/.test(name));
}
