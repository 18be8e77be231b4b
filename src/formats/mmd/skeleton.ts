import type { Posture } from '../../ports/motion';

/** A bone's position in MMD units, then the vector part of its quaternion. */
export const AXES = ['x', 'y', 'z', 'qx', 'qy', 'qz'] as const;
export type Axis = (typeof AXES)[number];

/** A channel at 1 gives the axis this amount. */
type Link = readonly [channel: keyof Posture, axis: Axis, amount: number];

/**
 * The standard skeleton. A model faces the viewer, so its left (左) is the right of the screen, and a clockwise turn
 * has a negative qz. A channel is read back from the first bone that it moves.
 */
export const BONES: Readonly<Record<string, readonly [Link, ...Link[]]>> = {
  全ての親: [['lean', 'qz', -0.04]],
  センター: [
    ['shift', 'x', 1.6],
    ['dip', 'y', -1.2],
    ['shift', 'qy', 0.14],
  ],
  グルーブ: [['hop', 'y', 2]],
  腰: [
    ['hips', 'qz', 0.1],
    ['hips', 'qy', -0.16],
  ],
  上半身: [['bend', 'qz', -0.16]],
  上半身2: [['chest', 'qx', 0.04]],
  頭: [
    ['tilt', 'qz', -0.14],
    ['nod', 'qx', -0.12],
  ],
  首: [
    ['tilt', 'qz', -0.05],
    ['nod', 'qx', -0.05],
  ],
  左肩: [['shrug', 'qz', 0.08]],
  右肩: [['shrug', 'qz', -0.08]],
  左腕: [['armRight', 'qz', 0.5]],
  右腕: [['armLeft', 'qz', -0.5]],
  左ひじ: [['armRight', 'qy', 0.5]],
  右ひじ: [['armLeft', 'qy', -0.5]],
  左手首: [['flick', 'qz', -0.22]],
  右手首: [['flick', 'qz', -0.22]],
  左足ＩＫ: [
    ['footRight', 'y', 3],
    ['footRight', 'z', -1],
  ],
  右足ＩＫ: [
    ['footLeft', 'y', 3],
    ['footLeft', 'z', -1],
  ],
};

/** The standard morphs, each with the channel that it shows and the sign of that channel. */
export const MORPHS: Readonly<Record<string, readonly [channel: keyof Posture, sign: number]>> = {
  ウィンク: ['shutRight', 1],
  ウィンク右: ['shutLeft', 1],
  笑い: ['smile', 1],
  ワ: ['grin', 1],
  上: ['perk', 1],
  怒り: ['frown', 1],
  困る: ['frown', -1],
  照れ: ['blush', 1],
};

export const BLINK_MORPH = 'まばたき';
