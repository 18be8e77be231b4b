import { checkNumber, checkOneOf } from '../../../../check';
import { clamp } from '../../../../engine/math';
import type { Shelf } from './storage';
import { createStore, type Store } from './store';

/** How the page shows the pet. These are kept, but are no part of the document or its history. */
export interface Preferences {
  /** `null` follows the system. */
  readonly theme: 'light' | 'dark' | null;
  readonly size: number;
  /** Along the platform, from 0 to 1. */
  readonly position: number | null;
  /** Whether it may fall asleep. */
  readonly dozes: boolean;
}

export const SIZES = [24, 200] as const;
export const DEFAULT_PREFERENCES: Preferences = { theme: null, size: 120, position: null, dozes: false };

function readPreferences({ theme, size, position }: Preferences): Preferences {
  checkOneOf('theme', theme, ['light', 'dark', null]);
  checkNumber('size', size);
  if (position !== null) checkNumber('position', position);
  return { ...DEFAULT_PREFERENCES, theme, size: clamp(size, ...SIZES), position };
}

export async function openPreferences(shelf: Shelf): Promise<Store<Preferences>> {
  const store = createStore((await shelf.read('view', readPreferences)) ?? DEFAULT_PREFERENCES);
  const showTheme = () => {
    document.documentElement.style.colorScheme = store.get().theme ?? '';
  };
  showTheme();
  store.subscribe(({ theme, size, position }) => {
    showTheme();
    shelf.write('view', () => ({ theme, size, position }));
  });
  return store;
}
