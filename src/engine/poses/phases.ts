import type { Phase } from '../../vocabulary';
import { type PoseTraits, row } from './row';
import { CHEER, SWAY, WAG } from './shared';
import { keyPoses } from './timing';

const SPAWN = keyPoses(
  { at: 0, hold: 200, shrink: 100 },
  { at: 400, shrink: 60, ears: 100 },
  { at: 600, shrink: -10, ears: 60 },
  { at: 800 },
);

// biome-ignore format: a table reads best with few lines to a row
export const PHASE_ROWS: Readonly<Record<Phase, PoseTraits>> = {
  spawning: row({ core: 'idle', eyes: 'arch', mouth: 'grin', effect: 'gather', duration: 800, still: 500, fades: 'in', motion: 0,
    clip: SPAWN }),
  drowsy: row({ core: 'sleeping', eyes: ['dotHalf', 'curveSleepy'], mouth: 'dot', effect: 'zz', motion: 0.3, lasts: true,
    clip: { tilt: [4, 4, 4000], squash: 4, ears: -10, antenna: -20 } }),
  sleeping: row({ core: 'sleeping', eyes: 'curve', mouth: 'dot', effect: 'zz', blush: 0.6, motion: 0.3, lasts: true,
    clip: { tilt: -6, squash: [12, 2, 4000], nod: 3, ears: -10, arms: -20, antenna: -50 } }),
  waking: row({ core: 'idle', eyes: 'curveSleepy', mouth: 'o', duration: 880, still: 500, motion: 0.3,
    clip: keyPoses({ at: 0, squash: 12, arms: -60 }, { at: 293, squash: -10, ears: 20, arms: 120 }, { at: 587, squash: -10, ears: 60, arms: 120 }, { at: 880 }) }),
  dizzy: row({ core: 'dizzy', eyes: 'cross', mouth: 'wavy', effect: 'stars', duration: 2200, motion: 0.3, keepsLength: true,
    clip: { lean: [0, 8, 1000], tilt: 6, arms: 40, antenna: WAG } }),
  held: row({ core: 'surprised', eyes: 'dotWide', mouth: 'dot', wriggles: true, entry: 'urgent', motion: 0, aloft: true, lasts: true,
    clip: { squash: -6, ears: 20, arms: [60, 20, 500], kick: [0, 4, 500] } }),
  hopping: row({ core: 'happy', eyes: 'dot', mouth: 'grin', duration: 450, still: 200, hops: true, entry: 'urgent', motion: 0,
    clip: keyPoses({ at: 75, squash: 15 }, { at: 150, squash: -10, arms: 100 }, { at: 225, squash: -4, arms: 100 }, { at: 300, squash: 15, arms: 20 }, { at: 375, squash: -4 }, { at: 450 }) }),
  airborne: row({ core: 'surprised', eyes: 'dotWide', mouth: 'laugh', entry: 'instant', motion: 0, aloft: true, lasts: true,
    clip: { squash: -4, ears: CHEER, arms: [100, 20, 250], kick: [0, 4, 250] } }),
  impact: row({ core: 'dizzy', eyes: 'cross', mouth: 'o', duration: 48, still: 0, entry: 'instant', motion: 0, aloft: true, lasts: true,
    clip: { squash: 25, ears: 120, arms: 50 } }),
  splat: row({ core: 'dizzy', eyes: 'cross', mouth: 'wavy', duration: 520, still: 130, entry: 'instant', motion: 0,
    clip: keyPoses({ at: 0, squash: 40, arms: 80 }, { at: 130, squash: 30, arms: 60 }, { at: 260, squash: -10, arms: 20 }, { at: 390, squash: 4 }, { at: 520 }) }),
  despawning: row({ core: 'dizzy', eyes: 'cross', mouth: 'frown', effect: 'gather', duration: 800, still: 400, fades: 'out', motion: 0,
    clip: SPAWN }),
  away: row({ core: 'idle', eyes: 'curve', mouth: 'none', sunkTo: 'crown', motion: 0, lasts: true,
    clip: { ears: 40 } }),
  peeking: row({ core: 'idle', eyes: ['dotLeft', 'dotRight'], mouth: 'none', interval: [550, 1150], sunkTo: 'eyes', motion: 0,
    clip: { tilt: SWAY, ears: 40, earLeft: 60 } }),
};
