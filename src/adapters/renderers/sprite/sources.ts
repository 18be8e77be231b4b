import { check } from '../../../check';
import {
  baseName,
  type Folder,
  fault,
  LARGEST_MANIFEST,
  MANIFEST_NAMES,
  matchName,
  pickManifest,
  tooLarge,
} from '../../../formats/sprite/files';
import { download, nameOf, toUrl, tryUrl } from './download';

/** A manifest's URL (or its folder's, ending in a slash), chosen files, or the `dataTransfer` of a drop. */
export type SpriteSource = string | URL | File | readonly File[] | FileList | DataTransfer;

export interface Opened {
  readonly file: string;
  readonly bytes: Uint8Array;
  readonly folder: Folder;
}

export interface Access {
  signal?: AbortSignal;
  readonly allowImage?: (url: URL) => boolean;
}

const MOST_DROPPED = 2000;

function outside(base: URL | undefined, access: Access): Folder['readOutside'] {
  return (address, limit) => {
    const url = tryUrl(address, base);
    const allowed = url && /^(https?|data|blob):$/.test(url.protocol) && access.allowImage?.(url);
    return allowed ? download(url, limit, access.signal) : undefined;
  };
}

async function openUrl(url: URL, access: Access): Promise<Opened> {
  // A data: or blob: URL has no folder.
  const parent = tryUrl('.', url);
  const folder: Folder = {
    name: parent && parent.pathname !== '/' ? nameOf(parent) : 'Pet',
    async read(path, limit) {
      // Escaped, so that "%2e%2e" and "?" are parts of a name and lead nowhere else.
      const escaped = path.split('/').map(encodeURIComponent).join('/');
      return parent ? download(new URL(escaped, url), limit, access.signal) : null;
    },
    readOutside: outside(url, access),
  };
  if (!parent || !url.pathname.endsWith('/')) {
    const bytes = await download(url, LARGEST_MANIFEST, access.signal);
    if (!bytes) throw fault(nameOf(url), 'is missing: the manifest was not found (HTTP 404)');
    return { file: nameOf(url), bytes, folder };
  }
  let page: Opened | undefined;
  for (const file of MANIFEST_NAMES) {
    const bytes = await folder.read(file, LARGEST_MANIFEST);
    // A single-page app answers every unknown address with its page.
    if (bytes && !/^\s*</.test(new TextDecoder().decode(bytes.subarray(0, 64)))) return { file, bytes, folder };
    page ??= bytes ? { file, bytes, folder } : undefined;
  }
  if (page) return page;
  throw fault(folder.name, `holds no manifest: ${MANIFEST_NAMES.join(', ')} were not found`);
}

/** Every file of a drop by its path. The entries must be taken before the event ends, so before any await. */
export async function walkDrop(drop: DataTransfer): Promise<Map<string, File>> {
  const entries = [...drop.items].map((item) => item.webkitGetAsEntry());
  if (!entries.some((entry) => entry?.isDirectory)) return new Map([...drop.files].map((file) => [file.name, file]));
  const files = new Map<string, File>();
  for (const entry of entries) {
    if (entries.length > MOST_DROPPED) throw fault('the drop', `holds over ${MOST_DROPPED} files`);
    if (!entry || entry.name.startsWith('.')) continue;
    if (entry.isFile) {
      files.set(
        entry.fullPath.slice(1),
        await new Promise((...settle) => (entry as FileSystemFileEntry).file(...settle)),
      );
      continue;
    }
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const more = () => new Promise<FileSystemEntry[]>((...settle) => reader.readEntries(...settle));
    for (let batch = await more(); batch.length && entries.length <= MOST_DROPPED; batch = await more())
      entries.push(...batch);
  }
  return files;
}

async function openFiles(files: ReadonlyMap<string, File>, access: Access): Promise<Opened> {
  const paths = [...files.keys()];
  const depth = (path: string) => path.split('/').length;
  const [highest = ''] = paths.filter((path) => /\.json$/i.test(path)).sort((a, b) => depth(a) - depth(b));
  const prefix = highest.slice(0, highest.lastIndexOf('/') + 1);
  const inside = paths.filter((path) => path.startsWith(prefix)).map((path) => path.slice(prefix.length));
  const file = pickManifest(
    'the selection',
    inside.filter((path) => depth(path) === 1),
  );
  const folder: Folder = {
    name: baseName(prefix.slice(0, -1)) || 'Pet',
    async read(path, limit) {
      // Files that were picked one by one have lost their folders.
      const name = matchName(inside, path) ?? (prefix ? undefined : matchName(inside, baseName(path)));
      const found = name === undefined ? undefined : files.get(prefix + name);
      if (found && found.size > limit) throw tooLarge(path, limit);
      return found ? new Uint8Array(await found.arrayBuffer()) : null;
    },
    readOutside: outside(undefined, access),
  };
  return { file, bytes: (await folder.read(file, LARGEST_MANIFEST)) as Uint8Array, folder };
}

const isFile = (value: unknown): value is File =>
  typeof (value as File | null)?.arrayBuffer === 'function' && 'name' in (value as File);

export async function openSource(source: SpriteSource, access: Access): Promise<Opened> {
  if ((typeof source === 'string' && source) || source instanceof URL) return openUrl(toUrl(source), access);
  const allowed = 'a URL, files or a DataTransfer';
  check(source && typeof source === 'object', 'source', allowed, source);
  if ('items' in source) return openFiles(await walkDrop(source), access);
  const files = isFile(source) ? [source] : Array.from(source);
  check((isFile(source) || 'length' in source) && files.every(isFile), 'source', allowed, source);
  return openFiles(new Map(files.map((file) => [file.webkitRelativePath || file.name, file])), access);
}
