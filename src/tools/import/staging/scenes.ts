import type { Key } from '../../../ports/curve';
import type { EyeName, MouthName } from '../../../ports/face';
import type { Pose } from '../../../vocabulary';
import type { Anatomy } from '../anatomy/anatomy';
import { centreOf } from '../cells';
import { isInProfile } from './room';

/**
 * The whole figure at one moment, for a drawing whose front is on the right. The spine's channels are those of a clip.
 * An arm is as drawn at 0, as high as it can go at 1, and as low as it can go at -1.
 */
export interface Moves {
  readonly lean?: number;
  readonly squash?: number;
  readonly tilt?: number;
  readonly nod?: number;
  readonly peer?: number;
  readonly rise?: number;
  readonly ears?: number;
  /** Raises a tail, in degrees. */
  readonly tail?: number;
  /** Lifts a foot that has a joint of its own. */
  readonly kick?: number;
  readonly frontArm?: number;
  readonly backArm?: number;
  /** The arm that is best at waving, in place of its own number. */
  readonly wave?: number;
  /** The other arm holds something out. */
  readonly holds?: boolean;
  /** The whole figure falls over backward by this many degrees. */
  readonly roll?: number;
}

export type KeyPose = Moves & Omit<Key, 'value'>;

/** A pose, played by the line of the spine, so that it reads with no arms and no props. */
export interface Scene {
  readonly extends: Pose;
  /** Without it, the key poses play once. */
  readonly period?: number;
  /** The first that has this time is the pose's still. */
  readonly still: number;
  readonly keys: readonly KeyPose[];
  readonly eyes?: readonly EyeName[];
  readonly mouth?: MouthName;
  readonly blush?: number;
}

const ARMS_DOWN: Moves = { frontArm: -0.5, backArm: -0.5 };
const HUNCHED: Moves = { lean: 8, tilt: 7, squash: 3, nod: 1, peer: 3, frontArm: 0.32, backArm: -0.3 };
const BOWED: Moves = { lean: 2, tilt: 15, squash: 2, nod: 2, ears: 70, ...ARMS_DOWN };
const TALL: Moves = { squash: -7, nod: -2, ears: 90, tail: 24, holds: true };
const ASLEEP: Moves = { lean: 1, tilt: 13, nod: 1, ears: -90, tail: -20, frontArm: -1, backArm: -1 };
const SLUMPED: Moves = { lean: -4, tilt: -11, squash: 8, nod: 2, ears: -90, tail: -26, frontArm: -1, backArm: -0.3 };

const AT_KEYS: Moves = { lean: 2, tilt: 7, squash: 2, nod: 1, peer: 3, ears: -50 };

/** One hand comes down, and then the other. */
const patter = (at: number): KeyPose[] => [
  { at, ...AT_KEYS, lean: 3, squash: 5, nod: 2, tail: 8, frontArm: 0.25, backArm: 0.2, ease: 'in' },
  { at: at + 125, ...AT_KEYS, tilt: 5, frontArm: 0.42, backArm: -0.6, ease: 'in' },
];

/** A bounce from one side to the other. `way` is 1 for the front. */
const bounce = (at: number, way: number, height: number): KeyPose[] => [
  { at, squash: 9, nod: 1, tail: -12, frontArm: 0.3, backArm: 0.3, ease: 'in' },
  {
    at: at + 250,
    lean: 4 * way,
    tilt: 10 * way,
    squash: -7,
    rise: height,
    ears: 90,
    tail: 26,
    kick: 2.5 * way,
    frontArm: 1,
    backArm: 1,
    ease: 'out',
  },
];

/** It makes a point to one side, nods, and makes another. */
const TALKING: KeyPose[] = [
  { at: 0, hold: 500, lean: 4, tilt: -10, squash: -4, frontArm: 0.6 },
  { at: 750, lean: 5, tilt: -5, squash: 3, nod: 2, frontArm: 0.35 },
  { at: 1000, hold: 750, lean: 4, tilt: -11, squash: -4, frontArm: 0.7 },
  { at: 2250, hold: 500, lean: -4, tilt: 9, squash: -3, backArm: 0.6 },
  { at: 3000, lean: -3, tilt: 5, squash: 3, nod: 2, backArm: 0.35 },
  { at: 3250, hold: 250, lean: -2, tilt: 7, squash: -2, backArm: 0.5 },
];

