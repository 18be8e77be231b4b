import { clamp, lerp, smooth } from '../../../engine/math';
import { memo } from '../../../engine/memo';
import { WEIGHTS_ACROSS as ACROSS } from '../../../formats/character/limits';
import type { Weights } from '../../../ports/character';
import { type Cells, pointOf } from '../cells';
import type { Figure } from './figure';

/** A value for each node of the skin. The nodes lie one art unit apart, in rows from the top. */
export type Values = Float32Array;

const NODES = ACROSS * ACROSS;
/** Each round of the solver overshoots by this factor, which makes it settle in far fewer rounds. */
const OVERSHOOT = 1.9;
const MOST_ROUNDS = 600;

export function nodeOf(cell: number): number {
  const { x, y } = pointOf(cell);
  return Math.round(y) * ACROSS + Math.round(x);
}

function nodesOf(cells: Cells): Set<number> {
  const nodes = new Set<number>();
  let last = -1;
  for (const cell of cells) {
    // Neighbouring cells mostly share a node.
    const node = nodeOf(cell);
    if (node !== last) nodes.add(node);
    last = node;
  }
  return nodes;
}

const around = (node: number): number[] =>
  [node - ACROSS, node + ACROSS, node % ACROSS ? node - 1 : -1, (node + 1) % ACROSS ? node + 1 : -1].filter(
    (next) => next >= 0 && next < NODES,
  );

/** For every node, the nearest of some nodes. */
function nearestOf(nodes: ReadonlySet<number>): Int32Array {
  const nearest = new Int32Array(NODES).fill(-1);
  const gap = (a: number, b: number) =>
    ((a % ACROSS) - (b % ACROSS)) ** 2 + (Math.floor(a / ACROSS) - Math.floor(b / ACROSS)) ** 2;
  const waiting = [...nodes];
  for (const node of nodes) nearest[node] = node;
  for (const node of waiting) {
    const source = nearest[node] as number;
    for (const next of around(node)) {
      if (nearest[next] !== -1 && gap(next, source) >= gap(next, nearest[next] as number)) continue;
      nearest[next] = source;
      waiting.push(next);
    }
  }
  return nearest;
}

/** Gives weights that are 1 on some cells of a figure and 0 on others, and change as gently as they can in between. */
export type Solver = (full: Cells, none: Cells) => Values;

/** The weights spread through the figure only, so an arm takes nothing from the hip that it hangs beside. */
export function solverFor({ cells, islands, ground }: Figure): Solver {
  const inside = nodesOf(cells);
  const links = [...inside].map((node) => ({ node, others: around(node).filter((next) => inside.has(next)) }));
  const toFigure = nearestOf(inside);
  // What is drawn apart moves in one piece, with the place that it is nearest to. A caption below stays on the ground.
  const anchors = new Map([...inside].map((node) => [node, node]));
  for (const island of islands) {
    const nodes = [...nodesOf(island)].filter((node) => !inside.has(node));
    const anchor = toFigure[nodes[nodes.length >> 1] ?? 0] as number;
    const isCaption = island.some((cell) => pointOf(cell).y > ground);
    for (const node of nodes) anchors.set(node, isCaption ? -1 : anchor);
  }
  const sources = nearestOf(new Set(anchors.keys())).map((node) => anchors.get(node) as number);

  return (full, none) => {
    const [ones, zeros] = [nodesOf(full), nodesOf(none)];
    const values = new Float32Array(NODES);
    for (const node of ones) values[node] = zeros.has(node) ? 0 : 1;
    const free = links.filter(({ node, others }) => others.length && !ones.has(node) && !zeros.has(node));
    for (let round = 0, change = 1; round < MOST_ROUNDS && change > 1e-4; round++) {
      change = 0;
      for (const { node, others } of free) {
        let sum = 0;
        for (const other of others) sum += values[other] as number;
        const step = OVERSHOOT * (sum / others.length - (values[node] as number));
        (values[node] as number) += step;
        change = Math.max(change, Math.abs(step));
      }
    }
    // Easing the ends takes the kink out of an outline where the bend begins.
    const eased = (value: number) => lerp(clamp(value, 0, 1), smooth(value), 0.7);
    return Float32Array.from(sources, (source) => eased(values[source] ?? 0));
  };
}

/** A value for each node, from its place. */
export const valuesBy = (valueAt: (x: number, y: number) => number): Values =>
  Float32Array.from({ length: NODES }, (_, node) => valueAt(node % ACROSS, Math.floor(node / ACROSS)));

const paintedNodes = memo(({ cells, islands }: Figure) => [...nodesOf(cells.concat(...islands))]);

/** Room around a limb for its outline's curves, in art units. */
const MARGIN = 4;

/**
 * Values as the format stores them. A point outside the rows takes the weight at their edge, so with `isLocal` they
 * are framed with zeros.
 */
export function storedWeights(values: Values, figure: Figure, isLocal: boolean): Weights {
  const nodes = paintedNodes(figure).filter((node) => !isLocal || (values[node] as number) > 0.002);
  const span = (places: number[]) =>
    [Math.max(0, Math.min(ACROSS, ...places) - MARGIN), Math.min(ACROSS - 1, Math.max(0, ...places) + MARGIN)] as const;
  const [left, right] = span(nodes.map((node) => node % ACROSS));
  const [top, bottom] = span(nodes.map((node) => Math.floor(node / ACROSS)));
  if (!nodes.length) return { x: 0, y: 0, rows: ['00'] };
  const isFrame = (at: number, first: number, last: number) =>
    isLocal && (at === first || at === last) && at % (ACROSS - 1) > 0;
  const rows: string[] = [];
  for (let y = top; y <= bottom; y++) {
    let row = '';
    for (let x = left; x <= right; x++) {
      const value = isFrame(x, left, right) || isFrame(y, top, bottom) ? 0 : (values[y * ACROSS + x] as number);
      row += Math.round(255 * value)
        .toString(16)
        .padStart(2, '0');
    }
    rows.push(row);
  }
  return { x: left, y: top, rows };
}
