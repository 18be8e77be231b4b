import type { Point } from './geometry';

/** The eyes of the cute face. */
export type CuteEyeName =
  | 'dot'
  | 'dotSmall'
  | 'dotWide'
  | 'dotLeft'
  | 'dotRight'
  | 'dotUp'
  | 'dotDown'
  | 'dotLook'
  | 'dotHalf'
  | 'dotSuspicious'
  | 'arch'
  | 'archWide'
  | 'curve'
  | 'curveSleepy'
  | 'cross'
  | 'star'
  | 'sad'
  | 'mad'
  | 'wink';

/** The eyes of the `eyes` and `line` faces. */
export type PlainEyeName =
  | 'neutral'
  | 'neutralSoft'
  | 'closed'
  | 'half'
  | 'wide'
  | 'happy'
  | 'joyful'
  | 'angry'
  | 'squint'
  | 'lookLeft'
  | 'lookRight'
  | 'lookUp'
  | 'shy'
  | 'suspicious'
  | 'sleepy'
  | 'excited'
  | 'dizzy'
  | 'wink';

/** Every name works on every face. */
export type EyeName = CuteEyeName | PlainEyeName;

export type MouthName =
  'none' | 'smile' | 'cat' | 'grin' | 'laugh' | 'flat' | 'frown' | 'dot' | 'wavy' | 'smirk' | 'pout' | 'o';

/** One eye as a curved stroke with round caps, in eye radii, y down. Any blend of two eyes is an eye. */
export interface EyeSpec {
  readonly dx: number;
  readonly dy: number;
  /** Half the length of the centre line. */
  readonly len: number;
  /** Half the thickness. */
  readonly width: number;
  /** The direction of the centre line, in radians clockwise. */
  readonly angle: number;
  /** How far the middle is pushed sideways: down for a level stroke. */
  readonly bend: number;
  /** The weight of a brow, from 0 to 1. */
  readonly brow: number;
  /** The brow's direction, in radians clockwise. */
  readonly browAngle: number;
  /** The weight of a second bar across the first, from 0 to 1. */
  readonly cross: number;
  /** The weight of a four-pointed star, from 0 to 1. */
  readonly star: number;
}

/** The left and the right eye, as seen while the pet faces right. */
export type EyePair = readonly [EyeSpec, EyeSpec];

/** A mouth as six numbers in eye radii, y down, and two weights from 0 to 1. */
export interface MouthSpec {
  /** Half the width. */
  readonly width: number;
  /** How far the middle hangs below the corners. */
  readonly bend: number;
  /** The gap between the lips. */
  readonly open: number;
  readonly wave: number;
  /** How far the right corner is raised, and the left lowered. */
  readonly skew: number;
  readonly dy: number;
  /** The weight of the two bumps of ω. */
  readonly cat: number;
  readonly visible: number;
}

/** A style of face, as JSON-safe data. Lengths are in eye radii unless they say otherwise. */
export interface Face {
  readonly name: string;
  readonly eyes: Readonly<Record<EyeName, EyePair>>;
  /** The eye radius: a share of the body's width at eye level, held between two shares of its height. */
  readonly size: { readonly ofWidth: number; readonly least: number; readonly most: number };
  /** Whether the radius is divided by the character's `face.scale`. */
  readonly compensates: boolean;
  /** From the middle of the face to the middle of each eye. */
  readonly spread: number;
  /** The factor by which every eye is stretched sideways. */
  readonly widen: number;
  /** Whether round eyes catch the light. */
  readonly glint: boolean;
  /** The thickness of brows, the nose and a shut mouth. No eye is drawn thinner. */
  readonly lineWeight: number;
  /** Path data about the middle of the face, or null for no nose. */
  readonly nose: string | null;
  /** Null for no mouth. */
  readonly mouth: {
    /** How far below the eyes it sits. */
    readonly y: number;
    /** The factor on every mouth's width. */
    readonly widen: number;
    /** The share of its line that it loses when wide open. */
    readonly thinning: number;
  } | null;
}

/** The face at one moment. */
export interface FaceFrame {
  readonly style: Face;
  readonly eye: EyeName;
  readonly mouth: MouthName;
  /** The left and right eye, blended. */
  readonly eyes: EyePair;
  /** The mouth, blended, with talking applied. */
  readonly lips: MouthSpec;
  /** True while the mouth moves with speech, so that `lips` says more than `mouth`. */
  readonly talking?: boolean;
  /** What covers the eyes, and how far it has been put on, from 0 to 1. */
  readonly worn?: { readonly name: 'shades' | 'hearts'; readonly on: number };
  /** The blink's height factor: 1 when open. */
  readonly openness: number;
  /** From 0 to 1. */
  readonly blush: number;
  /** Where it looks, on screen, within the unit circle. */
  readonly gaze: Point;
}

export type FxKind =
  | 'zz'
  | 'sparkle'
  | 'bang'
  | 'strokes'
  | 'heart'
  | 'tear'
  | 'arc'
  | 'dots'
  | 'ellipsis'
  | 'orbit'
  | 'bubbles'
  | 'spinner'
  | 'progress'
  | 'ripple'
  | 'waves'
  | 'rise'
  | 'fall'
  | 'send'
  | 'gather'
  | 'pencil'
  | 'levels'
  | 'lens'
  | 'page'
  | 'lines'
  | 'bell'
  | 'notes'
  | 'question'
  | 'vein'
  | 'sweat'
  | 'stars';

/** The small drawings that effects are made of. */
export type GlyphName =
  | 'z'
  | 'star'
  | 'bang'
  | 'dash'
  | 'heart'
  | 'drop'
  | 'arc'
  | 'ring'
  | 'dot'
  | 'puff'
  | 'cloud'
  | 'bubble'
  | 'track'
  | 'bar'
  | 'wave'
  | 'arrow'
  | 'plane'
  | 'pencil'
  | 'lens'
  | 'page'
  | 'bell'
  | 'note'
  | 'question'
  | 'vein';

/** One glyph of an effect, with its middle at `x`, `y` in art units. */
export interface FxMark extends Point {
  readonly glyph: GlyphName;
  readonly scaleX: number;
  readonly scaleY: number;
  /** Degrees, clockwise. */
  readonly rotation: number;
  readonly opacity: number;
}

/** An effect beside the body at one moment. */
export interface Fx {
  readonly kind: FxKind;
  /** How far through its loop it is, from 0 to 1. */
  readonly phase: number;
  /** What a `progress` effect shows, from 0 to 1. Null when that is unknown, and for other effects. */
  readonly value: number | null;
  /** Back to front. An effect always has the same glyphs in the same order. */
  readonly marks: readonly FxMark[];
  /** True when the frame's props show the same thing, so that a renderer which draws them leaves this out. */
  readonly acted?: boolean;
}
