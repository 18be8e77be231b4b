import type { PetState } from '../ports/pet';
import { type Base, isBusy } from '../vocabulary';

/** What a status says to someone who only glances at it. */
export type News = 'busy' | 'needsYou' | 'failed' | 'done';

/** What a state means to a host, so that it need not know the states by name. */
export interface Meaning {
  /** What the status says, whichever pose shows. Null when there is nothing to say. */
  readonly news: News | null;
  /** It stands on its platform, or waits behind it. */
  readonly settled: boolean;
  /** It is carried or in flight, and so may be anywhere over the page. */
  readonly lifted: boolean;
  /** It is there to be pressed and focused. It is not while it fades out or in. */
  readonly present: boolean;
}

const BODY: Record<PetState['body'], Omit<Meaning, 'news'>> = {
  grounded: { settled: true, lifted: false, present: true },
  away: { settled: true, lifted: false, present: true },
  hopping: { settled: false, lifted: false, present: true },
  splat: { settled: false, lifted: false, present: true },
  held: { settled: false, lifted: true, present: true },
  airborne: { settled: false, lifted: true, present: true },
  despawning: { settled: false, lifted: true, present: false },
  spawning: { settled: false, lifted: true, present: false },
};

export function newsOf(base: Base, variant?: string): News | null {
  if (base === 'waiting') return 'needsYou';
  if (base === 'alerting') return 'failed';
  if (isBusy(base)) return 'busy';
  return variant === 'done' ? 'done' : null;
}

/** Says what a pet's state means. */
export const meaningOf = ({ base, variant, body }: PetState): Meaning => ({
  news: newsOf(base, variant),
  ...BODY[body],
});
