import { messageOf, type Notices } from './notices';

const VERSION = 1;
/** A drag changes the document on every frame, and storage need not follow each. */
const WRITE_AFTER_MS = 300;

export type Shelf = ReturnType<typeof openShelf>;

/**
 * Named values in `localStorage`. Each has a key of its own, so two browser tabs that change different things keep both.
 * A value that a newer release stored is neither read nor replaced.
 */
export function openShelf(prefix: string, notices: Notices) {
  const pending = new Map<string, () => object | undefined>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function stored(name: string) {
    try {
      return JSON.parse(localStorage.getItem(`${prefix}.${name}`) ?? 'null');
    } catch {
      // Storage is blocked, or the value is not JSON.
      return null;
    }
  }

  function flush() {
    for (const [name, make] of pending) {
      pending.delete(name);
      if (stored(name)?.version > VERSION) continue;
      try {
        const value = make();
        if (value) localStorage.setItem(`${prefix}.${name}`, JSON.stringify({ version: VERSION, ...value }));
        else localStorage.removeItem(`${prefix}.${name}`);
      } catch (error) {
        notices.fail(`This browser could not store the ${name}, so a reload would lose it. (${messageOf(error)})`);
      }
    }
  }
  addEventListener('pagehide', flush);
  document.addEventListener('visibilitychange', flush);

  return {
    prefix,
    /** Gives what `parse` makes of a value. One that it refuses is reported, and stays until the next change. */
    async read<Stored, T>(name: string, parse: (value: Stored) => T | Promise<T>): Promise<T | undefined> {
      const value = stored(name);
      if (!value) return;
      try {
        if (value.version > VERSION) throw new Error('a newer statepet stored it');
        return await parse(value);
      } catch (error) {
        notices.fail(`The ${name} from your last visit could not be restored: ${messageOf(error)}`);
      }
    },
    /** Stores a value soon. One that is `undefined` is removed. */
    write(name: string, make: () => object | undefined) {
      pending.set(name, make);
      clearTimeout(timer);
      timer = setTimeout(flush, WRITE_AFTER_MS);
    },
  };
}
