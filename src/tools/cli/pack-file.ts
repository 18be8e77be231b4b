import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { PNG } from 'pngjs';
import { parseJsonFile } from '../../formats/json-file';
import { type Audit, auditPack } from '../../formats/sprite/audit';
import {
  ASEPRITE_FILE,
  asepriteFile,
  type Folder,
  fault,
  LARGEST_MANIFEST,
  manifestsAmong,
  matchName,
  type Opened,
  printable,
  tooLarge,
} from '../../formats/sprite/files';
import type { ImageFile } from '../../formats/sprite/image';
import type { Pixels } from '../../formats/sprite/pixels';
import { isSpriteManifest, parseManifest } from '../../formats/sprite/read';
import { isZip, openSelection } from '../../formats/sprite/selection';
import { loadSvgPainter } from '../pictures/resvg';
import { decodeWebp } from '../pictures/webp';
import { readBytes } from './character-file';

const isFolder = (path: string) => existsSync(path) && statSync(path).isDirectory();

/** What is learnt about a pack on disk while it is read. */
interface Notes {
  readonly warnings: Set<string>;
  /** Every file that was read. */
  readonly paths: string[];
}

function diskFolder(root: string, { warnings, paths }: Notes): Folder {
  return {
    name: basename(resolve(root)),
    async read(path, limit) {
      let found = root;
      for (const part of path.split('/')) {
        const name = isFolder(found) && matchName(readdirSync(found), part);
        if (!name) return null;
        if (name !== part)
          warnings.add(printable(`${part} is spelled ${name} on disk, and most web servers will not find it`));
        found = join(found, name);
      }
      const stats = statSync(found, { throwIfNoEntry: false });
      if (!stats?.isFile()) return null;
      if (stats.size > limit) throw tooLarge(path, limit);
      paths.push(found);
      return readFileSync(found);
    },
  };
}

function pickManifest(folder: string): string {
  const names = readdirSync(folder);
  const [only, ...others] = manifestsAmong(names);
  if (only && !others.length) return only;
  if (only) throw fault(folder, `holds several manifests (${[only, ...others].join(', ')}); choose one`);
  const project = names.find((name) => ASEPRITE_FILE.test(name));
  if (project) throw asepriteFile(project);
  const pets = names.filter(
    (name) => isFolder(join(folder, name)) && manifestsAmong(readdirSync(join(folder, name))).length,
  );
  throw fault(
    folder,
    `holds no manifest (a .json file)${pets.length ? `; choose one of its folders (${pets.join(', ')})` : ''}`,
  );
}

async function openPath(path: string, notes: Notes): Promise<Opened> {
  if (!existsSync(path)) throw fault(path, 'does not exist');
  if (ASEPRITE_FILE.test(path) && !isFolder(path)) throw asepriteFile(path);
  const stats = statSync(path);
  if (isZip(path) && stats.isFile()) {
    return openSelection(new Map([[basename(path), { size: stats.size, bytes: () => readFileSync(path) }]]));
  }
  const [root, file] = stats.isDirectory() ? [path, pickManifest(path)] : [dirname(path), basename(path)];
  const folder = diskFolder(root, notes);
  const bytes = await folder.read(file, LARGEST_MANIFEST);
  if (!bytes) throw fault(join(root, file), 'is not a file');
  return { file, bytes, folder };
}

async function decode({ type, bytes, width, height }: ImageFile): Promise<Pixels> {
  if (type === 'png') return PNG.sync.read(Buffer.from(bytes));
  if (type === 'webp') return decodeWebp(bytes);
  const size = `width="${width}" height="${height}"`;
  const image = `<image ${size} href="data:image/gif;base64,${Buffer.from(bytes).toString('base64')}"/>`;
  return (await loadSvgPainter()).pixels(`<svg xmlns="http://www.w3.org/2000/svg" ${size}>${image}</svg>`);
}

const CHARACTER_KEYS = ['parts', 'joints', 'outline', 'palette', 'face'];

/** Whether a path is to be read as a sprite pack. A character is known by its keys, however broken it is otherwise. */
export function isPackPath(path: string): boolean {
  try {
    const bytes = readBytes(path);
    const json = Object(parseJsonFile(path, bytes).json);
    const keys = CHARACTER_KEYS.filter((key) => key in json);
    // A character may be saved as pet.json, and a Codex pet may have a palette.
    if (keys.length > 1 && !('format' in json)) return false;
    return isSpriteManifest(path, bytes) || !(keys.length || 'version' in json);
  } catch {
    // The pack's reader names what else it may be: a folder, a zip, an image or a Git LFS pointer.
    return true;
  }
}

/** Reads and checks the sprite pack at a path: a manifest, its folder or a zip. */
export async function auditPath(path: string): Promise<Audit & Pick<Notes, 'paths'>> {
  const notes: Notes = { warnings: new Set(), paths: [] };
  const { file, bytes, folder } = await openPath(path, notes);
  const audit = await auditPack(parseManifest(file, bytes, folder), decode);
  return { ...audit, paths: notes.paths, warnings: [...audit.warnings, ...notes.warnings] };
}
