import type { BodyClip } from '../../ports/pose';
import { clamp, smooth, TAU } from '../math';
import { shownTraits } from '../poses';
import { placeProps, propsOf } from '../props/place';
import type { Situation } from '../situation';
import { addClip, type Stance, stanceAt } from './clip';
import { nextFlourish } from './flourish';
import { reachFor } from './rig';

export const SQUASH_MS = 260;
const HOP_HEIGHT = 20;
const TAKE_OFF_MS = 70;
const HOP_MS = 230;

/** Two steps in 500 ms. The rocking carries the walk on a character that has no feet. */
const WALK: BodyClip = {
  stride: { through: [7, 0, -7, 0], period: 500 },
  kick: { through: [0, -7, 0, 7], period: 500 },
  rise: { through: [0, 3.5], period: 250 },
  squash: { through: [4, -2], period: 250 },
  lean: [4, 4, 500],
  peer: 3,
  ears: [16, 12, 250],
  antenna: [-16, 6, 250],
};

/** A still has no dance, so this stands for the top of a celebration's jump. */
const MID_JUMP: BodyClip = { rise: 5, arms: 105, stride: 3 };

/** It steps back and makes itself smaller, to leave room for its companions. */
const SUPERVISE: BodyClip = { shift: -20, shrink: 18, rise: -7 };
/** Somebody's drawing keeps its size, so its companions stand in front of it. */
const STEP_BACK: BodyClip = { shift: -6 };

/** How far the pose's clip has played, from 0 to 1. Vanishing is appearing, backwards. */
export function clipProgress(situation: Situation, time: number): number {
  const { still, duration, fades } = shownTraits(situation);
  const played = situation.reducedMotion
    ? Math.min(1, still / duration)
    : clamp((time - situation.poseSince) / (situation.duration ?? duration), 0, 1);
  return fades === 'out' ? 1 - played : played;
}

/** The time that the pose's loops follow. It is the pet's own, so that like pets share their loops. */
export const loopTime = (situation: Situation, time: number): number =>
  situation.reducedMotion ? shownTraits(situation).still : time;

/** The pose's own stance, before any blend from the pose before. With `steady`, it leaves out flourishes. */
export function poseStance(situation: Situation, time: number, steady?: boolean): Stance {
  const { clip, duration, hops, wriggles, companions, routine } = shownTraits(situation);
  const progress = clipProgress(situation, time);
  const moment = { time: loopTime(situation, time), played: progress * duration };
  const stance = stanceAt(clip, moment, duration);
  if (companions) addClip(stance, situation.character.version > 1 ? STEP_BACK : SUPERVISE, moment);
  for (const { hands } of placeProps(propsOf(situation), situation.character, moment, duration)) {
    for (const side of [0, 1] as const) if (hands[side]) reachFor(stance, situation.character, side, hands[side]);
  }
  if (situation.reducedMotion) return routine === 'celebrate' ? addClip(stance, MID_JUMP, moment) : stance;

  const flourish = steady ? undefined : nextFlourish(situation, time);
  if (flourish && time > flourish.start)
    addClip(stance, flourish.clip, { time, played: time - flourish.start }, flourish.duration);
  if (situation.walkingSince !== undefined) addClip(stance, WALK, { time: time - situation.walkingSince, played: 0 });
  if (hops) {
    const flown = clamp((progress * duration - TAKE_OFF_MS) / HOP_MS, 0, 1);
    stance.rise += 4 * HOP_HEIGHT * flown * (1 - flown);
  }
  if (wriggles) {
    // It wriggles twice as hard and as fast with nothing below it.
    const fright = situation.altitude === null ? 2 : 1;
    stance.spin += fright * Math.sin((TAU * fright * time) / 240);
  }
  return stance;
}

/** The small squash that answers a tap while the pet is busy, in percent. */
export function tapSquash({ squashedAt, reducedMotion }: Situation, time: number): number {
  if (squashedAt === null || reducedMotion) return 0;
  const u = (time - squashedAt) / SQUASH_MS;
  return 12 * smooth(Math.min(3 * u, 1.5 - 1.5 * u));
}
