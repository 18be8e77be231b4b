import { ellipse } from '../../../engine/characters/draw';
import { clamp } from '../../../engine/math';
import type { Ink } from '../../../ports/character';
import type { Rect } from '../../../ports/geometry';
import type { Pixels, SvgPainter } from '../../pictures/resvg';
import { shareOf } from '../anatomy/harm';
import { islandsOf } from '../anatomy/masks';
import { holds, middleOf, padded, rounded, unionOf } from '../boxes';
import { boxOfCells, cellsIn, cellsOfInk } from '../cells';
import { colorAt, commonestIn, commonestOf, distance, hexOf, lightnessOf, mix, type Rgba, rgbaOfHex } from '../colors';
import { boxOfAll, cellsOfAll, type Piece } from '../piece';
import { lidColor, skinAround } from './blobs';
import { jawOf, lipsOf } from './mouth';

/** An eye that is a plain dot moves and grows by about this much, in art units. */
const DOT_ROOM = 1.8;
const PINK: Rgba = [1, 0.45, 0.58, 1];
const PALE_PINK: Rgba = [1, 0.8, 0.82, 1];

/** The colour under an ink, if `share` of what it would cover is of that one colour. */
function plainUnder(ink: Ink, picture: Pixels, share: number): Rgba | undefined {
  const colors = cellsOfInk(ink).map((cell) => colorAt(picture, cell));
  const skin = commonestOf(colors);
  const plain = colors.filter((color) => distance(color, skin) < 0.22);
  return skin[3] > 0.9 && plain.length >= share * colors.length ? skin : undefined;
}

/** Whether the artist drew a brow: a mark that lies alone above the eye, and is wider than it is tall. */
function hasBrow(eye: Rect, picture: Pixels): boolean {
  const zone = { x: eye.x - 6, y: eye.y - 13, width: eye.width + 12, height: 13 };
  const cells = cellsIn(zone);
  const skin = commonestIn(picture, cells);
  return islandsOf(cells.filter((cell) => distance(colorAt(picture, cell), skin) > 0.25))
    .map(boxOfCells)
    .some((box) => holds(padded(zone, -0.4), box) && box.width > Math.max(1.3 * box.height, 0.5 * eye.width));
}

/** An arch above an eye, as near to it as there is bare skin for it to move on. */
function browOver(eye: Rect, picture: Pixels, lid: Rgba, clear: number): Ink | undefined {
  const half = clamp(0.42 * eye.width, 2.8, 5.5);
  const strokeWidth = rounded(0.5 + 0.24 * half);
  const { x } = middleOf(eye);
  const arch = (y: number) =>
    `M${rounded(x - half)} ${rounded(y)}Q${rounded(x)} ${rounded(y - 0.55 * half)} ${rounded(x + half)} ${rounded(y)}`;
  for (const gap of [2.4, 3.4, 4.6, 6]) {
    const y = eye.y - clear - gap;
    const path = arch(y);
    const swept = { path: path + arch(y - strokeWidth), stroke: 'any', strokeWidth: 1.8 * strokeWidth };
    const skin = plainUnder(swept, picture, 0.96);
    if (!skin) continue;
    // Eyes that glow in a visor have a colour that would be faint on the head above it.
    const suits = lightnessOf(skin) < 0.3 || lightnessOf(lid) < 0.3;
    return { path, stroke: lidColor(skin, suits ? [lid] : []), strokeWidth };
  }
  return undefined;
}

