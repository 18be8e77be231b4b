import type { Point } from '../../ports/geometry';
import { bake, heldAt, stanceIn } from '../animation/bake';
import { addCurves, endOf } from '../animation/curve';
import { CHANGE_MS, stanceAt, tapSquash } from '../clips/body';
import { nextFlourish } from '../clips/flourish';
import { TAP_SQUASH } from '../clips/overlays';
import { toRig } from '../clips/rig';
import { type Stance, upright } from '../clips/stance';
import { smooth } from '../math';
import { memo } from '../memo';
import { grooveSwingsAt } from '../motion/grooves';
import { alongRoute, endOfRoute } from '../route';
import { blend } from '../spring';
import type { Take } from '../take';
import type { Carriage } from './drive';
import type { Values } from './parameters';
import { advanceSwings, copySwings, offsetsOf, type Swings, startSwings, swingValues } from './state';

// The swing of ears and tails is the sum of three parts. Those of the held pose and of the groove are baked curves.
// The third is the jolt from whatever happens once, such as a change of pose or a throw, and only that is simulated.

/** Pendulums that something has shaken. Times are on the pet's timeline. */
interface Jolt {
  /** As they were at the take's start. */
  readonly pendulums: Swings;
  /** When the shaking stops. */
  readonly until: number;
  /** When the pet last travels, which swings them faster than a pose does. */
  readonly travelsUntil?: number;
}

/** What a take knows about its swings. */
export interface Sway {
  /** When the pendulums last hung still, as when the pet was made. */
  readonly restedAt: number;
  /** The held stance of the pose before, and the swing that it gave, which fade out from `since`. */
  readonly fading?: { readonly since: number; readonly stance: Stance; readonly offsets: Values };
  readonly jolt?: Jolt;
}

/** A jolt has died away this long after the shaking stops. What is left of it fades out over the last of that time. */
const JOLT_MS = 1000;
const JOLT_FADE_MS = 400;

/** Baked swings fade in late and slowly. That leaves the quick part to the jolt, and keeps baking out of a first frame. */
const fadeIn = (age: number): number => smooth((age - 250) / 500);

/** They hang still a little longer at the start, since a page that is loading is late with its first frame. */
export const startSway = (time: number): Sway => ({ restedAt: time + 250 });

function faded<Held extends Values>(take: Take, time: number, held: () => Held, old: Held | undefined): Held {
  const { fading } = take.sway;
  const share = fading ? fadeIn(time - fading.since) : 1;
  return !old || share === 1 ? held() : share ? blend(old, held(), share) : old;
}

const heldStance = (take: Take, time: number): Stance =>
  faded(take, time, () => upright(stanceIn(bake(take.situation), heldAt(time))), take.sway.fading?.stance);

const heldOffsets = (take: Take, time: number): Values =>
  faded(take, time, () => addCurves({}, bake(take.situation).swings(), heldAt(time)), take.sway.fading?.offsets);

/** Where the pet is by its own travel. */
function travelOf({ situation, route, drift }: Take, time: number): Point {
  const { x, y } = (route ? alongRoute(route, time) : situation).position;
  return { x: x - drift.x, y: y - drift.y };
}

/** What shakes the pendulums: the pet's travel, and how far its body is from the held stance. */
function shakeOf(take: Take, time: number): Carriage {
  const { situation, route, change } = take;
  const [stance, held] = [stanceAt(change, situation, time), heldStance(take, time)];
  for (const channel of Object.keys(stance) as (keyof Stance)[]) stance[channel] -= held[channel];
  stance.squash += tapSquash(situation, time);
  const { size, facing, character } = situation;
  const { rotation } = route ? alongRoute(route, time) : situation;
  return { rig: toRig(stance, character), position: travelOf(take, time), size, rotation, facing };
}

/** The jolt that a flourish gives to pendulums that were still. */
const flourishJolts = memo((_: Take) => new Map<number, Jolt>());

function joltAt(take: Take, time: number): Jolt | undefined {
  const { situation, sway } = take;
  if (sway.jolt && time < sway.jolt.until + JOLT_MS) return sway.jolt;
  const flourish = nextFlourish(situation, time - JOLT_MS);
  if (!flourish || time < flourish.start) return undefined;
  const { start, end } = flourish;
  const jolts = flourishJolts(take);
  if (!jolts.has(start)) {
    jolts.clear();
    jolts.set(start, { pendulums: startSwings(situation.character, start), until: end });
  }
  return jolts.get(start);
}

