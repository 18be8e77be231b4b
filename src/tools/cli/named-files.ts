import { existsSync, lstatSync, statSync } from 'node:fs';
import { CHARACTERS } from '../../engine/built-ins';
import type { Character } from '../../ports/character';
import { readCharacterFile } from './character-file';

export function builtInCharacter(name: string): Character | undefined {
  const wanted = name.toLowerCase();
  return Object.entries(CHARACTERS).find(([key, character]) =>
    [key, character.name.toLowerCase()].includes(wanted),
  )?.[1];
}

/** A built-in's name wins over a file of that name, which `./cat` still reaches. */
export function findCharacter(name: string): Character {
  const builtIn = builtInCharacter(name);
  if (builtIn) return builtIn;
  if (!existsSync(name)) {
    throw new Error(`statepet: ${name} is neither a file nor one of ${Object.keys(CHARACTERS).join(', ')}`);
  }
  return readCharacterFile(name);
}

/** Whether two paths lead to one file, through a link of either kind too. */
export function isSameFile(...paths: [string, string]): boolean {
  const [a, b] = paths.map((path) => statSync(path, { throwIfNoEntry: false, bigint: true }));
  return !!a && !!b && a.dev === b.dev && a.ino === b.ino;
}

/** `sheet.svg`, or else `sheet-2.svg` and so on: a command writes over only the files that were named to it. */
export function unusedName(stem: string, ending: string): string {
  let name = stem + ending;
  for (let count = 2; lstatSync(name, { throwIfNoEntry: false }); count++) name = `${stem}-${count}${ending}`;
  return name;
}
