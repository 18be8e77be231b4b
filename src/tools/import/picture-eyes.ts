import type { Feature } from '../../ports/character';
import type { Rect } from '../../ports/geometry';
import type { Pixels, SvgPainter } from '../pictures/resvg';
import { overlaps, PET_BOX } from './boxes';
import { boxOfCells, type Cells, grow, maskOf, SIDE, withoutHoles } from './cells';
import { colorAt, distance, hexOf, meanOf, opaque, type Rgba } from './colors';
import { markupOfInks, rasterize } from './easel';
import { type Blob, colorsAround, lidColor, searchEyes, skinAround } from './eye-search';
import type { Face } from './eyes';
import { boxOf, type Piece } from './piece';
import { traceOutline } from './pixels';

/** How far a pixel's colour may be from that of the first pixel of its blob. */
const TOLERANCE = 0.2;
/** A picture with more blobs than this is a photograph or a texture, in which any pair would be chance. */
const MOST_BLOBS = 1500;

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

const outlineOf = (cells: Cells, margin: number) => traceOutline(maskOf(grow(cells, margin)), SIDE, PET_BOX, 0.25);

/**
 * Finds eyes that are painted into an image part. Each is covered with a patch of skin, and a cutting of the picture
 * is laid over the patch, where it can blink. A pupil is lifted off its eye in the same way.
 */
export function cutOutEyes(pieces: readonly Piece[], picture: Pixels, figure: Rect, painter: SvgPainter): Face {
  const images = pieces.filter(({ ink }) => ink.image);
  const eyes = images.length ? searchEyes(blobsIn(picture), picture, figure) : [];
  const host = images.findLast((piece) => eyes.some(({ blob }) => overlaps(blob.box, boxOf(piece))));
  // A flat patch would show on skin that is shaded or textured.
  const isPatchable = ({ blob: { box } }: (typeof eyes)[number]) => {
    const [skin, around] = [skinAround(picture, box), colorsAround(picture, box)];
    return around.filter((color) => distance(color, skin) < 0.12).length > 0.45 * around.length;
  };
  if (!host || !eyes.every(isPatchable)) return { pieces };

  const { layers } = host;
  const drawing = markupOfInks(pieces.map(({ ink }) => ink));
  const patch = (cells: Cells, margin: number, color: Rgba, feature?: Feature): Piece => ({
    ink: { path: outlineOf(cells, margin), fill: hexOf(opaque(color)) },
    layers,
    feature,
  });
  const cutting = (cells: Cells, margin: number, feature: Feature): Piece[] => {
    const clipped = `<clipPath id="eye"><path d="${outlineOf(cells, margin)}"/></clipPath><g clip-path="url(#eye)">${drawing}</g>`;
    const ink = rasterize(painter, clipped);
    return ink ? [{ ink, layers, feature }] : [];
  };

  const added = eyes.flatMap(({ blob, pupil }, i) => {
    const side = i ? 'Right' : 'Left';
    // A dot's soft edge must be covered too. An eye with a pupil keeps its outline, as the rim of its lid.
    const margin = pupil ? 1 : 2;
    return [
      patch(blob.cells, margin, skinAround(picture, blob.box)),
      ...cutting(blob.cells, margin + (pupil ? 0 : 1), `eye${side}`),
      ...(pupil ? [patch(pupil.cells, 2, blob.color, `eye${side}`), ...cutting(pupil.cells, 2, `pupil${side}`)] : []),
    ];
  });
  const [first] = eyes as [(typeof eyes)[number]];
  return {
    pieces: [...pieces, ...added],
    lid: lidColor(skinAround(picture, first.blob.box), [(first.pupil ?? first.blob).color]),
    found: `${eyes.length > 1 ? 'Its eyes' : 'One eye'}, by shape, cut out of the picture.`,
  };
}
