import type { CharacterFile } from '../../formats/edit-character';
import type { Character } from '../../ports/character';

/** Indented JSON, with each small object of plain values, such as a key or a point, on one line. */
const textOf = (data: object): string =>
  `${JSON.stringify(data, null, 2).replace(/\{\n[^{}[\]]{1,240}\n *\}/g, (small) => small.replace(/\n */g, ' '))}\n`;

/** The file for an imported character. It keeps the unknown keys and the layout of the file that it revises. */
export const characterText = (character: Character, old?: CharacterFile): string =>
  old ? old.write(character) : textOf(character);
