import { check, checkObject } from '../../../check';
import type { Character } from '../../../ports/character';
import type { Face } from '../../../ports/face';
import type { Pet, PetSettings } from '../../../ports/pet';
import { runtimeOf } from '../../../runtime/probe';
import { same, settingsOf } from '../../../runtime/settings';
import type { PetView } from '../dom/mount';
import { defaultsOf } from './defaults';
import { followView } from './follow-view';
import { load, type Store, type Stored, save } from './stored';

export interface RememberOptions {
  /** Default: `'statepet'`. Give each pet on a site its own. */
  key?: string;
  /** Default: `localStorage`. */
  storage?: Store;
  /** Characters are stored by name. These are the ones that can come back. */
  characters?: readonly Character[];
  /** Likewise for faces. */
  faces?: readonly Face[];
  /** Hears why something was not read or written. Default: nothing is said. */
  onError?(error: unknown): void;
}

/** A stored size outside these pixels would leave a pet that cannot be pressed, or one that covers the page. */
const SIZES = [16, 512] as const;
const LOOK = ['character', 'face', 'expression', 'colors', 'reducedMotion'] as const;

function byName<T extends { name: string }>(field: string, choices: readonly T[], name: unknown): T {
  const found = choices.find((choice) => choice?.name === name);
  check(found, `the stored ${field}`, `the name of one of options.${field}s`, name);
  return found;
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
  const life = followView(pet, view, () => changed());
  const { commands, isolate } = runtimeOf(pet);
  const defaults = defaultsOf(pet, view);
  /** Even naming `localStorage` throws where it is blocked. */
  const store = () => storage ?? localStorage;
  let position: number | null = defaults.position;
  let written: string | undefined;

  function attempt(call: () => void) {
    try {
      call();
    } catch (error) {
      isolate(() => onError?.(error));
    }
  }

  /** Field by field, so that one bad value costs only itself. */
  function restore({ size, position: at, away, look }: Stored) {
    const apply = (value: unknown, call: () => void) => value === undefined || attempt(call);
    apply(size, () => {
      check(
        Number(size) >= SIZES[0] && Number(size) <= SIZES[1],
        'the stored size',
        `from ${SIZES.join(' to ')}`,
        size,
      );
      view.update({ size });
    });
    apply(at, () => {
      view.update({ position: at });
      position = at ?? null;
    });
    for (const field of LOOK) {
      const value = look?.[field];
      const choices = { character: [defaults.character, ...characters], face: [defaults.face, ...faces] };
      const setting = () =>
        field === 'character' || field === 'face' ? byName<Character | Face>(field, choices[field], value) : value;
      apply(value, () => pet.configure({ [field]: setting() } as PetSettings));
    }
    apply(away, () => pet.setAway(away as boolean));
  }

  function current(): Stored {
    const settings = settingsOf(pet);
    const { size } = view.getOptions();
    const look = LOOK.filter((field) => !same(settings[field], defaults[field])).map((field) => [
      field,
      field === 'character' || field === 'face' ? settings[field].name : settings[field],
    ]);
    return {
      ...(position !== null && position !== defaults.position && { position }),
      ...(size !== defaults.size && { size }),
      ...(pet.getState().body === 'away' && { away: true }),
      ...(look.length > 0 && { look: Object.fromEntries(look) }),
    };
  }

  function flush() {
    if (life.signal.aborted || written === undefined) return;
    const data = current();
    if (JSON.stringify(data) === written) return;
    attempt(() => {
      save(store(), key, data);
      written = JSON.stringify(data);
    });
  }
  /** A command is heard before it applies, and several may come at once. */
  const changed = () => queueMicrotask(flush);

  attempt(() => restore(load(store(), key)));
  written = JSON.stringify(current());

  let body = pet.getState().body;
  const stops = [
    commands.add((command) => {
      if (command.type === 'place') position = command.at;
      if (command.type === 'place' || command.type === 'configure') changed();
    }),
    pet.subscribe((state) => {
      if (state.body === body) return;
      if (state.body === 'grounded' && body !== 'away') position = view.getPosition();
      body = state.body;
      changed();
    }),
  ];
  life.signal.addEventListener('abort', () => stops.map((stop) => stop()));
  return () => {
    flush();
    life.abort();
  };
}
