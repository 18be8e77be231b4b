import { ellipse } from '../../../engine/characters/draw';
import { clamp } from '../../../engine/math';
import type { Feature, Ink } from '../../../ports/character';
import type { Rect } from '../../../ports/geometry';
import type { Pixels, SvgPainter } from '../../pictures/resvg';
import { shareOf } from '../anatomy/harm';
import { areaOfCells, depthsOf, holesIn, islandsOf } from '../anatomy/masks';
import { holds, middleOf, padded, rounded, roundedPoint } from '../boxes';
import { boxOfCells, type Cells, cellAt, cellsIn, centreOf, maskOf, withoutHoles } from '../cells';
import { colorAt, commonestIn, commonestOf, distance, hexOf, lightnessOf, opaque, type Rgba } from '../colors';
import type { Piece } from '../piece';
import { colorsBeside, skinAround } from './blobs';
import { cuttingOf, outlineOf } from './picture-eyes';

/** In square art units. Any more is too much of the drawing to hide. */
const LARGEST_TONGUE = 12;
const INSIDE_MOUTH = '#2b1a24';

const lentAs = (feature: Feature, ink: Ink): Piece => ({ ink, layers: [], feature });

/** Whether a dark mark is a smiling line, a bar, or half a disc. A nose on a muzzle may be half a disc too. */
function isMouthShaped(cells: Cells, mayBeNose: boolean): boolean {
  const box = boxOfCells(cells);
  const aspect = box.width / box.height;
  const mask = maskOf(cells);
  const paints = (across: number, down: number) =>
    !!mask[cellAt({ x: box.x + across * box.width, y: box.y + down * box.height })];
  const isSmile = aspect > 1.2 && !paints(0.5, 0.2) && !paints(0.5, 0.35) && paints(0.5, 0.88);
  const fullness = areaOfCells(cells) / (box.width * box.height);
  const isBar = aspect > 2.3 && fullness > 0.8;
  const isHalfDisc = aspect > 1.4 && !mayBeNose && centreOf(cells).y < box.y + 0.475 * box.height && fullness > 0.55;
  return isSmile || isBar || isHalfDisc;
}

/** The colour around some cells, if it is all of one colour, so that a patch could hide them with no trace. */
function plainAround(cells: Cells, picture: Pixels): Rgba | undefined {
  const around = colorsBeside(cells, picture);
  const skin = commonestOf(around);
  return skin[3] > 0.9 && shareOf(around, (color) => distance(color, skin) < 0.08) > 0.95 ? skin : undefined;
}

/** A dark mark with the tongue and the teeth that lie in it or along its edge. */
function filledIn(dark: Cells, zone: Rect, picture: Pixels): Cells {
  const inner = [...dark, ...holesIn(dark).flat()];
  if (plainAround(inner, picture)) return inner;
  const skin = commonestOf(colorsBeside(inner, picture));
  const others = islandsOf(cellsIn(zone).filter((cell) => distance(colorAt(picture, cell), skin) > 0.2));
  return withoutHoles(others.find((cells) => cells.includes(dark[0] as number)) ?? inner);
}

/**
 * A mouth on plain skin below the eyes can be hidden with no trace. Gives the patch that hides it. If it is one dark
 * mark, our mouths are drawn in its place with the same pen. If it has a large tongue or teeth, a copy of it follows the
 * patch, to be reshaped. A mouth may also be in `pen`, the colour of the eyes, as it is on a screen.
 */
