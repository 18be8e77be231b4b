import { distance } from '../../../../engine/math';
import { memo } from '../../../../engine/memo';
import { flattenPath, mapPath, pathBounds } from '../../../../engine/path';
import { intersection, overlaps, padded } from '../../../../engine/rects';
import type { Character, Part } from '../../../../ports/character';
import type { Point, Rect } from '../../../../ports/geometry';
import type { PetSettings } from '../../../../ports/pet';
import { toShapes } from '../../../../render/shapes';
import type { Options } from '../options';
import { stillFrame } from './portrait';

/** The square of a character's art that an avatar shows, in art units. */
export interface Crop extends Point {
  readonly side: number;
}

export const WHOLE_BOX: Crop = { x: 0, y: 0, side: 100 };
/** Art units kept free around the head for its outline and its nods, and around an eye or a mouth for a glance. */
const MARGIN = 3;
const DIRECTIONS = 32;
const STEPS = 200;

const furthest = (points: readonly Point[], measure: (point: Point) => number) =>
  points.reduce((best, each) => (measure(each) > measure(best) ? each : best));

/** The square whose disc just holds some paths. Ever smaller steps toward the furthest point lead to its centre. */
function cropAround(paths: readonly string[]): Crop {
  const points = paths.flatMap((path) => flattenPath(path, 4).flat());
  if (!points.length) return WHOLE_BOX;
  const rim = Array.from({ length: DIRECTIONS }, (_, i) => {
    const [sin, cos] = [Math.sin((2 * Math.PI * i) / DIRECTIONS), Math.cos((2 * Math.PI * i) / DIRECTIONS)];
    return furthest(points, ({ x, y }) => x * cos + y * sin);
  });
  let centre = rim[0] as Point;
  for (let step = 2; step < STEPS; step++) {
    const { x, y } = furthest(rim, (point) => distance(point, centre));
    centre = { x: centre.x + (x - centre.x) / step, y: centre.y + (y - centre.y) / step };
  }
  const radius = Math.max(...rim.map((point) => distance(point, centre))) + MARGIN;
  return { x: centre.x - radius, y: centre.y - radius, side: 2 * radius };
}

/** The path of a clipped part may reach far beyond what shows of it. */
const pathsOf = (parts: readonly Part[]) => parts.filter(({ clips }) => !clips).map(({ path }) => path);

const figureCrop = memo(({ parts, outline }: Character) => cropAround([outline, ...pathsOf(parts)]));

const headCrop = memo((character: Character) => {
  const { joints, parts, outline, face } = character;
  const head = joints.find(({ role }) => role === 'head');
  // In the drawing of a mood, the head may be anywhere.
  if (!head || character.drawings?.length) return figureCrop(character);
  const carried = new Set([head.id]);
  for (const { id, parent = '' } of joints) if (carried.has(parent)) carried.add(id);
  const paths = pathsOf(parts.filter(({ joint }) => carried.has(joint)));
  const holdsFace = (path: string) => intersection(pathBounds(path), face).width >= 0.9 * face.width;
  if (pathsOf(parts.filter(({ joint, feature }) => joint === head.id && !feature)).some(holdsFace))
    return cropAround(paths);
  // Where no part as wide as the face is on the head's joint, head and body are one shape.
  return face.own ? figureCrop(character) : cropAround([outline, ...paths]);
});

export function cropOf(character: Character, framing: Options['framing'] = 'head'): Crop {
  if (typeof framing === 'string') return (framing === 'head' ? headCrop : figureCrop)(character);
  const { x, y, width, height } = framing;
  const side = Math.max(width, height);
  return { x: x + (width - side) / 2, y: y + (height - side) / 2, side };
}

/** The boxes of the eyes and the mouth, in art units. */
const featuresOf = memo((settings: Required<PetSettings>): Rect[] => {
  const { parts, face } = settings.character;
  const own = new Set(parts.filter(({ feature }) => feature).map(({ id }) => `part:${id}`));
  const boxes = toShapes(stillFrame('idle', settings, 32))
    .filter(({ key }) => own.has(key) || /^face:(eye|mouth)/.test(key))
    .map(({ path, strokeWidth, stroke, matrix: [a, b, c, d, e, f] }) => {
      const placed = mapPath(path, ({ x, y }) => ({ x: a * x + c * y + e, y: b * x + d * y + f }));
      return padded(pathBounds(placed), MARGIN + (stroke ? (strokeWidth * Math.hypot(a, b)) / 2 : 0));
    });
  return boxes.length ? boxes : [face];
});

/** The corners that a badge may take, the best first. Each axis is 1 at the right or the bottom. */
const CORNERS = [
  [1, 1],
  [1, 0],
  [0, 1],
  [0, 0],
] as const;

/** Where the badge goes, in pixels from the avatar's corner. It hangs further out, or changes corner, to clear the face. */
export function badgeBox(settings: Required<PetSettings>, crop: Crop, size: number): Rect {
  // At 20 px the badge needs more than half of the avatar to be read. A large avatar can spare less.
  const side = Math.min(size * 0.6, 7 + size * 0.25);
  const scale = size / crop.side;
  const features = featuresOf(settings).map(({ x, y, width, height }) => ({
    x: (x - crop.x) * scale,
    y: (y - crop.y) * scale,
    width: width * scale,
    height: height * scale,
  }));
  const at = ([right, bottom]: readonly number[], overhang: number): Rect => {
    const along = (far?: number) => (far ? size - side + overhang * side : -overhang * side);
    return { x: along(right), y: along(bottom), width: side, height: side };
  };
  const usual = CORNERS.flatMap((corner) => [0.15, 0.3, 0.45].map((overhang) => at(corner, overhang)));
  const boxes = [...usual, ...CORNERS.map((corner) => at(corner, 0.7))];
  return boxes.find((box) => !features.some((feature) => overlaps(box, feature))) ?? (boxes[0] as Rect);
}