// biome-ignore format: one key pose to a line
const SCENES = {
  thinking: { extends: 'thinking', period: 8000, still: 1000, eyes: ['dotLook', 'dotUp'], mouth: 'dot', keys: [
    { at: 0, hold: 2000, lean: 4, tilt: -20, squash: -3, nod: -2, peer: -2, ears: 90, tail: 14, frontArm: -1, backArm: -0.85 },
    { at: 2500, hold: 250, lean: 0, tilt: -8, squash: 6, nod: 2, kick: 2.5, ears: -60, tail: -14, frontArm: -1, backArm: -0.85 },
    { at: 3250, hold: 750, lean: 4, tilt: -18, squash: -5, nod: -2, ears: 90, tail: 20, frontArm: -1, backArm: -0.85 },
    { at: 4750, hold: 1500, lean: -6, tilt: 19, squash: -2, nod: -2, ears: 40, tail: -10, frontArm: -0.85, backArm: -1 },
    { at: 6750, hold: 750, lean: -5, tilt: -10, squash: 4, nod: 1, kick: 2.5, frontArm: -0.85, backArm: -1 },
  ] },
  searching: { extends: 'searching', period: 4000, still: 1000, eyes: ['dotRight', 'dotLeft', 'dotWide'], keys: [
    { at: 0, lean: 15, tilt: -9, squash: -3, peer: 5, backArm: 0.4 },
    { at: 500, hold: 1000, lean: 19, tilt: -14, squash: -6, peer: 7, backArm: 0.5, ears: 90 },
    { at: 2000, lean: -11, tilt: 6, squash: 4, peer: -5, frontArm: -0.2 },
    { at: 2500, hold: 1000, lean: -15, tilt: 11, squash: -4, peer: -7, frontArm: -0.2 },
  ] },
  reading: { extends: 'reading', period: 2000, still: 1500, keys: [
    { at: 0, ...BOWED, tilt: 10, peer: 0 },
    { at: 1500, hold: 250, ...BOWED, tilt: 18, lean: 3, peer: 3, ease: 'linear' },
  ] },
  writing: { extends: 'writing', period: 2000, still: 1000, keys: [
    ...[0, 250, 500, 750].flatMap((at) => [
      { at, ...HUNCHED, lean: 4, tilt: 11, frontArm: 0.33 },
      { at: at + 125, ...HUNCHED, lean: 6, tilt: 14, frontArm: 0.4 },
    ]),
    { at: 1000, hold: 750, ...HUNCHED, lean: 5, tilt: 13, frontArm: 0.38 },
  ] },
  working: { extends: 'working', period: 4000, still: 250, eyes: ['dotRight'], mouth: 'flat', keys: [
    ...[250, 500, 750].flatMap(patter),
    { at: 1375, hold: 250, lean: -3, tilt: -7, squash: -5, frontArm: 0.7, backArm: 0.3, ears: 70, tail: 20 },
    { at: 1750, hold: 125, ...AT_KEYS, lean: 4, tilt: 10, squash: 6, nod: 2, frontArm: 0.25, backArm: -0.6, ease: 'in' },
    { at: 2125, hold: 250, ...AT_KEYS, frontArm: 0.42, ease: 'out' },
    ...[2500, 2750].flatMap(patter),
    { at: 3125, hold: 875, ...AT_KEYS, lean: 1, tilt: 2, frontArm: 0.2, backArm: -0.6 },
  ] },
  listening: { extends: 'listening', period: 4000, still: 1000, keys: [
    { at: 0, hold: 2500, lean: 9, tilt: 16, squash: -3, peer: -2, frontArm: 0.9, backArm: -0.5 },
    { at: 2750, lean: 10, tilt: 17, squash: 1, nod: 3, peer: -2, frontArm: 0.9, backArm: -0.5 },
    { at: 3000, hold: 750, lean: 9, tilt: 14, squash: -3, peer: -2, frontArm: 0.9, backArm: -0.5 },
  ] },
  composing: { extends: 'composing', period: 4000, still: 1000, keys: TALKING },
  speaking: { extends: 'dictating', period: 4000, still: 1000, keys: TALKING },
  waiting: { extends: 'waiting', period: 2000, still: 1000, mouth: 'o', blush: 0.6, keys: [
    ...[0, 500].flatMap((at): KeyPose[] => [
      { at, ...TALL, lean: -2, tilt: 2, squash: 0, tail: -10, wave: 0.45, ease: 'in' },
      { at: at + 250, ...TALL, lean: -2, tilt: -2, squash: -5, rise: 6, wave: 0.95, ease: 'out' },
    ]),
    { at: 1000, hold: 750, ...TALL, lean: -6, tilt: 7, squash: -5, wave: 1 },
  ] },
  alerting: { extends: 'alerting', still: 1000, keys: [
    { at: 0, hold: 250, lean: -8, tilt: -7, squash: -6, rise: 6, ears: 80, tail: 26, frontArm: 0.5, backArm: 0.5 },
    { at: 600, lean: -3, tilt: -12, squash: 11, nod: 2, ears: -90, tail: -26, frontArm: -1, backArm: -0.3, ease: 'in' },
    { at: 900, hold: 100, ...SLUMPED, ease: 'out' },
    { at: 1400, ...SLUMPED, lean: -3, tilt: 12, squash: 5, frontArm: -0.3, backArm: -1, ease: 'sine' },
    { at: 2000, ...SLUMPED, ease: 'sine' },
  ] },
  sleeping: { extends: 'sleeping', period: 4000, still: 2000, keys: [
    { at: 0, ...ASLEEP, squash: 3, tilt: 10, ease: 'sine' },
    { at: 2000, ...ASLEEP, squash: 7, ease: 'sine' },
  ] },
  happy: { extends: 'happy', period: 1000, still: 250, keys: [...bounce(0, -1, 7), ...bounce(500, 1, 7)] },
  celebrate: { extends: 'celebrate', period: 1000, still: 250, eyes: ['archWide', 'dotWide', 'arch'], keys: [
    { at: 0, squash: 6, frontArm: 0.5, backArm: 0.5 },
    { at: 250, lean: 7, tilt: -18, squash: -10, ears: 90, tail: 26, frontArm: 1, backArm: 1 },
    { at: 500, squash: 6, frontArm: 0.5, backArm: 0.5 },
    { at: 750, lean: -7, tilt: 18, squash: -10, ears: 90, tail: 26, frontArm: 1, backArm: 1 },
  ] },
  sad: { extends: 'sad', still: 1000, keys: [{ at: 0, tilt: 7, lean: -3, squash: 4, nod: 2, ears: -40, tail: -26, frontArm: -1, backArm: -1 }] },
  progress: { extends: 'progress', period: 1000, still: 500, keys: [
    { at: 0, lean: 10, tilt: -4, squash: 6, peer: 3, frontArm: 0.2, backArm: 0.2 },
    { at: 500, hold: 125, lean: 16, tilt: -9, squash: -2, peer: 5, frontArm: 0.25, backArm: 0.4 },
  ] },
  sending: { extends: 'sending', period: 2000, still: 750, keys: [
    { at: 250, hold: 250, lean: -10, tilt: -12, squash: 7, frontArm: 1 },
    { at: 750, hold: 250, lean: 12, tilt: -6, squash: -7, peer: 4, frontArm: 0.6, backArm: 0.3, ease: 'out' },
    { at: 1500, hold: 500, lean: 1, tilt: -5 },
  ] },
  receiving: { extends: 'receiving', period: 2000, still: 1000, keys: [
    { at: 0, hold: 500, lean: -4, tilt: -14, squash: -5, frontArm: 0.8, backArm: 0.5 },
    { at: 750, lean: 4, tilt: 12, squash: 8, frontArm: 0.4, ease: 'in' },
    { at: 1000, hold: 625, lean: 5, tilt: 10, squash: 2, frontArm: 0.4, ease: 'out' },
  ] },
  uploading: { extends: 'uploading', period: 2000, still: 1000, keys: [
    { at: 250, squash: 14, nod: 3, tilt: 4, frontArm: 0.7, backArm: 0.7 },
    { at: 750, hold: 750, squash: -2, tilt: -4, frontArm: 1, backArm: 1, ease: 'out' },
  ] },
  compacting: { extends: 'thinking', period: 2000, still: 1000, keys: [
    ...[0, 500].flatMap((at) => [{ at, lean: 2, tilt: 6, frontArm: 0.33 }, { at: at + 250, ...HUNCHED, lean: 5, frontArm: 0.42 }]),
    { at: 1000, hold: 750, lean: 6, tilt: 12, squash: 3, peer: 3, frontArm: 0.4 },
  ] },
} as const satisfies Record<string, Scene>;

