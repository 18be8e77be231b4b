import { meaningOf } from '../../../engine/meaning';
import type { PetInput } from '../../../ports/input';
import type { Pet, PetState } from '../../../ports/pet';
import { type Labels, labelOf } from './labels';
import type { Nodes } from './nodes';

/** An announcement this recent may not have reached a screen reader yet. */
const UNSAID_MS = 100;

export interface Speaker {
  /** Passes on what the user did, so that its outcome is announced. */
  send(input: PetInput): void;
  relabel(labels: Partial<Labels>): void;
  /** A live region that is moved in the tree loses what it has not yet said, so this says it again. */
  repeat(): void;
}

/** Keeps the button's name, pose and place in the tab order true, and announces what the user should hear. */
export function speak(pet: Pet, { root, button, live }: Nodes, labels: Partial<Labels>, signal: AbortSignal): Speaker {
  let state: PetState | undefined;
  let byUser = false;
  let announcedAt = -Infinity;

  const label = (key: string) => labelOf(labels, key as keyof Labels);
  const rename = () => button.setAttribute('aria-label', label(state?.body === 'away' ? 'nameAway' : 'name'));

  function announce(text?: string) {
    if (!text || root.hidden) return;
    // Screen readers skip text that has not changed.
    live.textContent = live.textContent === text ? `${text}\u00a0` : text;
    announcedAt = performance.now();
  }

  const stops = [
    pet.subscribe((next) => {
      const { pose, base } = next;
      const { news, present } = meaningOf(next);
      if (base !== state?.base && (news === 'needsYou' || news === 'failed')) announce(label(base));
      else if (base !== state?.base) live.textContent = '';
      state = next;
      button.dataset.pose = pose;
      button.tabIndex = present ? 0 : -1;
      rename();
    }),
    // The app can wake the pet or call it back too, and that is no news to the user.
    pet.onEvent(({ type }) => (byUser || (type !== 'woke' && type !== 'returned')) && announce(label(type))),
  ];
  for (const stop of stops) signal.addEventListener('abort', stop);

  return {
    send(input) {
      byUser = true;
      pet.input(input);
      byUser = false;
    },
    relabel(next) {
      labels = next;
      rename();
    },
    repeat() {
      const text = live.textContent;
      const again = () => text && text === live.textContent && announce(text);
      if (performance.now() - announcedAt < UNSAID_MS) setTimeout(again, 2 * UNSAID_MS);
    },
  };
}
