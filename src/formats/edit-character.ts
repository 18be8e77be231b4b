import type { Character } from '../ports/character';
import { defineCharacter } from './character/define';
import { editJson, sameJson } from './edit-json';
import { parseJsonFile } from './json-file';

/** A character file that is open for changes. */
export interface CharacterFile {
  readonly character: Character;
  /** The file's text, with its byte order mark if it was UTF-8 and had one. */
  readonly text: string;
  /** The text with `changed` in it. What the change does not touch stays as it was, unknown keys included. */
  write(changed: Character): string;
}

/** A default can depend on another field, so one change may call for another that spells the default out. */
const MOST_PASSES = 4;

const read = (text: string): Character => defineCharacter(JSON.parse(text.replace(/^\ufeff/, '')));

/** A swing may have its one direction written at its top. Those keys must go when `motions` is written. */
function withInlineDirections(character: Character, changed: Character) {
  const swings = character.swings?.map((swing) => {
    const stays = sameJson(changed.swings?.find(({ id }) => id === swing.id)?.motions, swing.motions);
    return stays ? swing : { ...swing.motions[0], ...swing };
  });
  return { ...character, swings };
}

export function openCharacterFile(name: string, bytes: Uint8Array): CharacterFile {
  const parsed = parseJsonFile(name, bytes);
  const character = defineCharacter(parsed.json);
  const text = (bytes[0] === 0xef ? '\ufeff' : '') + parsed.text;
  return {
    character,
    text,
    write(changed) {
      const wanted = defineCharacter(changed);
      let [edited, held] = [text, character];
      for (let pass = 0; !sameJson(held, wanted); pass++) {
        if (pass === MOST_PASSES) throw new Error(`statepet: this change could not be written into ${name}`);
        edited = editJson(edited, withInlineDirections(held, wanted), wanted);
        held = read(edited);
      }
      return edited;
    },
  };
}
