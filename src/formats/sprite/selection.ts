import { unzipSync } from 'fflate';
import {
  ASEPRITE_FILE,
  asepriteFile,
  baseName,
  type Folder,
  fault,
  LARGEST_IMAGE_FILE,
  LARGEST_MANIFEST,
  lacking,
  manifestsAmong,
  matchName,
  type Opened,
  tooLarge,
} from './files';
import { isSpriteManifest } from './read';

/** A file that was picked, dropped or found in a zip. */
export interface Entry {
  readonly size: number;
  bytes(): Uint8Array | Promise<Uint8Array>;
}

/** Picks one of several pets, each named by its manifest's path. */
export type Choose = (manifests: readonly string[]) => string | PromiseLike<string>;

export const MOST_FILES = 2000;
export const LARGEST_ZIP = 4 * LARGEST_IMAGE_FILE;

export const isZip = (path: string): boolean => /\.zip$/i.test(path);
const folderOf = (path: string) => path.slice(0, path.lastIndexOf('/') + 1);
/** Hidden files, and the copies of metadata that macOS puts in a zip. */
const isLitter = (path: string) => /(^|\/)(\.|__MACOSX\/)/.test(path);

/** A zip's files, under a folder named after it. Each is inflated only when it is read, and to its stated size. */
function unzip(path: string, zip: Uint8Array): [string, Entry][] {
  function inflate(filter: NonNullable<Parameters<typeof unzipSync>[1]>['filter']) {
    try {
      return unzipSync(zip, { filter });
    } catch {
      throw fault(path, 'is damaged, encrypted or not a zip; unpack it, and choose the folder');
    }
  }
  const entries: [string, Entry][] = [];
  inflate(({ name, originalSize: size }) => {
    const bytes = () => Object.values(inflate((file) => file.name === name))[0] as Uint8Array;
    const inside = name.replaceAll('\\', '/').replace(/^(\.?\/)+/, '');
    if (entries.length <= MOST_FILES && !inside.endsWith('/'))
      entries.push([`${path.slice(0, -4)}/${inside}`, { size, bytes }]);
    return false;
  });
  if (entries.length > MOST_FILES) throw fault(path, `holds over ${MOST_FILES} files`);
  return entries;
}

async function read(path: string, entry: Entry, limit: number): Promise<Uint8Array> {
  if (entry.size > limit) throw tooLarge(path, limit);
  return entry.bytes();
}

/** The manifests of the pets among some files. A pet's own subfolders are not searched. */
async function findPets(files: ReadonlyMap<string, Entry>): Promise<string[]> {
  const paths = [...files.keys()];
  const found = [...new Set(paths.map(folderOf))].flatMap((folder) =>
    manifestsAmong(paths.filter((path) => folderOf(path) === folder).map(baseName)).map((name) => folder + name),
  );
  if (found.length < 2) return found;
  const pets: string[] = [];
  for (const path of found) {
    const entry = files.get(path) as Entry;
    if (entry.size <= LARGEST_MANIFEST && isSpriteManifest(path, await entry.bytes())) pets.push(path);
  }
  const isInside = (path: string, other: string) =>
    folderOf(path) !== folderOf(other) && path.startsWith(folderOf(other));
  return pets.length ? pets.filter((path) => !pets.some((other) => isInside(path, other))).sort() : found;
}

/** Finds the pet among files, by their paths. Zips are opened. */
export async function openSelection(given: ReadonlyMap<string, Entry>, choose?: Choose): Promise<Opened> {
  const all: [string, Entry][] = [];
  for (const [path, entry] of given) {
    if (isZip(path) && !isLitter(path)) all.push(...unzip(path, await read(path, entry, LARGEST_ZIP)));
    else all.push([path, entry]);
  }
  const files = new Map(all.filter(([path]) => !isLitter(path)));
  const paths = [...files.keys()];
  const pets = await findPets(files);
  if (!pets.length) {
    const project = paths.find((path) => ASEPRITE_FILE.test(path));
    if (project) throw asepriteFile(project);
    throw lacking('manifest', fault('the selection', 'holds no manifest (a .json file); add the one for this image'));
  }
  if (pets.length > 1 && !choose)
    throw fault('the selection', `holds several manifests (${pets.join(', ')}); choose one`);
  const chosen = pets.length > 1 ? await choose?.(pets) : pets[0];
  if (!chosen || !pets.includes(chosen)) throw fault(String(chosen), `is not one of the pets (${pets.join(', ')})`);

  const prefix = folderOf(chosen);
  const folder: Folder = {
    name: baseName(prefix.slice(0, -1)) || 'Pet',
    async read(path, limit) {
      // Files that were picked one by one have lost their folders.
      const name = matchName(paths, prefix + path) ?? matchName(paths, baseName(path));
      return name === undefined ? null : read(path, files.get(name) as Entry, limit);
    },
  };
  const file = baseName(chosen);
  return { file, bytes: (await folder.read(file, LARGEST_MANIFEST)) as Uint8Array, folder };
}
