import { quote } from '../../check';
import type { Rect } from '../../ports/geometry';
import type { SvgPainter } from '../pictures/resvg';
import { backgroundOf, readBitmap } from './bitmap-drawing';
import { holds, PET_BOX, padded, unionOf } from './boxes';
import { CELLS_PER_UNIT } from './cells';
import { hexOf, opaque, rgbaOfHex } from './colors';
import { type Drawing, fitted, UNSEEN_ALPHA } from './drawing';
import { documentOf, drawArea, withResvg } from './easel';
import { refuse } from './limits';
import { type Layer, listOf, nameOf } from './names';
import type { ImportOptions } from './options';
import { boxOf, cellsOf, layerOf, type Piece } from './piece';
import { readPieces } from './pieces';
import { paintedBox } from './pixels';
import { readSource } from './source';
import { markupOfElement, parseXml } from './xml';

const MEASURING_SIDE = 400;

/** The box of all that is painted within an area, to a 400th of that area. */
function measure(painter: SvgPainter, markup: string, area: Rect): Rect {
  const side = Math.max(area.width, area.height);
  const unit = side / MEASURING_SIDE;
  // Drawn in a box of 100, since resvg rounds a document's size to whole units.
  const scaled = `<g transform="scale(${100 / side}) translate(${-area.x} ${-area.y})">${markup}</g>`;
  const box = paintedBox(drawArea(painter, scaled, PET_BOX, MEASURING_SIDE / 100), UNSEEN_ALPHA);
  if (!box) return refuse('the SVG draws nothing within its page');
  return { x: area.x + box.x * unit, y: area.y + box.y * unit, width: box.width * unit, height: box.height * unit };
}

/** The pieces at the back that fill the whole drawing's rectangle, and those in a layer that is named a background. */
function backgroundIn(pieces: readonly Piece[], whole: Rect): Piece[] {
  const fills = (piece: Piece) =>
    holds(padded(boxOf(piece), 1), whole) &&
    cellsOf(piece).length > 0.97 * whole.width * whole.height * CELLS_PER_UNIT ** 2;
  const end = pieces.findIndex((piece) => !fills(piece));
  const isNamed = (piece: Piece) =>
    layerOf(piece, 'background') && !layerOf(piece, 'eye', 'head', 'mouth', 'lettering');
  const named = pieces.slice(
    0,
    Math.max(
      0,
      pieces.findIndex((piece) => !isNamed(piece)),
    ),
  );
  const surrounds = named.length && holds(padded(unionOf(named.map(boxOf)), 1), whole);
  return surrounds ? named : pieces.slice(0, end < 0 ? undefined : end);
}

/** `flip` asks for the drawing's mirror image. */
export async function readSvg(
  bytes: Uint8Array,
  options: ImportOptions,
  flip: boolean,
  painter: SvgPainter,
): Promise<Drawing> {
  const { fonts = [], removeBackground } = options;
  const source = await readSource(bytes, options);
  const normal = withResvg(() => painter.normalize(markupOfElement(source.root), { fonts }));
  const size = (name: string) => Number(new RegExp(` ${name}="([^"]+)"`).exec(normal)?.[1]);
  const page = { x: 0, y: 0, width: size('width'), height: size('height') };
  // Measured twice, because a drawing may take only a corner of its page.
  const rough = measure(painter, normal, page);
  const area = measure(painter, normal, padded(rough, Math.max(page.width, page.height) / MEASURING_SIDE));
  const box = fitted(area);
  const scale = box.width / area.width;
  const placed = `<g transform="${flip ? 'matrix(-1 0 0 1 100 0) ' : ''}matrix(${[scale, 0, 0, scale, box.x - area.x * scale, box.y - area.y * scale]})">${normal}</g>`;
  // Nested in another SVG and normalised again, the file's viewBox becomes a transform, and its page a clip.
  const root = parseXml(withResvg(() => painter.normalize(documentOf(placed, PET_BOX))));
  const { pieces, warnings } = readPieces(root, source.layers, painter);
  if (!pieces.length) refuse('the SVG draws nothing within its page');

  const background = backgroundIn(pieces, box);
  const layers = background
    .map((piece) => layerOf(piece, 'background') ?? (piece.layers.at(-1) as Layer))
    .filter(Boolean);
  const color = background[0]?.ink.fill;
  const named = color && `the opaque background ${listOf(layers.map(nameOf))} (${hexOf(opaque(rgbaOfHex(color)))})`;
  const isPicture = background.some(({ ink }) => ink.image);
  if (named && removeBackground && isPicture) {
    const pixels = drawArea(painter, placed, padded(box, -0.3), 10);
    const drawing = backgroundOf(pixels) && readBitmap(pixels, options, false);
    if (drawing) return { ...drawing, warnings: source.warnings };
  }
  const hasBackground = named && (isPicture || background.length < pieces.length);
  if (hasBackground && removeBackground && layers.length) {
    const parts = { ...options.parts, ...Object.fromEntries(layers.map(({ id }) => [id, 'remove' as const])) };
    const drawing = await readSvg(bytes, { ...options, parts, removeBackground: false }, flip, painter);
    return { ...drawing, found: [...drawing.found, `Removed ${named}.`] };
  }

  const images = pieces.filter(({ ink }) => ink.image).length;
  const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? '' : 's'}`;
  const texts = listOf(source.texts.map((text) => quote(text, 40)));
  const textFate = fonts.length ? 'may not be in its own font' : 'was left out, as no font was given';
  return {
    pieces,
    found: [`${count(pieces.length - images, 'shape')}${images ? ` and ${count(images, 'image part')}` : ''}.`],
    warnings: [
      ...source.warnings,
      ...warnings,
      ...(texts ? [`The text ${texts} ${textFate}. Convert it to outlines, or pass its font with --font.`] : []),
      ...(hasBackground ? [`The pet will carry ${named} around. --remove-background takes it out.`] : []),
    ],
  };
}
