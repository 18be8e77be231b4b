import type { FxKind } from '../../ports/face';
import type { PropFrame } from '../../ports/frame';
import { measureBody } from '../face/measure';
import { clamp, lerp, smooth } from '../math';
import { shownTraits } from '../poses';
import { placeProps, propsOf } from '../props/place';
import type { Situation } from '../situation';
import { clipProgress, loopTime, poseStance } from './body';
import type { Stance } from './clip';

/** What the body showed when its latest change began. */
export interface Change {
  readonly since: number;
  readonly stance: Stance;
  readonly sink: number;
  readonly effects: readonly FxKind[];
  readonly props: readonly PropFrame[];
}

export const CHANGE_MS = 300;
/** Sinking and the fading in of an effect are over sooner. */
const FADE_MS = 200;
/** Props are put away in this long, before the next are taken out. */
const PUT_AWAY_MS = 100;
/** The share of a change that goes to the small move the other way. */
const WIND_UP = 0.25;
/** Art units of the head that show while away, and of the face below the eyes while peeking. */
const TIP = 14;
const PEEK = 9;
/** It sinks no further when it ducks, so that a sign stays in view. */
const DEEPEST_DUCK = 66;

export const arrival = (change: Change | undefined, time: number): number =>
  change ? smooth((time - change.since) / FADE_MS) : 1;

/** Eases from 0 up to 1.1, and settles back on 1. */
const overshoot = (t: number): number => 1.1 * smooth(t / 0.65) - 0.1 * smooth((t - 0.65) / 0.35);

/** A change of stance is a small move the other way, the move, an overshoot and a rest. */
export function stanceOf(change: Change | undefined, situation: Situation, time: number, steady?: boolean): Stance {
  const stance = poseStance(situation, time, steady);
  const { duration, entry } = shownTraits(situation);
  // A short clip blends in quickly, or it would be over before it showed.
  const isShort = duration < 1000;
  const t = change ? (time - change.since) / (isShort ? duration / 8 : CHANGE_MS) : 1;
  if (!change || t >= 1) return stance;
  const windUp = entry || isShort ? 0 : WIND_UP;
  const crouch = windUp && Math.sin(Math.PI * clamp(t / (1.6 * windUp), 0, 1));
  const share = isShort ? smooth(t) : overshoot((t - windUp) / (1 - windUp)) - 0.1 * crouch;
  for (const channel of Object.keys(stance) as (keyof Stance)[]) {
    stance[channel] = lerp(change.stance[channel], stance[channel], share);
  }
  stance.squash += 5 * crouch;
  return stance;
}

export function sinkAt(change: Change | undefined, situation: Situation, time: number): number {
  const { top, y } = measureBody(situation.character);
  const { sunkTo } = shownTraits(situation);
  const toEyes = Math.max(1, 100 - y - PEEK);
  const ducked = situation.ducked ? clamp(toEyes - PEEK / 2, 1, DEEPEST_DUCK) : 0;
  const depth = sunkTo === 'crown' ? 100 - top - TIP : sunkTo === 'eyes' ? toEyes : ducked;
  return lerp(depth, change?.sink ?? 0, 1 - arrival(change, time));
}

const isSame = (a: PropFrame, b: PropFrame) => a.id === b.id && a.parts[0]?.path === b.parts[0]?.path;

function resized(prop: PropFrame, size: number): PropFrame {
  const { transform } = prop;
  return { ...prop, transform: { ...transform, scaleX: size * transform.scaleX, scaleY: size * transform.scaleY } };
}

/** The old props shrink into the hand, and then the new ones grow out of it. One that both poses have stays. */
export function propsAt(change: Change | undefined, situation: Situation, time: number): PropFrame[] {
  const { duration } = shownTraits(situation);
  const held = placeProps(
    propsOf(situation),
    situation.character,
    { time: loopTime(situation, time), played: clipProgress(situation, time) * duration },
    duration,
  )
    .map(({ prop }) => prop)
    .filter(({ parts }) => parts.length);
  const age = change ? time - change.since : CHANGE_MS;
  if (!change || age >= CHANGE_MS) return held;
  const stays = (prop: PropFrame, among: readonly PropFrame[]) => among.some((other) => isSame(prop, other));
  if (age >= PUT_AWAY_MS) {
    const size = overshoot((age - PUT_AWAY_MS) / (CHANGE_MS - PUT_AWAY_MS));
    return held.map((prop) => (stays(prop, change.props) ? prop : resized(prop, size)));
  }
  const leaving = change.props.filter((prop) => !stays(prop, held));
  const size = 1 - smooth(age / PUT_AWAY_MS);
  return [...held.filter((prop) => stays(prop, change.props)), ...leaving.map((prop) => resized(prop, size))];
}
