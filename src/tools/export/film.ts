import { lerp } from '../../engine/math';
import { pathBounds } from '../../engine/path';
import type { Frame } from '../../ports/frame';
import type { Rect } from '../../ports/geometry';
import { IDENTITY, type Matrix, multiply, place } from '../../render/matrix';
import { type Painting, paintingOf } from '../../render/paint';
import { isMirrored } from '../../render/scene/joints';
import { gap, type Layer, layersOf, type Rider, type Step, stepOf } from '../../render/scene/layers';
import type { Leaf, Placing, SceneNode } from '../../render/scene/node';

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

/** A placing at one of a film's frames. */
export interface FilmKey extends Placing {
  readonly index: number;
  /** Whether it stays as it is until the next key, and then jumps. */
  readonly holds: boolean;
}

/** A node that stays this near to its neighbour's way, in art units, moves with it. */
const SLACK = 0.55;
/** A file needs no key where blending its neighbours comes this near, in art units. */
const NEAR_ENOUGH = 0.3;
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

/** A face changes its shape, so each drawing of each of its features is a group that shows only in its own frames. */
function featuresOf({ node }: Rider, steps: readonly Step[]): Group[] {
  const groups = new Map<string, { order: number; placings: Placing[]; box: Rect; items: Drawn[] }>();
  steps.forEach(({ frame }, index) => {
    node.leaves(frame).forEach((leaf, order) => {
      const { key, ink, matrix = IDENTITY } = leaf;
      const name = JSON.stringify([key, ink.path, ink.fill, ink.strokeWidth?.toFixed(2), ink.opacity?.toFixed(1)]);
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

function groupOf({ placings, riders, fades, box }: Layer, steps: readonly Step[]): Group {
  const items = riders.flatMap((rider): (Group | Drawn)[] => {
    const { node, step, intoLayer } = rider;
    const { matrix, opacity } = node.place(step.frame, step.joints);
    const seat = multiply(intoLayer, matrix);
    if (node.isFace) return [{ placings: fixed(seat, steps.length), box: WHOLE, items: featuresOf(rider, steps) }];
    const drawnAt = (outer: Matrix) =>
      node
        .leaves(step.frame)
        .map((leaf) => drawnOf(leaf, step.frame, multiply(outer, leaf.matrix ?? IDENTITY), fades ? 1 : opacity));
    // A bent drawing is the same in every pose that shows it, wherever it sits, so a file can store it once.
    return node.box
      ? [{ placings: fixed(seat, steps.length), box: node.box, items: drawnAt(IDENTITY) }]
      : drawnAt(seat);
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
    const group = groupOf(layer, steps);
    if (!layer.isOnBody || !isMirrored(frames[0] as Frame)) return group;
    // Players blend mirrored matrices badly, so the mirror is a group of its own.
    const placings = group.placings.map(({ matrix, opacity }) => ({ matrix: multiply(MIRROR, matrix), opacity }));
    return { placings: fixed(MIRROR, steps.length), box: WHOLE, items: [{ ...group, placings }] };
  });
}

/** The placings that a file must hold for a player to blend the rest from. There is one if the group never moves. */
export function keysOf(placings: readonly Placing[], box: Rect, grain: number): FilmKey[] {
  const at = (index: number) => placings[index] as Placing;
  const jumps = (index: number) => Math.abs(at(index).opacity - (placings[index + 1] ?? at(index)).opacity) > 0.9;
  const isNear = (index: number, from: Placing, to: Placing, share: number) => {
    const { matrix, opacity } = at(index);
    const blended = from.matrix.map((value, i) => lerp(value, to.matrix[i] as number, share)) as unknown as Matrix;
    const isUnseen = !opacity && !from.opacity && !to.opacity;
    return (
      isUnseen ||
      (Math.abs(opacity - lerp(from.opacity, to.opacity, share)) < 0.06 &&
        gap(box, matrix, blended) < grain * NEAR_ENOUGH)
    );
  };
  const spans = (from: number, to: number, end: Placing) =>
    placings.slice(from, to + 1).every((_, i) => isNear(from + i, at(from), end, i / (to - from || 1)));

  const last = placings.length - 1;
  if (spans(0, last, at(0))) return [{ ...at(0), index: 0, holds: true }];
  const keys: FilmKey[] = [];
  for (let from = 0; ; ) {
    let to = from;
    while (to < last && !jumps(to) && spans(from, to + 1, at(to + 1))) to++;
    const holds = jumps(to) && spans(from, to, at(from));
    keys.push({ ...at(from), index: from, holds });
    if (from === last) return keys;
    from = holds ? to + 1 : to;
  }
}
