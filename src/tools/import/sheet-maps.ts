import { lerp } from '../../engine/math';
import { posePreview } from '../../engine/preview';
import type { Character } from '../../ports/character';
import type { Frame } from '../../ports/frame';
import type { Point, Rect } from '../../ports/geometry';
import { markupOf, toSvg } from '../../render/svg';
import type { SvgNode } from '../../render/svg-paint';
import { holds, middleOf, overlaps, padded } from './boxes';
import type { Imported } from './options';

/** All that the skeleton's map needs, which a character's record of its import has too. */
type Skeleton = {
  readonly character: Character;
  readonly report: Pick<NonNullable<Character['imported']>, 'box' | 'bones'>;
};

/** The width and height of a map, in the units of its markup. */
export const MAP_SIDE = 450;
/** The smaller shapes of a drawing that has more are not labelled. */
const MOST_LABELS = 64;
const LONGEST_LABEL = 20;
const INK = '#3b3750';
const COLORS = { sure: '#0a7d3c', doubtful: '#d4380d', sways: '#1668ff' };

/** Text with a white edge, so that it can be read on any drawing. An id is the file's own text, and is escaped. */
function label(words: string, { x, y }: Point, anchor: string, fill = INK, size = 10): string {
  const escaped = words
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '')
    .replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return `<text x="${x}" y="${y + size / 3}" font-size="${size}" text-anchor="${anchor}" fill="${fill}" stroke="#fff" stroke-width="3" stroke-linejoin="round" paint-order="stroke">${escaped}</text>`;
}

const line = (from: Point, to: Point, stroke: string, width: number, opacity = 1): SvgNode => [
  'path',
  { d: `M${from.x} ${from.y}L${to.x} ${to.y}`, stroke, 'stroke-width': width, 'stroke-linecap': 'round', opacity },
];

const dot = ({ x, y }: Point, r: number, fill: string): SvgNode => [
  'circle',
  { cx: x, cy: y, r, fill, stroke: '#fff' },
];

/** What is drawn over the drawing, as SVG markup, and the square of the pet's box that lies under the whole map. */
export interface MapMarks {
  readonly marks: string;
  readonly view: Rect;
  /** Whether the pet is the mirror image of its file, so that the view must be mirrored. */
  readonly isMirrored: boolean;
}

export const restingFrameOf = (character: Character): Frame => ({
  ...posePreview('idle', { character }),
  altitude: null,
});

/** Lays the drawing out as it is in its file, `side` units across at most. `at` places a point that is given in percent. */
function laidOut({ report: { box } }: Skeleton, side: number) {
  const zoom = side / Math.max(Math.abs(box.width), box.height);
  const [width, height] = [Math.abs(box.width) * zoom, box.height * zoom];
  const [left, top] = [(MAP_SIDE - width) / 2, (MAP_SIDE - height) / 2 + 12];
  const across = MAP_SIDE / zoom;
  return {
    view: { x: middleOf(box).x - across / 2, y: box.y - top / zoom, width: across, height: across },
    isMirrored: box.width < 0,
    at: ({ x, y }: Point): Point => ({ x: left + (x * width) / 100, y: top + (y * height) / 100 }),
  };
}

const title = (words: string) => label(words, { x: MAP_SIDE / 2, y: 16 }, 'middle', INK, 12);

/** The size of a bone's label, and the width that one of its letters is given. */
const BONE_LABEL = { size: 11, letter: 7 };

/** The nearest place beside a bone where its label lies on the map, and on nothing that is `taken`. */
function freeBox(words: string, from: Point, to: Point, taken: readonly Rect[]): Rect {
  const [width, height] = [BONE_LABEL.letter * words.length, BONE_LABEL.size + 2];
  const boxes = [0, -1, 1, -2, 2, -3, 3].flatMap((row) =>
    [0.5, 0.8, 0.2, 1].flatMap((along) => {
      const [x, y] = [lerp(from.x, to.x, along), lerp(from.y, to.y, along) + (row - 0.5) * height];
      return [x + 7, x - 7 - width].map((left) => ({ x: left, y, width, height }));
    }),
  );
  const map = { x: 0, y: 0, width: MAP_SIDE, height: MAP_SIDE };
  const isFree = (box: Rect) => holds(map, box) && !taken.some((other) => overlaps(other, box));
  return boxes.find(isFree) ?? (boxes[0] as Rect);
}

