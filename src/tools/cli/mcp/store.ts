import { createHash, randomUUID } from 'node:crypto';
import { accessSync, chmodSync, constants, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { checkFileSize } from '../../../formats/json-file';
import { openSwingFile, same } from '../../../formats/swing-file';
import type { Character } from '../../../ports/character';
import { readBytes } from '../character-file';

export interface Revision {
  readonly character: Character;
  /** Changes whenever the file's bytes do. */
  readonly state: string;
}

/** One character file. Every call reads it afresh and runs to its end at once, so calls cannot interleave. */
export interface Store {
  peek(): Character;
  /** Reads the file, and counts what is in it as seen by the client. */
  inspect(): Revision;
  /** Changes one swing. Refused when `state` is stale or, without one, when that swing changed since it was seen. */
  update(id: string, state: string | undefined, change: (character: Character) => Character): Revision;
}

const stateOf = (bytes: Uint8Array | string): string => createHash('sha256').update(bytes).digest('hex').slice(0, 16);

const stale = (what: string): Error =>
  new Error(
    `statepet: state is stale: ${what} has changed since it was inspected. Nothing was written; inspect it again`,
  );

/** Puts a finished copy in the file's place, so that no reader ever sees half of it. A link stays a link. */
function replace(file: string, text: string, state: string): void {
  const target = realpathSync(file);
  accessSync(target, constants.W_OK);
  const copy = join(dirname(target), `.statepet-${randomUUID()}.tmp`);
  try {
    writeFileSync(copy, text, { flag: 'wx', mode: 0o600, flush: true });
    chmodSync(copy, statSync(target).mode);
    if (stateOf(readBytes(target)) !== state) throw stale(file);
    renameSync(copy, target);
  } finally {
    rmSync(copy, { force: true });
  }
}

/** All that a change to one swing could overwrite. */
function stakeOf({ swings, parts }: Character, id: string) {
  const swing = swings?.find((candidate) => candidate.id === id);
  return (
    swing && [swing, parts.filter((part) => swing.baked && swing.targets.includes(part.id)).map(({ keys }) => keys)]
  );
}

export function openStore(file: string): Store {
  function read() {
    const bytes = readBytes(file);
    return { ...openSwingFile(file, bytes), state: stateOf(bytes) };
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
    update(id, state, change) {
      const now = read();
      if (state !== undefined && state !== now.state) throw stale(file);
      const seen = written.get(id) ?? inspected;
      if (state === undefined && !same(stakeOf(seen, id), stakeOf(now.character, id))) throw stale(`the swing "${id}"`);
      const character = change(now.character);
      const text = now.write(character);
      checkFileSize(`${file} with this change`, Buffer.byteLength(text));
      replace(file, text, now.state);
      written.set(id, character);
      return { character, state: stateOf(text) };
    },
  };
}
