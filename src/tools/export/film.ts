import { memo } from '../../engine/memo';
import { pathBounds } from '../../engine/path';
import type { Frame } from '../../ports/frame';
import type { Rect } from '../../ports/geometry';
import { IDENTITY, type Matrix, multiply, place } from '../../render/matrix';
import { type Painting, paintingOf } from '../../render/paint';
import { isMirrored } from '../../render/scene/joints';
import { type Layer, layersOf, type Rider, type Step, stepOf } from '../../render/scene/layers';
import type { Leaf, Placing, SceneNode } from '../../render/scene/node';
import { swungShapes } from './swung';

/** One path of a film, which never changes. */
export interface Drawn extends Painting {
  readonly path: string;
  readonly matrix: Matrix;
  readonly opacity: number;
}

/** Things that move as one, back to front. */
export interface Group {
  /** One for each frame, in the units of the group that holds it. */
  readonly placings: readonly Placing[];
  /** What it holds, in its own units. */
  readonly box: Rect;
  readonly items: readonly (Group | Drawn)[];
}

/** A node that stays this near to its neighbour's way, in art units, moves with it. */
const SLACK = 0.3;
/** How far from its true shape something that swings may be shown, in art units. */
const SWING_SLACK = 0.7;
/** A mouth that talks has a drawing for each of this many openings. */
const OPENINGS = 3;
const WHOLE: Rect = { x: 0, y: 0, width: 100, height: 100 };
const MIRROR = place(100, 0, -1, 1);

const fixed = (matrix: Matrix, count: number, opacity = 1): Placing[] => Array(count).fill({ matrix, opacity });

const drawnOf = ({ ink }: Leaf, frame: Frame, matrix: Matrix, opacity = 1): Drawn => ({
  ...paintingOf(ink, frame),
  path: ink.path,
  matrix,
  opacity: opacity * (ink.opacity ?? 1),
});

const drawingOf = (node: SceneNode, frame: Frame, outer: Matrix, opacity: number): Drawn[] =>
  node.leaves(frame).map((leaf) => drawnOf(leaf, frame, multiply(outer, leaf.matrix ?? IDENTITY), opacity));

const bentDrawingsOf = memo((_: SceneNode) => memo((_: Frame['colors']): { items?: Drawn[] } => ({})));

/** The frame with its face in one of a few shapes, since a file holds a drawing for each. */
function simplified(frame: Frame): Frame {
  const { lips, talking } = frame.face;
  const rounded = (value: number) => Math.round(value * OPENINGS) / OPENINGS;
  const shaped = { ...lips, open: rounded(lips.open), bend: rounded(lips.bend) };
  return talking ? { ...frame, face: { ...frame.face, lips: shaped } } : frame;
}

/** A round eye is a line of no length, so the line's width counts too. */
function inkBounds({ path, strokeWidth = 0 }: Leaf['ink']): Rect {
  const { x, y, width, height } = pathBounds(path);
  return { x: x - strokeWidth / 2, y: y - strokeWidth / 2, width: width + strokeWidth, height: height + strokeWidth };
}

const nameOf = ({ key, ink }: Leaf): string =>
  `${key} ${ink.fill} ${Math.round(100 * (ink.strokeWidth ?? 0))} ${Math.round(10 * (ink.opacity ?? 1))} ${ink.path}`;

/** A face changes its shape, so each drawing of each of its features is a group that shows only in its own frames. */
function featuresOf({ node }: Rider, steps: readonly Step[]): Group[] {
  const groups = new Map<string, { order: number; placings: Placing[]; box: Rect; items: Drawn[] }>();
  // A figure that bends has a face for each of its drawings. While one is hidden, it stays as it was.
  let { frame } = steps.find(({ scene }) => scene.includes(node)) as Step;
  const leavesOf = memo((frame: Frame) => node.leaves(frame).map((leaf) => ({ leaf, name: nameOf(leaf) })));
  steps.forEach((step, index) => {
    if (step.scene.includes(node)) frame = step.frame;
    leavesOf(frame).forEach(({ leaf, name }, order) => {
      const { ink, matrix = IDENTITY } = leaf;
      const group = groups.get(name) ?? {
        order,
        placings: fixed(matrix, steps.length, 0),
        box: inkBounds(ink),
        items: [drawnOf(leaf, frame, IDENTITY)],
      };
      group.placings[index] = { matrix, opacity: 1 };
      groups.set(name, group);
    });
  });
  return [...groups.values()].sort((a, b) => a.order - b.order);
}

/** The shapes of a node that swings. Each of several is a group that shows only in its own frames. */
function swingingOf({ node, step }: Rider, seat: Matrix, steps: readonly Step[], grain: number): (Group | Drawn)[] {
  const frames = steps.map(({ frame }) => frame);
  const shown = swungShapes(node, frames, grain * SWING_SLACK);
  const leant = multiply(seat, node.lean?.(step.frame) as Matrix);
  const groups = [...new Set(shown)].map((shape) => ({
    placings: shown.map((each) => ({ matrix: IDENTITY, opacity: Number(each === shape) })),
    box: WHOLE,
    items: shape.leaves.map((leaf) => drawnOf(leaf, step.frame, multiply(leant, shape.unlean))),
  }));
  return groups.length > 1 ? groups : groups.flatMap(({ items }) => items);
}

function groupOf({ placings, riders, fades, box }: Layer, steps: readonly Step[], grain: number): Group {
  const items = riders.flatMap((rider): (Group | Drawn)[] => {
    const { node, step, intoLayer } = rider;
    const { matrix, opacity } = node.place(step.frame, step.joints);
    const seat = multiply(intoLayer, matrix);
    if (node.isFace) return [{ placings: fixed(seat, steps.length), box: WHOLE, items: featuresOf(rider, steps) }];
    if (node.lean) return swingingOf(rider, seat, steps, grain);
    const shown = fades ? 1 : opacity;
    if (!node.box) return drawingOf(node, step.frame, seat, shown);
    // A bent drawing is the same in every pose that shows it, wherever it sits, so a file can store it once.
    const known = bentDrawingsOf(node)(step.frame.colors);
    known.items ??= drawingOf(node, step.frame, IDENTITY, shown);
    return [{ placings: fixed(seat, steps.length), box: node.box, items: known.items }];
  });
  return { placings, box, items };
}

/** Does all of a piece of work that could have been done in steps. */
export function finish<Result>(work: Generator<void, Result>): Result {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

/**
 * Some frames as one picture whose groups move: the same layers that the compositor plays in a page. A `grain` above 1
 * allows that many times the usual error, for a smaller file.
 */
export function filmOf(frames: readonly Frame[], scenes: readonly (readonly SceneNode[])[], grain = 1): Group[] {
  const steps = frames.map((frame, i) => stepOf(simplified(frame), scenes[i] as SceneNode[]));
  return finish(layersOf(steps, grain * SLACK)).map((layer) => {
    const group = groupOf(layer, steps, grain);
    if (!layer.isOnBody || !isMirrored(frames[0] as Frame)) return group;
    // Players blend mirrored matrices badly, so the mirror is a group of its own.
    const placings = group.placings.map(({ matrix, opacity }) => ({ matrix: multiply(MIRROR, matrix), opacity }));
    return { placings: fixed(MIRROR, steps.length), box: WHOLE, items: [{ ...group, placings }] };
  });
}
