import { KEY_THROW } from '../../engine/flight';
import { distance } from '../../engine/math';
import { throwVelocity, withSample } from '../../engine/release';
import { shakeBy, UNSHAKEN } from '../../engine/shake';
import { selectState } from '../../machines/select';
import type { Point } from '../../ports/geometry';
import type { Facing } from '../../vocabulary';
import { locate } from '../world/travel';
import type { World } from '../world/world';

const DRAG_THRESHOLD_PX = 2;
/** When the pet cannot be dragged, a finger may move this far and still tap. */
const TAP_SLOP_PX = 10;
/** Less than this against the last direction is jitter, not a reversal. */
const REVERSAL_PX = 4;

const stateOf = ({ chart }: World) => selectState(chart.getSnapshot());
const spotOf = (world: World) => locate(world.model, stateOf(world).body, world.timeline.now);
const sideOf = (dx: number): Facing => (dx < 0 ? 'left' : 'right');

function shakes({ model, timeline }: World, side: Facing): boolean {
  const [shake, dizzies] = shakeBy(model.shake, side, timeline.now);
  model.shake = shake;
  return dizzies;
}

export function cancel(world: World, id?: number): void {
  const { model, chart } = world;
  if (!model.pointer || (id ?? model.pointer.id) !== model.pointer.id) return;
  spotOf(world);
  model.pointer = null;
  chart.send({ type: 'pointer.cancel' });
}

export function press(world: World, id: number, { x, y }: Point): void {
  const { model, chart, timeline } = world;
  // If this pointer is still down, its release was lost, so that gesture is ended first.
  cancel(world, id);
  if (model.pointer) return;
  const spot = spotOf(world);
  const offset = { x: spot.x - x, y: spot.y - y };
  model.pointer = { id, pressedAt: { x, y }, offset, samples: [{ x, y, time: timeline.now }], extreme: x };
  model.shake = UNSHAKEN;
  chart.send({ type: 'pointer.down' });
}

export function move(world: World, id: number, { x, y }: Point): void {
  const { model, chart, timeline } = world;
  const { pointer } = model;
  if (pointer?.id !== id) return;
  pointer.samples = withSample(pointer.samples, { x, y, time: timeline.now });

  const { gesture, body } = stateOf(world);
  const threshold = model.stage.fixed || body === 'away' ? TAP_SLOP_PX : DRAG_THRESHOLD_PX;
  if (gesture === 'pressed' && distance({ x, y }, pointer.pressedAt) >= threshold) chart.send({ type: 'pointer.drag' });

  const side = sideOf(x - pointer.extreme);
  if (side !== model.shake.side && Math.abs(x - pointer.extreme) < REVERSAL_PX) return;
  pointer.extreme = x;
  if (shakes(world, side)) chart.send({ type: 'pointer.shake' });
}

export function release(world: World, id: number, point: Point): void {
  const { model, chart, timeline } = world;
  const { pointer } = model;
  if (pointer?.id !== id) return;
  // A release at the last sample's place is not added as a sample: it would hide a pause, and turn a drop into a throw.
  const last = pointer.samples.at(-1);
  if (last?.x !== point.x || last.y !== point.y) move(world, id, point);
  const dx = point.x - spotOf(world).x;
  // A tap turns the pet toward the press, but not while it walks.
  const side =
    Math.abs(dx) < DRAG_THRESHOLD_PX || chart.getSnapshot().hasTag('walking') ? stateOf(world).facing : sideOf(dx);
  model.pointer = null;
  chart.send({ type: 'pointer.up', side, launch: throwVelocity(pointer.samples, timeline.now) ?? 'drop' });
}

/** Follows the pointer with the eyes. The chart is told only when the pointer crosses the pet's centre. */
export function watch(world: World, point: Point | null): void {
  const { model, chart } = world;
  model.gaze = point;
  const dx = point ? point.x - spotOf(world).x : 0;
  if (Math.abs(dx) < DRAG_THRESHOLD_PX) return;
  const cross = { type: 'pointer.cross', side: sideOf(dx), shakes: false } as const;
  const turned = cross.side === chart.getSnapshot().context.facing;
  if ((turned && model.shake.side === cross.side) || !chart.getSnapshot().can(cross)) return;
  chart.send({ ...cross, shakes: shakes(world, cross.side) });
}

export function pressKey(world: World, key: string, shift: boolean): void {
  const { chart } = world;
  if (key === 'Enter' || key === ' ') chart.send({ type: 'key.enter' });
  if (key !== 'ArrowLeft' && key !== 'ArrowRight') return;
  const sign = key === 'ArrowLeft' ? -1 : 1;
  const side = sideOf(sign);
  const arrow = {
    type: 'key.arrow',
    side,
    shakes: false,
    launch: shift ? { x: sign * KEY_THROW.x, y: KEY_THROW.y } : null,
  } as const;
  spotOf(world);
  if (chart.getSnapshot().can(arrow)) chart.send({ ...arrow, shakes: shakes(world, side) });
}