export function lipsOf(
  eyes: Rect,
  pen: Rgba,
  picture: Pixels,
  pieces: readonly Piece[],
  painter: SvgPainter,
): Piece[] | undefined {
  const top = middleOf(eyes).y;
  const zone = padded({ ...eyes, y: top, height: eyes.height / 2 + 0.9 * eyes.width }, 2);
  const marksOf = (isInk: (color: Rgba) => boolean) =>
    islandsOf(cellsIn(zone).filter((cell) => colorAt(picture, cell)[3] > 0.5 && isInk(colorAt(picture, cell))));
  const isDark = (color: Rgba) => lightnessOf(color) < 0.26;
  const marks = [...marksOf(isDark), ...(isDark(pen) ? [] : marksOf((color) => distance(color, pen) < 0.2))];
  const isPlaced = (box: Rect) =>
    Math.abs(middleOf(box).x - middleOf(eyes).x) < 0.15 * eyes.width &&
    box.width > 0.15 * eyes.width &&
    holds(padded(zone, -0.5), box);
  for (const dark of marks.filter((cells) => isPlaced(boxOfCells(cells)))) {
    const cells = filledIn(dark, zone, picture);
    const box = boxOfCells(cells);
    const skin = isPlaced(box) && plainAround(cells, picture);
    if (!skin) continue;
    const isUnderNose = marks.map(centreOf).some(({ x, y }) => Math.abs(x - middleOf(box).x) < 2 && y < box.y);
    const mayBeNose = !isUnderNose && distance(skin, skinAround(picture, eyes)) > 0.1;
    if (!isMouthShaped(cells, mayBeNose)) continue;
    const patch = { path: outlineOf(cells, 2), fill: hexOf(opaque(skin)), opacity: 0 };
    if (areaOfCells(cells) - areaOfCells(dark) > LARGEST_TONGUE) {
      const copy = cuttingOf(pieces, outlineOf(cells, 1), painter);
      return [lentAs('lips', patch), ...copy.map((ink) => lentAs('smile', ink))];
    }
    const depths = depthsOf(cells);
    const thickness = 2 * Math.max(...cells.map((cell) => depths[cell] as number)) + 0.4;
    const stroke = hexOf(opaque(commonestIn(picture, dark)));
    return [lentAs('lips', { ...patch, stroke, strokeWidth: rounded(clamp(thickness, 1, 0.6 + 0.17 * box.width)) })];
  }
  return undefined;
}

/** One or two small white teeth below the eyes, and the colour of the skin that they hang over. */
function teethOf(eyes: Rect, isEye: Uint8Array, picture: Pixels): { teeth: Cells; skin: Rgba } | undefined {
  const { x, y } = middleOf(eyes);
  const zone = { x: x - 0.3 * eyes.width, y, width: 0.6 * eyes.width, height: eyes.height / 2 + 0.4 * eyes.width };
  const isToothSized = ({ width, height }: Rect) =>
    width > 1.2 && width < 0.16 * eyes.width && height > Math.max(1.5, width / 2);
  const whites = islandsOf(
    cellsIn(zone).filter((cell) => !isEye[cell] && Math.min(...colorAt(picture, cell)) > 0.88),
  ).filter((cells) => isToothSized(boxOfCells(cells)) && holds(padded(zone, -0.5), boxOfCells(cells)));
  if (!whites.length || whites.length > 2) return undefined;
  const box = boxOfCells(whites.flat());
  const at = (dx: number, dy: number) => colorAt(picture, cellAt({ x: box.x + dx, y: box.y + dy }));
  const [skin, other] = [at(-3, 0.7 * box.height), at(box.width + 3, 0.7 * box.height)];
  const [above, below] = [at(box.width / 2, -2), at(box.width / 2, box.height + 1.6)];
  // Teeth in a drawn mouth have its dark inside beside them. A button has skin above it, and a glint has the nose below.
  const isBare = skin[3] > 0.9 && lightnessOf(skin) > 0.4 && distance(skin, other) < 0.25;
  const hangs = distance(skin, above) > 0.12 && lightnessOf(below) > 0.26;
  return isBare && hangs ? { teeth: withoutHoles(whites.flat()), skin } : undefined;
}

/**
 * Two front teeth hang from a muzzle with no mouth drawn behind them, so there is room for ours. Gives its place, with a
 * clip of the bare skin, which makes it pass behind the teeth. `onEyes` are the cells of the eyes.
 */
export function jawOf(eyes: Rect, onEyes: Cells, picture: Pixels): Piece | undefined {
  const found = teethOf(eyes, maskOf(onEyes), picture);
  if (!found) return undefined;
  const box = boxOfCells(found.teeth);
  const half = clamp(1.45 * box.width, 0.15 * eyes.width, 0.24 * eyes.width);
  const middle = roundedPoint({ x: middleOf(box).x, y: box.y + 0.9 * box.height });
  const isTaken = maskOf([...onEyes, ...found.teeth]);
  const isSkin = (cell: number) => !isTaken[cell] && distance(colorAt(picture, cell), found.skin) < 0.25;
  const room = { x: middle.x - 1.5 * half, y: box.y - 1.5, width: 3 * half, height: box.height + 1.5 * half };
  const bare = islandsOf(cellsIn(room).filter(isSkin))
    .filter((cells) => areaOfCells(cells) > 6)
    .flat();
  if (!bare.length) return undefined;
  const ink: Ink = {
    path: ellipse(middle.x, middle.y, rounded(half), rounded(0.6 * half)),
    stroke: INSIDE_MOUTH,
    strokeWidth: 1.1,
    clips: [{ path: outlineOf(bare, 1), fillRule: 'evenodd' }],
    opacity: 0,
  };
  return lentAs('lips', ink);
}
