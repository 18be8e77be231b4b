import { distance } from '../../../engine/math';
import type { Ink } from '../../../ports/character';
import { middleOf, overlaps, padded } from '../boxes';
import { hexOf, rgbaOfHex } from '../colors';
import type { Drawing } from '../drawing';
import { boxOf, boxOfAll, layerOf, type Piece, splitIslands } from '../piece';
import { stateOf } from './states';

/**
 * Takes the artist's closed eyes and open mouth out of what shows at rest. Those that were saved visible stay if there
 * is nothing to show in their place, as in a drawing of someone asleep.
 */
export function liftAlternates(drawing: Drawing, asSaved = false): Drawing {
  const wasHidden = ({ layers }: Piece) => layers.some((layer) => layer.wasHidden);
  if (asSaved) return { ...drawing, pieces: drawing.pieces.filter((piece) => !wasHidden(piece)) };
  // Lashes alone are no open eye.
  const rests = drawing.pieces.flatMap(
    (piece) => (layerOf(piece, 'eye', 'pupil', 'mouth') && stateOf(piece.layers)) || [],
  );
  const alternates = drawing.pieces.filter((piece) => {
    const state = stateOf(piece.layers);
    const hasRest = () => rests.some((other) => other.organ === state?.organ && !other.isAlternate);
    return state?.isAlternate && (wasHidden(piece) || hasRest());
  });
  return { ...drawing, alternates, pieces: drawing.pieces.filter((piece) => !alternates.includes(piece)) };
}

/** An alternate is stored clear, for whatever draws parts without acting them. Its own opacity goes into its colours. */
function cleared({ opacity = 1, fill, stroke, ...ink }: Ink): Ink {
  const faded = (color?: string) => color && hexOf(rgbaOfHex(color, opacity));
  return { ...ink, fill: faded(fill), stroke: faded(stroke), opacity: 0 };
}

const SIDES = ['Left', 'Right'] as const;
const eyeOn = (side: string, pieces: readonly Piece[]) => pieces.filter(({ feature }) => feature?.endsWith(side));

/**
 * An eye that is painted on layers of its own has the whole face beneath it. It needs no lid of flat colour, and
 * narrows together with its lashes.
 */
export function withLashes(pieces: readonly Piece[]): readonly Piece[] {
  return SIDES.reduce((all, side) => {
    const [lids, eye] = [true, false].map((isLid) =>
      eyeOn(side, all).filter(({ feature }) => (feature === `lid${side}`) === isLid),
    ) as [Piece[], Piece[]];
    if (!eye.length || !eye.every((piece) => piece.ink.image && layerOf(piece, 'eye', 'pupil', 'headwear'))) return all;
    const box = boxOfAll(eye);
    const isLash = (piece: Piece) =>
      stateOf(piece.layers)?.organ === 'eye' &&
      overlaps(padded(box, 1), boxOf(piece)) &&
      boxOf(piece).width < 2.5 * box.width;
    return all
      .filter((piece) => !lids.includes(piece))
      .map((piece): Piece => (!piece.feature && isLash(piece) ? { ...piece, feature: `eye${side}` } : piece));
  }, pieces);
}

/** Puts each alternate in front of its own eye, or of the mouth. Closed eyes are used only if no eye is left without. */
export function withAlternates(pieces: readonly Piece[], alternates: readonly Piece[]): readonly Piece[] {
  const of = (organ: string) => alternates.filter(({ layers }) => stateOf(layers)?.organ === organ);
  const eyes = SIDES.map((side) => ({ side, own: eyeOn(side, pieces) })).filter(({ own }) => own.length);
  const gap = (piece: Piece, own: Piece[]) => distance(middleOf(boxOf(piece)), middleOf(boxOfAll(own)));
  const closed = of('eye').flatMap(splitIslands);
  const shut = eyes.map(({ side, own }) => ({
    feature: `eye${side}` as const,
    after: own.at(-1),
    added: closed.filter((piece) => eyes.every((other) => gap(piece, own) <= gap(piece, other.own))),
  }));
  const mouth = pieces.findLast(({ feature }) => feature === 'mouth');
  const under = (open: Piece) => pieces.findLast((piece) => overlaps(boxOf(piece), boxOf(open)));
  const organs = [
    ...(shut.every(({ added }) => added.length) ? shut : []),
    { feature: 'mouth' as const, after: mouth ?? of('mouth').slice(0, 1).map(under)[0], added: of('mouth') },
  ];
  return pieces.flatMap((piece) => [
    piece,
    ...organs.flatMap(({ feature, after, added }) =>
      after === piece ? added.map(({ ink, layers }) => ({ ink: cleared(ink), layers, feature, alternate: true })) : [],
    ),
  ]);
}
