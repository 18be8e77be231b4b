import { composeFrame, type Pace, paceOf, periodOf, stepNear } from '../../engine/frame';
import type { Situation } from '../../engine/situation';
import { swingValues } from '../../engine/swing/state';
import type { Frame } from '../../ports/frame';
import type { Loop } from '../../ports/renderer';
import { differs } from '../commands/apply';
import { LONGEST_GAP_MS } from '../world/driver';
import type { Picture } from '../world/model';
import { isTravelling } from '../world/travel';
import type { World } from '../world/world';
import { runUpTo, swingTo } from './follow-through';
import { updatePicture } from './picture';

export const STEADY_FRAME_MS = 80;
const SMOOTH_FRAME_MS = 1000 / 30;
/** By then blends are over and the pendulums have found their loop. */
const CALM_AFTER_MS = 1500;

/** A frame, and when the picture changes after it. */
export interface Shot extends Pace {
  readonly frame: Frame;
  /** Whether nothing but the face and the steady motion has moved for a while. */
  readonly calm: boolean;
  /** Milliseconds since the face was last given a new target. */
  readonly faceAge: number;
  readonly loop: Loop | null;
}

/** A change of the eyes, the gaze or the facing alone leaves the pet calm. */
export type Change = 'face' | 'all' | undefined;

/** Keeps the picture up to date, and takes frames of it. */
export interface Camera {
  /** Called after each step of the world. */
  update(drawn: boolean): Change;
  /** With `plan`, it works out the steady loop if there is one by now. */
  shoot(plan?: boolean): Shot;
}

export function createCamera(world: World): Camera {
  const { model, timeline } = world;
  let { motion, visible } = model;
  let loop: (Loop & { swings: Frame['swings'][] }) | null = null;
  let shotAt = -Infinity;
  let stirredAt = timeline.now;
  let changedAt = timeline.now;
  let gazedAt = timeline.now;

  function update(drawn: boolean): Change {
    const { now } = timeline;
    let change: Change = motion !== model.motion || visible !== model.visible ? 'all' : undefined;
    const endLoop = () => {
      // The pendulums rested while the loop stood in for them, so they take a run-up.
      if (loop) runUpTo(model.picture as Picture, now);
      loop = null;
    };
    if (change) endLoop();
    updatePicture(world, (picture, next) => {
      const { eye, gaze, facing } = picture.situation;
      change ??= differs<Situation>({ ...next, eye, gaze, facing }, picture.situation) ? 'all' : 'face';
      // The head follows the gaze.
      if (next.gaze !== gaze || next.facing !== facing) gazedAt = now;
      if (change === 'all' || gazedAt === now) endLoop();
      if (!loop) swingTo(model, picture, next, now, model.visible && (drawn || now - shotAt < LONGEST_GAP_MS));
    });
    ({ motion, visible } = model);
    if (change) changedAt = now;
    if (change === 'all') stirredAt = now;
    return change;
  }

  /** The steps lie on the period's own grid and the pendulums start from rest, so like pets get the same loop. */
  function planLoop(period: number, smooth: boolean): typeof loop {
    const { now } = timeline;
    const start = now - (now % period);
    // A later turn of the loop is sampled, since blends may have been under way at `start`.
    const ahead = period * Math.ceil((now - start + 2 * CALM_AFTER_MS) / period);
    const picture: Picture = { ...(model.picture as Picture) };
    const { situation, look } = picture;
    const length = Math.ceil(period / (smooth ? SMOOTH_FRAME_MS : STEADY_FRAME_MS) - 0.01);
    const timeOf = (index: number) => start + (index * period) / length;
    // With a shorter run-up the loop would show a seam.
    const early = start + ahead - CALM_AFTER_MS / 2;
    runUpTo(picture, early);
    swingTo(model, picture, situation, early, true);
    const swings = Array.from({ length }, (_, index) => {
      swingTo(model, picture, situation, timeOf(index) + ahead, true);
      return swingValues(picture.swings);
    });
    const frames = () =>
      swings.map((values, index) => {
        const frame = composeFrame(situation, look, motion, values, timeOf(index) + ahead);
        return { ...frame, time: timeOf(index), face: { ...frame.face, openness: 1 } };
      });
    return { start, period, smooth, swings, frames };
  }

  function shoot(plan?: boolean): Shot {
    const { now } = timeline;
    // The first frame after a gap has the catching up to pay for, so planning waits for the next.
    const mayPlan = plan && now - shotAt < LONGEST_GAP_MS;
    shotAt = now;
    // Travel goes on between the timeline's steps.
    if (model.stride || model.flight) update(true);
    const picture = model.picture as Picture;
    const { situation, look } = picture;
    if (!loop) swingTo(model, picture, situation, now, true);
    const pace = paceOf(situation, look, motion, picture.swings, now);
    const calm = now - stirredAt >= CALM_AFTER_MS && !situation.duration && situation.pose !== 'held';
    const settled = mayPlan && !loop && calm && pace.changesAt > now && now - gazedAt >= CALM_AFTER_MS;
    const period = settled && periodOf(situation, motion, now);
    if (period) loop = planLoop(period, pace.steady === 'smooth');
    const swings = loop ? stepNear(loop, loop.swings, now) : swingValues(picture.swings);
    const frame = composeFrame(situation, look, motion, swings, now);
    return {
      ...pace,
      ...(isTravelling(model, now) && { changesAt: now }),
      calm,
      loop,
      frame,
      faceAge: now - changedAt,
    };
  }

  return { update, shoot };
}
