import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Character } from '../../ports/character';
import { checkByteCount } from '../import/limits';
import { hashOfBytes } from '../import/record';

/**
 * The very drawing that a character was imported from, if it lies beside the character's file or in the working folder.
 * Only a bare name and a matching hash are trusted, so a character cannot make us read out some other file.
 */
export function findDrawing(file: string, { imported }: Character): { name: string; bytes: Buffer } | undefined {
  const name = basename(imported?.drawing ?? '');
  for (const path of [resolve(dirname(file), name), resolve(name)]) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) continue;
    checkByteCount(stats.size);
    const bytes = readFileSync(path);
    if (hashOfBytes(bytes) === imported?.hash) return { name, bytes };
  }
}
