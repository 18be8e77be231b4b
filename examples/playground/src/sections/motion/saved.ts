import type { Pet } from 'statepet';
import { migrateProcState } from 'statepet/motion';

const KEY = 'statepet.playground.motion';

let restored = false;

/** Acts once, for whichever comes first: the page's start or the tab's first render. */
export function restoreMotion(pet: Pet): void {
  if (restored) return;
  restored = true;
  try {
    const saved = localStorage.getItem(KEY);
    if (saved) pet.configureMotion(migrateProcState(saved));
  } catch {
    // Storage may be blocked; the playground works without it.
  }
}

export function saveMotion(pet: Pet): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(pet.getMotion()));
  } catch {
    // Storage may be blocked or full; the settings then last until a reload.
  }
}
