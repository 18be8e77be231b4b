import type { FxKind } from '../../ports/face';
import type { PropFrame } from '../../ports/frame';
import { bake, momentOf, stanceIn } from '../animation/bake';
import { addCurves, valueAt } from '../animation/curve';
import { measureBody } from '../face/measure';
import { clamp, lerp, smooth } from '../math';
import { propsIn } from '../props/place';
import type { Situation } from '../situation';
import { blend } from '../spring';
import { nextFlourish } from './flourish';
import { TAP_SQUASH, WALK } from './overlays';
import { type Stance, upright } from './stance';

/** What the body showed when its latest change of pose began. The new pose blends in from this. */
export interface Change {
  readonly since: number;
  readonly stance: Stance;
  readonly sink: number;
  readonly effects: readonly FxKind[];
  readonly props: readonly PropFrame[];
  readonly drawing?: string;
}

export const CHANGE_MS = 300;
/** Sinking and the fading in of an effect are over sooner. */
const FADE_MS = 200;
/** Props are put away in this long, before the next are taken out. */
const PUT_AWAY_MS = 100;
/** One drawing gives way to another as the props are put away, at the bottom of a squash of this many percent. */
const SWAP_SQUASH = 16;
/** The share of a change that goes to the small move the other way. */
const WIND_UP = 0.25;
/** Art units of the head that show while away, and of the face below the eyes while peeking. */
const TIP = 14;
const PEEK = 9;
/** It sinks no further when it ducks, so that a sign stays in view. */
const DEEPEST_DUCK = 66;

/** How far a change has faded in, from 0 to 1. */
export const arrival = (change: Change | undefined, time: number): number =>
  change ? smooth((time - change.since) / FADE_MS) : 1;

/** Eases from 0 up to 1.1, and settles back on 1. */
const overshoot = (t: number): number => 1.1 * smooth(t / 0.65) - 0.1 * smooth((t - 0.65) / 0.35);

/** The small squash that answers a tap while the pet is busy, in percent. */
export const tapSquash = ({ squashedAt, reducedMotion }: Situation, time: number): number =>
  squashedAt === null || reducedMotion ? 0 : valueAt(TAP_SQUASH, time - squashedAt);

/** The pose's own stance, with its flourish and its walk. */
function poseStance(situation: Situation, time: number): Stance {
  const stance = stanceIn(bake(situation), momentOf(situation, time));
  const flourish = nextFlourish(situation, time);
  if (flourish && time > flourish.start) addCurves(stance, flourish.curves, { time, played: time - flourish.start });
  const { walkingSince, reducedMotion } = situation;
  if (walkingSince !== undefined && !reducedMotion) addCurves(stance, WALK, { time: time - walkingSince, played: 0 });
  return stance;
}

/** A change of stance is a small move the other way, the move, an overshoot and a rest. */
export function stanceAt(change: Change | undefined, situation: Situation, time: number): Stance {
  const stance = poseStance(situation, time);
  const { duration, entry, drawing } = bake(situation).traits;
  // A short clip blends in quickly, or it would be over before it showed.
  const isShort = duration < 1000;
  const t = change ? (time - change.since) / (isShort ? duration / 8 : CHANGE_MS) : 1;
  if (!change || t >= 1) return stance;
  const windUp = entry || isShort ? 0 : WIND_UP;
  const crouch = windUp && Math.sin(Math.PI * clamp(t / (1.6 * windUp), 0, 1));
  const share = isShort ? smooth(t) : overshoot((t - windUp) / (1 - windUp)) - 0.1 * crouch;
  const blended = blend(change.stance, stance, share);
  const swap = change.drawing === drawing ? 0 : Math.sin(Math.PI * clamp((time - change.since) / FADE_MS, 0, 1));
  return { ...blended, squash: blended.squash + 5 * crouch + SWAP_SQUASH * swap };
}

export const drawingAt = (change: Change | undefined, situation: Situation, time: number): string | undefined =>
  (change && time - change.since < PUT_AWAY_MS ? change : bake(situation).traits).drawing;

export function sinkAt(change: Change | undefined, situation: Situation, time: number): number {
  const { top, y } = measureBody(situation.character);
  const { sunkTo } = bake(situation).traits;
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
  const held = propsIn(bake(situation).props, momentOf(situation, time));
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

/** Begins a change from what `previous` shows at `time`, which may itself be in the middle of the change `before`. */
export function changeFrom(before: Change | undefined, previous: Situation, next: Situation, time: number): Change {
  return {
    since: time,
    stance: upright(stanceAt(before, previous, time)),
    sink: sinkAt(before, previous, time),
    effects: bake(previous).effects,
    drawing: drawingAt(before, previous, time),
    props: next.character === previous.character ? propsAt(before, previous, time) : [],
  };
}
