import { clamp } from '../../../engine/math';
import type { Rect } from '../../../ports/geometry';
import type { SvgPainter } from '../../pictures/resvg';
import { carried, middleOf, PET_BOX, unionOf } from '../boxes';
import { colorAt, commonestOf, distance, type Rgba } from '../colors';
import { type Drawing, fitted } from '../drawing';
import { drawArea, markupOfInks } from '../easel';

/** A file's pictures as they were first read, each fitted by itself. */
type Pictures = readonly Drawing[];

/** What a drawing may take of the pet's box, in art units. */
const ROOM = { left: 1, right: 99, height: 97 };
/** How far a drawing with a wide prop may stand aside, so that all need not be made smaller for it. */
const LEEWAY = 4;
/** A body that is within this factor of the neutral one's size was drawn at the same scale. */
const SAME_SIZE = 1.22;
/** The same for a whole drawing, which may be much larger for its props. */
const SAME_BULK = 1.6;
/** On equal pages, a body that is within this share of its width from the neutral one's place was put there on purpose. */
const SAME_PLACE = 0.06;

/** The painted points of a picture, from left to right, in the file's units. `unit` is the gap between them. */
function sampleOf({ pieces, box, painted }: Drawing, painter: SvgPainter) {
  const pixels = drawArea(painter, markupOfInks(pieces.map(({ ink }) => ink)), PET_BOX, 1);
  const unit = painted.width / box.width;
  const all = Array.from({ length: 100 * 100 }, (_, i) => ({
    x: painted.x + (Math.floor(i / 100) + 0.5 - box.x) * unit,
    color: colorAt(pixels, (i % 100) * 100 + Math.floor(i / 100)),
  }));
  return { points: all.filter(({ color }) => color[3] > 0.5), unit };
}

type Sample = ReturnType<typeof sampleOf>;

/** The size and the middle of what has a colour, or of everything. */
function bodyIn({ points, unit }: Sample, color?: Rgba) {
  const body = points.filter((point) => !color || distance(point.color, color) < 0.15);
  return { size: Math.sqrt(body.length) * unit, x: body[body.length >> 1]?.x, share: body.length / points.length };
}

/** Files are often saved at two or three times the size, and a measure that is near to that means exactly that. */
const snapped = (zoom: number) =>
  [1 / 4, 1 / 3, 1 / 2, 2, 3, 4].find((even) => Math.abs(zoom / even - 1) < 0.1) ?? zoom;

/**
 * Places every picture in the pet's box, at one scale, on one ground, and with the body in one place. The body is told
 * from props by the commonest colour of the neutral drawing, which comes first. `zoom` is how much a file was resized.
 */
export function layOut(files: readonly Pictures[], painter: SvgPainter): { boxes: Rect[]; zoom: number }[] {
  const firsts = files.map((pictures) => pictures[0] as Drawing);
  const samples = firsts.map((first) => sampleOf(first, painter));
  const wholes = files.map((pictures) => unionOf(pictures.map(({ painted }) => painted)));
  const [neutral, { page }, home] = [samples[0] as Sample, firsts[0] as Drawing, wholes[0] as Rect];
  const main = commonestOf(neutral.points.map(({ color }) => color));
  const middle = middleOf(home).x;

  // These are in the units of the neutral file, and measured from the middle of its drawing.
  const spans = samples.map((sample, i) => {
    const [whole, { page: own }] = [wholes[i] as Rect, firsts[i] as Drawing];
    // A mascot that has turned red with anger has no body of the usual colour.
    const color = bodyIn(sample, main).share > 0.35 * bodyIn(neutral, main).share ? main : undefined;
    const [body, usual] = [bodyIn(sample, color), bodyIn(neutral, color)];
    const isSamePage = Math.abs(own.width / page.width - 1) + Math.abs(own.height / page.height - 1) < 0.005;
    const ratio = body.size && usual.size ? usual.size / body.size : 1;
    const zoom = isSamePage || Math.max(ratio, 1 / ratio) < (color ? SAME_SIZE : SAME_BULK) ? 1 : snapped(ratio);
    const shift = (usual.x ?? middle) - zoom * (body.x ?? middleOf(whole).x);
    const x = zoom * whole.x + (isSamePage && Math.abs(shift) < SAME_PLACE * home.width ? 0 : shift) - middle;
    return { x, width: zoom * whole.width, height: zoom * whole.height, zoom };
  });
  const scale = Math.min(
    fitted(home).width / home.width,
    ...spans.flatMap(({ x, width, height }) => [
      ROOM.height / height,
      (ROOM.right - ROOM.left) / width,
      (ROOM.right - 50 + LEEWAY) / Math.max(-x, x + width),
    ]),
  );
  return spans.map((span, i) => {
    const [width, height] = [scale * span.width, scale * span.height];
    const box = { x: clamp(50 + scale * span.x, ROOM.left, ROOM.right - width), y: 100 - height, width, height };
    const boxes = (files[i] as Pictures).map(({ painted }) => carried(painted, wholes[i] as Rect, box));
    return { boxes, zoom: span.zoom };
  });
}
