import { createHash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { writeWhole } from './write-whole';

/** A short name for some contents, which changes whenever they do. */
export const revisionOf = (contents: Uint8Array | string): string =>
  createHash('sha256').update(contents).digest('hex').slice(0, 16);

/** Writes a file whole, unless it is no longer at the `expected` revision (`null` for no file). Says whether it wrote. */
export function replaceFile(file: string, text: string, expected: string | null): boolean {
  const changed = new Error('The file has changed.');
  function beforeReplacing() {
    if ((existsSync(file) ? revisionOf(readFileSync(file)) : null) !== expected) throw changed;
  }
  try {
    writeWhole(file, text, { beforeReplacing });
    return true;
  } catch (error) {
    if (error === changed) return false;
    throw error;
  }
}
