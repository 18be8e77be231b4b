import { clamp } from '../../../engine/math';
import type { Point, Rect } from '../../../ports/geometry';
import { middleOf } from '../boxes';
import { boxOfCells, type Cells, centreOf, pointOf } from '../cells';
import type { Bone } from '../options';
import type { Appendage } from './appendages';
import type { Figure } from './figure';

/** Where a figure bends, and which of its cells hold still or move as one. */
export interface Spine {
  /** The body leans and squashes about this point. */
  readonly hips: Point;
  readonly neck: Point;
  /** The top of the head. */
  readonly crown: Point;
  /** These never move. */
  readonly planted: Cells;
  /** These take all of the body's movement. */
  readonly chest: Cells;
  /** These take all of the head's movement, and `belly` takes none of it. */
  readonly head: Cells;
  readonly belly: Cells;
  /** How sure the place of the neck is, from 0 to 1. */
  readonly sureness: number;
}

/** What is known before the spine is laid. */
export interface Landmarks {
  /** Around the eyes and the mouth. */
  readonly face?: Rect;
  readonly legs: readonly Appendage[];
  /** The cells of layers that are named feet. */
  readonly feet: Cells;
  readonly head?: Bone;
  readonly body?: Bone;
}

/** Shares of the figure's height: what stands on the ground, and the least that is left below the head to bend in. */
const PLANTED = 0.09;
const LEAST_BODY = 0.4;
/** A neck is at most this wide, as a share of the head and of the body. */
const NARROW = 0.86;

/** The way from the body to the head. It is straight up, except on an animal whose head is in front. */
function axisOf(trunk: Cells, { face, head }: Landmarks): Point {
  const [middle, { width, height }] = [centreOf(trunk), boxOfCells(trunk)];
  const [from, to] = head ? [head.root, head.tip] : [middle, face ? middleOf(face) : middle];
  const [x, y] = [to.x - from.x, Math.min(0, to.y - from.y)];
  const leadsSideways = Math.abs(x) > 0.22 * width && width > 0.85 * height;
  const length = Math.hypot(x, y);
  return length && (head || leadsSideways) ? { x: x / length, y: y / length } : { x: 0, y: -1 };
}

/** The level between two others at which the trunk is narrowest, if it is clearly wider on both sides. */
function narrowest(levels: readonly number[], lowest: number, highest: number): number | undefined {
  const widths = new Map<number, number>();
  for (const level of levels) widths.set(Math.round(level), (widths.get(Math.round(level)) ?? 0) + 1);
  const widest = (isOnSide: (level: number) => boolean) =>
    Math.max(0, ...[...widths].map(([level, width]) => (isOnSide(level) ? width : 0)));
  const [best] = [...widths]
    .filter(([level]) => level >= lowest && level <= highest)
    .map(([level, width]) => ({
      level,
      share:
        width /
        Math.min(
          widest((other) => other > level),
          widest((other) => other < level),
        ),
    }))
    .sort((a, b) => a.share - b.share);
  return best && best.share < NARROW ? best.level : undefined;
}

export function spineOf(figure: Figure, landmarks: Landmarks): Spine {
  const { cells, trunk, ground, box } = figure;
  const { face, legs, feet, head: givenHead, body: givenBody } = landmarks;
  const axis = axisOf(trunk, landmarks);
  const levelOf = ({ x, y }: Point) => x * axis.x + y * axis.y;
  const levelAt = (cell: number) => levelOf(pointOf(cell));
  const levels = trunk.map(levelAt);
  const top = levels.reduce((a, b) => Math.max(a, b));
  const bottom = axis.x ? levels.reduce((a, b) => Math.min(a, b)) : -ground;
  const span = top - bottom;

  const chin = face ? levelOf(middleOf(face)) - face.height / 2 : top - 0.36 * span;
  const found = narrowest(
    levels,
    Math.max(bottom + 0.25 * span, chin - 0.25 * span),
    face ? chin + 0.3 * face.height : top - 0.2 * span,
  );
  const neck = givenHead ? levelOf(givenHead.root) : found;
  // With a neck the bend is short and the head stays whole. Without one, it is spread over the body.
  const headFrom = neck === undefined ? Math.max(chin, bottom + (LEAST_BODY + 0.08) * span) : neck + 0.05 * span;
  const bellyTo = Math.max(bottom + 0.1 * span, headFrom - (neck === undefined ? 0.4 : 0.28) * span);
  const near = (level: number) => {
    const band = trunk.filter((cell) => Math.abs(levelAt(cell) - level) < 2);
    return centreOf(band.length ? band : trunk);
  };

  const floor = givenBody ? Math.min(givenBody.root.y, ground - 1) : ground - PLANTED * box.height;
  const planted = [
    ...cells.filter((cell) => pointOf(cell).y > floor),
    ...legs.flatMap((leg) => leg.cells.filter((cell) => leg.along(cell) > 0.4 * leg.length)),
    ...feet,
  ];
  const trunkBox = boxOfCells(trunk);
  const hipLevel = Math.min(floor, trunkBox.y + trunkBox.height + 0.1 * box.height);
  const isRaised = (cell: number) => pointOf(cell).y < floor - 0.2 * box.height;
  const chestFrom = givenBody ? levelOf(givenBody.tip) : clamp(headFrom, bottom, top);
  return {
    hips: givenBody?.root ?? { x: centreOf(trunk).x, y: hipLevel },
    neck: givenHead?.root ?? near(neck ?? headFrom - 0.12 * span),
    crown: givenHead?.tip ?? near(top - 1),
    planted,
    chest: trunk.filter((cell) => levelAt(cell) >= Math.min(chestFrom, headFrom) && isRaised(cell)),
    head: trunk.filter((cell) => levelAt(cell) >= headFrom && isRaised(cell)),
    belly: [...trunk.filter((cell) => levelAt(cell) <= bellyTo), ...planted],
    sureness: givenHead ? 1 : (face ? 0.75 : 0.4) + (found === undefined ? 0 : 0.2),
  };
}
