import type { BodyClip, Track } from '../../ports/pose';
import type { Pose } from '../../vocabulary';
import { type PoseTraits, row } from './row';

const SWAY: Track = [0, 4, 2000];
const BOB: Track = [0, 2, 500];
const TAP: Track = [2, 2, 1000];
const WAG: Track = [0, 15, 1000];
const FLAP: Track = [20, 10, 500];
const CHEER: Track = [100, 20, 500];
const WAVE: Track = [110, 20, 1000];

const TYPE: BodyClip = { arms: -80, armLeft: [0, 20, 400], armRight: [0, -20, 400] };
const CLASP: BodyClip = { arms: -120, reach: 10 };
const SPAWN: BodyClip = { shrink: { through: [100, 100, 60, -10, 0] }, ears: { through: [0, 0, 100, 60, 0] } };

// biome-ignore format: a table reads best with one row to a line
export const POSE_TABLE: Readonly<Record<Pose, PoseTraits>> = /* @__PURE__ */ (() => ({
  idle: row('idle', ['dot', 'dot', 'dot', 'dotLeft', 'dot', 'dotRight'], 'cat', null, {}, { interval: [9000, 16000], tracks: true, carefree: true }),
  typing: row('idle', 'dotDown', 'smile', null, { ...TYPE, lean: 4, earLeft: 20 }),
  listening: row('idle', 'dot', 'cat', 'levels', { tilt: 6, earLeft: 120, arms: -60 }, { tracks: true, listens: true }),
  thinking: row('working', ['dotLook', 'dotUp', 'dotLook'], 'pout', 'dots', { tilt: [-8, 2, 2000], earLeft: 20, arms: -90, armRight: -40, reach: 8, antenna: -10 }),
  searching: row('working', ['dotLeft', 'dotRight', 'dotUp', 'dot'], 'dot', 'lens', { lean: SWAY, ears: 20, armRight: 80, antenna: WAG }, { interval: [550, 1150] }),
  reading: row('working', 'dotDown', 'none', 'page', { tilt: SWAY, arms: -60 }, { prop: 'book' }),
  writing: row('working', ['dotLook', 'dotRight'], 'smirk', 'pencil', { lean: 4, earLeft: 20, armRight: [60, 20, 500] }),
  working: row('working', 'dotDown', 'cat', 'arc', { ...TYPE, tilt: BOB, ears: 10 }, { prop: 'laptop' }),
  loading: row('working', 'dotHalf', 'dot', 'spinner', { lean: SWAY, arms: -60, kick: TAP }),
  progress: row('working', 'dotUp', 'smile', 'progress', { arms: FLAP, kick: [0, 4, 1000], antenna: -10 }),
  radar: row('working', ['dotLeft', 'dotRight'], 'flat', 'ripple', { squash: -4, ears: 40, antenna: WAG }),
  orbit: row('working', ['dotUp', 'dotLook'], 'o', 'orbit', { lean: SWAY, tilt: SWAY, arms: 60 }),
  composing: row('working', ['dotDown', 'dotLook'], 'grin', 'lines', { ...TYPE, tilt: -4 }, { talks: true }),
  dictating: row('working', 'dot', 'o', 'waves', { lean: -4, armLeft: -60, armRight: [60, 20, 1000] }, { talks: true, tracks: true }),
  messaging: row('working', ['dot', 'dotRight'], 'grin', 'bubbles', { tilt: SWAY, ears: 20, armLeft: [60, 20, 1000] }, { talks: true, tracks: true }),
  sending: row('working', 'dotLook', 'grin', 'send', { lean: 4, earLeft: 40, armRight: [80, 20, 1000] }, { talks: true }),
  receiving: row('working', 'dotLook', 'o', 'fall', { squash: TAP, ears: 20, arms: 80 }),
  uploading: row('working', 'dotUp', 'cat', 'rise', { squash: -4, ears: 20, arms: [100, 20, 1000] }),
  notifying: row('waiting', 'dotWide', 'grin', 'bell', { squash: BOB, earLeft: 120, armLeft: CHEER }, { tracks: true }),
  waiting: row('waiting', 'dot', 'smile', 'ellipsis', { tilt: 6, earLeft: 100, armLeft: WAVE, armRight: -60, kick: TAP, antenna: -10 }, { tracks: true, entry: 'urgent' }),
  alerting: row('sad', 'sad', 'o', 'bang', { squash: -4, ears: [120, 4, 500], arms: CHEER }, { entry: 'urgent' }),

  happy: row('happy', 'arch', 'grin', 'heart', { squash: BOB, ears: FLAP, arms: [80, 20, 500], antenna: WAG }, { blush: 1 }),
  excited: row('happy', 'star', 'grin', null, { rise: [4, 4, 500], squash: [0, -2, 500], ears: 100, arms: CHEER }, { blush: 1 }),
  laughing: row('happy', 'archWide', 'laugh', null, { lean: -6, tilt: -4, squash: [0, 2, 250], arms: -60, kick: 4 }, { blush: 1, talks: true }),
  playful: row('happy', 'wink', 'grin', null, { spin: { through: [0, 360] }, rise: { through: [0, 20, 0] }, lean: 6, earLeft: 100, armLeft: WAVE, kick: -4 }, { blush: 0.6, duration: 960, still: 940 }),
  proud: row('happy', 'curve', 'smirk', 'sparkle', { lean: -4, squash: -4, nod: -3, ears: 20, arms: -40 }, { blush: 0.6 }),
  celebrate: row('happy', ['star', 'archWide', 'wink', 'arch'], 'laugh', 'sparkle', { ears: 100, arms: 60 }, { blush: 1, interval: [700, 1300], duration: 3000, routine: 'celebrate' }),
  shy: row('happy', 'dotDown', 'wavy', null, { ...CLASP, lean: SWAY, tilt: -6, squash: 4, ears: -10, antenna: -20 }, { blush: 1 }),
  humming: row('happy', 'curve', 'o', 'notes', { tilt: 6 }, { blush: 0.6, talks: true, duration: 2880, routine: 'humming' }),
  sad: row('sad', 'sad', 'frown', 'tear', { squash: 6, nod: 3, ears: -10, antenna: 50 }, { duration: 2400 }),
  angry: row('sad', 'mad', 'frown', 'vein', { squash: BOB, ears: 40, arms: 40, kick: [2, 2, 500] }),
  surprised: row('surprised', 'dotWide', 'o', 'strokes', { rise: { through: [0, 10, 0, 0, 0, 0, 0, 0, 0, 0] }, squash: -6, ears: 120, arms: 60 }),
  scared: row('surprised', 'dotSmall', 'wavy', 'strokes', { ...CLASP, lean: [-4, 1, 160], squash: 8, ears: -10, antenna: -20 }),
  refusing: row('sad', 'curve', 'pout', 'bang', { tilt: [0, 10, 500], arms: -100, reach: 20 }),
  confused: row('idle', 'dotSuspicious', 'wavy', 'question', { tilt: [8, 2, 2000], earLeft: 80, arms: 60, antenna: -20 }),
  suspicious: row('idle', 'dotSuspicious', 'flat', null, { ...CLASP, lean: 4, tilt: SWAY, earRight: 100 }),
  curious: row('idle', 'dotWide', 'dot', null, { lean: 6, tilt: [8, 2, 2000], earLeft: 120, arms: -60 }, { tracks: true }),
  bored: row('idle', 'dotHalf', 'flat', null, { lean: -4, squash: 8, nod: 3, ears: -10, kick: TAP, antenna: -50 }, { duration: 2400 }),
  love: row('happy', 'arch', 'cat', 'heart', { ...CLASP, lean: SWAY, squash: BOB, ears: 10 }, { blush: 1, prop: 'hearts', duration: 2940 }),
  cool: row('happy', 'dotHalf', 'smirk', null, { lean: -4, tilt: BOB, armLeft: -60, armRight: 80, kick: TAP }, { prop: 'shades', duration: 3000 }),
  worried: row('sad', 'sad', 'wavy', 'sweat', { ...CLASP, lean: SWAY, ears: -10, antenna: -20 }, { duration: 2400 }),
  speechless: row('idle', 'dotSmall', 'flat', 'sweat', { earLeft: 20, antenna: { through: [0, 0, -50, -50, -50, -50, -50] } }, { duration: 2720 }),
  chatter: row('happy', ['dot', 'arch'], 'laugh', 'waves', { tilt: BOB, ears: FLAP, arms: [60, 20, 500] }, { talks: true, interval: [550, 1150], duration: 3000 }),
  clapping: row('waiting', 'arch', 'grin', null, { squash: [0, 2, 400], ears: 20, arms: -100, reach: [12, 6, 400] }, { entry: 'urgent' }),

  spawning: row('idle', 'arch', 'grin', 'gather', SPAWN, { duration: 800, still: 500, fades: 'in', motion: 0 }),
  drowsy: row('sleeping', ['dotHalf', 'curveSleepy'], 'dot', 'zz', { tilt: [4, 4, 4000], squash: 4, ears: -10, antenna: -20 }, { motion: 0.3 }),
  sleeping: row('sleeping', 'curve', 'dot', 'zz', { tilt: -6, squash: [12, 2, 4000], nod: 3, ears: -10, arms: -60, reach: 6, antenna: -50 }, { blush: 0.6, motion: 0.3 }),
  waking: row('idle', 'curveSleepy', 'o', null, { squash: { through: [12, -10, -10, 0] }, ears: { through: [0, 20, 60, 0] }, arms: { through: [-60, 120, 120, 0] } }, { duration: 880, still: 500, motion: 0.3 }),
  dizzy: row('dizzy', 'cross', 'wavy', 'stars', { lean: [0, 8, 1000], tilt: 6, arms: 40, antenna: WAG }, { duration: 2200, motion: 0.3 }),
  held: row('surprised', 'dotWide', 'dot', null, { squash: -6, ears: 20, arms: [60, 20, 500], kick: [0, 4, 500] }, { wriggles: true, entry: 'urgent', motion: 0 }),
  hopping: row('happy', 'dot', 'grin', null, { squash: { through: [0, 15, -10, -4, 15, -4, 0] }, arms: { through: [0, 0, 100, 100, 20, 0, 0] } }, { duration: 450, still: 200, hops: true, entry: 'urgent', motion: 0 }),
  airborne: row('surprised', 'dotWide', 'laugh', null, { squash: -4, ears: CHEER, arms: [100, 20, 250], kick: [0, 4, 250] }, { entry: 'urgent', motion: 0 }),
  impact: row('dizzy', 'cross', 'o', null, { squash: 25, ears: 120, arms: 80 }, { duration: 48, still: 0, entry: 'instant', motion: 0 }),
  splat: row('dizzy', 'cross', 'wavy', null, { squash: { through: [40, 30, -10, 4, 0] }, arms: { through: [80, 60, 20, 0, 0] } }, { duration: 520, still: 130, entry: 'instant', motion: 0 }),
  despawning: row('dizzy', 'cross', 'frown', 'gather', SPAWN, { duration: 800, still: 400, fades: 'out', motion: 0 }),
  away: row('idle', 'curve', 'none', null, { ears: 40 }, { sunkTo: 'crown', motion: 0 }),
  peeking: row('idle', ['dotLeft', 'dotRight'], 'none', null, { tilt: SWAY, ears: 40, earLeft: 60 }, { interval: [550, 1150], sunkTo: 'eyes', motion: 0 }),
}))();
