import type { Outlook } from '../../engine/outlook';
import type { Change } from './change';

/** Steady motion takes 12.5 steps a second at rest, and 25 at work, where fewer look choppy. */
export const stepMsOf = (busy: boolean): number => (busy ? 40 : 80);

/** With the wait for a display frame, this gives a blink three pictures: shut, half open and open. */
const BLINK_FRAME_MS = 56;
/** Eyes that are over half open have only their overshoot left, which is not worth a picture. */
const BLINK_END_MS = 96;
/** A mouth follows a voice at ten pictures a second, as in a drawn cartoon. */
const VOICE_FRAME_MS = 100;
const GAZE_FRAME_MS = 160;
/** How long the face goes on moving after it is given a new target. */
const GLANCE_MS = 850;

/** How the pet stands when a frame is drawn. Times are on the clock, in ms. */
export interface Facts {
  readonly now: number;
  /** When the face and the body next move, steady motion aside. While one moves, it is `now` or earlier. */
  readonly faceChangesAt: number;
  readonly bodyChangesAt: number;
  readonly steady: Outlook['steady'];
  readonly busy: boolean;
  /** Whether nothing but the face and the steady motion has moved for a while. */
  readonly calm: boolean;
  /** Whether there are too many pets on screen for each to be drawn at its full rate. */
  readonly crowded: boolean;
  /** The eyes' height factor, which is 1 except in a blink. */
  readonly openness: number;
  /** When the face was last given a new target, and whether only by the pointer. */
  readonly faceChangedAt: number;
  readonly watching: boolean;
  /** Whether the pet is in its steady loop, and whether the gaze, the facing and the voice are at rest. */
  readonly hasLoop: boolean;
  readonly signalsAtRest: boolean;
  /** The end of the motion that is known ahead, if there is any now. */
  readonly journeyEndsAt: number | null;
}

/** What a renderer takes over. */
export interface Abilities {
  readonly loops: boolean;
  readonly overlays: boolean;
  readonly travels: boolean;
  /** Whether it has been saying when its picture changes. */
  readonly timesItself: boolean;
}

export interface Decision {
  /** What to hand to the renderer before it draws. */
  readonly plan: 'loop' | 'journey' | null;
  /** The next frame that is needed whatever the renderer says. */
  readonly eventAt: number;
  /** The next frame of the steady motion, for a renderer that does not say. */
  readonly steadyAt: number;
  /** When to draw a change of some kind that comes at `time`, before the next frame. */
  changeDueAt(change: Change, time: number): number;
}

/** Decides what one renderer draws next, and when. */
export function decide(facts: Facts, { loops, overlays, travels, timesItself }: Abilities): Decision {
  const { now, calm, crowded, journeyEndsAt, faceChangedAt } = facts;
  const stepMs = stepMsOf(facts.busy && !crowded);
  // Steps fall on the clock's own grid, so that all pets move in the same display frames.
  const stepAfter = (time: number, ms = stepMs) => (Math.floor((time + 1) / ms) + 1) * ms;

  const onJourney = travels && journeyEndsAt !== null;
  const onLoop = loops && facts.hasLoop && (overlays || facts.signalsAtRest);
  // A frame for the face alone is costly to a renderer that needs none for the body, so it gets fewer of them.
  const thrifty = onJourney || (loops && facts.bodyChangesAt > now) || (calm && (crowded || timesItself));

  function faceAt(): number {
    if (!thrifty) return facts.faceChangesAt;
    if (facts.faceChangesAt > now) return facts.faceChangesAt + BLINK_FRAME_MS;
    const age = now - faceChangedAt;
    if (facts.openness !== 1) return now + (facts.openness > 0.5 ? BLINK_END_MS : BLINK_FRAME_MS);
    if (age >= GLANCE_MS) return now + BLINK_FRAME_MS;
    // A glance slows as it settles, so its later frames can be further apart.
    return stepAfter(now + age, facts.watching ? GAZE_FRAME_MS : stepMsOf(false));
  }

  const eventAt = Math.min(onJourney ? journeyEndsAt : facts.bodyChangesAt, faceAt());
  const steadyAt = { still: Infinity, slow: stepAfter(now), smooth: now }[facts.steady];
  const inStep = (time: number) => (calm && crowded && time < Infinity ? stepAfter(Math.max(now, time - 2)) : time);
  return {
    plan: onJourney ? 'journey' : onLoop ? 'loop' : null,
    eventAt: inStep(eventAt),
    steadyAt: inStep(steadyAt),
    changeDueAt(change, time) {
      // On a grid, or each of a pet's renderers would ask for display frames of its own.
      if (change === 'voice') return Math.max(time, stepAfter(now, VOICE_FRAME_MS));
      if (!thrifty || (change !== 'face' && change !== 'gaze')) return time;
      // The very first frame of a morph or a glance would show nothing new.
      return Math.max(time + BLINK_FRAME_MS, change === 'gaze' ? stepAfter(now, GAZE_FRAME_MS) : now);
    },
  };
}
