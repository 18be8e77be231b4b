import { type FSWatcher, mkdirSync, readFileSync, rmSync, statSync, watch } from 'node:fs';
import { join } from 'node:path';
import { createLookout } from './evidence/look';
import { PRIVATE_FOLDER } from './home';
import { readHookEvent } from './hook/event';
import { inboxOf, type Letter, lettersIn } from './hook/inbox';
import { createSessions, type Sessions } from './sessions';
import { LETTER_FILE, parseJson, readStored, SESSIONS_FILE, writeStored } from './stored';
import { throttle } from './throttle';

const LOOK_MS = 1000;
const SAVE_MS = 200;
/** A letter that is not whole after this long never will be. */
const WRITING_MS = 5000;

export interface Watcher {
  readonly sessions: Sessions;
  stop(): void;
}

function readLetter(file: string): Letter | 'unfinished' | undefined {
  try {
    const { data } = LETTER_FILE.safeParse(parseJson(readFileSync(file, 'utf8')));
    const event = readHookEvent(data?.event);
    if (data && event) return { ...data, event: { ...event, command: data.event.command } };
    return Date.now() - statSync(file).mtimeMs < WRITING_MS ? 'unfinished' : undefined;
  } catch {
    // A hook has removed it to make room.
    return undefined;
  }
}

/** Keeps the sessions of a folder up to date. A letter leaves the inbox only once it is stored, so a kill loses none. */
export function startWatcher(home: string): Watcher {
  const [file, inbox] = [join(home, 'sessions.json'), inboxOf(home)];
  const stored = readStored(file, SESSIONS_FILE);
  const sessions = createSessions(stored?.sessions);
  const taken = new Set(stored?.taken);
  const lookout = createLookout(sessions, home, readInbox);
  let lastFault: string | undefined;

  /** A full disk must not stop the watcher, nor fill its terminal. */
  const orWarn = (step: () => void) => () => {
    try {
      step();
    } catch (error) {
      const { message } = error as Error;
      if (message !== lastFault) console.error(message);
      lastFault = message;
    }
  };

  function readInbox() {
    mkdirSync(inbox, PRIVATE_FOLDER);
    for (const name of lettersIn(inbox)) {
      const letter = taken.has(name) ? undefined : readLetter(join(inbox, name));
      if (letter === 'unfinished') continue;
      taken.add(name);
      if (letter) sessions.hear(letter);
      saving.soon();
    }
  }

  const save = orWarn(() => {
    writeStored(file, { sessions: sessions.known(), taken: [...taken] });
    for (const name of taken) rmSync(join(inbox, name), { force: true });
    taken.clear();
  });

  // Both in one step, so that the page never shows a question that Codex's reviewer is answering.
  const read = orWarn(() => {
    readInbox();
    lookout.atTranscripts();
  });

  function look() {
    read();
    lookout.atProcesses().catch((error: Error) => console.error(error.message));
  }

  const saving = throttle(SAVE_MS, save);
  const reading = throttle(10, read);
  sessions.onChange(saving.soon);
  look();
  const timer = setInterval(look, LOOK_MS);
  let notices: FSWatcher | undefined;
  try {
    notices = watch(inbox, reading.soon).on('error', () => notices?.close());
  } catch {
    // Where the system has no notices left to give, the timer finds each letter.
  }

  return {
    sessions,
    stop() {
      clearInterval(timer);
      notices?.close();
      reading.cancel();
      saving.cancel();
      save();
      sessions.dispose();
    },
  };
}
