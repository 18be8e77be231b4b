/** Which way the tip moves on screen. */
export type SwingKind = 'lateral' | 'vertical';
export type SwingPreset = 'hair' | 'accessory' | 'cloth';
/** The edge that stays put. */
export type Fulcrum = 'top' | 'bottom' | 'left' | 'right';

export interface ParameterRange {
  readonly min: number;
  readonly max: number;
  readonly default: number;
}

/** By parameter name. */
export type ParameterRanges = Readonly<Record<string, ParameterRange>>;

export interface SwingShape {
  /** How far the tip moves at ±1, as a share of the length: 0 to 0.7. */
  readonly magnitude: number;
  /** How far a bent tip is drawn back to the root, as a share of the length: ±0.5. */
  readonly lift: number;
  /** From 0, an even bend, to 1, where mostly the tip moves. */
  readonly softness: number;
  /** How much wider the tip grows at ±1: ±0.5. */
  readonly zoom: number;
  /** From 0, where the tip's edge turns with the bend, to 1, where it stays level. */
  readonly parallel: number;
  /** Swaps +1 and −1. */
  readonly flip: boolean;
}

/** The figures from which a pendulum is generated, in Live2D's units. */
export interface SwingPhysics {
  /** Shared equally among the segments. Longer is slower. */
  readonly length: number;
  /** The share of its speed that it keeps each 60th of a second: 0 to 1. */
  readonly mobility: number;
  /** Higher is quicker to respond. */
  readonly delay: number;
  /** How hard it is pulled back to rest. */
  readonly acceleration: number;
  /** Parameter units for each radian. */
  readonly output_scale: number;
}

interface Channel {
  /** 0 to 100. */
  readonly Weight: number;
  readonly Type: 'X' | 'Y' | 'Angle';
  readonly Reflect: boolean;
}

interface ParameterRef {
  readonly Target: 'Parameter';
  readonly Id: string;
}

interface Normalization {
  readonly Minimum: number;
  readonly Default: number;
  readonly Maximum: number;
}

/** A pendulum, spelled as one of the `PhysicsSettings` of a physics3.json. */
export interface Pendulum {
  readonly Id: string;
  readonly Input: readonly (Channel & { readonly Source: ParameterRef })[];
  readonly Output: readonly (Channel & {
    readonly Destination: ParameterRef;
    readonly VertexIndex: number;
    readonly Scale: number;
  })[];
  /** The root, then the end of each link. */
  readonly Vertices: readonly {
    readonly Mobility: number;
    readonly Delay: number;
    readonly Acceleration: number;
    readonly Radius: number;
  }[];
  readonly Normalization: { readonly Position: Normalization; readonly Angle: Normalization };
}

/** One direction of a swing. */
export interface SwingMotion extends SwingShape {
  readonly kind: SwingKind;
  /** 1 to 3. */
  readonly segments: number;
  /** One for each segment, root first. */
  readonly parameters: readonly string[];
  readonly physics: SwingPhysics;
  /** An edited or imported pendulum. While it is here, `physics` is not used. */
  readonly pendulum?: Pendulum;
}

/** Makes parts of a character follow through. JSON-safe, with every default filled in. */
export interface Swing {
  readonly version: 1;
  readonly id: string;
  readonly name?: string;
  /** Ids of the parts that swing. Those on one joint share one rectangle. */
  readonly targets: readonly string[];
  readonly preset: SwingPreset;
  readonly fulcrum: Fulcrum | 'auto';
  /** Degrees that the rectangle is turned about its root, to the right or down: ±75. */
  readonly tilt: number;
  /** How far the root is moved towards the tip, in lengths: ±1. */
  readonly offset_along: number;
  /** How far the root is moved to the right or down, in widths: ±1. */
  readonly offset_across: number;
  readonly physics_enabled: boolean;
  readonly motions: readonly SwingMotion[];
  /** The ranges of parameters that exist already. Any other runs from −1 to 1 and rests at 0. */
  readonly ranges?: ParameterRanges;
  /** Its shapes have become its targets' `keys`, and only its pendulums are left. */
  readonly baked?: boolean;
  /** Present when a magnitude is out of reach. */
  readonly warnings?: readonly string[];
}

export interface SwingMotionSpec extends Partial<Omit<SwingMotion, 'physics' | 'pendulum'>> {
  readonly physics?: Partial<SwingPhysics>;
  /** Null goes back to the generated pendulum. */
  readonly pendulum?: Pendulum | null;
}

/** A swing as it is written. One direction may stand at the top, in place of `motions`. */
export interface SwingSpec extends Partial<Omit<Swing, 'motions'>>, SwingMotionSpec {
  readonly id: string;
  readonly targets: readonly string[];
  readonly motions?: readonly SwingMotionSpec[];
}

/** A part's shapes at the minimum, default and maximum of some parameters. It is blended between them. */
export interface KeyShapes {
  readonly parameters: readonly string[];
  /** 3ⁿ paths with the same commands, for n parameters. The first parameter changes fastest. */
  readonly paths: readonly string[];
}
