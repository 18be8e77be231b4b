import { check } from '../../../check';
import { type Folder, fault, LARGEST_MANIFEST, MANIFEST_NAMES, type Opened } from '../../../formats/sprite/files';
import {
  type Choose,
  type Entry,
  isZip,
  LARGEST_ZIP,
  MOST_FILES,
  openSelection,
} from '../../../formats/sprite/selection';
import { download, nameOf, toUrl, tryUrl } from './download';

/** The URL of a manifest, a zip or a folder (ending in a slash), chosen files, or the `dataTransfer` of a drop. */
export type SpriteSource = string | URL | File | readonly File[] | FileList | DataTransfer;

export interface Access {
  signal?: AbortSignal;
  readonly allowImage?: (url: URL) => boolean;
  readonly choose?: Choose;
}

function outside(base: URL | undefined, access: Access): Folder['readOutside'] {
  return (address, limit) => {
    const url = tryUrl(address, base);
    const allowed = url && /^(https?|data|blob):$/.test(url.protocol) && access.allowImage?.(url);
    return allowed ? download(url, limit, access.signal) : undefined;
  };
}

async function openUrl(url: URL, access: Access): Promise<Opened> {
  if (isZip(url.pathname)) {
    const zip = await download(url, LARGEST_ZIP, access.signal);
    if (!zip) throw fault(nameOf(url), 'is missing: the zip was not found (HTTP 404)');
    return openFiles(new Map([[nameOf(url), new Blob([zip as BlobPart])]]), access);
  }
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
    if (entries.length > MOST_FILES) throw fault('the drop', `holds over ${MOST_FILES} files`);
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
    for (let batch = await more(); batch.length && entries.length <= MOST_FILES; batch = await more())
      entries.push(...batch);
  }
  return files;
}

async function openFiles(files: ReadonlyMap<string, Blob>, access: Access): Promise<Opened> {
  const entries = [...files].map(([path, file]): [string, Entry] => [
    path,
    { size: file.size, bytes: async () => new Uint8Array(await file.arrayBuffer()) },
  ]);
  const opened = await openSelection(new Map(entries), access.choose);
  return { ...opened, folder: { ...opened.folder, readOutside: outside(undefined, access) } };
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
