import { check, checkObject } from '../../../../check';
import { CHARACTERS, FACES } from '../../../../engine/built-ins';
import type { Character } from '../../../../ports/character';
import type { Face } from '../../../../ports/face';
import type { Pet } from '../../../../ports/pet';
import { portOf } from '../../../../runtime/probe';
import type { PetView } from '../../dom/mount';
import { defaultsOf } from '../defaults';
import { followView } from '../follow-view';
import { type Field, petFields } from './fields';
import { onChosenPosition } from './position';
import { asDressable, type Dressable, spriteFields } from './sprite-look';
import { load, type Store, save } from './stored';

export interface RememberOptions {
  /** Default: `'statepet'`. Give each pet on a site its own. */
  key?: string;
  /** Default: `localStorage`. */
  storage?: Store;
  /** Characters are stored by name. These can come back, as well as the built-in ones. */
  characters?: readonly Character[];
  /** Likewise for faces. */
  faces?: readonly Face[];
  /** Hears why something was not read or written. Default: nothing is said. */
  onError?(error: unknown): void;
}

/** Restores a pet's position, size, look and being away, and stores them as they change. Returns a function that stops. */
export function rememberPet(pet: Pet, view: PetView, options: RememberOptions = {}): () => void {
  checkObject('options', options);
  const { key = 'statepet', storage, characters = [], faces = [], onError } = options as RememberOptions;
  check(typeof key === 'string', 'options.key', 'a string', key);
  for (const [name, list] of Object.entries({ characters, faces }))
    check(Array.isArray(list), `options.${name}`, 'an array', list);
  const isStore = !storage || (typeof storage.getItem === 'function' && typeof storage.setItem === 'function');
  check(isStore, 'options.storage', 'an object with getItem and setItem', storage);
  const life = followView(pet, view, onViewUpdate);
  const port = portOf(pet);
  const home = defaultsOf(pet, view).position;
  /** Even naming `localStorage` throws where it is blocked. */
  const store = () => storage ?? localStorage;
  /** Each field, with its value as JSON when this tab last read or wrote it. Only a change from that is written. */
  const fields = new Map<Field, string | undefined>();
  let position = home;
  let sprite: { renderer?: Dressable; release?(): void } = {};

  function attempt(call: () => void) {
    try {
      call();
    } catch (error) {
      port.isolate(() => onError?.(error));
    }
  }

  /** Field by field, so that one bad value costs only itself. */
  function restore(added: readonly Field[]) {
    attempt(() => {
      const stored = load(store(), key);
      for (const { path, set } of added) attempt(() => stored(path) === undefined || set(stored(path)));
    });
    for (const field of added) fields.set(field, JSON.stringify(field.get()));
  }

  function flush() {
    if (life.signal.aborted) return;
    const changed = [...fields.keys()].filter((field) => JSON.stringify(field.get()) !== fields.get(field));
    if (!changed.length) return;
    attempt(() => {
      save(store(), key, Object.fromEntries(changed.map(({ path, get }) => [path, get()])));
      for (const field of changed) fields.set(field, JSON.stringify(field.get()));
    });
  }
  /** Several changes often come at once. */
  const flushSoon = () => queueMicrotask(flush);

  /** A sprite renderer often comes later than the view, once its pack has loaded. */
  function onViewUpdate() {
    flushSoon();
    const renderer = asDressable(view.getOptions().renderer);
    if (renderer === sprite.renderer) return;
    sprite.release?.();
    sprite = { renderer };
    if (!renderer) return;
    const added = spriteFields(renderer);
    restore(added);
    const unsubscribe = renderer.onUpdate(flushSoon);
    sprite.release = () => {
      flush();
      unsubscribe();
      for (const field of added) fields.delete(field);
    };
  }

  const stops = [
    onChosenPosition(pet, view, (chosen) => {
      position = chosen;
      flushSoon();
    }),
    port.onSettings(flushSoon),
    pet.subscribe(flushSoon),
    () => sprite.release?.(),
  ];
  const positionField: Field = {
    path: 'position',
    get: () => (position === home ? undefined : (position ?? undefined)),
    set: (at) => view.update({ position: at as number }),
  };
  const [size, ...others] = petFields(pet, view, {
    character: [...characters, ...Object.values(CHARACTERS)],
    face: [...faces, ...Object.values(FACES)],
  });
  // The size comes first, because it decides the length of the stretch along which a position counts.
  restore([size, positionField, ...others]);
  onViewUpdate();

  life.signal.addEventListener('abort', () => stops.map((stop) => stop()));
  return () => {
    flush();
    life.abort();
  };
}