export type SceneName = keyof typeof SCENES;

const CHEERING: Moves = { squash: -12, rise: 14, frontArm: 0.68, backArm: 0.68, ears: 60 };

/** With no eyes to tell one mood from another, the body has to go much further. */
// biome-ignore format: one key pose to a line
const EYELESS: Partial<Record<SceneName, Scene>> = {
  sleeping: { extends: 'sleeping', period: 4000, still: 2000, keys: [
    { at: 0, ...ASLEEP, lean: 4, tilt: 17, squash: 9, ease: 'sine' },
    { at: 2000, ...ASLEEP, lean: 5, tilt: 22, squash: 13, ease: 'sine' },
  ] },
  alerting: { extends: 'alerting', still: 1000, keys: [
    { at: 0, hold: 250, lean: -10, tilt: -14, squash: -8, rise: 6, roll: 10, ears: 80, frontArm: 0.8, backArm: 0.8 },
    { at: 600, lean: 2, tilt: 12, squash: 10, roll: -24, ears: -40, frontArm: -0.9, backArm: -0.9, ease: 'in' },
    { at: 900, lean: 3, tilt: 14, squash: 6, roll: -18, ears: -40, frontArm: -1, backArm: -1, ease: 'out' },
  ] },
  happy: { extends: 'happy', period: 1000, still: 250, keys: [
    { at: 0, squash: 13, nod: 2, frontArm: 0.4, backArm: 0.4, ease: 'in' },
    { at: 250, ...CHEERING, lean: -8, tilt: -14, ease: 'out' },
    { at: 500, squash: 13, nod: 2, frontArm: 0.4, backArm: 0.4, ease: 'in' },
    { at: 750, ...CHEERING, lean: 6, tilt: 10, ease: 'out' },
  ] },
};

