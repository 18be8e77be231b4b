import { MOST_CLIPS } from '../../../formats/character/limits';
import type { Ink } from '../../../ports/character';
import type { Pixels, SvgPainter } from '../../pictures/resvg';
import { holds, middleOf, PET_BOX, padded } from '../boxes';
import { boxOfCells, CELLS_PER_UNIT, cellsOfInk, grow, maskOf, withoutHoles } from '../cells';
import { colorAt, commonestOf, distance, hexOf, lightnessOf, opaque, type Rgba } from '../colors';
import { drawArea, markupOfInks } from '../easel';
import { refuse } from '../limits';
import { type Layer, listOf, nameOf } from '../names';
import type { Bone } from '../options';
import { areaOf, boxOf, boxOfAll, cellsOf, cellsOfAll, colorOf, layerOf, type Piece } from '../piece';
import { edgeOf, eyelidOn, inkOf, isSetIn, lidColor, type Scene, skinAround } from './blobs';
import { type DrawnEye, eyesByShape, namedEyes } from './drawn-eyes';
import { freeEyes } from './line-eyes';
import { cutOutEyes, lidOf, outlineOf, seamlessLid } from './picture-eyes';

export interface Face {
  /** All of the drawing's pieces, with those of the eyes marked. */
  readonly pieces: readonly Piece[];
  /** The colour for the line of a shut eye. Left out when no eyes were found. */
  readonly lid?: string;
  /** The colour of its pupils, if it has any. */
  readonly pupil?: string;
  readonly found?: string;
  /** The middles of the first eye and of the last. */
  readonly eyes?: Bone & { readonly sureness: number; readonly isNamed: boolean };
}

export interface EyeSearch extends Scene {
  readonly mayGuess: boolean;
  readonly painter: SvgPainter;
}

/** The eye's white, if it has one, and its pupil with all that is drawn on that. */
function anatomyOf({ pieces }: DrawnEye): { white?: Piece; pupil: Piece[] } {
  const whole = boxOfAll(pieces);
  const isLarge = (piece: Piece) => boxOf(piece).width > 0.8 * whole.width && boxOf(piece).height > 0.8 * whole.height;
  const white = pieces.find((piece) => isLarge(piece) && piece.ink.fill && lightnessOf(colorOf(piece)) > 0.6);
  const small = pieces.filter((piece) => !isLarge(piece));
  const named = pieces.filter((piece) => layerOf(piece, 'pupil'));
  const isDark = (piece: Piece) =>
    white &&
    piece.ink.fill &&
    colorOf(piece)[3] > 0.8 &&
    lightnessOf(colorOf(white)) - lightnessOf(colorOf(piece)) > 0.3;
  const dark = small.filter(isDark).sort((a, b) => areaOf(b) - areaOf(a));
  const core = named.length ? named : dark.slice(0, 1);
  const reach = core.length ? padded(boxOfAll(core), 1) : undefined;
  return {
    white,
    pupil: pieces.filter(
      (piece) => core.includes(piece) || (reach && small.includes(piece) && holds(reach, boxOf(piece))),
    ),
  };
}

/**
 * The skin behind the eyes. Where an eye fills a hole in the head, through which nothing or an outline's colour shows,
 * it is the skin around them. Such an eye would leave its likeness behind when it shuts, and needs a patch.
 */
function lookBehind(eyes: readonly DrawnEye[], picture: Pixels, eyeless: Pixels): { skin: Rgba; isHole: boolean } {
  const behind = eyes.flatMap((eye) => {
    const main = anatomyOf(eye).white ?? (eye.pieces[0] as Piece);
    const inView = cellsOf(main).filter((cell) => distance(colorAt(picture, cell), colorOf(main)) < 0.3);
    return inView.map((cell) => colorAt(eyeless, cell));
  });
  const painted = behind.filter((color) => color[3] > 0.5);
  const around = skinAround(picture, boxOfAll(eyes[0]?.pieces ?? []));
  const skin = commonestOf(painted);
  const isHole = painted.length < behind.length / 2 || (lightnessOf(skin) < 0.2 && lightnessOf(around) > 0.5);
  const hasWhites = eyes.some((eye) => anatomyOf(eye).white);
  // A dot that is mostly off the head has no hole behind it.
  const fillsHole = isHole && (hasWhites || painted.length > behind.length / 2);
  return { skin: !painted.length || fillsHole ? around : skin, isHole: fillsHole };
}

