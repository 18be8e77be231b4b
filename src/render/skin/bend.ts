import { distance } from '../../engine/math';
import { memo } from '../../engine/memo';
import type { Character, PartImage } from '../../ports/character';
import type { Frame } from '../../ports/frame';
import type { Point, Rect } from '../../ports/geometry';
import { apply, invert, type Matrix, multiply } from '../matrix';
import type { Triangle } from '../paint';
import type { Shape } from '../shapes';
import { pathThrough, type Thread, threadsOf } from './curves';
import { type Field, fieldOf } from './field';
import { nearestMatrix, restrained } from './fit';
import { gridOver, meshOf } from './mesh';

/** A shape that a plain transform puts this near to its place, in art units, keeps its own path. */
const NEAR_ENOUGH = 0.06;

/** Two arms that are one stroke are best fitted by a transform that flattens it, which would draw them as threads. */
const MOST_LINE_STRETCH = 0.07;

const partsByKey = memo(({ parts }: Character) => new Map(parts.map((part) => [`part:${part.id}`, part])));

/** The paths that the character was drawn with are cut once. One that a swing has reshaped is cut each time. */
const threadsByPath = memo(({ parts }: Character) => {
  const drawn = new Set(parts.flatMap(({ path, clips = [] }) => [path, ...clips.map((clip) => clip.path)]));
  const kept = new Map<string, Thread[]>();
  return (path: string): Thread[] => {
    const threads = kept.get(path) ?? threadsOf(path);
    if (drawn.has(path)) kept.set(path, threads);
    return threads;
  };
});

function pointsOf(threads: readonly Thread[]): Point[] {
  // `flatMap` takes several times as long.
  const all: Point[] = [];
  for (const { points } of threads) for (const point of points) all.push(point);
  return all;
}

function touches({ corners }: Triangle, { x, y, width, height }: Rect): boolean {
  const [a, b, c] = corners;
  const isAcross = Math.max(a.x, b.x, c.x) > x && Math.min(a.x, b.x, c.x) < x + width;
  return isAcross && Math.max(a.y, b.y, c.y) > y && Math.min(a.y, b.y, c.y) < y + height;
}

/** Bends shapes through one field. Shapes often share a clip or an outline, so each path goes through it once. */
function benderOf(character: Character, move: Field['move'], meshOver: (box: Rect) => Triangle[]) {
  const cut = threadsByPath(character);
  const moved = memo((threads: Thread[]) => threads.map((thread) => ({ ...thread, points: thread.points.map(move) })));

  /** The path in the units from which `matrix` leads to its bent place. */
  function bentPath(path: string, matrix: Matrix): string {
    const threads = cut(path);
    const back = invert(matrix);
    const bent = moved(threads).map((thread) => ({
      ...thread,
      points: thread.points.map((point) => apply(back, point)),
    }));
    const rest = pointsOf(threads);
    return pointsOf(bent).every((point, i) => distance(point, rest[i] as Point) < NEAR_ENOUGH)
      ? path
      : pathThrough(bent);
  }

  function meshFor(image: PartImage, matrix: Matrix): Triangle[] {
    const back = invert(matrix);
    return meshOver(image).map((triangle) => ({ ...triangle, matrix: multiply(back, triangle.matrix) }));
  }

  // The shape's matrix takes as much of the bend as it can, so that its gradients and its line's width go along.
  return (shape: Shape): Shape => {
    const threads = cut(shape.path);
    const rest = pointsOf(threads);
    const { x, y } = rest[0] as Point;
    // The points of a straight line say nothing of the plane around them, so two more are set beside it.
    const beside = [
      { x: x + 0.3, y },
      { x, y: y + 0.3 },
    ];
    const fitted = nearestMatrix([...rest, ...beside], [...pointsOf(moved(threads)), ...beside.map(move)]);
    const matrix = shape.stroke ? restrained(fitted, MOST_LINE_STRETCH, { x, y }) : fitted;
    const path = bentPath(shape.path, matrix);
    const { clips, image } = shape;
    return {
      ...shape,
      path,
      matrix,
      ...(clips && { clips: clips.map((clip) => ({ ...clip, path: bentPath(clip.path, matrix) })) }),
      ...(image && path !== shape.path && { mesh: meshFor(image, matrix) }),
    };
  };
}

/** Gives a function that bends a shape of the frame's rigid figure. `root` is the root joint's transform. */
export function shapeBender(frame: Frame, root: Matrix): (shape: Shape) => Shape {
  const { character } = frame;
  const field = fieldOf(frame);
  const wholeMesh = memo((of: Field) => meshOf(character, of));
  const bend = benderOf(character, field.move, (box) => wholeMesh(field).filter((triangle) => touches(triangle, box)));
  return (shape) => {
    const [kind, id] = shape.key.split(':');
    const part = partsByKey(character).get(`${kind}:${id}`);
    if (!part && kind !== 'face') return shape;
    const isOnSkin = part && character.skin?.weights[part.joint];
    const swung = part && !isOnSkin && field.swung(part.joint);
    if (!part?.feature && (isOnSkin || swung)) {
      const bent = (swung ? benderOf(character, swung, (box) => gridOver(box, swung)) : bend)(shape);
      return { ...bent, matrix: multiply(root, bent.matrix) };
    }
    const onJoint = multiply(invert(shape.layerMatrix), shape.matrix);
    const carried = part && !part.feature ? field.carry(part.joint) : field.face;
    return { ...shape, matrix: multiply(multiply(root, carried), onJoint) };
  };
}
