import type { Character, Joint } from '../../../ports/character';
import type { Point, Rect, Transform } from '../../../ports/geometry';
import { apply } from '../../../render/matrix';
import { fieldOf } from '../../../render/skin/field';
import { holds, rounded } from '../boxes';
import { type Cells, cellAt, maskOf, pointOf } from '../cells';
import type { Figure } from './figure';
import { distancesFrom } from './masks';

/** All of a character that its bend depends on. */
export type Skeleton = Pick<Character, 'joints' | 'skin' | 'face'>;

type Move = (point: Point) => Point;

/** The most that a spine is asked for: degrees for the body and the head, and art units for the head's slide. */
const SPINE = { lean: 20, tilt: 22, slide: 7 };
/** Tried in turn, until the figure comes through unharmed. */
const RESTRAINTS = [1, 0.85, 0.72, 0.6, 0.5, 0.4, 0.3, 0.2];
const DEGREES_PER_TRY = 6;

function fieldWith(skeleton: Skeleton, moves: Record<string, Partial<Transform>>) {
  const joints = Object.entries(moves).map(([id, move]) => [
    id,
    { x: 0, y: 0, rotation: 0, scaleX: 1, scaleY: 1, ...move },
  ]);
  return fieldOf({ character: skeleton, joints: Object.fromEntries(joints), swings: {} });
}

/** About `count` points, spread evenly over some cells. */
export const sampleOf = (cells: Cells, count: number): Point[] =>
  Array.from(
    new Int32Array(cells).sort().filter((_, i) => (i * 0.618034) % 1 < count / cells.length),
    pointOf,
  );

/** The factor by which a move changes the area around a point. Below 0 the drawing has folded over there. */
export function swellAt(move: Move, { x, y }: Point): number {
  const [at, right, below] = [move({ x, y }), move({ x: x + 0.3, y }), move({ x, y: y + 0.3 })];
  return ((right.x - at.x) * (below.y - at.y) - (right.y - at.y) * (below.x - at.x)) / 0.09;
}

export const shareOf = <T>(items: readonly T[], test: (item: T) => unknown) =>
  items.filter(test).length / (items.length || 1);

/** Limits for the body and the head, within which the figure does not fold, even when all are reached at once. */
export function spineLimits(skeleton: Skeleton, figure: Figure): Record<'body' | 'head', Partial<Joint>> {
  const points = sampleOf(figure.cells, 900);
  const size = Math.min(1, figure.box.height / 85);
  const isSafe = (share: number) =>
    [-1, 1].every((way) =>
      [
        { body: { rotation: way * SPINE.lean * share }, head: { rotation: way * SPINE.tilt * share * 0.6 } },
        {
          body: { scaleX: 1.08, scaleY: 0.9 },
          head: { rotation: way * SPINE.tilt * share, y: 0.6 * SPINE.slide * share * size },
        },
      ].every((moves) => {
        const { move } = fieldWith(skeleton, moves);
        return shareOf(points, (point) => swellAt(move, point) < 0.1) < 0.012;
      }),
    );
  const share = RESTRAINTS.find(isSafe) ?? 0.1;
  const limited = (degrees: number) => ({
    flex: share,
    turn: [rounded(-degrees * share), rounded(degrees * share)] as const,
  });
  return { body: limited(SPINE.lean), head: { ...limited(SPINE.tilt), slide: rounded(SPINE.slide * share * size) } };
}

/** A joint to be tried, with what it carries and the turns that it would like, in degrees clockwise. */
export interface Trial {
  readonly id: string;
  readonly cells: Cells;
  readonly wanted: readonly number[];
}

/**
 * How far a limb may turn each way before it folds, covers the eyes, sinks into the ground or is lost in the body.
 * `eyes` is the box around the eyes.
 */
export function limbLimits(
  skeleton: Skeleton,
  figure: Figure,
  eyes: Rect | undefined,
  { id, cells, wanted }: Trial,
): [number, number] {
  const isSkin = !!skeleton.skin?.weights[id];
  const points = sampleOf(cells, 250);
  const reach = distancesFrom(cells, figure.mask, 3);
  const joined = isSkin
    ? sampleOf(
        figure.cells.filter((cell) => (reach[cell] as number) < Infinity),
        400,
      )
    : [];
  const rest = maskOf(figure.trunk);
  const harmsOf = (moved: readonly Point[]) => ({
    onEyes: shareOf(moved, (point) => eyes && holds(eyes, { ...point, width: 0, height: 0 })),
    buried: shareOf(moved, (point) => rest[cellAt(point)]),
    sunk: shareOf(moved, ({ y }) => y > figure.ground + 1),
  });
  const before = harmsOf(points);

  function isSafe(rotation: number): boolean {
    const field = fieldWith(skeleton, { [id]: { rotation } });
    const carried = field.carry(id);
    const { onEyes, buried, sunk } = harmsOf(points.map(isSkin ? field.move : (point) => apply(carried, point)));
    const swells = joined.map((point) => swellAt(field.move, point));
    // A layer may pass over or behind the body. Skin would merge with it.
    const isLost = buried > before.buried + (isSkin ? 0.2 : 0.5);
    return (
      onEyes < before.onEyes + 0.02 &&
      sunk < 0.03 &&
      !isLost &&
      shareOf(swells, (swell) => swell < 0 || swell > 3.5) < 0.05
    );
  }

  const furthest = (most: number) => {
    let reached = 0;
    while (reached !== most) {
      const next = Math.sign(most) * Math.min(Math.abs(most), Math.abs(reached) + DEGREES_PER_TRY);
      if (!isSafe(next)) break;
      reached = next;
    }
    return Math.round(reached) + 0;
  };
  return [furthest(wanted[0] ?? 0), furthest(wanted[1] ?? 0)];
}
