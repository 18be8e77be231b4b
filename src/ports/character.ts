import type { Point, Rect, Transform } from './geometry';
import type { PoseVariant } from './pose';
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
  /** Version 2. The furthest that a pose or a dance may move it from its pivot, in art units. Default: no limit. */
  readonly slide?: number;
  /** Version 3. The least and the most that it may turn, in degrees clockwise. Default: no limit. */
  readonly turn?: readonly [least: number, most: number];
  /** Version 3. The far end of what it carries, such as the hand of an arm. */
  readonly tip?: Point;
  /** Version 3. How sure the importer was of this joint, from 0 to 1. A named or pinned one has 1. */
  readonly sureness?: number;
  /**
   * Version 3, in a character with a `skin`. The joint moves with the face, and by this share further as the head turns:
   * above 0 for what is in front of the face, and down to -1 for what is behind it.
   */
  readonly depth?: number;
}

/**
 * A weight for each point of the box, given at points one art unit apart and blended between them.
 * A point outside the rows takes the weight at their nearest edge.
 */
export interface Weights {
  /** Where the first weight of the first row lies. */
  readonly x: number;
  readonly y: number;
  /** Rows of one length, from the top. Each weight is two hex digits, from `00` for none to `ff` for all. */
  readonly rows: readonly string[];
}

/** What lets a drawing bend. Parts on a joint that has weights bend, and all other parts stay rigid. */
export interface Skin {
  /** By joint id: the share of that joint's movement that each point takes. */
  readonly weights: Readonly<Record<string, Weights>>;
  /** How firmly each point belongs to the face, which turns and moves with the head but is never squashed. */
  readonly face?: Weights;
}

/** A colour at one place along a gradient. */
export interface GradientStop {
  /** From 0 to 1. */
  readonly offset: number;
  /** A CSS colour. */
  readonly color: string;
  /** From 0 to 1. Default: 1. */
  readonly opacity?: number;
}

/** A gradient as in SVG, in art units. Its end colours carry on beyond its ends. */
export interface Gradient {
  readonly type: 'linear' | 'radial';
  /** Where offset 0 lies: the start of the line, or the focus of the circle. */
  readonly from: Point;
  /** The end of the line, or the centre of the circle. */
  readonly to: Point;
  /** The circle's radius. Only a radial gradient has one. */
  readonly radius?: number;
  /** Applied to the gradient, in the order of SVG's `matrix()`. */
  readonly transform?: readonly [a: number, b: number, c: number, d: number, e: number, f: number];
  /** In the order of their offsets. */
  readonly stops: readonly GradientStop[];
}

export type FillRule = 'nonzero' | 'evenodd';

/** A region outside which a part is not drawn. It moves with the part's joint. */
export interface ClipPath {
  readonly path: string;
  /** Default: `'nonzero'`. */
  readonly fillRule?: FillRule;
}

/** A picture, stretched over a rectangle in art units. */
export interface PartImage extends Rect {
  /** A base64 `data:` URL of a PNG, a JPEG or a WebP. */
  readonly href: string;
  /** A coarse copy, for renderers that cannot decode pictures: rows of cells, each `rrggbb` or `......` for a clear one. */
  readonly mosaic?: readonly string[];
}

/**
 * The features of a face that a character may draw for itself. A side may have several eyes, if they do not overlap.
 * Version 3 adds lids. A lid has its eye's outline, and shows only as far as the eye is shut, whatever its opacity.
 * It also adds brows, cheeks and lips, which show only in the expressions that need them. The fill of the lips hides the
 * drawing's own mouth, and their stroke draws ours in its place. Lips with no stroke are followed by a smile: a copy of
 * the drawing's open mouth, which is narrowed, widened or turned over in its place.
 */
