import { memo } from '../../engine/memo';
import { flattenPath, mapPath } from '../../engine/path';
import type { Frame } from '../../ports/frame';
import { apply, invert, type Matrix } from '../../render/matrix';
import type { Leaf, SceneNode } from '../../render/scene/node';
import { extremesOf } from '../pictures/extent';

/** A node that a swing bends, in one of its shapes. */
export interface Swung {
  readonly leaves: readonly Leaf[];
  /** Undoes the plain transform that comes nearest to this bend. */
  readonly unlean: Matrix;
  /** How far it then reaches in each direction, which tells how much it is curled. */
  readonly reaches: readonly number[];
}

/** Frames whose swings agree to this many steps of a parameter share a shape. */
const STEPS = 12;

const shapesOf = memo((_node: SceneNode) => new Map<string, Swung>());

/** The parameters that bend a node. */
function parametersOf(node: SceneNode, frame: Frame): string[] {
  const keys = node.leaves(frame).map(({ key }) => key);
  const parts = frame.character.parts.filter(({ id }) => keys.includes(`part:${id}`));
  const swings = frame.character.swings?.filter(({ targets }) => parts.some(({ id }) => targets.includes(id))) ?? [];
  const bending = [...swings.flatMap(({ motions }) => motions), ...parts.flatMap(({ keys }) => keys ?? [])];
  return bending.flatMap(({ parameters }) => parameters);
}

const tenths = (value: number) => Math.round(10 * value) / 10;

/** A shape that is only near the true one needs no second decimal. */
const coarsened = (leaf: Leaf): Leaf => ({
  ...leaf,
  ink: { ...leaf.ink, path: mapPath(leaf.ink.path, ({ x, y }) => ({ x: tenths(x), y: tenths(y) })) },
});

function swungOf(node: SceneNode, frame: Frame, parameters: readonly string[]): Swung {
  const steps = parameters.map((name) => Math.round(STEPS * (frame.swings[name] ?? 0)));
  const shapes = shapesOf(node);
  const known = shapes.get(`${steps}`);
  if (known) return known;
  const swings = Object.fromEntries(parameters.map((name, i) => [name, (steps[i] as number) / STEPS]));
  const leaves = node.leaves({ ...frame, swings }).map(coarsened);
  const unlean = invert(node.lean?.({ ...frame, swings }) as Matrix);
  const points = leaves.flatMap(({ ink }) => flattenPath(ink.path, 3).flat()).map((point) => apply(unlean, point));
  const swung = { leaves, unlean, reaches: extremesOf(points).map(({ reach }) => reach) };
  shapes.set(`${steps}`, swung);
  return swung;
}

const apart = (a: Swung, b: Swung): number =>
  a.reaches.reduce((most, reach, i) => Math.max(most, Math.abs(reach - (b.reaches[i] as number))), 0);

/**
 * The shape to show in each frame, for a node that a swing bends. A file can only lean a shape, which does not curl it,
 * so it holds as few as bring every frame within `slack` art units.
 */
export function swungShapes(node: SceneNode, frames: readonly Frame[], slack: number): Swung[] {
  const parameters = parametersOf(node, frames[0] as Frame);
  const wanted = frames.map((frame) => swungOf(node, frame, parameters));
  const chosen = new Map<Swung, Swung>();
  for (let left = [...new Set(wanted)]; left.length; left = left.filter((shape) => !chosen.has(shape))) {
    const served = left.map((shape) => left.filter((other) => !(apart(shape, other) > slack)));
    const best = served.reduce((best, { length }, i) => (length > (served[best] as Swung[]).length ? i : best), 0);
    for (const shape of served[best] as Swung[]) chosen.set(shape, left[best] as Swung);
  }
  return wanted.map((shape) => chosen.get(shape) as Swung);
}
