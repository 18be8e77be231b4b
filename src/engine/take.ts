import type { Point } from '../ports/geometry';
import { bake } from './animation/bake';
import { type Change, changeFrom } from './clips/body';
import { type FaceBlends, retargetFace } from './face/state';
import { type Grooves, retargetGrooves, startGrooves } from './motion/grooves';
import type { Route } from './route';
import type { Situation } from './situation';
import { type Sway, startSway, swayInto } from './swing/sway';

/** What the world has decided at one of its steps. */
export interface Cue {
  readonly situation: Situation;
  /** The run id of the phase that is shown, or 0. */
  readonly run: number;
  readonly route?: Route;
  /** How far the stage has moved the pet in all, as by scrolling. Pendulums do not swing for that. */
  readonly drift: Point;
}

/**
 * All that decides the pet's frames until the world's next step: a cue, and the blends from what showed before it.
 * It is JSON-safe and never changes, so `frameAt` gives the same frame for a time however often it is asked.
 */
export interface Take extends Cue {
  readonly face: FaceBlends;
  readonly change?: Change;
  readonly grooves: Grooves;
  readonly sway: Sway;
  /** When the gaze, the facing or the voice last changed. */
  readonly signalledAt?: number;
}

/** A take with nothing to blend from. */
export const firstTake = (cue: Cue, time: number): Take => ({
  ...cue,
  face: {},
  grooves: startGrooves(cue.situation, time),
  sway: startSway(time),
});

/** The take that follows another at `time`. It starts a blend for each thing that the cue changes. */
export function nextTake(before: Take, cue: Cue, time: number): Take {
  const [previous, { situation }] = [before.situation, cue];
  const changed = (field: keyof Situation) => situation[field] !== previous[field];
  const isNewPose = bake(situation).traits !== bake(previous).traits;
  const movesBody = isNewPose || changed('poseSince') || changed('walkingSince') || changed('ducked');
  const change = movesBody ? changeFrom(before.change, previous, situation, time) : before.change;
  const regrooves = isNewPose || changed('mode') || changed('motion');
  const take: Take = {
    ...cue,
    face: retargetFace(before.face, previous, situation, time),
    change: situation.reducedMotion ? undefined : change,
    grooves: regrooves ? retargetGrooves(before.grooves, situation, time) : before.grooves,
    sway: before.sway,
    signalledAt: changed('gaze') || changed('facing') || changed('voice') ? time : before.signalledAt,
  };
  return { ...take, sway: swayInto(before, take, time) };
}
