import { check } from '../../../../check';
import { respelt } from '../../../../formats/spelling';
import type { Character } from '../../../../ports/character';
import type { Face } from '../../../../ports/face';
import type { Pet, PetSettings } from '../../../../ports/pet';
import { portOf } from '../../../../runtime/probe';
import { same } from '../../../../runtime/settings';
import type { PetView } from '../../dom/mount';
import { defaultsOf } from '../defaults';

/** One thing that the user can choose. */
export interface Field {
  /** Where it is in the stored object. */
  readonly path: string;
  /** The choice as it is stored, or `undefined` while it is the app's own. */
  get(): unknown;
  /** Applies a stored value, and throws if that is bad. */
  set(value: unknown): void;
}

/** The size, being hidden or away, and the look. Characters and faces are stored by name, and found again among `named`. */
export function petFields(
  pet: Pet,
  view: PetView,
  named: { character: readonly Character[]; face: readonly Face[] },
): [size: Field, ...others: Field[]] {
  const port = portOf(pet);
  const defaults = defaultsOf(pet, view);
  const chosen = <Name extends keyof PetSettings>(name: Name) =>
    same(port.settings[name], defaults[name]) ? undefined : port.settings[name];

  return [
    {
      path: 'size',
      get: () => (view.getOptions().size === defaults.size ? undefined : view.getOptions().size),
      set: (size) => view.update({ size: size as number }),
    },
    {
      path: 'hidden',
      get: () => (view.getOptions().hidden === defaults.hidden ? undefined : view.getOptions().hidden),
      set: (hidden) => view.update({ hidden: hidden as boolean }),
    },
    {
      path: 'away',
      get: () => pet.getState().body === 'away' || undefined,
      set: (away) => pet.setAway(away as boolean),
    },
    ...(['character', 'face'] as const).map((name) => ({
      path: `look.${name}`,
      get: () => chosen(name)?.name,
      set(stored: unknown) {
        const found = [defaults[name], ...named[name]].find((choice) => choice?.name === stored);
        check(found, `the stored ${name}`, `the name of one of options.${name}s`, stored);
        pet.configure({ [name]: found });
      },
    })),
    ...(['expression', 'colors', 'reducedMotion'] as const).map((name) => ({
      path: `look.${name}`,
      get: () => chosen(name),
      set: (value: unknown) => pet.configure(respelt('the stored look', { [name]: value })),
    })),
  ];
}
