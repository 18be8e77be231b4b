import type { Frame } from '../../../ports/frame';
import { matrixText } from '../../../render/matrix';
import type { Leaf } from '../../../render/scene/node';
import { create, keep, setChildren, type Tracked, write } from './elements';
import { createLeaf, paintLeaf } from './paint';

/** A node of the scene in the page. */
export interface Group extends Tracked {
  leaves: Map<string, Tracked>;
  /** What its leaves were last drawn from. */
  drawn: readonly unknown[];
}

export const createGroup = (): Group => ({ ...create('g'), leaves: new Map(), drawn: [] });

export function drawLeaves(group: Group, leaves: readonly Leaf[], frame: Frame): void {
  const drawn = [leaves, frame.colors, frame.character, frame.size];
  if (drawn.every((value, i) => value === group.drawn[i])) return;
  group.drawn = drawn;
  const inks = new Map(leaves.map(({ key, ink }) => [key, ink]));
  group.leaves = keep(group.leaves, [...inks.keys()], (key) => createLeaf(inks.get(key) as Leaf['ink']));
  for (const { key, ink, matrix } of leaves) {
    const leaf = group.leaves.get(key) as Tracked;
    paintLeaf(leaf, ink, frame);
    write(leaf, { transform: matrix ? matrixText(matrix) : 'none' });
  }
  setChildren(group, [...group.leaves.values()]);
}