/** A numbered grid in the units of pins, with each joint from its root, a dot, to its tip. */
export function skeletonMarks(imported: Skeleton, heading = '--pin ROLE=X,Y:X,Y, from the dot to the tip'): MapMarks {
  const { at, ...place } = laidOut(imported, 360);
  // A narrow drawing has room for only some of the numbers.
  const [origin, next] = [at({ x: 0, y: 0 }), at({ x: 10, y: 10 })];
  const everyFor = (room: number) => [1, 2, 5].find((count) => count * room >= 1) ?? 10;
  const [everyAcross, everyDown] = [everyFor((next.x - origin.x) / 17), everyFor((next.y - origin.y) / 10)];
  const grid = Array.from({ length: 11 }, (_, i) => {
    const [top, left] = [at({ x: 10 * i, y: 0 }), at({ x: 0, y: 10 * i })];
    return [
      markupOf(line(top, at({ x: 10 * i, y: 100 }), '#888', 0.6, 0.6)),
      markupOf(line(left, at({ x: 100, y: 10 * i }), '#888', 0.6, 0.6)),
      i % everyAcross ? '' : label(`${10 * i}`, { x: top.x, y: top.y - 9 }, 'middle', INK, 9),
      i % everyDown ? '' : label(`${10 * i}`, { x: left.x - 5, y: left.y }, 'end', INK, 9),
    ].join('');
  });
  const taken = imported.report.bones.map(({ root }) => padded({ ...at(root), width: 0, height: 0 }, 5));
  const bones = imported.report.bones.map(({ id, root, tip, doubtful }) => {
    const color = doubtful ? COLORS.doubtful : id.startsWith('sway') ? COLORS.sways : COLORS.sure;
    const [from, to] = [at(root), at(tip)];
    const drawn = [line(from, to, '#fff', 5), line(from, to, color, 2.5), dot(from, 4.5, color)].map(markupOf);
    const words = doubtful ? `${id}?` : id;
    const box = freeBox(words, from, to, taken);
    taken.push(box);
    return [drawn.join(''), label(words, middleOf(box), 'middle', color, BONE_LABEL.size)];
  });
  const layers = [0, 1].flatMap((layer) => bones.map((bone) => bone[layer]));
  return { ...place, marks: [title(heading), ...grid, ...layers].join('') };
}

/** The drawing under those marks, as SVG markup. */
export function skeletonMap(imported: Skeleton, heading?: string): string {
  const { marks, view, isMirrored } = skeletonMarks(imported, heading);
  const picture = toSvg(restingFrameOf(imported.character), { viewBox: view, size: MAP_SIDE });
  return (isMirrored ? `<g transform="matrix(-1 0 0 1 ${MAP_SIDE} 0)">${picture}</g>` : picture) + marks;
}

/** The ids of the drawing's largest shapes, in a column on each side. */
export function shapeMarks(imported: Imported): MapMarks {
  const { at, ...layout } = laidOut(imported, 250);
  const { shapes } = imported.report;
  const shown = shapes.slice(0, MOST_LABELS).sort((a, b) => a.x - b.x);
  const half = Math.ceil(shown.length / 2);
  const columns = [shown.slice(0, half), shown.slice(half)].flatMap((column, side) =>
    column
      .sort((a, b) => a.y - b.y)
      .map((shape, row) => {
        const gap = Math.min(24, (MAP_SIDE - 50) / column.length);
        const place = { x: side ? MAP_SIDE - 92 : 92, y: MAP_SIDE / 2 + 12 + gap * (row + 0.5 - column.length / 2) };
        const id = shape.id.length > LONGEST_LABEL ? `${shape.id.slice(0, LONGEST_LABEL - 1)}…` : shape.id;
        const pointer = [line(place, at(shape), COLORS.sways, 0.6, 0.7), dot(at(shape), 2.2, COLORS.sways)];
        return (
          pointer.map(markupOf).join('') +
          label(id, { ...place, x: place.x + (side ? 3 : -3) }, side ? 'start' : 'end', INK, 9)
        );
      }),
  );
  const count = shapes.length > shown.length ? `: the ${shown.length} largest of ${shapes.length} shapes` : '';
  return { ...layout, marks: [title(`--part ID=ROLE${count}`), ...columns].join('') };
}
