import { random } from '../../../../engine/random';
import type { Pet } from '../../../../ports/pet';
import { portOf } from '../../../../runtime/probe';

/** It falls asleep after 20 s by default, so the first stroll comes before that. */
const PAUSE_MS = [7000, 15_000] as const;

/** Lets an idle pet stroll now and then. It stops where it is when the user types, as it does by itself for work. */
export function roam(
  pet: Pet,
  document: Document,
  stroll: (by: number) => void,
  isActive: () => boolean,
  signal: AbortSignal,
) {
  const { clock } = portOf(pet);
  const { seed } = pet.getFrame();
  let draws = 0;
  let timer: unknown;
  let strolling = false;
  const between = (least: number, most: number) => least + (most - least) * random(seed, 'roam', draws++);

  function setOff() {
    const { size, reducedMotion, walking } = pet.getFrame();
    strolling = !reducedMotion && !walking;
    if (strolling) stroll(between(0.7, 2.5) * size * Math.sign(between(-1, 1)));
    wait();
  }

  function wait() {
    if (timer !== undefined) clock.clearTimeout(timer);
    const { pose, base, body, mood } = pet.getState();
    const idle = base === 'idle' && body === 'grounded' && pose === (mood ?? 'idle');
    timer = idle && isActive() && !signal.aborted ? clock.setTimeout(setOff, between(...PAUSE_MS)) : undefined;
  }

  function interrupt() {
    if (strolling && pet.getFrame().walking) stroll(0);
    strolling = false;
    wait();
  }

  const unsubscribe = pet.subscribe(wait);
  document.addEventListener('input', interrupt, { capture: true, signal });
  signal.addEventListener('abort', () => {
    unsubscribe();
    interrupt();
  });
  return wait;
}
