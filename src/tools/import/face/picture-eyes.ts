import { pathBounds } from '../../../engine/path';
import { MOST_CLIPS } from '../../../formats/character/limits';
import type { Feature, Ink } from '../../../ports/character';
import type { Pixels, SvgPainter } from '../../pictures/resvg';
import { cellsWhere, distancesFrom, holesIn, islandsOf } from '../anatomy/masks';
import { holds, middleOf, overlaps, PET_BOX, padded } from '../boxes';
import { boxOfCells, type Cells, grow, maskOf, SIDE, withoutHoles } from '../cells';
import { colorAt, distance, hexOf, meanOf, opaque, type Rgba } from '../colors';
import { drawArea, imageInk, markupOfInks, PIXELS_PER_UNIT } from '../easel';
import type { Side } from '../names';
import { boxOf, type Piece } from '../piece';
import { traceOutline } from '../pixels';
import { type Blob, colorsAround, type Eye, edgeOf, eyelidOn, inkOf, isSetIn, lidColor, skinAround } from './blobs';
import { searchEyes } from './eye-search';
import { withWhite } from './eye-white';
import type { EyeSearch, Face } from './eyes';

/** How far a pixel's colour may be from that of the first pixel of its blob. */
const TOLERANCE = 0.2;
/** A picture with more blobs than this is a photograph or a texture, in which any pair would be chance. */
const MOST_BLOBS = 1500;
/** A cutting through more shapes than this is made a picture. */
const MOST_CUT_SHAPES = 8;

/** The areas of even colour in a picture, largest first, so that each comes after the one that it lies on. */
function blobsIn(picture: Pixels): Blob[] {
  const taken = new Uint8Array(SIDE * SIDE);
  const neighbours = (cell: number) => [cell - SIDE, cell + SIDE, cell - 1, cell + 1];
  const blobs: Blob[] = [];
  for (let seed = 0; seed < taken.length; seed++) {
    if (taken[seed]) continue;
    const color = colorAt(picture, seed);
    const near = (cell: number, within: number) => distance(colorAt(picture, cell), color) < within;
    // A blob starts only where the colour is flat, and so never on the soft edge between two others.
    if (color[3] < 0.9 || neighbours(seed).filter((cell) => near(cell, 0.08)).length < 3) continue;
    const area = [seed];
    taken[seed] = 1;
    for (const cell of area) {
      for (const next of neighbours(cell)) {
        if (taken[next] !== 0 || !near(next, TOLERANCE)) continue;
        taken[next] = 1;
        area.push(next);
      }
    }
    const cells = withoutHoles(area);
    blobs.push({ cells, box: boxOfCells(cells), color: opaque(meanOf(area.map((cell) => colorAt(picture, cell)))) });
  }
  return blobs.length > MOST_BLOBS ? [] : blobs.sort((a, b) => b.cells.length - a.cells.length);
}

/** A lid is clear until its eye begins to shut. */
export const lidOf = ({ ink, layers }: Piece, side: Side): Piece => ({
  ink: { ...ink, opacity: 0 },
  layers,
  feature: `lid${side}`,
});

export const outlineOf = (cells: Cells, margin: number) =>
  traceOutline(maskOf(grow(cells, margin)), SIDE, PET_BOX, 0.25);

/** In cells. Anything that touches an eye for less than this is a nose or a lash, and not the edge of the head. */
const SHORTEST_EDGE = 24;

/**
 * A lid that covers an eye's outline wherever skin lies beyond it, since shut eyes with a ring look like goggles.
 * Elsewhere the outline stays, as the edge of the head. `whole` is the eye with its outline. There is no such lid on
 * dark skin, where a lid has to be lighter, or for an eye that is mostly off the head.
 */
export function seamlessLid(white: Cells, whole: Cells, skin: Rgba, picture: Pixels): Ink | undefined {
  const beyond = grow(whole, 1).slice(whole.length);
  const isBare = (cell: number) => distance(colorAt(picture, cell), skin) < 0.15;
  const bare = beyond.filter(isBare);
  if (eyelidOn(skin) !== skin || bare.length < 0.3 * beyond.length) return undefined;
  const edges = islandsOf(beyond.filter((cell) => !isBare(cell))).filter(({ length }) => length > SHORTEST_EDGE);
  const within = maskOf(whole);
  const [toSkin, toEdge] = [distancesFrom(bare, within), distancesFrom(edges.flat(), within)];
  const isEdge = maskOf(
    grow(
      [...whole, ...beyond].filter((cell) => colorAt(picture, cell)[3] < 0.5),
      4,
    ),
  );
  const covered = whole.filter((cell) => !isEdge[cell] && (toSkin[cell] as number) <= (toEdge[cell] as number));
  const path = outlineOf([...white, ...covered], 0);
  const fill = hexOf(opaque(skin));
  return { path, fill, stroke: fill, strokeWidth: 0.3 };
}

/** The clear areas in a drawing's largest piece, and so not those in its caption. A logo's eyes are often holes. */
function holesAsBlobs(picture: Pixels): Blob[] {
  const holes = holesIn(islandsOf(cellsWhere((cell) => colorAt(picture, cell)[3] > 0.5))[0] ?? []);
  return holes.map((cells) => ({ cells, box: boxOfCells(cells), color: [0, 0, 0, 0] }));
}

