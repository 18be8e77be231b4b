import { MOST_SHADOW_INKS } from '../../../formats/character/limits';
import { crop } from '../../pictures/crop';
import type { Pixels, SvgPainter } from '../../pictures/resvg';
import { PET_BOX } from '../boxes';
import { colorAt, lightnessOf } from '../colors';
import { drawArea, imageInk, markupOfInks, PIXELS_PER_UNIT } from '../easel';
import { boxOf, boxOfAll, colorOf, layerOf, type Piece } from '../piece';
import { paintedBox } from '../pixels';

interface Lifted {
  /** What stays on the ground when the figure jumps. */
  readonly shadow: readonly Piece[];
  readonly standing: readonly Piece[];
}

/** The shapes at the very back that lie flat under the figure, and are faint, grey or named a shadow. */
function shadowShapes(pieces: readonly Piece[]): Piece[] {
  const whole = boxOfAll(pieces);
  const end = pieces.findIndex((piece) => {
    const { y, width, height } = boxOf(piece);
    const color = colorOf(piece);
    const isGrey = Math.max(...color.slice(0, 3)) - Math.min(...color.slice(0, 3)) < 0.1 && lightnessOf(color) > 0.55;
    const isFaint = color[3] < 0.7 || (isGrey && !piece.ink.stroke);
    const isFlat = width > 2.5 * height && width > 0.3 * whole.width;
    const isLow = y > whole.y + 0.65 * whole.height && y + height > whole.y + 0.95 * whole.height;
    const isNamed = piece.layers.some(({ id, label = id }) => /shadow/i.test(label));
    return !(isLow && (isNamed || (isFlat && isFaint))) || layerOf(piece, 'foot', 'tail');
  });
  return end > MOST_SHADOW_INKS ? [] : pieces.slice(0, Math.max(0, end));
}

/** Out of 255. A pixel that is more opaque than this is the figure's own. */
const SOLID = 200;

/** A shadow that is painted into a picture is the see-through area around its feet. */
function splitPicture(piece: Piece, painter: SvgPainter): Lifted | undefined {
  const whole = drawArea(painter, markupOfInks([piece.ink]), PET_BOX, PIXELS_PER_UNIT);
  const { width, height, data } = whole;
  const solid = paintedBox(whole, SOLID);
  if (!solid) return undefined;
  const isSolid = (pixel: number) => (data[4 * pixel + 3] ?? 0) > SOLID;
  const isSoft = (pixel: number) =>
    data[4 * pixel + 3] && ![0, 1, -1, width, -width].some((step) => isSolid(pixel + step));
  const [shadow, standing] = [new Uint8Array(data.length), data.slice()];
  let count = 0;
  // From the ground up, as far as the rows have much that is see-through.
  for (let row = height - 1; row > solid.y + 0.75 * solid.height; row--) {
    const soft = Array.from({ length: width }, (_, column) => row * width + column).filter(isSoft);
    if (row < solid.y + 0.95 * solid.height && soft.length < 0.12 * solid.width) break;
    for (const pixel of soft) {
      shadow.set(data.subarray(4 * pixel, 4 * pixel + 4), 4 * pixel);
      standing[4 * pixel + 3] = 0;
      if (colorAt(whole, pixel)[3] > 0.04) count++;
    }
  }
  if (count < 0.02 * solid.width * solid.height) return undefined;
  // The feet cover part of the shadow, which would show as holes in a jump, so each row is carried on beneath them.
  // A shadow that was rendered with the figure fades out just before it meets a foot.
  const steps = [4, 8].flatMap((by) => [by, -by, by * width, -by * width]);
  const isNearFoot = (pixel: number) => steps.some((step) => isSolid(pixel + step));
  const cells = new Uint32Array(shadow.buffer);
  for (let start = 0; start < cells.length; start += width) {
    const row = cells.subarray(start, start + width);
    // Alpha is the highest byte, so this is the row's colour at about the strength that it has near the feet.
    const shown = row.filter(Boolean).sort();
    const usual = shown[Math.floor(0.7 * shown.length)] ?? 0;
    row.forEach((value, column) => {
      if (standing[4 * (start + column) + 3] || value > usual || isNearFoot(start + column)) row[column] = usual;
    });
  }
  const pieceOf = (bytes: Uint8Array): Piece[] => {
    const pixels: Pixels = { width, height, data: bytes };
    const painted = paintedBox(pixels);
    if (!painted) return [];
    const [x, y] = [Math.floor(painted.x / PIXELS_PER_UNIT), Math.floor(painted.y / PIXELS_PER_UNIT)];
    const [right, bottom] = [painted.x + painted.width, painted.y + painted.height].map((end) =>
      Math.ceil(end / PIXELS_PER_UNIT),
    ) as [number, number];
    const box = { x, y, width: right - x, height: bottom - y };
    const ink = imageInk(crop(pixels, box, PIXELS_PER_UNIT), box);
    return ink ? [{ ...piece, ink }] : [];
  };
  return { shadow: pieceOf(shadow), standing: pieceOf(standing) };
}

/** Takes a drawing's own shadow out from under it. */
export function liftShadow(pieces: readonly Piece[], painter: SvgPainter): Lifted {
  const [only, second] = pieces;
  const shadow = shadowShapes(pieces);
  return (
    (only?.ink.image && !second && splitPicture(only, painter)) || { shadow, standing: pieces.slice(shadow.length) }
  );
}
