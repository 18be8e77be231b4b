import type { Character } from 'statepet';
import { sameJson } from '../../../../formats/edit-json';
import type { FileReply, SaveRequest } from '../../file-routes';
import { fromFile, type PetDocument } from './document';
import type { Notices } from './notices';
import { createStore, patch } from './store';

/** Whether `statepet studio` serves this page. It marks the page so, and a static host does not. */
export const isServed = document.documentElement.hasAttribute('data-served');

export type ServedFile = NonNullable<Awaited<ReturnType<typeof openServedFile>>>;

async function request(init?: RequestInit): Promise<Response> {
  const response = await fetch('./file', init).catch(() => {
    throw new Error('The studio has stopped. Download the character from the Export tab, or start the studio again.');
  });
  if (response.ok || response.status === 409) return response;
  throw new Error(await response.text());
}

function readReply({ path, name, text, revision }: FileReply) {
  return { path, name, revision, opened: text === null ? undefined : fromFile(name, text) };
}

/** The file that `statepet studio FILE` was given, or nothing where there is none. */
export async function openServedFile(notices: Notices) {
  const first: FileReply | null = isServed ? await (await request()).json() : null;
  if (!first) return;
  const store = createStore(readReply(first));

  /** Resolves to the file as it is now, if that is not the revision expected. Nothing is written then. */
  async function put(file: PetDocument['file'], character: Character, revision: string | null) {
    const body: SaveRequest = { text: file.write(character), revision };
    const response = await request({ method: 'PUT', body: JSON.stringify(body) });
    const reply: FileReply = await response.json();
    if (!response.ok) return reply;
    store.set(readReply(reply));
    notices.say(`Saved ${reply.name}.`);
  }

  /** The changed file is the base of the save if it still is a character, so that its unknown keys are kept. */
  function baseIn(changed: FileReply) {
    try {
      return readReply(changed).opened?.file;
    } catch {
      return undefined;
    }
  }

  return {
    get: store.get,
    subscribe: store.subscribe,
    holds: (character: Character): boolean => sameJson(store.get().opened?.character, character),
    /** Carries on with changes from an earlier visit, so that a save notices what happened to the file since. */
    resume: (revision: string | null) => patch(store, { revision }),
    async reread() {
      store.set(readReply(await (await request()).json()));
      return store.get().opened;
    },
    /** Resolves to `'reread'` when the user would rather have what is now in the file. */
    async save({ file, character }: PetDocument): Promise<'reread' | undefined> {
      const { name, opened, revision } = store.get();
      const held = opened?.character;
      if (held && held.name !== character.name && held.outline !== character.outline) {
        const question = `${name} holds another character, ${held.name}. Replace it with ${character.name}?`;
        if (!(await notices.ask(question, ['Replace it']))) return;
      }
      const base = opened?.file ?? file;
      for (let changed = await put(base, character, revision); changed; ) {
        const isGone = changed.revision === null;
        const question = `${name} was ${isGone ? 'deleted' : 'changed by something else'} since you opened it. Nothing is saved yet.`;
        const choice = await notices.ask(question, isGone ? ['Write it again'] : ['Overwrite it', 'Load it instead']);
        if (!choice) return;
        if (choice === 'Load it instead') return 'reread';
        changed = await put(baseIn(changed) ?? base, character, changed.revision);
      }
    },
  };
}
