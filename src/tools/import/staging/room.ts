import { CORNER } from '../../../engine/characters/room';
import { effectAt, effectPeriod } from '../../../engine/fx/effects';
import { besideHead } from '../../../engine/fx/place';
import { clamp, distance } from '../../../engine/math';
import { pathBounds } from '../../../engine/path';
import type { FxKind } from '../../../ports/face';
import type { Point, Rect } from '../../../ports/geometry';
import type { EffectPlace } from '../../../ports/pose';
import { GLYPHS } from '../../../render/glyphs';
import type { Anatomy } from '../anatomy/anatomy';
import { middleOf } from '../boxes';
import { boxOfCells, centreOf } from '../cells';
import type { Way } from './puppet';

/** What a standalone picture shows of the pet's surroundings, less a margin, in art units. */
export const VIEW = { left: -9, right: 109, top: -15 };
/** Most effects fit within this distance of their middle. */
const EFFECT_RADIUS = 20;
/** The free space that is wanted between the figure and what is beside it. */
const AIR = 3;

/** The least and the most x of something. */
export type Span = readonly [number, number];

export function spanOf(points: readonly Point[]): Span {
  let [least, most] = [Infinity, -Infinity];
  for (const { x } of points) [least, most] = [Math.min(least, x), Math.max(most, x)];
  return [least, most];
}

/** By how much something is wider than the picture. */
export const excessOf = ([least, most]: Span): number => Math.max(0, most - least - VIEW.right + VIEW.left);

/** The shortest step aside that brings all of something into the picture, or as much as fits. */
export const stepFor = ([least, most]: Span): number =>
  clamp(0, VIEW.left - least, VIEW.right - most) - excessOf([least, most]) / 2;

export const crowdingOf = (span: Span): number => 30 * excessOf(span) + 0.5 * Math.abs(stepFor(span));

/** The share of some points that an effect at `place` would cover. */
export const coveredShare = (points: readonly Point[], place: Point): number =>
  points.filter((point) => distance(point, place) < EFFECT_RADIUS).length / points.length;

const gapTo = ({ x, y, width, height }: Rect, point: Point): number =>
  Math.hypot(Math.max(0, x - point.x, point.x - x - width), Math.max(0, y - point.y, point.y - y - height));

/** How deep a disc reaches into what is there already, or into the air around that. */
export type Intrusion = (x: number, y: number, radius: number) => number;

/** The gaps to some points are kept on a grid of this many cells each way, with this corner and this side of a cell. */
const GRID = { cells: 100, from: -50, side: 2 };

export function intrusionOn(points: readonly Point[]): Intrusion {
  const { cells, from, side } = GRID;
  const lineOf = (value: number) => clamp(Math.round((value - from) / side), 1, cells - 2);
  const gaps = new Float32Array(cells * cells).fill(Infinity);
  for (const { x, y } of points) gaps[lineOf(y) * cells + lineOf(x)] = 0;
  // One sweep down the grid and one back up bring each cell the gap of its nearest point.
  for (const way of [1, -1]) {
    for (let i = cells + 1; i < gaps.length - cells - 1; i++) {
      const at = way > 0 ? i : gaps.length - 1 - i;
      const above = at - way * cells;
      const straight = Math.min(gaps[at - way] as number, gaps[above] as number) + side;
      const slanted = Math.min(gaps[above - 1] as number, gaps[above + 1] as number) + side * Math.SQRT2;
      gaps[at] = Math.min(gaps[at] as number, straight, slanted);
    }
  }
  return (x, y, radius) => Math.max(0, radius + AIR - (gaps[lineOf(y) * cells + lineOf(x)] as number));
}

/** The cheapest of some choices. There must be one. */
export const cheapest = <Choice extends { readonly cost: number }>(choices: readonly Choice[]): Choice =>
  choices.reduce((best, choice) => (choice.cost < best.cost ? choice : best));

export const range = (from: number, to: number, step: number): number[] =>
  Array.from({ length: Math.max(0, Math.floor((to - from) / step)) + 1 }, (_, i) => from + i * step);

/** The clear place for a small mark that is nearest to `wanted`, if there is one within `reach` of it. */
export function freePlace(taken: readonly Point[], wanted: Point, radius: number, reach: number): Point | undefined {
  const intrusion = intrusionOn(taken);
  const isInView = ({ x, y }: Point) => x > VIEW.left + radius && x < VIEW.right - radius && y > VIEW.top + radius;
  return range(-reach, reach, 2)
    .flatMap((dx) => range(-reach, reach, 2).map((dy) => ({ x: wanted.x + dx, y: wanted.y + dy })))
    .filter((place) => isInView(place) && !intrusion(place.x, place.y, radius))
    .sort((a, b) => distance(a, wanted) - distance(b, wanted))[0];
}

/** The middle of its eye, if it shows only one. */
const loneEyeOf = ({ eyes }: Anatomy['sight']): Point | undefined =>
  eyes && distance(eyes.root, eyes.tip) < 1 ? eyes.root : undefined;

