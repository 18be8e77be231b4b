import type { PoseVariant } from '../../ports/pose';
import { between } from '../animation/curve';
import { BROOM, TICK } from '../props/drawings';
import { gesture, STUMBLE, SWEEP } from './rhythms';
import { GRIP } from './shared';
import { keyPoses, loop, pulses } from './timing';

/** Our own variants. A new pose is named here and drawn below, so that `Pose` never grows. */
export const VARIANTS = {
  compacting: { name: 'compacting', extends: 'thinking' },
  delegating: { name: 'delegating', extends: 'working' },
  retrying: { name: 'retrying', extends: 'loading' },
  speaking: { name: 'speaking', extends: 'dictating' },
  done: { name: 'done', extends: 'idle' },
} as const;

/** The name of one of our variants, which is taken wherever a status is. */
export type VariantName = keyof typeof VARIANTS;

/** Our variant of that name, or else what was given. */
export const named = <T>(given: T) =>
  (typeof given === 'string' && Object.hasOwn(VARIANTS, given) ? VARIANTS[given as VariantName] : given) as
    | Exclude<T, VariantName>
    | (typeof VARIANTS)[T & VariantName];

const lifted = (stretch: number) => ({ stretchLeft: stretch, stretchRight: stretch });

/** How they look. This is apart from `VARIANTS`, so that code that only names one does not bring its drawings along. */
// biome-ignore format: a table reads best with few lines to a row
export const OUR_VARIANTS: readonly PoseVariant[] = [
  {
    ...VARIANTS.compacting, eyes: 'dotDown', mouth: 'smile', effect: 'arc',
    clip: { shift: -12, lean: between(SWEEP, 7, 1), peer: 4, earLeft: 5, armLeft: -70 },
    props: [{ id: 'broom', parts: BROOM, joint: 'root', at: 'side', x: 11, y: -10, rotation: between(SWEEP, 10, -12), rightHand: GRIP }],
  },
  {
    ...VARIANTS.delegating, eyes: 'dotRight', mouth: 'smile', props: [], companions: 1,
    clip: { lean: -3, squash: -3, peer: 4, nod: between(loop(4000, ...pulses(500, 500, 1500)), 0, 2), earLeft: -5, armLeft: -50, armRight: between(gesture(4000, 1500, 2000), 120, 140), stretchRight: 6 },
  },
  {
    ...VARIANTS.retrying, eyes: 'dotLook', mouth: 'wavy', effect: 'ellipsis', still: 2500,
    clip: { squash: between(STUMBLE, -3, 20), lean: between(STUMBLE, -3, 8), ears: between(STUMBLE, 40, -10), arms: between(STUMBLE, 100, 50), antenna: between(STUMBLE, 0, 60), stride: 4 },
  },
  {
    ...VARIANTS.speaking, mouth: 'grin', effect: 'waves',
    clip: { tilt: [0, 3, 4000], ears: 15, armLeft: between(gesture(4000, 2000, 2750), 0, 75), armRight: loop(4000, { at: 100, value: 85, hold: 1000 }, { at: 1900, value: 0, hold: 1600 }) },
  },
  {
    ...VARIANTS.done, eyes: 'arch', mouth: 'grin', blush: 1, effect: null, flourish: null, tracks: false, duration: 1400, still: 500,
    clip: keyPoses(
      { at: 200, squash: 14 },
      { at: 400, hold: 200, rise: 5, squash: -4, arms: 138, ...lifted(9), ears: 90 },
      { at: 800, squash: 10, arms: 130, ...lifted(5), ears: 70 },
      { at: 1000, squash: -4, arms: 138, ...lifted(8), ears: 90 },
      { at: 1200, squash: -4, arms: 40, ears: 20 },
    ),
    props: [{ id: 'tick', parts: TICK, joint: 'root', at: 'corner', y: 2, depth: 'front', unmirrored: true }],
  },
];
