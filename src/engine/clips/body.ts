import { clamp, smooth, TAU } from '../math';
import { shownTraits } from '../poses';
import type { Situation } from '../situation';
import { type Stance, stanceAt } from './clip';

export const SQUASH_MS = 260;
const HOP_HEIGHT = 20;
const TAKE_OFF_MS = 70;
const HOP_MS = 230;

/** How far the pose's clip has played, from 0 to 1. Vanishing is appearing, backwards. */
export function clipProgress(situation: Situation, time: number): number {
  const { still, duration, fades } = shownTraits(situation);
  const played = situation.reducedMotion
    ? Math.min(1, still / duration)
    : clamp((time - situation.poseSince) / (situation.duration ?? duration), 0, 1);
  return fades === 'out' ? 1 - played : played;
}

/** The pose's own stance, before any blend from the pose before. */
export function poseStance(situation: Situation, time: number): Stance {
  const { clip, duration, still, hops, wriggles } = shownTraits(situation);
  const progress = clipProgress(situation, time);
  const stance = stanceAt(clip, situation.reducedMotion ? still : time, progress);
  if (situation.reducedMotion) return stance;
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
