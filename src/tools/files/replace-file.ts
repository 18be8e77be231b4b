import { createHash, randomUUID } from 'node:crypto';
import {
  accessSync,
  chmodSync,
  chownSync,
  constants,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';

/** A short name for some contents, which changes whenever they do. */
export const revisionOf = (contents: Uint8Array | string): string =>
  createHash('sha256').update(contents).digest('hex').slice(0, 16);

/**
 * Writes a file, unless it is no longer at the `expected` revision (`null` for a file that does not exist). Says
 * whether it wrote. A finished copy takes the file's place, so no reader sees half of it, and a symbolic link stays one.
 * A file with several hard links is written in place, since a new file would have only one of its names.
 */
export function replaceFile(file: string, text: string, expected: string | null): boolean {
  const stats = statSync(file, { throwIfNoEntry: false });
  const target = stats ? realpathSync(file) : file;
  if (stats) accessSync(target, constants.W_OK);
  const copy = join(dirname(target), `.statepet-${randomUUID()}.tmp`);
  try {
    // For a hard link too: a full disk is then found before the file is touched.
    writeFileSync(copy, text, { flag: 'wx', mode: stats ? 0o600 : 0o666, flush: true });
    if ((existsSync(target) ? revisionOf(readFileSync(target)) : null) !== expected) return false;
    if (stats && stats.nlink > 1) {
      writeFileSync(target, text, { flush: true });
      return true;
    }
    // Only the superuser may give a file away, and so only then would the owner be lost.
    if (stats && process.getuid?.() === 0) chownSync(copy, stats.uid, stats.gid);
    if (stats) chmodSync(copy, stats.mode);
    renameSync(copy, target);
    return true;
  } finally {
    rmSync(copy, { force: true });
  }
}
