import type { Character } from 'statepet';
import { download } from '../ui/download';
import { newDocument } from './document';
import { inBrowser, openDraftStore, withCommand } from './draft-store';
import type { EditOptions } from './history';
import { keepSettings, restoreSettings, restoreSprite } from './keep-settings';
import { createLivePet } from './live-pet';
import { createNotices } from './notices';
import { openDocument } from './open-document';
import { DEFAULT_PREFERENCES, openPreferences } from './preferences';
import { openServedFile, type Server } from './served-file';
import { openShelf } from './storage';
import { createStore } from './store';
import { createTrial } from './trial';

export type Studio = Awaited<ReturnType<typeof openStudio>>;

/** Whether `statepet studio` serves this page. It marks the page so, and a static host does not. */
export const isServed = document.documentElement.hasAttribute('data-served');

/** How often a page that is on show looks at its file. */
const CHECK_EVERY_MS = 1000;

export const server: Server = (path, init) => fetch(`./${path}`, init);

/** The app's state: one document with one history, the pet that shows it, and the page's one message. */
export async function openStudio() {
  const notices = createNotices();
  const served = isServed ? await openServedFile(server) : undefined;
  const shelf = openShelf(served ? `statepet.studio.${served.get().path}` : 'statepet.playground', notices);
  const drafts = openDraftStore(isServed ? withCommand(server) : inBrowser(shelf.prefix), shelf.prefix, notices);
  const preferences = await openPreferences(shelf);
  const start = await restoreSettings(shelf, newDocument());
  const { fresh, check, refusesToSave, ...doc } = await openDocument({ start, served, drafts, notices });
  const { history, edit } = doc;
  keepSettings(shelf, history, notices);
  restoreSprite(shelf, history);
  const pet = createLivePet(history, preferences);
  const trial = await createTrial(pet, history, shelf, notices);
  /** The music that is playing: a song, or the built-in beat. */
  const music = createStore<File | 'beat' | null>(null);

  async function watchFile() {
    if (!document.hidden) await check();
    setTimeout(watchFile, CHECK_EVERY_MS);
  }
  if (served) watchFile();
  addEventListener('focus', check);

  function downloadCharacter() {
    const { file, character } = history.get();
    if (!refusesToSave()) notices.attempt(() => download(file.name, file.write(character)));
  }

  return {
    ...doc,
    pet,
    preferences,
    notices,
    served,
    shelf,
    trial,
    music,
    /** The drawings that were dropped in this visit, by hash. Pins are set on them. */
    drawings: createStore<Record<string, File>>({}),
    editCharacter: (change: (character: Character) => Character, options?: EditOptions) =>
      edit(({ character }) => ({ character: change(character) }), options),
    download: downloadCharacter,
    /** Writes the served file, or downloads the character where there is none. */
    save: () => (served ? refusesToSave() || doc.save() : downloadCharacter()),
    reset: () =>
      notices.attempt(async () => {
        await served?.reread();
        music.set(null);
        edit(() => ({ ...newDocument(), ...fresh() }));
        preferences.set(DEFAULT_PREFERENCES);
        trial.reset();
        notices.say(`Back to ${served?.get().opened ? served.get().name : 'the start'}. Undo brings your work back.`);
      }),
  };
}
