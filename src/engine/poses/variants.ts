import type { PoseVariant } from '../../ports/pose';
import { VARIANTS } from '../../vocabulary';
import { loop, once } from '../clips/keys';
import { BROOM, TICK } from '../props/drawings';
import { GRIP } from './tracks';

const SWEEP = '90909555';
const LIFT = once(0, 0, 22, 22, 14, 20, 0, 0);
const STUMBLE = '00999620';

/** How the variants in `VARIANTS` look. */
// biome-ignore format: a table reads best with few lines to a row
export const OUR_VARIANTS: readonly PoseVariant[] = [
  {
    ...VARIANTS.compacting, eyes: 'dotDown', mouth: 'smile', effect: 'arc',
    clip: { shift: -12, lean: loop(2000, SWEEP, 7, 1), peer: 4, earLeft: 5, armLeft: -70 },
    props: [{ id: 'broom', parts: BROOM, joint: 'root', at: 'side', x: 11, y: -10, rotation: loop(2000, SWEEP, 10, -12), rightHand: GRIP }],
  },
  {
    ...VARIANTS.delegating, eyes: 'dotRight', mouth: 'smile', props: [], companions: 1,
    clip: { lean: -3, squash: -3, peer: 4, nod: loop(4000, '09090000', 0, 2), earLeft: -5, armLeft: -50, armRight: loop(4000, '00099000', 120, 140), stretchRight: 6 },
  },
  {
    ...VARIANTS.retrying, eyes: 'dotLook', mouth: 'wavy', effect: 'ellipsis', still: 2500,
    clip: { squash: loop(4000, STUMBLE, -3, 20), lean: loop(4000, STUMBLE, -3, 8), ears: loop(4000, STUMBLE, 40, -10), arms: loop(4000, STUMBLE, 100, 50), antenna: loop(4000, STUMBLE, 0, 60), stride: 4 },
  },
  {
    ...VARIANTS.speaking, mouth: 'grin', effect: 'waves',
    clip: { tilt: [0, 3, 4000], ears: 15, armLeft: loop(4000, '00009950', 0, 75), armRight: loop(4000, '79950000', 0, 85) },
  },
  {
    ...VARIANTS.done, eyes: 'arch', mouth: 'grin', blush: 1, effect: null, flourish: null, tracks: false, duration: 1400, still: 500,
    clip: { rise: once(0, 0, 5, 5, 0, 0, 0, 0), squash: once(0, 14, -4, -4, 10, -4, -4, -4), arms: once(0, 0, 152, 152, 158, 152, 40, 40), stretchLeft: LIFT, stretchRight: LIFT, ears: once(0, 0, -8, -8, 30, 10, 20, 20) },
    props: [{ id: 'tick', parts: TICK, joint: 'root', at: 'corner', y: 2, depth: 'front', unmirrored: true }],
  },
];
