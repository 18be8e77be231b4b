import type { Pet } from 'statepet';
import { migrateProcState, serializeProcState } from 'statepet/motion';

const KEY = 'statepet.playground.motion';

let restored = false;
/** Settings that a newer release saved are left as they are. */
let isNewer = false;

/** Acts once, for whichever comes first: the page's start or the tab's first render. */
export function restoreMotion(pet: Pet): void {
  if (restored) return;
  restored = true;
  try {
    const saved = localStorage.getItem(KEY);
    const settings = migrateProcState(saved, { onError: () => (isNewer = true) });
    if (saved && !isNewer) pet.configureMotion(settings);
  } catch {
    // Storage may be blocked; the playground works without it.
  }
}

export function saveMotion(pet: Pet): void {
  try {
    if (!isNewer) localStorage.setItem(KEY, serializeProcState(pet.getMotion()));
  } catch {
    // Storage may be blocked or full; the settings then last until a reload.
  }
}
