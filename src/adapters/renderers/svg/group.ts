import type { Frame } from '../../../ports/frame';
import { type Matrix, multiply, place } from '../../../render/matrix';
import type { Leaf, Placing } from '../../../render/scene/node';
import { create, keep, setChildren, type Tracked, write } from './elements';
import { createLeaf, paintLeaf } from './paint';

/** A node of the scene in the page, as two nested groups. */
export interface Group {
  /** The outer one: it holds what a gaze or a voice adds to the plan. */
  readonly signal: Tracked;
  /** The inner one: it is placed by each frame, or moved by the compositor. */
  readonly plan: Tracked;
  leaves: Map<string, Tracked>;
  /** What its leaves were last drawn from. */
  drawn: readonly unknown[];
}

export function createGroup(): Group {
  const [signal, plan] = [create('g'), create('g')];
  signal.element.append(plan.element);
  return { signal, plan, leaves: new Map(), drawn: [] };
}

/** Groups are scaled down as much as their contents are scaled up, so they need more digits than a path does. */
export const transformOf = (matrix: Matrix): string =>
  `matrix(${matrix.map((value) => Math.round(value * 1e4) / 1e4)})`;

/** The styles that put a group in its place, when its contents are drawn `zoom` times too large. */
export const stylesOf = ({ matrix: [a, b, c, d, e, f], opacity }: Placing, zoom: number, outerZoom: number) => {
  const scale = outerZoom / zoom;
  return {
    transform: transformOf([a * scale, b * scale, c * scale, d * scale, e * outerZoom, f * outerZoom]),
    opacity: Math.round(opacity * 100) / 100,
  };
};

export function drawLeaves(group: Group, leaves: readonly Leaf[], frame: Frame, zoom: number): void {
  const drawn = [leaves, frame.colors, frame.character, frame.size, zoom];
  if (drawn.every((value, i) => value === group.drawn[i])) return;
  group.drawn = drawn;
  const inks = new Map(leaves.map(({ key, ink }) => [key, ink]));
  group.leaves = keep(group.leaves, [...inks.keys()], (key) => createLeaf(inks.get(key) as Leaf['ink']));
  const enlarge = place(0, 0, zoom);
  for (const { key, ink, matrix } of leaves) {
    const leaf = group.leaves.get(key) as Tracked;
    paintLeaf(leaf, ink, frame);
    write(leaf, { transform: transformOf(matrix ? multiply(enlarge, matrix) : enlarge) });
  }
  setChildren(group.plan, [...group.leaves.values()]);
}
