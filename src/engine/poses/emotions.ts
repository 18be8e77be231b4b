import type { Emotion } from '../../vocabulary';
import { NO, PUZZLE } from '../props/drawings';
import { type PoseTraits, row } from './row';
import { BOB, CHEER, CLASP, FLAP, SWAY, TAP, WAG } from './tracks';

// biome-ignore format: a table reads best with one row to a line
export const EMOTION_ROWS: Readonly<Record<Emotion, PoseTraits>> = {
  happy: row('happy', 'arch', 'grin', 'heart', { squash: BOB, ears: FLAP, arms: [80, 20, 500], antenna: WAG }, { blush: 1 }),
  excited: row('happy', 'star', 'grin', null, { rise: [4, 4, 500], squash: [0, -2, 500], ears: 100, arms: CHEER }, { blush: 1 }),
  laughing: row('happy', 'archWide', 'laugh', null, { lean: -6, tilt: -4, squash: [0, 2, 250], arms: -60, kick: 4 }, { blush: 1, talks: true }),
  playful: row('happy', 'wink', 'grin', null, { spin: { through: [0, 360] }, rise: { through: [0, 20, 0] }, lean: 6, earLeft: 100, armLeft: [130, 20, 1000], kick: -4 }, { blush: 0.6, duration: 960, still: 940 }),
  proud: row('happy', 'curve', 'smirk', 'sparkle', { lean: -4, squash: -4, nod: -3, ears: 20, arms: -40 }, { blush: 0.6 }),
  celebrate: row('happy', ['star', 'archWide', 'wink', 'arch'], 'laugh', 'sparkle', { ears: 60, arms: 35 }, { blush: 1, interval: [700, 1300], duration: 3000, routine: 'celebrate' }),
  shy: row('happy', 'dotDown', 'wavy', null, { ...CLASP, lean: SWAY, tilt: -6, squash: 4, ears: -10, antenna: -20 }, { blush: 1 }),
  humming: row('happy', 'curve', 'o', 'notes', { tilt: 6 }, { blush: 0.6, talks: true, duration: 2880, routine: 'humming' }),
  sad: row('sad', 'sad', 'frown', 'tear', { squash: 6, nod: 3, ears: -10, antenna: 50 }, { duration: 2400 }),
  angry: row('sad', 'mad', 'frown', 'vein', { squash: BOB, ears: 40, arms: 40, kick: [2, 2, 500] }),
  surprised: row('surprised', 'dotWide', 'o', 'strokes', { rise: { through: [0, 10, 0, 0, 0, 0, 0, 0, 0, 0] }, squash: -6, ears: 120, arms: 60 }),
  scared: row('surprised', 'dotSmall', 'wavy', 'strokes', { ...CLASP, lean: [-4, 1, 160], squash: 8, ears: -10, antenna: -20 }),
  refusing: row('sad', 'curve', 'pout', 'bang', { tilt: [0, 10, 500], arms: -70, reach: 13 }, { acts: 'bang', props: [{ parts: NO, joint: 'root', at: 'corner', y: 6, rotation: [0, 8, 500] }] }),
  confused: row('idle', 'dotSuspicious', 'wavy', 'question', { tilt: [8, 2, 2000], earLeft: 80, arms: 60, antenna: -20 }, { acts: 'question', props: [{ id: 'puzzle', parts: PUZZLE, joint: 'root', at: 'corner', y: 8, rotation: [10, 8, 2000], unmirrored: true }] }),
  suspicious: row('idle', 'dotSuspicious', 'flat', null, { ...CLASP, lean: 4, tilt: SWAY, earRight: 100 }),
  curious: row('idle', 'dotWide', 'dot', null, { lean: 6, tilt: [8, 2, 2000], earLeft: 120, arms: -60 }, { tracks: true }),
  bored: row('idle', 'dotHalf', 'flat', null, { lean: -4, squash: 8, nod: 3, ears: -10, kick: TAP, antenna: -50 }, { duration: 2400 }),
  love: row('happy', 'arch', 'cat', 'heart', { ...CLASP, lean: SWAY, squash: BOB, ears: 10 }, { blush: 1, prop: 'hearts', duration: 2940 }),
  cool: row('happy', 'dotHalf', 'smirk', null, { lean: -4, tilt: BOB, armLeft: -60, armRight: 80, kick: TAP }, { prop: 'shades', duration: 3000 }),
  worried: row('sad', 'sad', 'wavy', 'sweat', { ...CLASP, lean: SWAY, ears: -10, antenna: -20 }, { duration: 2400 }),
  speechless: row('idle', 'dotSmall', 'flat', 'sweat', { earLeft: 20, antenna: { through: [0, 0, -50, -50, -50, -50, -50] } }, { duration: 2720 }),
  chatter: row('happy', ['dot', 'arch'], 'laugh', 'waves', { tilt: BOB, ears: FLAP, arms: [60, 20, 500] }, { talks: true, interval: [550, 1150], duration: 3000, keepsLength: true }),
  clapping: row('waiting', 'arch', 'grin', null, { squash: [0, 2, 400], ears: 20, arms: -65, reach: [11, 6, 400] }, { opens: 'waiting', entry: 'urgent', keepsLength: true }),
};
