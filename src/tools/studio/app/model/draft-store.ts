import { del, getMany, keys, set } from 'idb-keyval';
import type { Draft, DraftStore } from './drafts';
import { messageOf, type Notices } from './notices';
import { request, type Server } from './served-file';

/** A drag changes the document on every frame, and the draft need not follow each. */
const WRITE_AFTER_MS = 200;

/** Drafts by the id of the tab that wrote them. */
interface Place {
  list(): Promise<[id: string, draft: Draft][]>;
  put(id: string, draft: Draft): Promise<unknown>;
  remove(id: string): Promise<unknown>;
}

/** The command keeps them by the file, as the page's own storage goes by a port that is new at each start. */
export const withCommand = (server: Server): Place => ({
  list: async () => (await request(server, 'drafts')).json(),
  put: (id, draft) => request(server, `drafts/${id}`, { method: 'PUT', body: JSON.stringify(draft) }),
  remove: (id) => request(server, `drafts/${id}`, { method: 'DELETE' }),
});

export const inBrowser = (prefix: string): Place => ({
  async list() {
    const start = `${prefix}.draft.`;
    const names = (await keys<string>()).filter((key) => key.startsWith(start));
    return (await getMany<Draft>(names)).map((draft, i) => [names[i]?.slice(start.length) as string, draft as Draft]);
  },
  put: (id, draft) => set(`${prefix}.draft.${id}`, draft),
  remove: (id) => del(`${prefix}.draft.${id}`),
});

/** Storage may be blocked or full. */
function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/**
 * This tab's draft in a place. A page that is closing cannot wait for a write, so one that is still due then goes to
 * `localStorage`, and if it does not fit, the browser asks the user whether to leave.
 */
export function openDraftStore(place: Place, prefix: string, notices: Notices): DraftStore {
  const id = Math.random().toString(36).slice(2);
  const ownId = attempt(() => sessionStorage.getItem(`${prefix}.tab`));
  const localKey = (of: string) => `${prefix}.${of}`;
  const ids = new Map<Draft, string>();
  let due: { make(): Draft; taken: readonly Draft[] } | undefined;
  let last: typeof due;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let queue = Promise.resolve();
  let hasFailed = false;

  // The browser lets go of a lock when its tab closes, which is how other tabs know. An insecure page has no locks.
  navigator.locks?.request(`statepet.tab.${id}`, () => new Promise(() => {})).catch(() => {});
  const claimTab = () => attempt(() => sessionStorage.setItem(`${prefix}.tab`, id));

  /** Besides those of closing pages, there is the key `character`, which held the only draft in the first release. */
  const localDrafts = () =>
    (attempt(() => Object.keys(localStorage)) ?? []).flatMap((key): [string, Draft][] => {
      const name = key.startsWith(`${prefix}.`) && /^(?:closing\.(\w+)|character)$/.exec(key.slice(prefix.length + 1));
      const value = name && attempt(() => JSON.parse(localStorage.getItem(key) ?? ''));
      if (!name || !value) return [];
      return [name[1] ? [name[1], value] : ['character', { version: value.version, time: 0, characters: [value] }]];
    });

  async function write() {
    const job = due;
    if (!job) return;
    await place.put(id, job.make());
    claimTab();
    attempt(() => localStorage.removeItem(localKey(`closing.${id}`)));
    if (due === job) due = undefined;
    hasFailed = false;
    for (const draft of job.taken) {
      const old = ids.get(draft);
      if (!old) continue;
      await place.remove(old);
      attempt(() => localStorage.removeItem(localKey(old === 'character' ? old : `closing.${old}`)));
      ids.delete(draft);
    }
  }

  function flush() {
    queue = queue.then(write).catch((error) => {
      if (!hasFailed) notices.fail(`Your unsaved work could not be kept for the next visit. ${messageOf(error)}`);
      hasFailed = true;
    });
  }

  function rescue(): boolean {
    const isKept = attempt(() => {
      if (due) localStorage.setItem(localKey(`closing.${id}`), JSON.stringify(due.make()));
      return true;
    });
    if (isKept) claimTab();
    return !!isKept;
  }
  addEventListener('beforeunload', (event) => rescue() || event.preventDefault());
  addEventListener('pagehide', rescue);
  // A studio on another port cannot see this tab's lock, and may have taken its draft over.
  addEventListener('focus', () => {
    due ??= last;
    flush();
  });

  return {
    async found() {
      const stored = [...(await place.list()), ...localDrafts()].sort(([, a], [, b]) => a.time - b.time);
      const { held = [] } = (await navigator.locks?.query().catch(() => undefined)) ?? {};
      const newest = new Map(stored);
      for (const [of, draft] of newest) if (!held.some(({ name }) => name === `statepet.tab.${of}`)) ids.set(draft, of);
      const own = newest.get(ownId ?? '');
      return { own, others: [...ids.keys()].filter((draft) => draft !== own) };
    },
    keep(make, taken) {
      due = { make, taken };
      last = due;
      clearTimeout(timer);
      timer = setTimeout(flush, WRITE_AFTER_MS);
    },
  };
}
