import type { Point, Rect, Transform } from './geometry';
import type { KeyShapes, Swing, SwingSpec } from './swing';

/**
 * What a joint is for. Poses and dances move roles, so they fit any character.
 * Left and right are as seen on screen while the pet faces right.
 */
export type Role =
  | 'root'
  | 'body'
  | 'head'
  | 'armLeft'
  | 'armRight'
  | 'footLeft'
  | 'footRight'
  | 'earLeft'
  | 'earRight'
  | 'antenna'
  | 'tail';

/** Movement by role. Whatever is left out is at rest. */
export type Rig = { readonly [R in Role]?: Partial<Transform> };

export interface Joint {
  readonly id: string;
  /** A joint listed before this one. */
  readonly parent?: string;
  readonly pivot: Point;
  readonly role?: Role;
  /** The share of a pose's turn that it takes: 1, the default, for a floppy ear; about 0.2 for a stiff one. */
  readonly flex?: number;
}

export interface Part {
  readonly id: string;
  readonly joint: string;
  /** SVG path data with the absolute commands M, L, Q, C and Z. */
  readonly path: string;
  /** A name in the palette. */
  readonly fill?: string;
  /** A name in the palette. */
  readonly stroke?: string;
  readonly strokeWidth?: number;
  readonly opacity?: number;
  /** Draws it after the face, as for a paw that may cover a cheek. */
  readonly overFace?: boolean;
  /** Shapes that swing parameters blend between. */
  readonly keys?: KeyShapes;
}

/** A path and its paint. */
export type Ink = Omit<Part, 'id' | 'joint' | 'overFace' | 'keys'>;

/** CSS colours by palette name. */
export type Colors = Readonly<Record<string, string>>;

/** A character as JSON-safe data. It faces right in a box of 100 × 100 art units and stands on y = 100. */
export interface Character {
  readonly version: 1;
  readonly name: string;
  /** Path data for the silhouette that carries the face. It sets the size of the eyes and the area that can be pressed. */
  readonly outline: string;
  readonly palette: Colors;
  readonly joints: readonly Joint[];
  /** Back to front. */
  readonly parts: readonly Part[];
  /** Where the face sits: the eyes are level with the middle of this box. It does not set the face's size. */
  readonly face: Rect & {
    readonly joint: string;
    /** How large this body is drawn beside others. The `eyes` and `line` faces undo it. Default: 1. */
    readonly scale?: number;
  };
  /** The parts that follow through. */
  readonly swings?: readonly Swing[];
}

/** A character as it is written: its swings may leave out whatever has a default. */
export interface CharacterSpec extends Omit<Character, 'swings'> {
  readonly swings?: readonly SwingSpec[];
}
