import type { Frame } from '../../../ports/frame';
import { matrixText } from '../../../render/matrix';
import type { Leaf } from '../../../render/scene/node';
import { create, keep, setChildren, type Tracked, write } from './elements';
import { createLeaf, paintLeaf } from './paint';

/** A node of the scene in the page. */
export interface Group extends Tracked {
  leaves: Map<string, Tracked>;
  /** The leaves that it last drew, and all else that their paint depends on. */
  drawn: readonly Leaf[];
  look: readonly unknown[];
}

export const createGroup = (): Group => ({ ...create('g'), leaves: new Map(), drawn: [], look: [] });

export function drawLeaves(group: Group, leaves: readonly Leaf[], frame: Frame): void {
  const look = [frame.colors, frame.character, frame.size];
  const looksAlike = look.every((value, i) => value === group.look[i]);
  const before = looksAlike ? group.drawn : [];
  if (leaves === before) return;
  Object.assign(group, { look, drawn: leaves });
  const inks = new Map(leaves.map(({ key, ink }) => [key, ink]));
  group.leaves = keep(group.leaves, [...inks.keys()], (key) => createLeaf(inks.get(key) as Leaf['ink']));
  leaves.forEach(({ key, ink, matrix }, i) => {
    const leaf = group.leaves.get(key) as Tracked;
    // Most of a face only moves.
    if (before[i]?.ink !== ink || before[i].key !== key) paintLeaf(leaf, ink, frame);
    write(leaf, { transform: matrix ? matrixText(matrix) : 'none' });
  });
  setChildren(group, [...group.leaves.values()]);
}
