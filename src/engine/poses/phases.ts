import type { BodyClip } from '../../ports/pose';
import type { Phase } from '../../vocabulary';
import { type PoseTraits, row } from './row';
import { CHEER, SWAY, WAG } from './tracks';

const SPAWN: BodyClip = { shrink: { through: [100, 100, 60, -10, 0] }, ears: { through: [0, 0, 100, 60, 0] } };

// biome-ignore format: a table reads best with one row to a line
export const PHASE_ROWS: Readonly<Record<Phase, PoseTraits>> = {
  spawning: row('idle', 'arch', 'grin', 'gather', SPAWN, { duration: 800, still: 500, fades: 'in', motion: 0 }),
  drowsy: row('sleeping', ['dotHalf', 'curveSleepy'], 'dot', 'zz', { tilt: [4, 4, 4000], squash: 4, ears: -10, antenna: -20 }, { motion: 0.3, lasts: true }),
  sleeping: row('sleeping', 'curve', 'dot', 'zz', { tilt: -6, squash: [12, 2, 4000], nod: 3, ears: -10, arms: -20, antenna: -50 }, { blush: 0.6, motion: 0.3, lasts: true }),
  waking: row('idle', 'curveSleepy', 'o', null, { squash: { through: [12, -10, -10, 0] }, ears: { through: [0, 20, 60, 0] }, arms: { through: [-60, 120, 120, 0] } }, { duration: 880, still: 500, motion: 0.3 }),
  dizzy: row('dizzy', 'cross', 'wavy', 'stars', { lean: [0, 8, 1000], tilt: 6, arms: 40, antenna: WAG }, { duration: 2200, motion: 0.3, keepsLength: true }),
  held: row('surprised', 'dotWide', 'dot', null, { squash: -6, ears: 20, arms: [60, 20, 500], kick: [0, 4, 500] }, { wriggles: true, entry: 'urgent', motion: 0, aloft: true, lasts: true }),
  hopping: row('happy', 'dot', 'grin', null, { squash: { through: [0, 15, -10, -4, 15, -4, 0] }, arms: { through: [0, 0, 100, 100, 20, 0, 0] } }, { duration: 450, still: 200, hops: true, entry: 'urgent', motion: 0 }),
  airborne: row('surprised', 'dotWide', 'laugh', null, { squash: -4, ears: CHEER, arms: [100, 20, 250], kick: [0, 4, 250] }, { entry: 'urgent', motion: 0, aloft: true, lasts: true }),
  impact: row('dizzy', 'cross', 'o', null, { squash: 25, ears: 120, arms: 50 }, { duration: 48, still: 0, entry: 'instant', motion: 0, aloft: true, lasts: true }),
  splat: row('dizzy', 'cross', 'wavy', null, { squash: { through: [40, 30, -10, 4, 0] }, arms: { through: [80, 60, 20, 0, 0] } }, { duration: 520, still: 130, entry: 'instant', motion: 0 }),
  despawning: row('dizzy', 'cross', 'frown', 'gather', SPAWN, { duration: 800, still: 400, fades: 'out', motion: 0 }),
  away: row('idle', 'curve', 'none', null, { ears: 40 }, { sunkTo: 'crown', motion: 0, lasts: true }),
  peeking: row('idle', ['dotLeft', 'dotRight'], 'none', null, { tilt: SWAY, ears: 40, earLeft: 60 }, { interval: [550, 1150], sunkTo: 'eyes', motion: 0 }),
};
