import { quote } from '../../../check';
import type { Rect } from '../../../ports/geometry';
import { crop } from '../../pictures/crop';
import type { SvgPainter } from '../../pictures/resvg';
import { carried, holds, PET_BOX, padded, unionOf } from '../boxes';
import { CELLS_PER_UNIT } from '../cells';
import { hexOf, opaque, rgbaOfHex } from '../colors';
import type { Drawing, ReadOptions } from '../drawing';
import { drawArea, withResvg } from '../easel';
import { type Layer, listOf, nameOf } from '../names';
import { boxOf, cellsOf, cellsOfAll, layerOf, type Piece } from '../piece';
import { backgroundOf, isBlank } from './background';
import { readBitmap } from './bitmap-drawing';
import { readPieces } from './pieces';
import { placeInBox, refuseEmpty } from './placing';
import { readSource } from './source';
import { markupOfElement } from './xml';

/** The least share of a blank rectangle that a drawing covers, if that rectangle is its page. */
const SMALLEST_ON_PAGE = 0.1;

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
  options: ReadOptions,
  flip: boolean,
  painter: SvgPainter,
): Promise<Drawing> {
  const { fonts = [] } = options;
  const source = await readSource(bytes, options, painter);
  const normal = withResvg(() => painter.normalize(markupOfElement(source.root), { fonts }));
  const { defs, content, box, painted, page } = placeInBox(normal, flip, painter, options.into);
  const { pieces, warnings } = readPieces(defs, content, source.layers, painter);
  if (!pieces.length) refuseEmpty();

  const background = backgroundIn(pieces, box);
  const layers = background
    .map((piece) => layerOf(piece, 'background') ?? (piece.layers.at(-1) as Layer))
    .filter(Boolean);
  const color = background[0]?.ink.fill;
  const named = color && `the opaque background ${listOf(layers.map(nameOf))} (${hexOf(opaque(rgbaOfHex(color)))})`;
  const isPicture = background.some(({ ink }) => ink.image);
  if (named && options.removeBackground !== false && isPicture) {
    const whole = drawArea(painter, markupOfElement(defs) + markupOfElement(content), PET_BOX, 10);
    const pixels = crop(whole, padded(box, -0.3), 10);
    const paper = backgroundOf(pixels);
    const drawing = paper && (options.removeBackground || isBlank(paper)) && readBitmap(pixels, options, false);
    if (drawing)
      return { ...drawing, painted: carried(drawing.painted, drawing.page, painted), page, warnings: source.warnings };
  }
  const hasBackground = named && (isPicture || background.length < pieces.length);
  // With only a face on it, a pale rectangle is the body itself.
  const rest = pieces.slice(background.length);
  const isPage = () =>
    !isPicture &&
    isBlank(rgbaOfHex(color ?? '#000000')) &&
    cellsOfAll(rest).length > SMALLEST_ON_PAGE * cellsOfAll(background).length;
  if (hasBackground && layers.length && (options.removeBackground ?? isPage())) {
    const parts = { ...options.parts, ...Object.fromEntries(layers.map(({ id }) => [id, 'remove' as const])) };
    const drawing = await readSvg(bytes, { ...options, parts, removeBackground: false }, flip, painter);
    return { ...drawing, found: [...drawing.found, `Removed ${named}. --keep-background keeps it.`] };
  }

  const images = pieces.filter(({ ink }) => ink.image).length;
  const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? '' : 's'}`;
  const texts = listOf(source.texts.map((text) => quote(text, 40)));
  const textFate = fonts.length ? 'may not be in its own font' : 'was left out, as no font was given';
  return {
    pieces,
    box,
    painted,
    page,
    found: [`${count(pieces.length - images, 'shape')}${images ? ` and ${count(images, 'image part')}` : ''}.`],
    warnings: [
      ...source.warnings,
      ...warnings,
      ...(texts ? [`The text ${texts} ${textFate}. Convert it to outlines, or pass its font with --font.`] : []),
      ...(hasBackground && options.removeBackground === undefined
        ? [`The pet will carry ${named} around. --remove-background takes it out.`]
        : []),
    ],
  };
}
