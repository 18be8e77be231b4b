import { clamp } from '../../../engine/math';
import type { Pet } from '../../../ports/pet';
import type { PetView } from '../dom/mount';
import { defaultsOf } from './defaults';

export interface MenuLabels {
  /** The menu's own name. */
  menu: string;
  hide: string;
  comeBack: string;
  bigger: string;
  smaller: string;
  reset: string;
  calm: string;
}

export const ENGLISH: Readonly<MenuLabels> = {
  menu: 'Pet options',
  hide: 'Hide',
  comeBack: 'Come back',
  bigger: 'Bigger',
  smaller: 'Smaller',
  reset: 'Reset',
  calm: 'Calm',
};

export interface Item {
  readonly label: keyof MenuLabels;
  readonly disabled?: boolean;
  readonly checked?: boolean;
  /** Sizes are tried several at a time. */
  readonly staysOpen?: boolean;
  run(): void;
}

const STEP = 1.25;
const SMALLEST = 32;
const LARGEST = 256;

/** The items as they stand now. */
export function itemsOf(pet: Pet, view: PetView): Item[] {
  const defaults = defaultsOf(pet, view);
  const { size } = view.getOptions();
  const away = pet.getState().body === 'away';
  const calm = pet.getFrame().reducedMotion;

  // Steps count from the app's size, so that they always lead back to it.
  const resize = (label: Item['label'], by: number): Item => {
    const step = Math.round(Math.log(size / defaults.size) / Math.log(STEP)) + by;
    const next = step ? Math.round(defaults.size * STEP ** step) : defaults.size;
    const disabled = next !== clamp(next, Math.min(SMALLEST, size), Math.max(LARGEST, size));
    return { label, disabled, staysOpen: true, run: () => view.update({ size: next }) };
  };

  function toggleCalm() {
    pet.configure({ reducedMotion: defaults.reducedMotion });
    // Overrides the app's setting only when that does not give what was asked for.
    if (pet.getFrame().reducedMotion === calm) pet.configure({ reducedMotion: !calm });
  }

  function reset() {
    view.update({ size: defaults.size, position: defaults.position });
    pet.configure({ reducedMotion: defaults.reducedMotion });
    pet.setAway(false);
  }

  return [
    away
      ? { label: 'comeBack', run: () => pet.setAway(false) }
      : { label: 'hide', run: () => view.update({ hidden: true }) },
    resize('bigger', 1),
    resize('smaller', -1),
    { label: 'reset', run: reset },
    { label: 'calm', checked: calm, run: toggleCalm },
  ];
}