/** Whether it is seen from the side: it shows one eye, and that is well off its middle. One that winks is not. */
export function isInProfile({ figure, sight }: Anatomy): boolean {
  const eye = loneEyeOf(sight);
  return !!eye && Math.abs(eye.x - centreOf(figure.trunk).x) > 0.2 * boxOfCells(figure.trunk).width;
}

/** A drawing whose eyes are well to the left of its middle looks that way. One eye alone means a side view. */
export function wayOf({ figure, eyes, sight }: Anatomy): Way {
  const margin = loneEyeOf(sight) ? 0 : 0.06 * boxOfCells(figure.trunk).width;
  return eyes && middleOf(eyes).x < centreOf(figure.trunk).x - margin ? -1 : 1;
}

/** The middle of the free place that is nearest to the top of its head, on either side. `points` are to stay in view. */
export function cornerOf({ figure, faceBox, joints }: Anatomy, way: Way, points: readonly Point[]): Point {
  const face = middleOf(faceBox);
  const top = Math.min(faceBox.y, joints.find(({ id }) => id === 'head')?.tip?.y ?? boxOfCells(figure.trunk).y);
  const intrusion = intrusionOn(points);
  const { x, y } = cheapest(
    range(8, 92, 2).flatMap((x) =>
      range(CORNER.y, face.y - 10, 2).map((y) => {
        const side = x < face.x ? -1 : 1;
        const away = distance({ x, y }, { x: face.x + 30 * side, y: top - 8 });
        // A thought trails down toward the head, and must not end on an eye.
        const onEyes = Math.max(0, 6 - gapTo(faceBox, { x: x - 12 * side, y: y + 25 }));
        return { x, y, cost: 6 * intrusion(x, y, EFFECT_RADIUS - AIR) + away + 1.5 * onEyes + (side === way ? 0 : 14) };
      }),
    ),
  );
  return { x, y };
}

/** What an effect has to fit in with, before the figure steps aside. */
export interface Surroundings {
  /** Points of the figure in each of its key poses, and of its props. */
  readonly taken: readonly Point[];
  /** The middle of its face, and the top of its head, in the pose's still. */
  readonly face: Point;
  readonly crown: Point;
  /** The x of its eyes at rest, away from which an effect trails. */
  readonly eyesX: number;
  readonly way: Way;
}

/** The discs that an effect's marks pass through, about its middle, when it is on one side of the head. */
function discsOf(kind: FxKind, side: number, scale: number) {
  return [0.1, 0.35]
    .flatMap((share) => effectAt(kind, share * effectPeriod(kind), null).marks)
    .map((drawn) => {
      const { x, y, scaleX, glyph } = besideHead(drawn, kind, { x: 0, y: 0, scale }, side);
      const { width, height } = pathBounds(GLYPHS[glyph].map(({ path }) => path).join(''));
      return { x, y, radius: 0.56 * scaleX * Math.max(width, height) + 1 };
    });
}

/** An effect is best on the side that it faces, and a thought most of all, since it looks at that. Sound goes to the right. */
function costOfSide(kind: FxKind, side: number, way: Way): number {
  if (kind === 'waves') return side > 0 ? 0 : 80;
  return side === way ? 0 : kind === 'dots' ? 20 : 10;
}

/** The place by its head where an effect covers nothing, and the step aside that makes room for it. */
export function placeEffect(kind: FxKind, around: Surroundings): { effectPlace: EffectPlace; step: number } {
  const { taken, face, crown, eyesX, way } = around;
  const [intrusion, [least, most]] = [intrusionOn(taken), spanOf(taken)];
  // The corners of a triangle reach well beyond its disc.
  const margin = kind === 'bang' || kind === 'arc' ? 5 : 1.5;
  const choices = [1, 0.85, 0.72, 0.6].flatMap((scale) =>
    [-1, 1].flatMap((side) => {
      const discs = discsOf(kind, side, scale);
      const [left, right] = spanOf(
        discs.flatMap(({ x, radius }) => [-radius, radius].map((by) => ({ x: x + by, y: 0 }))),
      );
      const highest = VIEW.top - Math.min(...discs.map(({ y, radius }) => y - radius));
      const wanted = { x: (face.x + crown.x) / 2 + 24 * side, y: Math.min(crown.y, face.y - 12) - 10 };
      return range(-12, 66, 3).flatMap((out) => {
        const x = face.x + side * out;
        const span: Span = [Math.min(least, x + left), Math.max(most, x + right)];
        const step = stepFor(span);
        if (Math.sign(x + step - eyesX) !== side) return [];
        const fixed = crowdingOf(span) + 300 * (1 - scale) ** 2 + 20 * (1 - scale) + costOfSide(kind, side, way);
        return range(highest, face.y - 6, 3).map((y) => {
          const covers = Math.max(...discs.map((disc) => intrusion(x + disc.x, y + disc.y, disc.radius + margin)));
          return { x, y, scale, step, cost: fixed + 3 * covers * (1 + covers) + 0.7 * distance({ x, y }, wanted) };
        });
      });
    }),
  );
  const { x, y, scale, step } = cheapest(choices);
  return { effectPlace: { x: Math.round(x + step), y: Math.round(y), scale }, step };
}
