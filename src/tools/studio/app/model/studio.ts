import type { Character } from 'statepet';
import { sameJson } from '../../../../formats/edit-json';
import { download } from '../ui/download';
import { newDocument, type PetDocument } from './document';
import { createHistory, type EditOptions } from './history';
import { keepDocument, restoreDocument } from './keep-document';
import { createLivePet } from './live-pet';
import { createNotices } from './notices';
import { DEFAULT_PREFERENCES, openPreferences } from './preferences';
import { openServedFile } from './served-file';
import { openShelf } from './storage';
import { createTrial } from './trial';

export type Studio = Awaited<ReturnType<typeof openStudio>>;

/** The app's state: one document with one history, the pet that shows it, and the page's one message. */
export async function openStudio() {
  const notices = createNotices();
  const served = await openServedFile(notices);
  const shelf = openShelf(served ? `statepet.studio.${served.get().path}` : 'statepet.playground', notices);
  const fresh = (): PetDocument => ({ ...newDocument(), ...served?.get().opened });
  const preferences = await openPreferences(shelf);
  const history = createHistory(await restoreDocument(shelf, fresh(), served));
  keepDocument(shelf, history, notices, served);
  const pet = createLivePet(history, preferences);
  const trial = createTrial(pet, notices);

  /** Changes the document as one step. A change that throws becomes the message, and leaves the document alone. */
  function edit(change: (document: PetDocument) => Partial<PetDocument>, options?: EditOptions): void {
    notices.attempt(() => {
      const before = history.get();
      const changes = change(before);
      const differs = (key: keyof PetDocument) => !sameJson(before[key], changes[key]);
      if ((Object.keys(changes) as (keyof PetDocument)[]).some(differs)) history.edit(changes, options);
    });
  }

  const downloadCharacter = ({ file, character } = history.get()) => download(file.name, file.write(character));

  return {
    pet,
    history,
    preferences,
    notices,
    served,
    trial,
    edit,
    editCharacter: (change: (character: Character) => Character, options?: EditOptions) =>
      edit(({ character }) => ({ character: change(character) }), options),
    undo: () => notices.attempt(history.undo),
    redo: () => notices.attempt(history.redo),
    download: () => notices.attempt(downloadCharacter),
    /** Writes the served file, or downloads the character where there is none. */
    save: () =>
      notices.attempt(async () => {
        if (!served) return downloadCharacter();
        if ((await served.save(history.get())) !== 'reread') return;
        history.edit({ ...(await served.reread()) });
        notices.say(`Loaded ${served.get().name}. Undo brings your changes back.`);
      }),
    reset: () =>
      notices.attempt(async () => {
        await served?.reread();
        edit(fresh);
        preferences.set(DEFAULT_PREFERENCES);
        trial.reset();
        notices.say(`Back to ${served?.get().opened ? served.get().name : 'the start'}. Undo brings your work back.`);
      }),
  };
}