/** With no hand to wave, it hops for attention, and then cocks its head at the viewer. */
// biome-ignore format: one key pose to a line
const HOPPING: Scene = { extends: 'waiting', period: 2000, still: 1000, mouth: 'o', blush: 0.6, keys: [
  { at: 0, squash: 11, nod: 1, ears: -40, tail: -12, holds: true, ease: 'in' },
  { at: 250, ...TALL, lean: -5, tilt: -10, rise: 10, kick: 2.5, ease: 'out' },
  { at: 500, squash: 11, nod: 1, ears: -40, tail: -12, holds: true, ease: 'in' },
  { at: 750, ...TALL, lean: 0, tilt: 6, rise: 10, kick: -2.5, ease: 'out' },
  { at: 1000, hold: 750, ...TALL, lean: -7, tilt: 15, squash: -6 },
] };

/** One that stands on all fours cannot reel back. Its legs give way. */
// biome-ignore format: one key pose to a line
const COLLAPSING: Scene = { extends: 'alerting', still: 1000, keys: [
  { at: 0, hold: 250, lean: -3, tilt: -4, squash: -8, rise: 8, ears: 80, tail: 26, frontArm: 0.8, backArm: 0.8 },
  { at: 600, lean: 2, tilt: 5, squash: 15, nod: 5, ears: -90, tail: -26, frontArm: -1, backArm: -1, ease: 'in' },
  { at: 900, lean: 1, tilt: 6, squash: 11, nod: 4, ears: -90, tail: -26, frontArm: -1, backArm: -0.4, ease: 'out' },
] };

/** The scenes that suit a drawing. */
export function scenesFor(anatomy: Anatomy, canWave: boolean, isBehindLaptop: boolean): Record<SceneName, Scene> {
  const { eyes, figure } = anatomy;
  const working: Scene = { ...SCENES.working, eyes: ['dotDown'] };
  const isLong = figure.box.width > 1.1 * figure.box.height && isInProfile(anatomy);
  const scenes = {
    ...SCENES,
    ...(isLong && { alerting: COLLAPSING }),
    ...(!canWave && { waiting: HOPPING }),
    ...(isBehindLaptop && { working }),
  };
  // A caption would fall over with it.
  const hasCaption = figure.islands.some((island) => centreOf(island).y > figure.ground);
  return eyes || hasCaption ? scenes : { ...scenes, ...EYELESS };
}
