import { bake } from './animation/bake';
import { commonPeriod } from './animation/curve';
import { nextFlourish } from './clips/flourish';
import { nextFaceChange } from './face/state';
import { GROOVE_BLEND_MS } from './motion/grooves';
import { endOfRoute } from './route';
import { playsUntil, swayEnds } from './swing/sway';
import type { Take } from './take';

/** What a take will do after a time. Times are on the pet's timeline, in ms. */
export interface Outlook {
  /** When the body next moves in a way that needs every display frame. While it does, this is the present. */
  readonly bodyChangesAt: number;
  /** The same for blinks, morphs and the gaze. */
  readonly faceChangesAt: number;
  /** Whether it is travelling, or still swinging from that. */
  readonly isLively: boolean;
  /** When everything that happens once is over, the swing that it leaves included. */
  readonly settledAt: number;
  /** The period with which it repeats from then on: 0 if it holds still, and Infinity if it never repeats. */
  readonly period: number;
  /** How often the rest of its motion wants to be drawn. */
  readonly steady: 'still' | 'slow' | 'smooth';
}

const STILL: Outlook = {
  bodyChangesAt: Infinity,
  faceChangesAt: Infinity,
  isLively: false,
  settledAt: -Infinity,
  period: 0,
  steady: 'still',
};

export function outlookOf(take: Take, time: number): Outlook {
  const { situation, route, grooves } = take;
  if (situation.reducedMotion) return STILL;
  const animation = bake(situation);
  const [{ plan, since, period: groovePeriod }] = grooves;
  const sway = swayEnds(take, time);
  const clipEnd = situation.duration ? situation.poseSince + situation.duration : -Infinity;
  const movesUntil = Math.max(playsUntil(take), clipEnd, route ? endOfRoute(route) : -Infinity, sway.livelyUntil);
  const moves = time < movesUntil || animation.traits.wriggles;
  const settledAt = Math.max(movesUntil, sway.settledAt);
  const hasGroove = plan.gain * plan.params.intensity > 0;
  const period = commonPeriod([animation.period, hasGroove ? groovePeriod : 0]);
  const isSmooth = time < since + GROOVE_BLEND_MS || (hasGroove && plan.routine !== 'idle');
  return {
    bodyChangesAt: moves ? time : Math.max(time, nextFlourish(situation, time)?.start ?? Infinity),
    faceChangesAt: nextFaceChange(take.face, situation, time),
    isLively: time < sway.livelyUntil,
    settledAt,
    period,
    steady: isSmooth ? 'smooth' : period || time < settledAt ? 'slow' : 'still',
  };
}
