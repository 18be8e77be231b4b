import type { Situation } from '../../engine/situation';
import type { Take } from '../../engine/take';

/**
 * How much a step of the world changed, from the least to the most. A `place` or a `face` is drawn without ending a
 * loop. So is a `gaze`, a `voice` or its `silence`, by a renderer that lays signals over its loop. `all` starts the
 * drawing afresh.
 */
export type Change = 'gaze' | 'face' | 'voice' | 'silence' | 'place' | 'all';

const ORDER: readonly Change[] = ['gaze', 'face', 'voice', 'silence', 'place', 'all'];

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

export function changeBetween(before: Take, after: Take): Change | undefined {
  if (before === after) return undefined;
  if (before.route !== after.route) return 'all';
  let rank = -1;
  for (const field of Object.keys({ ...before.situation, ...after.situation }) as (keyof Situation)[]) {
    const kind = field === 'voice' && !after.situation.voice ? 'silence' : (KINDS[field] ?? 'all');
    // A journey already has the movement along its route. Only a turn makes it wrong.
    const isKnown = after.route && kind === 'place' && field !== 'facing';
    if (before.situation[field] !== after.situation[field] && !isKnown) rank = Math.max(rank, ORDER.indexOf(kind));
  }
  return ORDER[rank];
}