/** A patch of skin that hides an eye. Where `keepsOutline`, it hides only the white. */
function coverOf(pieces: readonly Piece[], skin: Rgba, keepsOutline: boolean): Piece {
  const white = keepsOutline ? anatomyOf({ pieces }).white : undefined;
  const { layers } = white ?? (pieces[0] as Piece);
  const fill = hexOf(opaque(skin));
  if (white?.ink.stroke && !white.ink.clips && white.ink.path.lastIndexOf('M') === 0) {
    const { path, stroke, strokeWidth } = white.ink;
    return { layers, ink: { path, fill, stroke, strokeWidth } };
  }
  const path = outlineOf(withoutHoles(cellsOfAll(white ? [white] : pieces)), white ? 0 : 1);
  return { layers, ink: { path, fill, ...(white && edgeOf(skin)) } };
}

/** The lid of an eyeball that bulges from the head or has a ring round it, and so cannot go. */
function outlinedLidOf(pieces: readonly Piece[], skin: Rgba, picture: Pixels): Piece {
  const cover = coverOf(pieces, eyelidOn(skin), true);
  const { white } = anatomyOf({ pieces });
  if (!white) return cover;
  const onLine = maskOf(white.ink.stroke ? cellsOfInk({ ...white.ink, fill: undefined }) : []);
  const inner = withoutHoles(cellsOf(white)).filter((cell) => !onLine[cell]);
  const ink = seamlessLid(inner, grow(withoutHoles(cellsOfAll(pieces)), 2), skin, picture);
  return ink ? { ...cover, ink } : cover;
}

/** An eye that looks through a mask is only as large as the hole. Gives its pieces, clipped to what shows of it. */
function throughMask({ pieces }: DrawnEye, all: readonly Piece[]): Map<Piece, Piece> | undefined {
  const { white, pupil } = anatomyOf({ pieces });
  if (!white || white.ink.image) return undefined;
  const isMask = (piece: Piece) =>
    piece.ink.fill && colorOf(piece)[3] > 0.9 && !pieces.includes(piece) && holds(boxOf(piece), boxOf(white));
  const hidden = maskOf(cellsOfAll(all.slice(all.indexOf(white)).filter(isMask)));
  const shown = cellsOf(white).filter((cell) => !hidden[cell]);
  if (!shown.length || shown.length > 0.85 * areaOf(white)) return undefined;
  const path = outlineOf(withoutHoles(shown), 2);
  const clipped = ({ clips = [], ...ink }: Ink): Ink => ({ ...ink, clips: [...clips.slice(1 - MOST_CLIPS), { path }] });
  return new Map(pieces.map((one) => [one, pupil.includes(one) ? one : { ...one, ink: clipped(one.ink) }]));
}

/** The colour of a face that has dark rings round its eyes, in which lids would look like empty sockets. */
function skinBeyond(eye: Piece, ring: Rgba, picture: Pixels): Rgba {
  const own = maskOf(withoutHoles(cellsOf(eye)));
  const near = grow(cellsOf(eye), boxOfCells(cellsOf(eye)).width * CELLS_PER_UNIT)
    .flatMap((cell) => (own[cell] ? [] : [colorAt(picture, cell)]))
    .filter((color) => color[3] > 0.9);
  const bare = near.filter((color) => distance(color, ring) > 0.2 && Math.min(...color) < 0.85);
  return bare.length > near.length / 2 ? commonestOf(bare) : ring;
}

