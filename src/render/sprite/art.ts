import type { VARIANTS } from '../../engine/poses/variants';
import type { Point, Rect } from '../../ports/geometry';
import type { Pose } from '../../vocabulary';

// Every format is read into these types. Lengths are source pixels, and points are from a frame's top left corner.

/** What an animation is played for: a pose, one of our variants, the walk, or the call that opens `waiting`. */
export type Use = Pose | keyof typeof VARIANTS | 'walking' | 'calling';

/** The columns of an accessory atlas. */
export const STANCES = ['upright', 'sleeping', 'impact', 'splat'] as const;

/** Where things attach to the body on one frame. */
export interface Rigging {
  readonly stance: (typeof STANCES)[number];
  /** The middle of the top of the head. Without it, no hat is worn. */
  readonly head?: Point;
  /** The top left corners of the left and the right eye. */
  readonly eyes?: readonly [Point, Point];
  /** How live eyes behave. `drawn` leaves them to the sheet. */
  readonly eyeMode: 'track' | 'blink' | 'open' | 'drawn';
  readonly wearsEyePiece: boolean;
  /** The sheet shows the body turned the other way. */
  readonly mirrored: boolean;
  /** What a hat with `coversAntennae` hides. */
  readonly antennae?: Rect;
}

/** A part of an image, and where it goes in its frame. */
export interface Cut {
  /** A path in the pack. `{palette}` stands for a palette's name. */
  readonly image: string;
  readonly from: Rect;
  readonly to: Point;
}

export interface Cell extends Cut {
  /** Milliseconds. */
  readonly duration: number;
  /** Drawn over it in order, for a frame that comes in layers. */
  readonly layers?: readonly Cut[];
  readonly rigging?: Rigging;
  /** Moves to the other side when the body turns, but is never mirrored. */
  readonly decoration?: Cut;
}

export interface Animation {
  readonly width: number;
  readonly height: number;
  /** The top left corner of the body's square box. */
  readonly origin: Point;
  /** One loop, in play order. */
  readonly cells: readonly Cell[];
  /** How many cells show before it stops on the last of them. `Infinity` loops. */
  readonly steps: number;
  /** The picture under reduced motion. */
  readonly still: Cell;
  /** The animation that follows when it stops. */
  readonly next?: string;
  /** The art already shows its pose's effect. */
  readonly ownEffect?: boolean;
  /** The cells that follow a voice, from silent to loud. */
  readonly voice?: readonly Cell[];
}

/** The animation for a pose. */
export interface Casting {
  readonly right: string;
  /** Shown as it is when facing left. Without it, `right` is mirrored. */
  readonly left?: string;
  /** The art was made for something else, so its length does not set the pose's. */
  readonly borrowed?: boolean;
}

/** An accessory: one image of four columns (upright, sleeping, impact, splat) and three rows (back, front, eye). */
export interface Accessory {
  /** The image's address. */
  readonly atlas: string;
  /** The side of a cell in source pixels. Default: 64. */
  readonly cellSize?: 64 | 96;
  /** Hides the antennae under it. Default: false. */
  readonly coversAntennae?: boolean;
  /** Keeps the eye piece on the same eye, unmirrored, when the pet turns. Default: false. */
  readonly sameEye?: boolean;
}

export interface SpriteArt {
  readonly format: 'statepet' | 'codex' | 'aseprite';
  readonly name: string;
  readonly description?: string;
  /** The usual size of a frame. */
  readonly frame: { readonly width: number; readonly height: number };
  /** The side of the body's box. */
  readonly size: number;
  /** The side of a logical pixel. */
  readonly grid: number;
  /** Scaled with smoothing, and not as pixel art. */
  readonly smooth: boolean;
  readonly animations: ReadonlyMap<string, Animation>;
  readonly poses: Readonly<Partial<Record<Use, Casting>> & { idle: Casting }>;
  /** Sixteen cells that look clockwise from straight up. */
  readonly looks: readonly Cell[];
  /** The colour of live eyes, by palette. The first palette is the default. */
  readonly palettes: ReadonlyMap<string, string>;
  /** Drawn live eyes: an open one and a shut one, side by side. Without it they are plain blocks. */
  readonly liveEyes?: { readonly sheet: string; readonly width: number; readonly height: number };
  readonly accessories: ReadonlyMap<string, Accessory>;
}

export const inPalette = (image: string, palette: string): string => image.replaceAll('{palette}', palette);

export const atlasSize = ({ cellSize = 64 }: Accessory) => ({ width: 4 * cellSize, height: 3 * cellSize });

/** A frame of another shape stands in the middle of the bottom of the smallest square that holds it. */
export function standing(width: number, height: number): Pick<Animation, 'width' | 'height' | 'origin'> {
  const size = Math.max(width, height);
  return { width, height, origin: { x: (width - size) / 2, y: height - size } };
}
