import { existsSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { defaultCharacter } from '../../../engine/characters/default';
import { openCharacterFile } from '../../../formats/edit-character';
import { sameJson } from '../../../formats/edit-json';
import { checkFileSize } from '../../../formats/json-file';
import type { Character } from '../../../ports/character';
import { revisionOf, writeWhole } from '../../files/write-whole';
import { characterText } from '../../import/character-text';
import { readBytes } from '../character-file';

export interface Revision {
  readonly character: Character;
  /** Changes whenever the file's bytes do. */
  readonly state: string;
}

/** One character file. Every call reads it afresh, and writes only if it has not changed since. */
export interface Store {
  peek(): Character;
  /** Reads the file, and counts what is in it as seen by the client. */
  inspect(): Revision;
  /** Changes one swing. Refused when `state` is stale or, without one, when that swing changed since it was seen. */
  update(id: string, state: string | undefined, change: (character: Character) => Character): Revision;
  /** Replaces the whole character. `make` gets the one in the file, or nothing if there is no file. */
  replace<Made extends { readonly character: Character }>(
    state: string | undefined,
    make: (held?: Character) => Promise<Made>,
  ): Promise<Made & Revision>;
}

const stale = (what: string): Error =>
  new Error(
    `statepet: state is stale: ${what} has changed since it was inspected. Nothing was written; inspect it again`,
  );

/** All that a change to one swing could overwrite. */
function stakeOf({ swings, parts }: Character, id: string) {
  const swing = swings?.find((candidate) => candidate.id === id);
  return (
    swing && [swing, parts.filter((part) => swing.baked && swing.targets.includes(part.id)).map(({ keys }) => keys)]
  );
}

export function openStore(file: string): Store {
  if (!statSync(dirname(file), { throwIfNoEntry: false })?.isDirectory()) {
    throw new Error(`statepet: ${file} cannot be made, as the folder ${dirname(file)} does not exist`);
  }
  let hasExisted = false;
  /** A file that does not exist yet reads as the default character, and is made by the first change. */
  function read() {
    const exists = existsSync(file);
    if (hasExisted && !exists)
      throw new Error(`statepet: ${file} has been deleted or moved since it was inspected. Nothing was written`);
    hasExisted = exists;
    const bytes = exists ? readBytes(file) : Buffer.from(`${JSON.stringify(defaultCharacter, null, 2)}\n`);
    return { ...openCharacterFile(file, bytes), state: revisionOf(bytes), exists };
  }
  let inspected = read().character;
  /** The file as it was after the client's own last change to each swing. */
  const written = new Map<string, Character>();

  return {
    peek: () => read().character,
    inspect() {
      const { character, state } = read();
      inspected = character;
      written.clear();
      return { character, state };
    },
    async replace(state, make) {
      const now = existsSync(file) || state !== undefined ? read() : undefined;
      if (state !== undefined && state !== now?.state) throw stale(file);
      const held = now?.exists ? now : undefined;
      const made = await make(held?.character);
      const text = characterText(made.character, held);
      checkFileSize(`${file} with this change`, Buffer.byteLength(text));
      writeWhole(file, text, { expected: held?.state ?? null });
      hasExisted = true;
      inspected = made.character;
      written.clear();
      return { ...made, state: revisionOf(text) };
    },
    update(id, state, change) {
      const now = read();
      if (state !== undefined && state !== now.state) throw stale(file);
      const seen = written.get(id) ?? inspected;
      if (state === undefined && !sameJson(stakeOf(seen, id), stakeOf(now.character, id)))
        throw stale(`the swing "${id}"`);
      const character = change(now.character);
      const text = now.write(character);
      checkFileSize(`${file} with this change`, Buffer.byteLength(text));
      writeWhole(file, text, { expected: now.exists ? now.state : null });
      hasExisted = true;
      written.set(id, character);
      return { character, state: revisionOf(text) };
    },
  };
}
