import { groupsOf, holds, middleOf, overlaps, padded } from '../boxes';
import { boxOfCells, maskOf, withoutHoles } from '../cells';
import type { Side } from '../names';
import { areaOf, boxOf, boxOfAll, cellsOf, colorOf, layerOf, type Piece } from '../piece';
import type { Blob, Scene } from './blobs';
import { searchEyes } from './eye-search';

/** The pieces of one eye, from back to front. */
export interface DrawnEye {
  readonly pieces: readonly Piece[];
  readonly side?: Side;
}

/**
 * An eye's own pieces lie within it. One just behind it that is a little larger is its outline, and one that lies
 * largely over its top is a lid, which would be left floating when it shuts.
 */
function piecesAround(main: Piece, pieces: readonly Piece[]): Piece[] {
  const box = boxOf(main);
  const size = Math.max(box.width, box.height);
  const reach = padded(box, 0.5 + 0.1 * size);
  const at = pieces.indexOf(main);
  const isLid = (piece: Piece) => {
    // A lid is often a large shape that is clipped to the eye.
    const shown = boxOfCells(cellsOf(piece));
    if (!holds(padded(box, 0.4 * size), shown) || middleOf(shown).y > middleOf(box).y) return false;
    const onEye = maskOf(cellsOf(main));
    return cellsOf(piece).filter((cell) => onEye[cell]).length > 0.35 * areaOf(piece);
  };
  return pieces.filter((piece, i) =>
    i < at
      ? holds(reach, boxOf(piece)) && holds(padded(boxOf(piece), 0.5), box)
      : overlaps(box, boxOf(piece)) && (holds(reach, boxOf(piece)) || isLid(piece)),
  );
}

const isNamedEye = (piece: Piece): boolean =>
  /eye|pupil/.test(layerOf(piece, 'eye', 'pupil', 'headwear')?.meaning?.kind ?? '');

/** The eyes that the layers name. A layer of eyes may also hold brows or a crown, which are left out. */
export function namedEyes(pieces: readonly Piece[], scene: Scene): DrawnEye[] {
  const named = pieces.filter(isNamedEye);
  const sideOf = (piece: Piece) => (layerOf(piece, 'eye') ?? layerOf(piece, 'pupil'))?.meaning?.side;
  const isOneEye = (a: Piece, b: Piece) =>
    sideOf(a) && sideOf(b)
      ? sideOf(a) === sideOf(b) && overlaps(padded(boxOf(a), 2), boxOf(b))
      : [a, b].some((one) => holds(boxOf(one === a ? b : a), { ...middleOf(boxOf(one)), width: 0, height: 0 }));
  const isGiven = named.some((piece) => layerOf(piece, 'eye', 'pupil')?.meaning?.given);
  const sizeOf = (group: Piece[]) => Math.max(...group.map(areaOf));
  const groups = groupsOf(named, isOneEye).sort((a, b) => sizeOf(b) - sizeOf(a));
  const byShape = groups.length === 2 && named.some(sideOf) ? undefined : eyesByShape(named, scene);
  if (byShape && byShape.eyes.length > 1) {
    return byShape.eyes.map((eye) => withUnnamed(eye.pieces, pieces));
  }
  const [largest = []] = groups;
  // A name can be wrong, as when a whole head is in a layer called eyes.
  if (!isGiven && largest.length && boxOfAll(largest).width > 0.6 * scene.figure.width) return [];
  return groups
    .filter((group, i) => sizeOf(group) > (i > 1 ? 0.6 : 0.15) * sizeOf(groups[i > 1 ? 1 : 0] as Piece[]))
    .map((group) => withUnnamed(group, pieces));
}

/** A glint or a pupil often has no name of its own. */
function withUnnamed(group: readonly Piece[], pieces: readonly Piece[]): DrawnEye {
  const main = group.reduce((a, b) => (areaOf(b) > areaOf(a) ? b : a));
  const near = piecesAround(main, pieces).filter((piece) => !isNamedEye(piece) && isFree(piece));
  const layer = layerOf(main, 'eye');
  const side = layer?.meaning?.given ? layer.meaning.side : undefined;
  return { pieces: pieces.filter((piece) => group.includes(piece) || near.includes(piece)), side };
}

/** Whether nothing says that a piece is other than an eye. */
const isFree = (piece: Piece): boolean =>
  !piece.layers.at(-1)?.meaning?.given &&
  !piece.layers.some(({ meaning }) => meaning?.given && meaning.kind === 'none') &&
  !layerOf(piece, 'lettering', 'mouth', 'ear', 'arm', 'foot', 'tail');

/** Looks for eyes that are shapes of their own. */
export function eyesByShape(
  pieces: readonly Piece[],
  scene: Scene,
): { eyes: DrawnEye[]; sureness: number } | undefined {
  const free = pieces.filter((piece) => isFree(piece) || layerOf(piece, 'eye', 'pupil'));
  const blobs = free
    .filter((piece) => boxOf(piece).width < 0.5 * scene.figure.width && areaOf(piece) && colorOf(piece)[3] > 0)
    .map((piece): Blob & { piece: Piece } => {
      const cells = withoutHoles(cellsOf(piece));
      return { piece, cells, box: boxOfCells(cells), color: colorOf(piece) };
    })
    // A line counts only if it is solid, as a dot or a bar that is drawn with a thick pen is.
    .filter(({ piece, cells }) => piece.ink.fill || areaOf(piece) > 0.95 * cells.length);
  const found = searchEyes(blobs, scene);
  return found && { ...found, eyes: found.eyes.map(({ blob }) => ({ pieces: piecesAround(blob.piece, free) })) };
}
