import { existsSync, statSync } from 'node:fs';
import { basename, dirname, resolve } from 'node:path';
import type { Character } from '../../ports/character';
import { readDrawings } from '../import/moods/local-drawings';
import { hashOfBytes } from '../import/record';

const isFile = (path: string) => existsSync(path) && statSync(path).isFile();

/**
 * The very drawing that a character was imported from, if it lies beside the character's file or in the working folder.
 * Only a bare name and a matching hash are trusted, so a character cannot make us read out some other file.
 */
export function findDrawing(file: string, { imported }: Character): { name: string; bytes: Uint8Array } | undefined {
  const name = basename(imported?.drawing ?? '');
  const near = [dirname(file), '.'];
  // Several drawings may lie there themselves, or in the folder that they are named after.
  const places = imported?.files ? [...near, ...near.map((folder) => resolve(folder, name))] : near;
  const names = imported?.files?.map((each) => basename(each.file)) ?? [name];
  for (const place of places) {
    const paths = names.map((each) => resolve(place, each));
    if (!paths.length || !paths.every(isFile)) continue;
    const { bytes } = readDrawings(paths);
    if (hashOfBytes(bytes) === imported?.hash) return { name, bytes };
  }
}
