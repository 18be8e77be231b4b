import type { EyeName, FxKind, MouthName } from '../ports/face';
import type { CorePose, Pose } from '../vocabulary';
import type { BodyClip } from './clips/clip';

/** Something that the pet holds or wears in one pose. */
export type PropName = 'laptop' | 'book' | 'shades' | 'hearts';

/** All that makes one pose. Times are in ms. */
export interface PoseTraits {
  readonly core: CorePose;
  /** The carousel: the first is taken on entry. */
  readonly eyes: readonly EyeName[];
  /** The least and the most time between eyes, or null when one is held. */
  readonly interval: readonly [number, number] | null;
  readonly mouth: MouthName;
  /** From 0 to 1. */
  readonly blush: number;
  readonly effect: FxKind | null;
  readonly prop: PropName | null;
  readonly clip: BodyClip;
  /** Its length when it plays once. */
  readonly duration: number;
  /** The moment that stands for it under reduced motion. */
  readonly still: number;
  /** Whether the eyes follow the pointer. */
  readonly tracks: boolean;
  readonly blinks: boolean;
  readonly talks: boolean;
}

/** Eyes that are shut or drawn as a symbol have no lids to blink with. */
const LIDLESS = /^(arch|curve|cross|star)/;

const row = (
  core: CorePose,
  eyes: readonly EyeName[],
  mouth: MouthName,
  effect: FxKind | null,
  clip: BodyClip,
  rest?: Partial<PoseTraits>,
): PoseTraits => ({
  core,
  eyes,
  interval: eyes.length > 1 ? [1600, 2800] : null,
  mouth,
  blush: 0,
  effect,
  prop: null,
  clip,
  duration: 2000,
  still: 1000,
  tracks: false,
  blinks: !eyes.some((eye) => LIDLESS.test(eye)),
  talks: false,
  ...rest,
});

const keys = (...values: number[]) => ({ through: values });

const SPAWN: BodyClip = {
  shrink: keys(100, 100, 60, -8, 0),
  ears: keys(0, 0, 110, 60, 0),
  arms: keys(0, 0, 60, 110, 0),
};

