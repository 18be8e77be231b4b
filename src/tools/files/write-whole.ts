import { createHash } from 'node:crypto';
import * as fs from 'node:fs';
import { dirname, resolve } from 'node:path';
import { getSystemErrorMap } from 'node:util';
import writeFileAtomic from 'write-file-atomic';

export interface WriteOptions {
  /** The file's permissions. Default: those that it has, or the usual ones for a new file. */
  readonly mode?: number;
  /** The revision that the file must still have, or null if it must not exist. Any other throws a `ChangedError`. */
  readonly expected?: string | null;
}

export class ChangedError extends Error {}

/** A short name for some contents, which changes whenever they do. */
export const revisionOf = (contents: Uint8Array | string): string =>
  createHash('sha256').update(contents).digest('hex').slice(0, 16);

/** The library follows a symbolic link only if its target exists. */
function targetOf(file: string): string {
  if (fs.existsSync(file) || !fs.lstatSync(file, { throwIfNoEntry: false })) return file;
  return targetOf(resolve(fs.realpathSync(dirname(file)), fs.readlinkSync(file)));
}

function write(file: string, contents: Uint8Array | string, { mode, expected }: WriteOptions): void {
  const stats = fs.statSync(file, { throwIfNoEntry: false });
  // A device or a pipe, such as /dev/stdout, must not be replaced by a file. A folder is refused here.
  if (stats && !stats.isFile()) {
    fs.writeFileSync(file, contents);
    return;
  }
  if (stats) fs.accessSync(file, fs.constants.W_OK);
  const target = targetOf(file);
  fs.mkdirSync(dirname(target), { recursive: true });
  writeFileAtomic.sync(target, '', {
    mode,
    tmpfileCreated(copy) {
      // The library's own write does not notice when a nearly full disk takes only a part.
      fs.writeFileSync(copy, contents);
      if (expected !== undefined && expected !== (fs.existsSync(file) ? revisionOf(fs.readFileSync(file)) : null))
        throw new ChangedError(`statepet: another program has just changed ${file}, so it was left as it is`);
    },
  });
}

/**
 * Writes a file whole or not at all, and makes its folder if need be. The file keeps its owner and its permissions, a
 * symbolic link is followed, and a read-only file is refused. The other names of a hard-linked file keep the old contents.
 */
export function writeWhole(file: string, contents: Uint8Array | string, options: WriteOptions = {}): void {
  try {
    write(file, contents, options);
  } catch (cause) {
    const { errno = 0, code } = cause as NodeJS.ErrnoException;
    const [, reason] = getSystemErrorMap().get(errno) ?? [];
    if (!reason) throw cause;
    throw Object.assign(new Error(`statepet: ${file} could not be written: ${reason}`, { cause }), { code });
  }
}
