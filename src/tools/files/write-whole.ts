import { randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  constants,
  lstatSync,
  readlinkSync,
  realpathSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, resolve } from 'node:path';
import writeFileAtomic from 'write-file-atomic';

export interface WriteOptions {
  /** The file's permissions. Default: those that it has, or the usual ones for a new file. */
  readonly mode?: number;
  /** Runs once the new contents are on the disk, just before they take the file's place. If it throws, nothing changes. */
  readonly beforeReplacing?: () => void;
}

/** The library follows a symbolic link only if its target exists. */
function targetOf(file: string): string {
  if (statSync(file, { throwIfNoEntry: false }) || !lstatSync(file, { throwIfNoEntry: false })) return file;
  return targetOf(resolve(realpathSync(dirname(file)), readlinkSync(file)));
}

/** A trial copy finds a full disk before the file is touched. */
function writeInPlace(file: string, contents: Uint8Array | string, { mode, beforeReplacing }: WriteOptions): void {
  const trial = `${realpathSync(file)}.${randomUUID()}`;
  try {
    writeFileSync(trial, contents, { flag: 'wx', mode: 0o600 });
  } finally {
    rmSync(trial, { force: true });
  }
  beforeReplacing?.();
  if (mode !== undefined) chmodSync(file, mode);
  writeFileSync(file, contents, { flush: true });
}

/**
 * Writes a file whole or not at all, and leaves no other file behind. The file keeps its owner and its permissions, a
 * link to it stays a link, and a read-only file is refused. Its folder must exist.
 */
export function writeWhole(file: string, contents: Uint8Array | string, options: WriteOptions = {}): void {
  const stats = statSync(file, { throwIfNoEntry: false });
  // A device or a pipe, such as /dev/stdout, must not be replaced by a file. A folder is refused here.
  if (stats && !stats.isFile()) {
    writeFileSync(file, contents);
    return;
  }
  if (stats) accessSync(file, constants.W_OK);
  // A new file would have only one of this file's names.
  if (stats && stats.nlink > 1) {
    writeInPlace(file, contents, options);
    return;
  }
  writeFileAtomic.sync(targetOf(file), '', {
    mode: options.mode,
    // The library's own write does not notice when a nearly full disk takes only a part.
    tmpfileCreated(copy) {
      writeFileSync(copy, contents);
      options.beforeReplacing?.();
    },
  });
}
