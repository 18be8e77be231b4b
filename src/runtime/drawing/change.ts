import type { Situation } from '../../engine/situation';

/**
 * How much a step of the world changed, from the least to the most. A `place` or a `face` is drawn without ending a
 * loop. So is a `gaze` or a `voice`, by a renderer that lays signals over its loop. `all` starts the drawing afresh.
 */
export type Change = 'gaze' | 'face' | 'voice' | 'place' | 'all';

const ORDER: readonly Change[] = ['gaze', 'face', 'voice', 'place', 'all'];

/** The fields that change less than everything. */
const KINDS: { readonly [Field in keyof Situation]?: Change } = {
  gaze: 'gaze',
  facing: 'place',
  eye: 'face',
  voice: 'voice',
  position: 'place',
  bounds: 'place',
  rotation: 'place',
  altitude: 'place',
};

export const larger = (a: Change | undefined, b: Change): Change => (a && ORDER.indexOf(a) > ORDER.indexOf(b) ? a : b);

export function changeBetween(before: Situation, after: Situation): Change | undefined {
  let change: Change | undefined;
  for (const field of Object.keys({ ...before, ...after }) as (keyof Situation)[]) {
    if (before[field] !== after[field]) change = larger(change, KINDS[field] ?? 'all');
  }
  return change;
}
