import { cached } from '../../../engine/memo';
import { loadCharacter } from '../../../formats/character/load';
import type { Character } from '../../../ports/character';

/** A pet stays out of sight for this long at most, so that no other character flashes up before its own. */
const PATIENCE_MS = 3000;

/** Pets that load the same file get the same object, and so share what is baked and bent for it. */
const alike = cached<Character>(4);

interface Listeners {
  onLoad(character: Character): void;
  /** The file has failed, or is overdue. One that is only overdue may still load. */
  onTrouble(error: Error): void;
}

/** Loads a character's file. Trouble is reported once, and nothing is after `signal` aborts. */
export function fetchCharacter(url: string, { onLoad, onTrouble }: Listeners, signal?: AbortSignal): void {
  let isTold = false;
  function tell(error: Error) {
    if (!isTold && !signal?.aborted) onTrouble(error);
    isTold = true;
  }
  const overdue = `statepet: the character at ${url.slice(0, 200)} has not arrived after ${PATIENCE_MS / 1000} s`;
  const timer = setTimeout(() => tell(new Error(overdue)), PATIENCE_MS);
  loadCharacter(url, { signal })
    .finally(() => clearTimeout(timer))
    .then((character) => signal?.aborted || onLoad(alike(JSON.stringify(character), () => character)), tell);
}
