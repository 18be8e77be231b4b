import { type Actor, createActor } from 'xstate';
import { bake } from '../../engine/animation/bake';
import { frameAt } from '../../engine/frame';
import { type Outlook, outlookOf } from '../../engine/outlook';
import { endOfRoute } from '../../engine/route';
import type { Take } from '../../engine/take';
import { CALM_AFTER_MS, type Prospect, playbackMachine } from '../../machines/playback';
import type { Frame } from '../../ports/frame';
import type { Journey, Loop } from '../../ports/renderer';
import { isBusy } from '../../vocabulary';
import { changeBetween } from './change';
import { type Facts, stepMsOf } from './decide';
import { journeyOf, loopKey, loopOf } from './plans';

const DANCE_STEP_MS = 1000 / 30;
/** Planning a shorter journey costs more than drawing it, and planning a longer one would hold a page up. */
const SHORTEST_JOURNEY_MS = 100;
const LONGEST_JOURNEY_MS = 1500;

/** A frame, and what is known of the frames after it. Times are on the pet's timeline. */
export interface Showing {
  readonly frame: Frame;
  readonly facts: Omit<Facts, 'crowded'>;
  readonly journey: Journey | null;
  /** The loop, if the pet is in one. A renderer that already has the right one is given `held` back. */
  loop(held: Loop | null, withSignals: boolean): Loop | null;
}

/** Reads takes for one pet's renderers. It changes nothing in the world. */
export interface Player {
  readonly chart: Actor<typeof playbackMachine>;
  show(take: Take, now: number): Showing;
}

function prospectOf({ situation, route }: Take, outlook: Outlook, { sink, time: now }: Frame): Prospect {
  const { settledAt, period, isLively, bodyChangesAt } = outlook;
  const { poseSince, duration } = situation;
  const isHeld = !!bake(situation).traits.wriggles && !situation.reducedMotion;
  const knownUntil = route ? endOfRoute(route) : duration ? poseSince + duration : settledAt;
  // The compositor can neither follow a hand nor cut the picture off at the platform.
  const canHandOver = !isHeld && !sink && !situation.reducedMotion && knownUntil - now >= SHORTEST_JOURNEY_MS;
  return {
    now,
    isLively,
    reducedMotion: situation.reducedMotion,
    ...(canHandOver && { journeyEndsAt: Math.min(knownUntil, now + LONGEST_JOURNEY_MS) }),
    settledAt,
    afterwards: isHeld || duration || period === Infinity ? 'wanders' : period ? 'repeats' : 'holds',
    stirsAt: isHeld ? Infinity : bodyChangesAt,
  };
}

export function createPlayer(): Player {
  const chart = createActor(playbackMachine).start();
  let shown: Take | undefined;
  let journey: Journey | null = null;

  /** Tells the chart what has happened since the last frame, if anything has. */
  function follow(take: Take, outlook: Outlook, frame: Frame) {
    const change = shown ? changeBetween(shown, take) : 'all';
    shown = take;
    const before = chart.getSnapshot();
    // Timers ring a little early, and the state that follows should not wait for another.
    const isOver = frame.time >= before.context.until - (before.matches('travelling') ? 2 : 0);
    const type = change === 'all' ? 'changed' : isOver ? 'elapsed' : change === 'place' && journey && 'shifted';
    if (!type) return;
    chart.send({ type, ...prospectOf(take, outlook, frame) });
    const { value, context } = chart.getSnapshot();
    journey = value === 'travelling' ? journeyOf(take, frame.time, context.until) : null;
  }

  function show(take: Take, now: number): Showing {
    const frame = frameAt(take, now);
    const outlook = outlookOf(take, now);
    follow(take, outlook, frame);
    const { value, context } = chart.getSnapshot();
    const { situation, face, signalledAt = -Infinity } = take;
    const { period, steady, faceChangesAt, bodyChangesAt } = outlook;
    const busy = isBusy(situation.base);
    const [morphedAt = -Infinity] = face.morph ?? [];
    const [glancedAt = -Infinity] = face.glance ?? [];
    const smooth = steady === 'smooth';
    return {
      frame,
      journey,
      loop(held, withSignals) {
        if (value !== 'looping') return null;
        if (held?.key === loopKey(take, withSignals)) return held;
        return loopOf(take, { now, period, smooth, stepMs: smooth ? DANCE_STEP_MS : stepMsOf(busy) }, withSignals);
      },
      facts: {
        now,
        faceChangesAt,
        bodyChangesAt,
        steady,
        busy,
        calm: now - context.changedAt >= CALM_AFTER_MS && !situation.duration && !bake(situation).traits.wriggles,
        openness: frame.face.openness,
        faceChangedAt: Math.max(morphedAt, glancedAt),
        watching: glancedAt > morphedAt,
        hasLoop: value === 'looping',
        signalsAtRest: now - signalledAt >= CALM_AFTER_MS,
        journeyEndsAt: journey && context.until,
      },
    };
  }

  return { chart, show };
}
