import { composeFrame, paceOf, periodOf } from '../../engine/frame';
import { shownTraits } from '../../engine/poses';
import { swingsAreLively, swingValues } from '../../engine/swing/state';
import { selectState } from '../../machines/select';
import type { Frame } from '../../ports/frame';
import type { Journey, Loop } from '../../ports/renderer';
import { isBusy } from '../../vocabulary';
import { LONGEST_GAP_MS } from '../world/driver';
import type { Picture } from '../world/model';
import { isTravelling, travelAhead } from '../world/travel';
import type { World } from '../world/world';
import { type Change, changeBetween, larger } from './change';
import { type Facts, stepMsOf } from './decide';
import { swingTo } from './follow-through';
import { planJourney } from './journey-plan';
import { type LoopPlan, planLoop } from './loop-plan';
import { updatePicture } from './picture';

const DANCE_STEP_MS = 1000 / 30;
/** By then blends are over and the pendulums have found their loop. */
const CALM_AFTER_MS = 1000;
/** The start of a new pose is drawn frame by frame, since that answers at once and bends the ears truly. */
const OPENING_MS = 300;
/** Planning a shorter journey costs more than drawing it. A longer one would outlast the pendulums' memory. */
const SHORTEST_JOURNEY_MS = 100;
const LONGEST_JOURNEY_MS = LONGEST_GAP_MS - 100;

/** A frame, and what is known of the frames after it. Times are on the pet's timeline. */
export interface Moment {
  readonly frame: Frame;
  readonly facts: Omit<Facts, 'crowded'>;
  /** For a renderer that lays signals over its loop, or for one that does not. */
  loop(overlays: boolean): Loop | null;
  readonly journey: Journey | null;
}

/** Keeps the picture in line with the world, and makes frames, loops and journeys of it. */
export interface Animator {
  /** Called after each step of the world. */
  update(drawn: boolean): Change | undefined;
  /** With `hasTime`, it also plans ahead, and works on the steady loop for as long as that allows. */
  present(hasTime?: () => boolean): Moment;
}

