import { readFileSync, statSync } from 'node:fs';
import { defineCharacter } from '../../formats/character/define';
import { checkFileSize, parseJsonFile } from '../../formats/json-file';
import type { Character } from '../../ports/character';

/** A regular file's bytes. One over the size limit is refused unread. */
export function readBytes(file: string): Buffer {
  const stats = statSync(file, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error(`statepet: ${file} ${stats ? 'is not a file' : 'does not exist'}`);
  checkFileSize(file, stats.size);
  return readFileSync(file);
}

export const readCharacterFile = (file: string): Character =>
  defineCharacter(parseJsonFile(file, readBytes(file)).json);
