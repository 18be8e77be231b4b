import type { Character } from '../../../ports/character';
import { fetchCharacter } from '../framework/character-url';

/** Hears a character, or why it has not come. */
type Listener = (result: Character | Error) => void;

const loaded = new Map<string, Character>();
const waiting = new Map<string, Set<Listener>>();

export const knownCharacter = (url: string): Character | undefined => loaded.get(url);

function request(url: string): Set<Listener> {
  const listeners = new Set<Listener>();
  function tell(result: Character | Error) {
    // Whoever asks after a failure starts a new request.
    if (waiting.get(url) === listeners) waiting.delete(url);
    for (const listener of listeners) listener(result);
  }
  waiting.set(url, listeners);
  fetchCharacter(url, {
    onLoad(character) {
      loaded.set(url, character);
      tell(character);
    },
    onTrouble: tell,
  });
  return listeners;
}

/** The avatars of a list ask for one file, and share its request and its character. Returns a function that gives up. */
export function wantCharacter(url: string, listener: Listener): () => void {
  const listeners = waiting.get(url) ?? request(url);
  listeners.add(listener);
  return () => listeners.delete(listener);
}
