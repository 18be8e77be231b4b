import type { AnyStateNode } from 'xstate';
import { memo } from '../../../engine/memo';
import type { Point, Rect } from '../../../ports/geometry';
import { arrange } from './arrange';
import { isInitial } from './describe';
import { LINE_HEIGHT, NAME_HEIGHT, NAME_SIZE, PADDING, widthOf } from './metrics';
import { type Line, type Wiring, wiringOf } from './wiring';

export interface Arrow {
  /** From its start, through its label, to its tip. */
  readonly points: readonly Point[];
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

const ANY = { width: 34, height: 18 };

const sizeOf = (lines: readonly Line[]) => ({
  width: Math.max(0, ...lines.map(({ text }) => widthOf(text))),
  height: lines.length * LINE_HEIGHT,
});

function layOut(node: AnyStateNode, wiring: Wiring): Box {
  const notes = wiring.notes.get(node) ?? [];
  const text = sizeOf(notes);
  const head = {
    width: Math.max(widthOf(node.key, NAME_SIZE) * 1.1 + (isInitial(node) ? 9 : 0), text.width) + 2 * PADDING,
    height: NAME_HEIGHT + (text.height && text.height + 2),
  };
  const boxes = Object.values(node.states).map((child) => layOut(child, wiring));
  if (!boxes.length) return { node, notes, x: 0, y: 0, ...head, children: [], arrows: [], any: null };

  const links = wiring.links.get(node) ?? [];
  const indexOf = (state: AnyStateNode | null) => (state ? boxes.findIndex((box) => box.node === state) : boxes.length);
  const inside = arrange(
    links.some(({ from }) => !from) ? [...boxes, ANY] : boxes,
    links.map(({ from, to, lines }) => {
      const { width, height } = sizeOf(lines);
      return { from: indexOf(from), to: indexOf(to), width: width + 6, height: height + 2 };
    }),
  );
  const width = Math.max(head.width, inside.width + 2 * PADDING);
  const moved = <T extends Point>(item: T): T => ({
    ...item,
    x: item.x + (width - inside.width) / 2,
    y: item.y + head.height + 2,
  });
  const places = inside.boxes.map(moved);
  return {
    node,
    notes,
    x: 0,
    y: 0,
    width,
    height: head.height + 2 + inside.height + PADDING,
    children: boxes.map((box, i) => ({ ...box, ...places[i] })),
    arrows: inside.edges.map(({ points, label }, i) => ({
      points: points.map(moved),
      label: moved(label),
      lines: links[i]?.lines ?? [],
    })),
    any: places[boxes.length] ?? null,
  };
}

/** Lays out any state of any machine, with all that is inside it. */
export const layoutOf = memo((top: AnyStateNode): Box => layOut(top, wiringOf(top)));
