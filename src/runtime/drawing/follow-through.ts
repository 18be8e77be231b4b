import { rigAt } from '../../engine/frame';
import { clamp, lerp } from '../../engine/math';
import type { Situation } from '../../engine/situation';
import { advanceSwings, startSwings } from '../../engine/swing/state';
import { LONGEST_GAP_MS } from '../world/driver';
import type { Model, Picture } from '../world/model';

/** A move is spread over at most this long before it was reported. */
const MOVE_MS = 32;
/** Short of a gap, after which they would start from rest again. */
const RUN_UP_MS = LONGEST_GAP_MS - 8;

/** Starts the pendulums from rest, early enough to be under way by `time`. */
export function runUpTo(picture: Picture, time: number): void {
  picture.swungAt = time - RUN_UP_MS;
  picture.swings = startSwings(picture.situation.character, picture.swungAt);
}

/**
 * Steps the pendulums up to `time`, when the situation becomes `next`. A pet that stands unwatched skips this,
 * and its pendulums start again from rest when someone looks.
 */
export function swingTo(model: Model, picture: Picture, next: Situation, time: number, watched: boolean): void {
  const { situation, look, swungAt } = picture;
  const to = { x: next.position.x - model.drift.x, y: next.position.y - model.drift.y };
  const from = picture.travel ?? to;
  const teleports = next.pose === 'spawning' || next.character !== situation.character || next.size !== situation.size;
  if (!watched && !teleports && from.x === to.x && from.y === to.y) return;

  if (teleports || next.reducedMotion || time - swungAt > LONGEST_GAP_MS) {
    picture.swings = startSwings(next.character, time);
  } else {
    const span = clamp(time - swungAt, 1, MOVE_MS);
    picture.swings = advanceSwings(
      picture.swings,
      situation.character,
      (at) => {
        const along = clamp(1 + (at - time) / span, 0, 1);
        const position = { x: lerp(from.x, to.x, along), y: lerp(from.y, to.y, along) };
        const { size, rotation, facing } = situation;
        return { rig: rigAt(situation, look, model.motion, at), position, size, rotation, facing };
      },
      time,
    );
  }
  picture.swungAt = time;
  picture.travel = to;
}