/** Finds the drawing's eyes, by name or else by shape, and marks their pieces. */
export function markEyes(all: readonly Piece[], search: EyeSearch): Face {
  const { picture, painter, pin } = search;
  const named = pin ? [] : namedEyes(all, search);
  if (!named.length && !search.mayGuess && !pin) return { pieces: all };
  const { eyes, sureness } = named.length
    ? { eyes: named, sureness: 1 }
    : (eyesByShape(all, search) ?? { eyes: [], sureness: 0 });
  // Eyes may be painted into a picture, or be part of a larger shape. A pair of those is likelier than one drawn eye.
  const isSettled = named.length || eyes.length > 1 || (pin && eyes.length);
  const painted = !isSettled && (freeEyes(all, search) ?? cutOutEyes(all, search, eyes.length));
  if (painted) return painted;
  if (!eyes.length) return pin ? refuse('there is no eye under each end of the pin eyes') : { pieces: all };
  eyes.sort((a, b) => boxOfAll(a.pieces).x - boxOfAll(b.pieces).x);

  const marked = new Set(eyes.flatMap(({ pieces }) => pieces));
  const eyeless = drawArea(
    painter,
    markupOfInks(all.filter((piece) => !marked.has(piece)).map(({ ink }) => ink)),
    PET_BOX,
    CELLS_PER_UNIT,
  );
  const holes = eyes.map((eye) => throughMask(eye, all));
  const masked = holes.find(Boolean)?.values().next().value;
  const { white, pupil } = anatomyOf(eyes[0] as DrawnEye);
  const { skin: behind, isHole } = lookBehind(eyes, picture, eyeless);
  const isRinged = white && pupil.length && lightnessOf(behind) < 0.25;
  const mask = masked && skinAround(picture, boxOfCells(cellsOf(masked)));
  const skin = mask ?? (isRinged ? skinBeyond(white, behind, picture) : behind);
  const isInSkin = ({ pieces }: DrawnEye) => isSetIn(skin, withoutHoles(cellsOfAll(pieces)), picture);
  const isOutlined = pupil.length > 0 && !mask && !eyes.every(isInSkin);
  const lidSkin = isOutlined ? eyelidOn(skin) : skin;
  const replaced = new Map<Piece, Piece[]>();
  eyes.forEach((eye, i) => {
    const side = eye.side ?? (2 * i >= eyes.length || eyes[1]?.side === 'Left' ? 'Right' : 'Left');
    const { pupil } = anatomyOf(eye);
    const shown = eye.pieces.map((piece) => holes[i]?.get(piece) ?? piece);
    eye.pieces.forEach((piece, at) => {
      replaced.set(piece, [{ ...(shown[at] as Piece), feature: `${pupil.includes(piece) ? 'pupil' : 'eye'}${side}` }]);
    });
    const cover = isOutlined ? outlinedLidOf(shown, skin, picture) : coverOf(shown, skin, false);
    replaced.get(eye.pieces.at(-1) as Piece)?.push(lidOf(cover, side));
    if (!isOutlined && (isHole || mask)) replaced.get(eye.pieces[0] as Piece)?.unshift(coverOf(shown, skin, false));
  });

  const layers = eyes.map(({ pieces }) => {
    const main = anatomyOf({ pieces }).white ?? (pieces[0] as Piece);
    return layerOf(main, 'eye', 'pupil') ?? (main.layers.at(-1) as Layer | undefined);
  });
  const names = listOf(layers.flatMap((layer) => (layer ? nameOf(layer) : [])));
  const middleAt = (index: number) => middleOf(boxOfAll(eyes.at(index)?.pieces ?? []));
  const colors = [...marked].map(colorOf).filter((color) => color[3] > 0.8);
  return {
    pieces: all.flatMap((piece) => replaced.get(piece) ?? piece),
    lid: lidColor(lidSkin, colors),
    pupil: pupil.length ? inkOf(pupil.map(colorOf)) : undefined,
    eyes: { root: middleAt(0), tip: middleAt(-1), sureness, isNamed: named.length > 0 },
    found: `${eyes.length > 1 ? 'Its eyes' : 'One eye'}, by ${pin ? 'their pin' : named.length ? 'name' : 'shape'}${names && `: ${names}`}.`,
  };
}
