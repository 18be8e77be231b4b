import type { PetInput } from '../../../ports/input';
import type { Pet, PetState } from '../../../ports/pet';
import { englishLabels, type Labels } from './labels';
import type { Nodes } from './nodes';

export interface Voice {
  /** Passes on what the user did, so that its outcome is announced. */
  send(input: PetInput): void;
  relabel(labels: Partial<Labels>, perched: boolean): void;
}

/** Keeps the button's name, pose and place in the tab order true, and announces what the user should hear. */
export function speak(
  pet: Pet,
  { button, help, live }: Nodes,
  labels: Partial<Labels>,
  onDisposed: () => void,
  signal: AbortSignal,
): Voice {
  let state: PetState | undefined;
  let byUser = false;

  const label = (key: string) => labels[key as keyof Labels] ?? englishLabels[key as keyof Labels];
  const rename = () => button.setAttribute('aria-label', label(state?.body === 'away' ? 'nameAway' : 'name'));

  function announce(text?: string) {
    // Screen readers skip text that has not changed.
    if (text) live.textContent = live.textContent === text ? `${text}\u00a0` : text;
  }

  const stops = [
    pet.subscribe((next) => {
      const { pose, base, body } = next;
      if (base !== state?.base && (base === 'waiting' || base === 'alerting')) announce(label(base));
      else if (base !== state?.base) live.textContent = '';
      state = next;
      button.dataset.pose = pose;
      button.tabIndex = body.endsWith('spawning') ? -1 : 0;
      rename();
    }),
    pet.onEvent({
      // The app can wake the pet or call it back too, and that is no news to the user.
      next: ({ type }) => (byUser || (type !== 'woke' && type !== 'returned')) && announce(label(type)),
      complete: onDisposed,
    }),
  ];
  for (const stop of stops) signal.addEventListener('abort', stop);

  return {
    send(input) {
      byUser = true;
      pet.input(input);
      byUser = false;
    },
    relabel(next, perched) {
      labels = next;
      help.textContent = label(perched ? 'help' : 'helpInline');
      rename();
    },
  };
}
