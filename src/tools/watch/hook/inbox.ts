import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checksum } from '../../../adapters/sources/agents/hooks/checksum';
import { PRIVATE_FILE, PRIVATE_FOLDER } from '../home';
import type { HookEvent } from './event';
import type { Origin } from './origin';

/** One event, as it lies in the inbox until a watcher has stored what it means. */
export interface Letter {
  readonly version: 1;
  /** As `Date.now()` gives it. */
  readonly at: number;
  readonly event: HookEvent;
  readonly origin?: Origin;
}

export const MOST_LETTERS = 1000;

export const inboxOf = (home: string): string => join(home, 'inbox');

/** The oldest first. A name is the time, a checksum of the session's id, and the id of the process that wrote it. */
export const lettersIn = (inbox: string): string[] =>
  readdirSync(inbox)
    .filter((name) => /^\d+-\d+-\d+\.json$/.test(name))
    .sort();

/** The session with the most letters loses its oldest, so that a busy one never pushes out another's question. */
function makeRoom(inbox: string): void {
  const names = lettersIn(inbox);
  if (names.length < MOST_LETTERS) return;
  const bySession = new Map<string | undefined, string[]>();
  for (const name of names) {
    const session = name.split('-')[1];
    if (!bySession.get(session)?.push(name)) bySession.set(session, [name]);
  }
  for (let excess = names.length - MOST_LETTERS; excess >= 0; excess--) {
    const oldest = [...bySession.values()].reduce((a, b) => (b.length > a.length ? b : a)).shift();
    if (oldest) rmSync(join(inbox, oldest), { force: true });
  }
}

/** Each letter is a file of its own, so that hooks that run side by side need no lock. */
export function postLetter(home: string, letter: Letter): void {
  const inbox = inboxOf(home);
  mkdirSync(inbox, PRIVATE_FOLDER);
  makeRoom(inbox);
  const name = `${letter.at}-${checksum(letter.event.session_id)}-${process.pid}.json`;
  writeFileSync(join(inbox, name), JSON.stringify(letter), { ...PRIVATE_FILE, flag: 'wx' });
}