export type Feature =
  | 'eyeLeft'
  | 'eyeRight'
  | 'pupilLeft'
  | 'pupilRight'
  | 'lidLeft'
  | 'lidRight'
  | 'browLeft'
  | 'browRight'
  | 'cheek'
  | 'lips'
  | 'smile'
  | 'mouth';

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
  /** Version 2. Default: `'nonzero'`. */
  readonly fillRule?: FillRule;
  /** Version 2. Drawn in place of `fill`, which stays as the nearest solid colour. */
  readonly fillGradient?: Gradient;
  /** Version 2. Drawn in place of `stroke`, which stays as the nearest solid colour. */
  readonly strokeGradient?: Gradient;
  /** Version 2. Default: `'round'`. */
  readonly lineCap?: 'butt' | 'round' | 'square';
  /** Version 2. Default: `'round'`. A mitre is cut off at 4 times the width. */
  readonly lineJoin?: 'miter' | 'round' | 'bevel';
  /** Version 2. The part shows only where it is inside all of these. */
  readonly clips?: readonly ClipPath[];
  /** Version 2. Drawn in place of the path. `path` and `fill` stay as its silhouette and its nearest solid colour. */
  readonly image?: PartImage;
  /** Version 2. Makes the part a piece of the character's own face: eyes blink and close, pupils glance, a mouth talks. */
  readonly feature?: Feature;
  /**
   * Version 3. Makes a feature its eye's closed drawing, or the mouth's open one. Give it an opacity of 0: it is
   * shown only then, in place of that eye's or mouth's other parts.
   */
  readonly alternate?: boolean;
}

/** A path and its paint. */
export type Ink = Omit<Part, 'id' | 'joint' | 'overFace' | 'keys' | 'feature' | 'alternate'>;

/** One picture of a drawing. */
export interface Cel {
  /** Back to front, in the character's box. */
  readonly parts: readonly Ink[];
  /** How long it shows in a drawing that has several, in ms. Default: 100. */
  readonly duration?: number;
}

/** The whole figure as the artist drew it for one mood. A pose that names it shows it in place of the character's parts. */
export interface MoodDrawing {
  readonly id: string;
  /** Several play in turn, over and over. The first is the still. */
  readonly cels: readonly Cel[];
}

/** CSS colours by palette name. */
export type Colors = Readonly<Record<string, string>>;

/** A character as JSON-safe data. It faces right in a box of 100 × 100 art units and stands on y = 100. */
export interface Character {
  readonly version: 1 | 2 | 3;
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
    /**
     * Version 2. The drawing has a face of its own, so the pet's `face` (eyes, mouth and cheeks) is not drawn.
     * The parts that have a `feature` act in its place. Default: false.
     */
    readonly own?: boolean;
  };
  /** The parts that follow through. */
  readonly swings?: readonly Swing[];
  /** Version 2. False keeps the drawing the same way round when the pet faces left, as lettering needs. Default: true. */
  readonly mirror?: boolean;
  /** Version 2. Its own looks for pose variants. They come before the app's and ours of the same name. */
  readonly poses?: readonly PoseVariant[];
  /** Version 3. */
  readonly skin?: Skin;
  /** Version 3. The middle of the free place beside its head, where effects go. Default: above its front edge. */
  readonly corner?: Point;
  /** Version 3. The width of the outlines of its props and effects, in art units. Default: 2. */
  readonly lineWidth?: number;
  /** Version 3. Its own shadow, which stays on the ground in place of ours. */
  readonly shadow?: readonly Ink[];
  /** Version 3. Other drawings of it, which its poses show by their `drawing`. */
  readonly drawings?: readonly MoodDrawing[];
  /** Version 3. How it was imported, so that a revised drawing can keep the user's work. A pet does not read it. */
  readonly imported?: {
    /** The name of the drawing's file. */
    readonly drawing: string;
    /** A hash of that file's bytes. */
    readonly hash: string;
    /** For a folder of drawings, which `drawing` then names: the poses of each. */
    readonly files?: readonly { readonly file: string; readonly poses: readonly string[] }[];
    /** Where 0 and 100 percent of the drawing lie. Its width is negative if the drawing was mirrored. */
    readonly box: Rect;
    /** The joints and the eyes that were found or pinned, with their ends in percent. */
    readonly bones: readonly {
      readonly id: string;
      readonly root: Point;
      readonly tip: Point;
      readonly doubtful: boolean;
    }[];
    /** The importer's options, with the pins. */
    readonly options: Readonly<Record<string, unknown>>;
    /** Each colour that the importer made, and a hash of each other thing. Whatever now differs is the user's. */
    readonly made: Readonly<Record<string, string>>;
  };
}

/** A character as it is written: its swings may leave out whatever has a default. */
export interface CharacterSpec extends Omit<Character, 'swings'> {
  readonly swings?: readonly SwingSpec[];
}