/** The pieces that show within a path, as they are. Vector art is clipped, so that it stays sharp. */
export function cuttingOf(pieces: readonly Piece[], path: string, painter: SvgPainter): Ink[] {
  const inView = pieces.filter((piece) => overlaps(boxOf(piece), pathBounds(path))).map(({ ink }) => ink);
  const isLight =
    inView.length <= MOST_CUT_SHAPES && inView.every(({ image, clips = [] }) => !image && clips.length < MOST_CLIPS);
  if (isLight) return inView.map((ink) => ({ ...ink, clips: [...(ink.clips ?? []), { path }] }));
  const { x, y, width, height } = padded(pathBounds(path), 1);
  const box = { x: Math.floor(x), y: Math.floor(y), width: Math.ceil(width) + 1, height: Math.ceil(height) + 1 };
  const markup = `<clipPath id="eye"><path d="${path}"/></clipPath><g clip-path="url(#eye)">${markupOfInks(inView)}</g>`;
  const ink = imageInk(drawArea(painter, markup, box, PIXELS_PER_UNIT), box);
  return ink ? [ink] : [];
}

/**
 * Finds eyes that are no shapes of their own, if there are more than `fewest`. A dot or a pupil is covered with a
 * patch, and a cutting of the drawing is laid over the patch, where it can move. The white of an eye stays in the picture.
 */
export function cutOutEyes(pieces: readonly Piece[], search: EyeSearch, fewest: number): Face | undefined {
  const { picture, painter, pin } = search;
  const { eyes = [], sureness = 0 } =
    searchEyes(blobsIn(picture), search) ?? searchEyes(holesAsBlobs(picture), search) ?? {};
  const host = pieces.findLast((piece) => eyes.some(({ blob }) => holds(boxOf(piece), blob.box)));
  // A flat patch would show on skin that is shaded or textured.
  const isPatchable = ({ blob: { box } }: Eye) => {
    const [skin, around] = [skinAround(picture, box), colorsAround(picture, box)];
    return around.filter((color) => distance(color, skin) < 0.16).length > 0.4 * around.length;
  };
  if (!host || eyes.length <= fewest || !(pin || eyes.every(isPatchable))) return undefined;

  const { layers } = host;
  const patch = (cells: Cells, margin: number, color: Rgba, feature?: Feature): Piece => ({
    ink: { path: outlineOf(cells, margin), fill: hexOf(opaque(color)) },
    layers,
    feature,
  });
  const cutting = (cells: Cells, margin: number, feature: Feature): Piece[] =>
    cuttingOf(pieces, outlineOf(cells, margin), painter).map((ink) => ({ ink, layers, feature }));

  // A white that two dots share is a face or a visor.
  const widened = eyes.map((eye) => withWhite(eye, search));
  const isOwn = ({ blob, pupil }: Eye) => pupil && eyes.filter((eye) => overlaps(blob.box, eye.blob.box)).length === 1;
  const whole = widened.every(isOwn) ? widened : eyes;
  // An eye shuts without a trace if skin lies all round its outline, which may be as wide as this many cells.
  const rim = [2, 3, 4, 5, 6].find((steps) =>
    whole.every(({ blob }) => isSetIn(skinAround(picture, blob.box), grow(blob.cells, steps - 1), picture)),
  );
  const added = whole.flatMap(({ blob, pupil }, i) => {
    const side = 2 * i >= eyes.length ? 'Right' : 'Left';
    const commonest = skinAround(picture, blob.box);
    // On grainy skin the commonest colour is the paper's, which would pass for the eye's white.
    const grain = colorsAround(picture, padded(blob.box, 2)).filter((color) => distance(color, commonest) < 0.3);
    const skin = distance(commonest, blob.color) < 0.15 && grain.length ? meanOf(grain) : commonest;
    if (pupil) {
      const eye = `eye${side}` as const;
      const { ink, ...cover } = rim ? patch(blob.cells, rim + 2, skin) : patch(blob.cells, 0, eyelidOn(skin));
      const seamless = !rim && seamlessLid(blob.cells, grow(blob.cells, 6), skin, picture);
      const lid = lidOf({ ...cover, ink: seamless || { ...ink, ...(!rim && edgeOf(skin)) } }, side);
      return [patch(pupil.cells, 2, blob.color, eye), ...cutting(pupil.cells, 2, `pupil${side}`), lid];
    }
    const lid = lidOf(patch(blob.cells, 2, skin), side);
    // A dot's soft edge must be covered too.
    return blob.color[3] ? [patch(blob.cells, 4, skin), ...cutting(blob.cells, 5, `eye${side}`), lid] : lid;
  });
  const [first, last] = [whole[0], whole.at(-1)] as [Eye, Eye];
  const colors = [(first.pupil ?? first.blob).color].filter((color) => color[3]);
  return {
    pieces: [...pieces, ...added],
    lid: lidColor(skinAround(picture, first.blob.box), colors),
    pupil: first.pupil && inkOf([first.pupil.color]),
    eyes: { root: middleOf(first.blob.box), tip: middleOf(last.blob.box), sureness, isNamed: false },
    found: `${eyes.length > 1 ? 'Its eyes' : 'One eye'}, by ${pin ? 'their pin' : 'shape'}, cut out of the picture.`,
  };
}
