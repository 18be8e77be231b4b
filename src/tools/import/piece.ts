import { memo } from '../../engine/memo';
import { pathBounds } from '../../engine/path';
import type { Feature, Ink } from '../../ports/character';
import type { Rect } from '../../ports/geometry';
import { shownPath } from '../../render/organs';
import { groupsOf, overlaps, padded, unionOf } from './boxes';
import { type Cells, cellsOfInk, maskOf } from './cells';
import { type Rgba, rgbaOfHex } from './colors';
import type { Kind, Layer } from './names';

/** One shape or picture of the drawing, on its way to being a part. */
export interface Piece {
  /** In art units. Its `fill` and `stroke` are hex colours, and not yet names. */
  readonly ink: Ink;
  /** The groups that hold it, outermost first, and then the shape itself. */
  readonly layers: readonly Layer[];
  /** The piece that it was split from. */
  readonly whole?: Piece;
  readonly feature?: Feature;
  readonly alternate?: boolean;
}

/** With its stroke. */
export const boxOf = memo(
  ({ ink, feature }: Piece): Rect =>
    padded(
      pathBounds(feature ? shownPath(ink) : ink.path),
      ink.stroke && !(feature && ink.clips) ? (ink.strokeWidth ?? 1) / 2 : 0,
    ),
);

export const cellsOf = memo(({ ink }: Piece) => cellsOfInk(ink));

export const boxOfAll = (pieces: readonly Piece[]): Rect => unionOf(pieces.map(boxOf));
export const areaOf = (piece: Piece): number => cellsOf(piece).length;
export const colorOf = ({ ink }: Piece): Rgba => rgbaOfHex(ink.fill ?? ink.stroke ?? '#000000', ink.opacity);

export function cellsOfAll(pieces: readonly Piece[]): Cells {
  const [seen, all] = [maskOf([]), [] as number[]];
  for (const piece of pieces) {
    for (const cell of cellsOf(piece)) {
      if (!seen[cell]) all.push(cell);
      seen[cell] = 1;
    }
  }
  return all;
}

/** The layers whose names count for a piece. A role that the user gave overrules the names inside that layer. */
export function meaningfulLayers({ layers }: Piece): Layer[] {
  const cancelled = layers.findLastIndex(({ meaning }) => meaning?.given && meaning.kind === 'none');
  return layers.slice(cancelled + 1).filter(({ meaning }) => meaning);
}

/** The innermost of a piece's layers that is of one of these kinds. */
export const layerOf = (piece: Piece, ...kinds: Kind[]): Layer | undefined =>
  meaningfulLayers(piece).findLast(({ meaning }) => kinds.includes(meaning?.kind as Kind));

const MOST_SUBPATHS = 24;

/** Editors merge shapes of one colour into one path, so two eyes or two feet are often a single shape. */
export function splitIslands(piece: Piece): Piece[] {
  const subpaths = piece.ink.path.match(/M[^M]*/g) ?? [];
  if (piece.ink.image || subpaths.length < 2 || subpaths.length > MOST_SUBPATHS) return [piece];
  const withPath = (path: string): Piece => ({ ...piece, whole: piece, ink: { ...piece.ink, path } });
  const islands = groupsOf(subpaths.map(withPath), (a, b) => overlaps(boxOf(a), boxOf(b)));
  return islands.length < 2 ? [piece] : islands.map((island) => withPath(island.map(({ ink }) => ink.path).join('')));
}
