import type { Point, Rect } from '../../ports/geometry';
import { type Accessory, type Cut, type Rigging, type SpriteArt, STANCES } from './art';
import type { Selection } from './select';

/** A part of an image to copy, or with no image a live eye to fill. */
export interface Layer {
  readonly image?: string;
  readonly from?: Rect;
  /** In the frame as it shows on screen, after any mirroring. */
  readonly to: Rect;
  readonly flipped?: boolean;
  /** A part of `to` to leave unpainted. */
  readonly hole?: Rect;
}

export interface Eyes {
  readonly shut: boolean;
  /** On screen: each axis is -1, 0 or 1. */
  readonly gaze: Point;
}

const ROWS = { back: 0, front: 1, eye: 2 };

export const hasLiveEyes = (rigging?: Rigging): boolean => !!rigging?.eyes && rigging.eyeMode !== 'drawn';

export const canBlink = (rigging?: Rigging): boolean => hasLiveEyes(rigging) && rigging?.eyeMode !== 'open';

export const eyeSizeOf = ({ grid, liveEyes }: SpriteArt) => ({
  width: liveEyes?.width ?? grid,
  height: liveEyes?.height ?? 2 * grid,
});

/** One frame's picture, back to front: the hat's back, body, live eyes, the hat's front, eye piece, decoration. */
export function layersOf(
  art: SpriteArt,
  { animation, cell, mirrored }: Pick<Selection, 'animation' | 'cell' | 'mirrored'>,
  eyes: Eyes,
  accessory?: Accessory,
): Layer[] {
  const { grid, liveEyes } = art;
  const { rigging, decoration, layers = [] } = cell;
  const eyeSize = eyeSizeOf(art);
  const onScreen = (rect: Rect): Rect => (mirrored ? { ...rect, x: animation.width - rect.x - rect.width } : rect);
  const copy = ({ image, from, to }: Cut, flipped: boolean): Layer => ({
    image,
    from,
    to: onScreen({ ...from, ...to }),
    flipped,
  });
  const sockets = (rigging?.eyes ?? []).map((eye) => onScreen({ ...eye, ...eyeSize }));

  /** A cell of the atlas with its middle on a point of the screen. */
  function worn(row: keyof typeof ROWS, at: Point | undefined, flipped: boolean): Layer[] {
    if (!accessory || !rigging || !at) return [];
    const { atlas, cellSize: side = 64 } = accessory;
    const from = { x: STANCES.indexOf(rigging.stance) * side, y: ROWS[row] * side, width: side, height: side };
    return [{ image: atlas, from, to: { ...from, x: at.x - side / 2, y: at.y - side / 2 }, flipped }];
  }

  const turned = mirrored !== !!rigging?.mirrored;
  // A hat sits one logical pixel down, so that it is worn and not balanced.
  const head = rigging?.head && onScreen({ x: rigging.head.x, y: rigging.head.y + grid, width: 0, height: 0 });
  const hole = head && accessory?.coversAntennae && rigging?.antennae ? onScreen(rigging.antennae) : undefined;

  const pieceFlips = turned && !accessory?.sameEye;
  const socket = rigging?.wearsEyePiece ? [...sockets].sort((a, b) => a.x - b.x)[pieceFlips ? 0 : 1] : undefined;
  const piece = socket && { x: socket.x + (pieceFlips ? socket.width : 0), y: socket.y };

  const half = Math.ceil(grid / 2);
  // A drawn eye stays on the grid, and moves by about a third of its width.
  const reach = liveEyes ? grid * Math.max(1, Math.round(liveEyes.width / 3 / grid)) : half;
  const shift = rigging?.eyeMode === 'track' ? reach : 0;
  const shut = eyes.shut && canBlink(rigging);
  const pupils = (hasLiveEyes(rigging) ? sockets : []).map((socket): Layer => {
    const to = { ...socket, x: socket.x + shift * eyes.gaze.x, y: socket.y + shift * eyes.gaze.y };
    if (liveEyes) return { image: liveEyes.sheet, from: { ...eyeSize, x: shut ? eyeSize.width : 0, y: 0 }, to };
    return { to: shut ? { ...to, y: to.y + grid, height: half } : to };
  });

  return [
    ...worn('back', head, turned),
    { ...copy(cell, mirrored), hole },
    ...layers.map((layer) => copy(layer, mirrored)),
    ...pupils,
    ...worn('front', head, turned),
    ...worn('eye', piece, pieceFlips),
    ...(decoration ? [copy(decoration, false)] : []),
  ];
}