/** A blush below an eye. `outward` is the way to that side of the face. */
function cheekUnder(eye: Rect, outward: number, apart: number, picture: Pixels): Ink | undefined {
  const { x } = middleOf(eye);
  const around = skinAround(picture, padded(eye, 1.5));
  const isRosy = ([red, green, blue]: Rgba) => red > 0.8 && red - green > 0.15 && blue > green - 0.05;
  const under = cellsIn({ x: x + 4 * outward - 6, y: eye.y + eye.height, width: 12, height: 10 }).map((cell) =>
    colorAt(picture, cell),
  );
  // The artist has drawn one.
  if (!isRosy(around) && shareOf(under, isRosy) > 0.08) return undefined;
  // White or grey below a dark head is a penguin's chest.
  const isBib = (color: Rgba) => lightnessOf(around) < 0.3 && Math.abs(color[0] - color[2]) < 0.1;
  const isFace = (color: Rgba) => distance(color, around) < 0.28 || (Math.min(...color) > 0.5 && !isBib(color));
  const widest = clamp(0.19 * apart + 0.5, 3, 5.5);
  for (const rx of [widest, 0.8 * widest, 0.6 * widest]) {
    for (const below of [0.6, 2, 3.5, 5.5]) {
      for (const aside of [0.25 * eye.width + 0.5 * rx, 0.2 * eye.width, 0]) {
        const ry = 0.62 * rx;
        const path = ellipse(x + outward * aside, eye.y + eye.height + below + ry, rx, ry);
        const skin = plainUnder({ path, fill: 'any', stroke: 'any', strokeWidth: 0.8 }, picture, 0.96);
        // What lies below the eyes may be a mask, a beak or a collar.
        if (!skin || lightnessOf(skin) < 0.15 || !isFace(skin)) continue;
        // On red skin only a paler pink shows, and on pink skin only a deeper one.
        const isRed = distance(skin, PINK) < 0.6 && skin[0] > 0.8 && lightnessOf(skin) < 0.6;
        return { path, fill: hexOf(mix(isRed ? PALE_PINK : PINK, skin, 0.05)) };
      }
    }
  }
  return undefined;
}

/** Brows and cheeks for a face, wherever it has bare skin for them. A pair is whole or left out. */
function browsAndCheeks(pieces: readonly Piece[], picture: Pixels, lid: Rgba): Piece[] {
  const eyes = (['Left', 'Right'] as const).flatMap((side) => {
    const own = pieces.filter(({ feature, alternate }) => feature?.endsWith(side) && !alternate);
    return own.length ? { side, box: padded(boxOfAll(own), -0.3) } : [];
  });
  // With a third eye it is not clear where a brow or a cheek would be.
  if (!eyes.length || pieces.filter(({ feature }) => feature?.startsWith('lid')).length > 2) return [];
  const hasPupils = pieces.some(({ feature }) => feature?.startsWith('pupil'));
  const apart = unionOf(eyes.map(({ box }) => box)).width;
  const brows = eyes.flatMap(({ side, box }): Piece[] => {
    const ink = !hasBrow(box, picture) && browOver(box, picture, lid, hasPupils ? 0 : DOT_ROOM);
    return ink ? [{ ink, layers: [], feature: `brow${side}` }] : [];
  });
  const cheeks = eyes.flatMap(({ side, box }): Piece[] => {
    const ink = cheekUnder(box, eyes.length < 2 ? 0 : side === 'Left' ? -1 : 1, apart, picture);
    return ink ? [{ ink, layers: [], feature: 'cheek' }] : [];
  });
  return [cheeks, brows]
    .flatMap((pair) => (pair.length === eyes.length ? pair : []))
    .map((piece) => ({ ...piece, ink: { ...piece.ink, opacity: 0 } }));
}

/** What a face with eyes in the box `eyes` is lent. `lid` is the colour of the lines of its shut eyes. */
export function lentTo(
  pieces: readonly Piece[],
  eyes: Rect,
  picture: Pixels,
  lid: string,
  painter: SvgPainter,
): Piece[] {
  const pen = rgbaOfHex(lid);
  const onEyes = cellsOfAll(pieces.filter(({ feature }) => feature?.startsWith('lid')));
  // An artist who drew a second mouth needs none of ours.
  const hasSecond = pieces.some(({ feature, alternate }) => feature === 'mouth' && alternate);
  const mouth = hasSecond ? [] : (jawOf(eyes, onEyes, picture) ?? lipsOf(eyes, pen, picture, pieces, painter) ?? []);
  return browsAndCheeks(pieces, picture, pen).concat(mouth);
}
