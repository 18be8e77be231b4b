import type { AnyStateNode } from 'xstate';
import type { Point } from '../../src/ports/geometry';
import { type Box, LINE_HEIGHT, type Line, NAME_HEIGHT, NAME_SIZE, PADDING } from '../../src/tools/inspect/chart/box';
import { actionsText, pathText } from '../../src/tools/inspect/chart/describe';
import { type Arrangement, arrangements } from './arrange';
import { widthOf } from './text-width';
import { type Wiring, wiringOf } from './wiring';

const ANY = { width: 34, height: 18 };
/** The inspector's pane on a laptop. */
const PANE = { width: 620, height: 560 };

const sizeOf = (lines: readonly Line[]) => ({
  width: Math.max(0, ...lines.map(({ text }) => widthOf(text))),
  height: lines.length * LINE_HEIGHT,
});

/** How much a box must shrink to fit the pane. Among those that fit, the smaller is better. */
const costOf = ({ width, height }: Box) => Math.max(width / PANE.width, height / PANE.height) + (width * height) / 1e7;
const least = (boxes: Box[], cost: (box: Box) => number) => boxes.reduce((a, b) => (cost(b) < cost(a) ? b : a));

/** The shapes that a parent tries for its children. */
const PREFERENCES: ((box: Box) => number)[] = [costOf, ({ width }) => width, ({ height }) => height];

function kindOf(node: AnyStateNode): Box['kind'] {
  if (node.parent?.type === 'parallel') return 'region';
  if (node.type === 'final') return 'final';
  return node.parent?.initial.target.includes(node) ? 'initial' : undefined;
}

function hintOf(node: AnyStateNode): string {
  const parts = { entry: actionsText(node.entry), exit: actionsText(node.exit) };
  const actions = Object.entries(parts).map(([when, text]) => text && `${when} / ${text}`);
  return [pathText(node), node.description, ...actions].filter(Boolean).join('\n');
}

/** A state's name and notes, without the states inside it. */
function headOf(node: AnyStateNode, notes: readonly Line[] = []): Box {
  const text = sizeOf(notes);
  const kind = kindOf(node);
  const name = Math.ceil(widthOf(node.key, NAME_SIZE) * 1.1) + (kind === 'initial' ? 9 : 0);
  return {
    name: node.key,
    path: pathText(node),
    hint: hintOf(node),
    kind,
    notes,
    x: 0,
    y: 0,
    width: Math.max(name, text.width) + 2 * PADDING,
    height: NAME_HEIGHT + (text.height && text.height + 2),
    children: [],
    arrows: [],
  };
}

function fill(head: Box, children: Box[], labels: Line[][], inside: Arrangement): Box {
  const width = Math.max(head.width, inside.width + 2 * PADDING);
  const moved = <T extends Point>(item: T): T => ({
    ...item,
    x: item.x + Math.round((width - inside.width) / 2),
    y: item.y + head.height + 2,
  });
  const places = inside.boxes.map(moved);
  return {
    ...head,
    width,
    height: head.height + 2 + inside.height + PADDING,
    children: children.map((box, i) => ({ ...box, ...places[i] })),
    arrows: inside.edges.map(({ points, label }, i) => ({
      points: points.map(moved),
      label: moved(label),
      lines: labels[i],
    })),
    any: places[children.length],
  };
}

/** The ways in which a state can be drawn, with all that is inside it. */
async function choicesFor(node: AnyStateNode, wiring: Wiring): Promise<Box[]> {
  const head = headOf(node, wiring.notes.get(node));
  const states = Object.values(node.states);
  if (!states.length) return [head];

  const links = wiring.links.get(node) ?? [];
  const labels = links.map(({ lines }) => lines);
  const edges = links.map(({ from, to, lines }) => {
    const { width, height } = sizeOf(lines);
    const start = from ? states.indexOf(from) : states.length;
    return { from: start, to: states.indexOf(to), width: width + 6, height: height + 2 };
  });
  const inner = await Promise.all(states.map((state) => choicesFor(state, wiring)));
  const isFlat = inner.every((choices) => choices.length === 1);
  const tries = (isFlat ? [costOf] : PREFERENCES).map(async (cost) => {
    const children = inner.map((choices) => least(choices, cost));
    const boxes = links.some(({ from }) => !from) ? [...children, ANY] : children;
    return (await arrangements(boxes, edges)).map((inside) => fill(head, children, labels, inside));
  });
  return (await Promise.all(tries)).flat();
}

/** Lays out any state of any machine, in the shape that fits the inspector best. */
export const layOut = async (top: AnyStateNode): Promise<Box> => least(await choicesFor(top, wiringOf(top)), costOf);
