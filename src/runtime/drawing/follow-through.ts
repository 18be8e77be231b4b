import { rigAt } from '../../engine/frame';
import { clamp, lerp } from '../../engine/math';
import { shownTraits } from '../../engine/poses';
import type { Situation } from '../../engine/situation';
import { advanceSwings, startSwings } from '../../engine/swing/state';
import type { Point } from '../../ports/geometry';
import { LONGEST_GAP_MS } from '../world/driver';
import type { Model, Picture } from '../world/model';

/** A move is spread over at most this long before it was reported. */
const MOVE_MS = 32;

/** Where travel that is known ahead has the pet at a time. */
export type Route = (time: number) => Pick<Situation, 'position' | 'rotation' | 'altitude'>;

/**
 * Steps the pendulums up to `time`, when the situation becomes `next`. A pet that stands unwatched skips this,
 * and its pendulums start again from rest when someone looks. With a `route`, that is the way it came.
 */
export function swingTo(
  model: Model,
  picture: Picture,
  next: Situation,
  time: number,
  watched: boolean,
  route?: Route | null,
): void {
  const { situation, look, swungAt } = picture;
  const ownTravel = ({ x, y }: Point) => ({ x: x - model.drift.x, y: y - model.drift.y });
  const to = ownTravel(next.position);
  const from = picture.travel ?? to;
  const teleports =
    shownTraits(next).fades === 'in' || next.character !== situation.character || next.size !== situation.size;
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
        const passed = route?.(at);
        const position = passed
          ? ownTravel(passed.position)
          : { x: lerp(from.x, to.x, along), y: lerp(from.y, to.y, along) };
        const { size, rotation, facing } = { ...situation, ...passed };
        return { rig: rigAt(situation, look, model.motion, at), position, size, rotation, facing };
      },
      time,
    );
  }
  picture.swungAt = time;
  picture.travel = to;
}