export function createAnimator(world: World): Animator {
  const { model, timeline, chart } = world;
  let { motion, visible } = model;
  let plan: LoopPlan | null = null;
  /** The plan, while it stands in for the pendulums. */
  let looping: LoopPlan | null = null;
  let gazingLoop: Loop | null = null;
  let journey: Journey | null = null;
  let travel: ReturnType<typeof travelAhead> = null;
  let watching = false;
  let presentedAt = -Infinity;
  let stirredAt = timeline.now;
  let faceChangedAt = timeline.now;
  let signalledAt = -Infinity;

  function leaveLoop() {
    // The pendulums rested while the loop stood in for them, so they go on from where it has them.
    const swings = looping?.pendulumsBefore(timeline.now);
    if (swings) Object.assign(model.picture as Picture, { swings, swungAt: swings.time });
    looping = gazingLoop = null;
  }

  function update(drawn: boolean): Change | undefined {
    const { now } = timeline;
    let change = (motion !== model.motion || visible !== model.visible ? 'all' : undefined) as Change | undefined;
    if (change) leaveLoop();
    updatePicture(world, (picture, next) => {
      const before = picture.situation;
      change = larger(change, changeBetween(before, next) ?? 'place');
      const turned = next.facing !== before.facing;
      // Effects and lettering are not mirrored, so a loop that has any cannot simply be turned round.
      // The first sound of a voice stops the mouth that the loop moved on a timer.
      if (change === 'all' || (turned && plan?.isLopsided()) || (next.voice && !picture.look.voiced)) {
        leaveLoop();
        plan = null;
      }
      if (turned || next.gaze !== before.gaze || next.voice !== before.voice) signalledAt = now;
      if (turned) journey = null;
      if (next.gaze !== before.gaze || next.eye !== before.eye) faceChangedAt = now;
      watching = next.eye === before.eye;
      const watched = model.visible && (drawn || now - presentedAt < LONGEST_GAP_MS);
      if (!looping) swingTo(model, picture, next, now, watched, travel?.at);
    });
    ({ motion, visible } = model);

    const ahead = isTravelling(model, now) ? travelAhead(model, selectState(chart.getSnapshot()).body, now) : null;
    if (ahead?.key !== travel?.key) change = 'all';
    travel = ahead;
    if (change === 'all') {
      leaveLoop();
      plan = journey = null;
      stirredAt = faceChangedAt = now;
      watching = false;
    }
    // Travel that the journey holds is no news, but a move of the stage is.
    if (change === 'place' && !travel) journey = null;
    return change;
  }

  /** When the motion that is known ahead ends, or null when it is better drawn frame by frame. */
  function journeyEnd({ situation, swings }: Picture, frame: Frame, now: number): number | null {
    // The compositor can neither follow a hand nor cut the picture off at the platform.
    if (model.pointer || frame.sink > 0 || situation.reducedMotion) return null;
    if (!travel && !swingsAreLively(swings) && now - stirredAt < OPENING_MS) return null;
    const clipEnd = situation.duration ? situation.poseSince + situation.duration : Infinity;
    const end = Math.min(travel?.until ?? clipEnd, now + LONGEST_JOURNEY_MS);
    return end - now < SHORTEST_JOURNEY_MS ? null : end;
  }

  function present(hasTime?: () => boolean): Moment {
    const { now } = timeline;
    presentedAt = now;
    // Travel goes on between the timeline's steps.
    if (travel) update(true);
    const picture = model.picture as Picture;
    const { situation, look } = picture;
    const pace = paceOf(situation, look, motion, picture.swings, now);
    if (travel || pace.bodyChangesAt <= now) leaveLoop();
    if (!looping) swingTo(model, picture, situation, now, true);
    const moving = !!travel || pace.bodyChangesAt <= now || swingsAreLively(picture.swings);
    const calm = now - stirredAt >= CALM_AFTER_MS && !situation.duration && !shownTraits(situation).wriggles;
    const busy = isBusy(situation.base);

    // A loop for something that changes several times a second, such as a progress bar, would never be used.
    const lasts = !moving && !situation.duration && now - stirredAt >= OPENING_MS;
    const period = hasTime && lasts && periodOf(situation, motion, now);
    if (period) {
      const smooth = pace.steady === 'smooth';
      plan ??= planLoop(model, now, period, smooth ? DANCE_STEP_MS : stepMsOf(busy), smooth);
      if (plan.prepare(hasTime) && calm) looping = plan;
    }
    const swings = looping ? looping.swingsAt(now) : swingValues(picture.swings);
    const frame = composeFrame(situation, look, motion, swings, now);

    if (journey && now >= journey.start + journey.duration - 2) journey = null;
    const end = hasTime && moving && !journey && journeyEnd(picture, frame, now);
    if (end) journey = planJourney(model, travel?.at ?? null, now, end);
    if (journey) leaveLoop();

    const signalsAtRest = now - signalledAt >= CALM_AFTER_MS;
    if (!signalsAtRest) gazingLoop = null;
    function loop(overlays: boolean) {
      if (!looping || overlays) return looping?.plain ?? null;
      gazingLoop ??= looping.withSignals(situation);
      return gazingLoop;
    }
    return {
      frame,
      journey,
      loop,
      facts: {
        now,
        faceChangesAt: pace.faceChangesAt,
        bodyChangesAt: moving ? now : pace.bodyChangesAt,
        steady: pace.steady,
        busy,
        calm,
        blinking: frame.face.openness !== 1,
        faceChangedAt,
        watching,
        hasLoop: !!looping,
        signalsAtRest,
        journeyEndsAt: journey && journey.start + journey.duration,
      },
    };
  }

  return { update, present };
}
