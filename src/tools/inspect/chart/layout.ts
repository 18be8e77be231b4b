import type { AnyStateNode } from 'xstate';
import type { Point, Rect } from '../../../ports/geometry';
import { around, type Stroke } from './clutter';
import { isInitial } from './describe';
import { LINE_HEIGHT, NAME_HEIGHT, NAME_SIZE, PADDING, widthOf } from './metrics';
import type { Size } from './placing';
import type { Work } from './search';
import { createSolver, type Solver } from './solve';
import solved from './solved.json';
import { type Line, type Link, type Wiring, wiringOf } from './wiring';

export interface Arrow {
  /** Its start, the middle of its label, and its tip. */
  readonly points: readonly [Point, Point, Point];
  readonly lines: readonly Line[];
  readonly label: Rect;
}

/** A state, placed within its parent. All that it holds is placed from its own top left corner. */
export interface Box extends Rect {
  readonly node: AnyStateNode;
  readonly notes: readonly Line[];
  readonly children: readonly Box[];
  readonly arrows: readonly Arrow[];
  /** Where the arrows start that leave from whichever child is active. */
  readonly any: Rect | null;
}

type Contents = Pick<Box, 'children' | 'arrows' | 'any'> & { readonly bounds: Rect };

/** A region should fit a pane of this size on a laptop. */
const PANE = { width: 660, height: 450 };
const NESTED = { width: 420, height: 260 };
const ANY = { width: 34, height: 18 };

const sizeOf = (lines: readonly Line[]) => ({
  width: Math.max(0, ...lines.map(({ text }) => widthOf(text))),
  height: lines.length * LINE_HEIGHT,
});

/** Lays out the children of one state. */
function* arrangeLevel(boxes: Box[], links: Link[], room: Size, solve: Solver): Work<Contents> {
  const hasAny = links.some(({ from }) => !from);
  const sizes = [...boxes, ...(hasAny ? [ANY] : [])].map(({ width, height }) => ({ width, height }));
  const indexOf = (state: AnyStateNode | null) =>
    state ? boxes.findIndex(({ node }) => node === state) : boxes.length;
  const edges = links.map(({ from, to, lines }) => {
    const { width, height } = sizeOf(lines);
    return { from: indexOf(from), to: indexOf(to), width: width + 6, height: height + 2 };
  });
  const pieces = yield* solve({ boxes: sizes, edges, room });
  const rects = pieces.map(({ rect }) => rect);
  return {
    bounds: around(pieces),
    children: boxes.map((box, i) => ({ ...box, ...rects[i] })),
    any: (hasAny && rects[boxes.length]) || null,
    arrows: pieces.slice(sizes.length).map(({ rect, strokes }, i) => {
      const [tail, head] = strokes as [Stroke, Stroke];
      return { points: [tail.start, tail.end, head.start], label: rect, lines: (links[i] as Link).lines };
    }),
  };
}

function* layOut(node: AnyStateNode, wiring: Wiring, room: Size, solve: Solver): Work<Box> {
  const notes = wiring.notes.get(node) ?? [];
  const text = sizeOf(notes);
  const head = {
    width: Math.max(widthOf(node.key, NAME_SIZE) * 1.1 + (isInitial(node) ? 9 : 0), text.width) + 2 * PADDING,
    height: NAME_HEIGHT + (text.height && text.height + 2),
  };
  const boxes: Box[] = [];
  for (const child of Object.values(node.states)) boxes.push(yield* layOut(child, wiring, NESTED, solve));
  if (!boxes.length) return { node, notes, x: 0, y: 0, ...head, children: [], arrows: [], any: null };

  const { bounds, ...inner } = yield* arrangeLevel(boxes, wiring.links.get(node) ?? [], room, solve);
  const width = Math.max(head.width, bounds.width + 2 * PADDING);
  const moved = <T extends Point>(item: T): T => ({
    ...item,
    x: item.x - bounds.x + (width - bounds.width) / 2,
    y: item.y - bounds.y + head.height + 2,
  });
  return {
    node,
    notes,
    x: 0,
    y: 0,
    width,
    height: head.height + 2 + bounds.height + PADDING,
    children: inner.children.map(moved),
    arrows: inner.arrows.map((arrow) => ({
      ...arrow,
      points: [moved(arrow.points[0]), moved(arrow.points[1]), moved(arrow.points[2])],
      label: moved(arrow.label),
    })),
    any: inner.any && moved(inner.any),
  };
}

/** Lays out any state of any machine, with all that is inside it. */
export const layOutWith = (solve: Solver, top: AnyStateNode): Work<Box> => layOut(top, wiringOf(top), PANE, solve);

/** A search takes seconds, so scripts/diagrams.mjs saves its answers for our own charts in solved.json. */
const solveInPage = /* @__PURE__ */ createSolver(solved, 3);
const layouts = /* @__PURE__ */ new WeakMap<AnyStateNode, Box | Work<Box>>();

/** A state's layout, made once. Told to pause, it goes on at the next call. */
export function layoutOf(top: AnyStateNode): Box;
export function layoutOf(top: AnyStateNode, pause: () => boolean): Box | null;
export function layoutOf(top: AnyStateNode, pause = () => false): Box | null {
  let layout = layouts.get(top) ?? layOutWith(solveInPage, top);
  while ('next' in layout && !pause()) layout = layout.next().value ?? layout;
  layouts.set(top, layout);
  return 'next' in layout ? null : layout;
}