// biome-ignore format: a table reads best with one row to a line
export const POSE_TABLE: Readonly<Record<Pose, PoseTraits>> = /* @__PURE__ */ (() => ({
  idle: row('idle', ['dot', 'dot', 'dot', 'dotLeft', 'dot', 'dotRight'], 'cat', null, {}, { interval: [9000, 16000], tracks: true }),
  typing: row('idle', ['dotDown'], 'smile', null, { lean: 4, nod: 3, earLeft: 28, arms: -70, armLeft: [0, 16, 500, 0.25], armRight: [0, 16, 500, 0.75] }),
  listening: row('idle', ['dot'], 'cat', 'levels', { tilt: 5, lean: [2, 1, 2000], earLeft: [120, 5, 1000], arms: -60, antenna: -8 }, { tracks: true }),
  thinking: row('working', ['dotLook', 'dotUp', 'dotLook'], 'pout', 'dots', { tilt: [-7, 2, 4000], lean: -3, earLeft: 18, earRight: -8, armRight: [-125, 6, 1000], armLeft: -75, reach: 9, lift: -6, antenna: [-12, 6, 2000] }),
  searching: row('working', ['dotLeft', 'dotRight', 'dotUp', 'dot'], 'dot', 'lens', { lean: [0, 4, 2000, 0.25], ears: 18, armRight: 95, armLeft: -60, antenna: [0, 14, 1000] }, { interval: [550, 1150] }),
  reading: row('working', ['dotDown'], 'none', 'page', { tilt: [0, 3, 2000], nod: 1, ears: -6, arms: -80, lift: -8 }, { prop: 'book' }),
  writing: row('working', ['dotLook', 'dotRight'], 'smirk', 'pencil', { lean: 4, tilt: 3, armRight: [105, 12, 500], armLeft: -60, earLeft: 14 }),
  working: row('working', ['dotDown'], 'cat', 'arc', { nod: [-1, 0.7, 500], ears: [8, 3, 500], arms: -100, armLeft: [0, 22, 400], armRight: [0, 22, 400, 0.5], lift: -3 }, { prop: 'laptop' }),
  loading: row('working', ['dotHalf'], 'dot', 'spinner', { lean: [0, 3, 2000], arms: -60, kick: [1.5, 1.5, 500, 0.25] }),
  progress: row('working', ['dotUp'], 'smile', 'progress', { arms: [30, 14, 1000], kick: [0, 3, 1000, 0.25], ears: [10, 5, 500], antenna: -14 }),
  radar: row('working', ['dotLeft', 'dotRight'], 'flat', 'ripple', { ears: [42, 5, 1000], antenna: [8, 14, 2000], squash: -3 }),
  orbit: row('working', ['dotUp', 'dotLook'], 'o', 'orbit', { lean: [0, 4, 2000], tilt: [0, 6, 2000, 0.25], arms: 55, ears: 14 }),
  composing: row('working', ['dotDown', 'dotLook'], 'grin', 'lines', { tilt: -4, arms: -95, armLeft: [0, 14, 500], armRight: [0, 14, 500, 0.5], reach: 3 }, { talks: true }),
  dictating: row('working', ['dot'], 'o', 'waves', { lean: -3, nod: -1.5, armRight: [75, 18, 1000], armLeft: -70, earLeft: 18 }, { talks: true, tracks: true }),
  messaging: row('working', ['dot', 'dotRight'], 'grin', 'bubbles', { tilt: [3, 3, 1000], armLeft: [70, 20, 1000], ears: [14, 6, 1000] }, { talks: true, tracks: true }),
  sending: row('working', ['dotLook'], 'grin', 'send', { lean: [5, 2, 1000], armRight: [120, 20, 1000], earLeft: 35, kick: -3 }, { talks: true }),
  receiving: row('working', ['dotLook'], 'o', 'fall', { arms: 95, squash: [2, 2, 1000], ears: 16 }),
  uploading: row('working', ['dotUp'], 'cat', 'rise', { arms: [125, 10, 1000], squash: [-4, 2, 1000], ears: 30 }),
  notifying: row('waiting', ['dotWide'], 'grin', 'bell', { earLeft: 110, armLeft: [110, 20, 500], rise: [1, 1, 500], antenna: [0, 12, 500] }, { tracks: true }),
  waiting: row('waiting', ['dot'], 'smile', 'ellipsis', { lean: 2, tilt: 3, armLeft: [115, 20, 1000], armRight: -55, earLeft: [95, 6, 1000], antenna: -10, kick: [1.5, 1.5, 1000] }, { tracks: true }),
  alerting: row('sad', ['sad'], 'o', 'bang', { ears: [124, 4, 500], arms: [105, 14, 500], squash: [-3, 1, 500], antenna: [-6, 8, 500] }),

  happy: row('happy', ['arch'], 'grin', 'heart', { lean: [0, 3, 1000], ears: [20, 10, 500], arms: [85, 15, 500], squash: [0, 2, 500], antenna: [0, 12, 1000] }, { blush: 1 }),
  excited: row('happy', ['star'], 'grin', null, { rise: [3.5, 3.5, 500, 0.25], squash: [-1, 4, 500, 0.75], ears: [95, 20, 500], arms: [105, 20, 250], antenna: [0, 14, 500] }, { blush: 1 }),
  laughing: row('happy', ['archWide'], 'laugh', null, { lean: -5, tilt: -4, nod: -2, squash: [0, 2.5, 250], ears: [8, 6, 250], arms: -55, kick: 4 }, { blush: 1, talks: true }),
  playful: row('happy', ['wink'], 'grin', null, { spin: keys(0, 360), rise: keys(0, 18, 0), lean: [5, 3, 1000], earLeft: 90, earRight: 14, armLeft: 115, armRight: 40, kick: -4 }, { blush: 0.6, duration: 960, still: 940 }),
  proud: row('happy', ['curve'], 'smirk', 'sparkle', { squash: [-5, 1, 2000], nod: -3, lean: -4, arms: -35, reach: -2, ears: 20 }, { blush: 0.6 }),
  celebrate: row('happy', ['star', 'archWide', 'wink', 'arch'], 'laugh', 'sparkle', { ears: 95, arms: 75 }, { blush: 1, interval: [700, 1300], duration: 2800 }),
  shy: row('happy', ['dotDown'], 'wavy', null, { lean: [-3, 3, 2000], tilt: -6, nod: 2, squash: 4, ears: -10, arms: -115, reach: 11, lift: -10, antenna: -22 }, { blush: 1 }),
  humming: row('happy', ['curve'], 'o', 'notes', { tilt: 5, ears: 10 }, { blush: 0.6, talks: true, duration: 2880 }),
  sad: row('sad', ['sad'], 'frown', 'tear', { squash: [6, 1, 2000], nod: 3, ears: -12, arms: -12, antenna: 48 }, { duration: 2400 }),
  angry: row('sad', ['mad'], 'frown', 'vein', { squash: 2, nod: 1, shift: [0, 0.6, 200], ears: 36, arms: 40, kick: [2, 2, 500, 0.25] }),
  surprised: row('surprised', ['dotWide'], 'o', 'strokes', { rise: keys(0, 9, 0, 0, 0, 0, 0, 0), squash: -6, ears: 120, arms: 70 }, { duration: 1600 }),
  scared: row('surprised', ['dotSmall'], 'wavy', 'strokes', { shift: [0, 0.9, 160], squash: 8, lean: -5, ears: -12, arms: -135, reach: 8, lift: -8, antenna: -30 }),
  refusing: row('sad', ['curve'], 'pout', 'bang', { tilt: [0, 9, 500, 0.25], lean: -3, ears: [8, 8, 250], arms: -100, reach: 19, lift: -10 }, { duration: 1600 }),
  confused: row('idle', ['dotSuspicious'], 'wavy', 'question', { tilt: [10, 2, 2000], lean: -3, earLeft: 85, earRight: -6, arms: [70, 8, 1000], antenna: -25 }),
  suspicious: row('idle', ['dotSuspicious'], 'flat', null, { lean: [4, 1, 2000], nod: 2, earRight: 100, earLeft: -8, arms: -85, reach: 12, lift: -8 }),
  curious: row('idle', ['dotWide'], 'dot', null, { lean: 6, tilt: [9, 2, 2000], earLeft: 115, arms: -105, antenna: [16, 6, 1000] }, { tracks: true }),
  bored: row('idle', ['dotHalf'], 'flat', null, { squash: [8, 1.5, 4000], lean: -5, nod: 2, ears: -8, armLeft: -125, lift: -5, antenna: -42, kick: [1.5, 1.5, 1000] }, { duration: 2400 }),
  love: row('happy', ['arch'], 'cat', 'heart', { lean: [0, 5, 2000, 0.25], squash: [0, 2, 500], ears: [12, 6, 1000], arms: -115, reach: 11, lift: -10 }, { blush: 1, prop: 'hearts', duration: 2940 }),
  cool: row('happy', ['dotHalf'], 'smirk', null, { lean: -5, nod: [0, 1, 500], earLeft: 16, armLeft: -45, armRight: 100, kick: [1.5, 1.5, 500] }, { prop: 'shades', duration: 3000 }),
  worried: row('sad', ['sad'], 'wavy', 'sweat', { lean: [0, 3, 1000], ears: -10, arms: [-105, 8, 500], reach: 11, lift: -10, antenna: -16 }, { duration: 2400 }),
  speechless: row('idle', ['dotSmall'], 'flat', 'sweat', { squash: 2, earRight: -14, earLeft: 12, arms: -12, antenna: keys(0, 0, -55, -55, -55, -55, -55) }, { duration: 2720 }),
  chatter: row('happy', ['dot', 'arch'], 'laugh', 'waves', { tilt: [0, 5, 500, 0.25], ears: [22, 10, 250], armLeft: [70, 30, 500], armRight: [70, 30, 500, 0.4] }, { talks: true, interval: [550, 1150], duration: 3000 }),
  clapping: row('waiting', ['arch'], 'grin', null, { arms: [-105, 10, 400], reach: [10, 6, 400, 0.75], lift: -10, ears: [22, 6, 400], squash: [0, 1.5, 400] }),

  spawning: row('idle', ['arch'], 'grin', 'gather', SPAWN, { duration: 800, still: 480 }),
  drowsy: row('sleeping', ['dotHalf', 'curveSleepy'], 'dot', 'zz', { tilt: [4, 4, 4000], nod: [1.5, 1.5, 4000], squash: 3, ears: -8, antenna: -20 }),
  sleeping: row('sleeping', ['curve'], 'dot', 'zz', { squash: [13, 2, 4000], tilt: -6, nod: 3, ears: -6, arms: -65, lift: -4, antenna: -58 }, { blush: 0.6 }),
  waking: row('idle', ['curveSleepy'], 'o', null, { squash: keys(13, -9, -9, 0), arms: keys(-65, 130, 140, 0), ears: keys(-6, 10, 45, 0), antenna: keys(-58, -20, 12, 0) }, { duration: 880, still: 520 }),
  dizzy: row('dizzy', ['cross'], 'wavy', 'stars', { lean: [0, 7, 1000, 0.25], tilt: [0, 8, 1000], earLeft: [12, 14, 1000], earRight: [12, 14, 1000, 0.5], arms: 45, antenna: [0, 25, 1000] }, { duration: 2200 }),
  held: row('surprised', ['dotWide'], 'dot', null, { squash: -7, ears: 18, arms: [50, 15, 500], kick: [0, 3, 500, 0.25] }),
  hopping: row('happy', ['dot'], 'grin', null, { squash: keys(0, 16, -10, -4, 14, -3, 0), ears: keys(0, 10, -10, 50, 30, -6, 0), arms: keys(0, -10, 100, 110, 30, 0, 0) }, { duration: 450, still: 210 }),
  airborne: row('surprised', ['dotWide'], 'laugh', null, { squash: -5, ears: [105, 14, 250], arms: [115, 25, 250], kick: [0, 4, 250, 0.25] }),
  impact: row('dizzy', ['cross'], 'o', null, { squash: 28, ears: 110, arms: 85 }, { duration: 48, still: 24 }),
  splat: row('dizzy', ['cross'], 'wavy', null, { squash: keys(40, 32, -9, 4, 0), ears: keys(40, -4, 30, -6, 0), arms: keys(80, 60, 30, 0, 0) }, { duration: 520, still: 130 }),
  despawning: row('dizzy', ['cross'], 'frown', 'gather', SPAWN, { duration: 800, still: 380 }),
  away: row('idle', ['curve'], 'none', null, { ears: 30 }),
  peeking: row('idle', ['dotLeft', 'dotRight'], 'none', null, { ears: 45, earLeft: 60, tilt: [0, 4, 2000, 0.25] }, { interval: [550, 900] }),
}))();

/** The time within a pose of the still that stands for it under reduced motion, in ms. */
export const stillTime = (pose: Pose): number => POSE_TABLE[pose].still;
