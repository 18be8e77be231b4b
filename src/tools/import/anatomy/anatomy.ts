import { clamp } from '../../../engine/math';
import type { Rect } from '../../../ports/geometry';
import type { Pixels, SvgPainter } from '../../pictures/resvg';
import { middleOf, PET_BOX, padded, unionOf } from '../boxes';
import { boxOfCells, CELLS_PER_UNIT, type Cells } from '../cells';
import { drawArea, markupOfInks } from '../easel';
import { withAlternates, withLashes } from '../face/alternates';
import { type Face, markEyes } from '../face/eyes';
import { faceBoxOf } from '../face/face-box';
import { lentTo } from '../face/lent';
import { refuse } from '../limits';
import type { ImportCharacterOptions, Pins } from '../options';
import { boxOf, cellsOfAll, layerOf, type Piece, splitIslands } from '../piece';
import { alphaOf } from '../pixels';
import { badgeReason } from './badge';
import { figureOf } from './figure';
import { type Lock, locksOf } from './locks';
import { cellsWhere } from './masks';
import { namedBones } from './named-bones';
import { liftShadow } from './shadow';
import { bendingSkeleton, type Findings, type Rigged, stiffSkeleton } from './skeleton';
import { webOf } from './webs';

/** All that was made out in a drawing. */
export interface Anatomy extends Findings, Rigged {
  /** Back to front, with the features of the face marked, and without the shadow. */
  readonly pieces: readonly Piece[];
  readonly shadow: readonly Piece[];
  readonly locks: readonly Lock[];
  /** Brows, cheeks and lips that the drawing is lent. They lie over all its pieces. */
  readonly lent: readonly Piece[];
  /** The pieces drawn on the grid of cells, and the cells that they cover. */
  readonly picture: Pixels;
  readonly silhouette: Cells;
  readonly sight: Omit<Face, 'pieces'>;
  /** Why it was taken for a badge or a logo, if it was. */
  readonly badge?: string;
}

const withMouth = (piece: Piece): Piece =>
  !piece.feature && layerOf(piece, 'mouth') ? { ...piece, feature: 'mouth' } : piece;

/** A mouth is seldom named, so the face is taken to reach some way below the eyes. */
function wholeFace(eyes: Rect, pieces: readonly Piece[]): Rect {
  const mouths = pieces.filter(({ feature }) => feature === 'mouth' || feature === 'lips').map(boxOf);
  const below = mouths.length ? 0 : clamp(0.6 * eyes.width - 0.6 * eyes.height, 4, 14);
  return padded(unionOf([{ ...eyes, height: eyes.height + below }, ...mouths]), 1);
}

/** The one step between a reader's layers and a character. `pins` are in art units. */
export function anatomyOf(
  layers: readonly Piece[],
  options: ImportCharacterOptions,
  pins: Pins,
  painter: SvgPainter,
  alternates: readonly Piece[] = [],
): Anatomy {
  const { shadow, standing } = liftShadow(layers, painter);
  const picture = drawArea(painter, markupOfInks(standing.map(({ ink }) => ink)), PET_BOX, CELLS_PER_UNIT);
  const alpha = alphaOf(picture);
  const strongest = alpha.reduce((most, value) => Math.max(most, value), 0);
  const silhouette = cellsWhere((cell) => (alpha[cell] as number) > 0.3 * strongest);
  const box = boxOfCells(silhouette);
  if (!(Math.min(box.width, box.height) >= 2)) refuse('the drawing is too thin or too faint to be a pet');

  const isOwn = options.face !== 'cute';
  const islands = standing.flatMap(splitIslands);
  const search = { picture, figure: box, mayGuess: options.findEyes !== false, pin: pins.eyes, painter };
  const { pieces: marked, ...sight } = isOwn && pins.eyes !== null ? markEyes(islands, search) : { pieces: islands };
  const drawn = isOwn ? withAlternates(withLashes(marked).map(withMouth), alternates) : marked;
  const bones = namedBones(drawn, silhouette, picture).filter(({ joint }) => pins[joint.id] !== null);
  const pieces = [...drawn];
  for (const bone of bones.filter(({ isWebbed }) => isWebbed)) {
    const web = webOf(bone, silhouette, picture);
    bone.pieces.push(web);
    pieces.unshift(web);
  }

  const head = bones.find(({ kind }) => kind === 'head');
  const seen = pieces.filter(({ feature }) => feature && feature !== 'mouth').map(boxOf);
  const figure = figureOf(silhouette, seen.length ? middleOf(unionOf(seen)) : undefined);
  const faceBox = faceBoxOf(pieces, head ? cellsOfAll(head.pieces) : figure.trunk, !!head);
  const eyes = seen.length || !isOwn ? faceBox : undefined;
  const lent = sight.lid ? lentTo(pieces, faceBox, picture, sight.lid, painter) : [];
  const findings = {
    figure,
    eyes,
    face: eyes && (isOwn ? wholeFace(eyes, [...pieces, ...lent]) : eyes),
    faceBox,
    bones,
    pins,
  };

  const isCreature = bones.length > 0 || Object.entries(pins).some(([id, pin]) => pin && id !== 'eyes');
  const badge = options.rigid === undefined && !isCreature ? badgeReason(figure, eyes) : undefined;
  const rigged = options.rigid || badge ? stiffSkeleton(findings) : bendingSkeleton(findings);
  const locks = rigged.skin ? locksOf(pieces, findings.face ?? faceBox, rigged.joints) : [];
  const joints = [...rigged.joints, ...locks.map(({ joint }) => joint)];
  return { ...findings, ...rigged, joints, locks, lent, pieces, shadow, picture, silhouette, sight, badge };
}