/** How far each jolt has been simulated. It only saves work: an earlier time starts again from the take's own state. */
const cursors = memo((_: Jolt): { pendulums?: Swings } => ({}));

function pendulumsAt(take: Take, jolt: Jolt, time: number): Swings {
  const cursor = cursors(jolt);
  if (!cursor.pendulums || cursor.pendulums.time > time) cursor.pendulums = copySwings(jolt.pendulums);
  return advanceSwings(cursor.pendulums, take.situation.character, (at) => shakeOf(take, at), time);
}

/** The value of each swing parameter. */
export function swingsAt(take: Take, time: number): Record<string, number> {
  const { character, reducedMotion } = take.situation;
  const offsets: Record<string, number> = {};
  function add(weight: number, read: () => Values) {
    if (!weight || reducedMotion || !character.swings?.length) return;
    for (const [name, offset] of Object.entries(read())) offsets[name] = (offsets[name] ?? 0) + weight * offset;
  }
  const steady = fadeIn(time - take.sway.restedAt);
  add(steady, () => heldOffsets(take, time));
  add(steady, () => grooveSwingsAt(take.grooves, character, time));
  const jolt = joltAt(take, time);
  if (jolt) {
    add(smooth((jolt.until + JOLT_MS - time) / JOLT_FADE_MS), () =>
      offsetsOf(pendulumsAt(take, jolt, time), character),
    );
  }
  return swingValues(character, offsets);
}

/** When the pendulums will have found their steady swing, and when the quick swing of travel will be over. */
export function swayEnds(take: Take, time: number): { settledAt: number; livelyUntil: number } {
  const { until = -Infinity, travelsUntil = -Infinity } = joltAt(take, time) ?? {};
  return { settledAt: until + JOLT_MS, livelyUntil: travelsUntil + JOLT_MS };
}

/** When all that plays once in a take's body is over, flourishes and travel aside. */
export function playsUntil({ situation, change }: Take): number {
  const { poseSince, duration, squashedAt } = situation;
  const { end, traits } = bake(situation);
  return Math.max(
    (change?.since ?? -Infinity) + CHANGE_MS,
    (squashedAt ?? -Infinity) + endOf(TAP_SQUASH),
    end ? poseSince + (end * (duration ?? traits.duration)) / traits.duration : -Infinity,
  );
}

/** The sway with which `take` goes on from the take `before` it. */
export function swayInto(before: Take, take: Take, time: number): Sway {
  const { situation, route } = take;
  const { character, size, reducedMotion } = situation;
  const teleports = character !== before.situation.character || size !== before.situation.size;
  const isAppearing = bake(situation).traits.fades === 'in';
  if (teleports || isAppearing || reducedMotion || before.situation.reducedMotion) return startSway(time);

  let { restedAt, fading } = before.sway;
  if (bake(situation) !== bake(before.situation)) {
    const offsets = fadeIn(time - restedAt)
      ? heldOffsets(before, time)
      : offsetsOf(startSwings(character, 0), character);
    fading = { since: time, stance: heldStance(before, time), offsets };
  }

  const earlier = joltAt(before, time);
  const [from, to] = [travelOf(before, time), travelOf(take, time)];
  const travelsUntil = route ? endOfRoute(route) : from.x !== to.x || from.y !== to.y ? time : undefined;
  // What was planned before may have been cut short, so an earlier jolt counts only as far as it has come.
  const sofar = (end: number | undefined) => (end === undefined ? end : Math.min(end, time));
  let until = Math.max(playsUntil(take), travelsUntil ?? -Infinity, sofar(earlier?.until) ?? -Infinity);
  const flourish = nextFlourish(situation, time);
  if (flourish && flourish.start < Math.max(time, until + JOLT_MS)) until = Math.max(until, flourish.end);
  if (time >= until + JOLT_MS) return { restedAt, fading };

  const pendulums = earlier
    ? copySwings(pendulumsAt(before, earlier, time))
    : { ...startSwings(character, time), position: from };
  return { restedAt, fading, jolt: { pendulums, until, travelsUntil: travelsUntil ?? sofar(earlier?.travelsUntil) } };
}
