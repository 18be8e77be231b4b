import { composeFrame } from '../../engine/frame';
import { copySwings, swingValues } from '../../engine/swing/state';
import type { Frame } from '../../ports/frame';
import type { Journey } from '../../ports/renderer';
import type { Model, Picture } from '../world/model';
import { type Route, swingTo } from './follow-through';

const STEP_MS = 55;

/** Looks ahead from now to `end`, along the route if the pet has one. The pet itself is left as it is. */
export function planJourney(live: Model, route: Route | null, start: number, end: number): Journey {
  const model = { ...live };
  const now = model.picture as Picture;
  const picture = { ...now, swings: copySwings(now.swings) };
  const steps = Math.ceil((end - start) / STEP_MS);
  let frames: Frame[] | undefined;

  function frameAt(_: unknown, index: number): Frame {
    const time = start + ((end - start) * index) / steps;
    const situation = { ...picture.situation, ...route?.(time) };
    swingTo(model, picture, situation, time, true, route);
    const frame = composeFrame(situation, picture.look, model.motion, swingValues(picture.swings), time);
    return { ...frame, face: { ...frame.face, openness: 1 } };
  }

  return {
    start,
    duration: end - start,
    frames() {
      frames ??= Array.from({ length: steps + 1 }, frameAt);
      return frames;
    },
  };
}
