import type { Pose } from '../vocabulary';
import type { Colors, Ink } from './character';
import type { Curve } from './curve';
import type { EyeName, FxKind, MouthName } from './face';
import type { Point } from './geometry';

/** How a pose moves the body. Turns are in degrees and moves in art units. Whatever is left out is at rest. */
export interface BodyClip {
  /** The whole pet: up. */
  readonly rise?: Curve;
  /** The whole pet: forward. */
  readonly shift?: Curve;
  /** The whole pet: clockwise about its middle. */
  readonly spin?: Curve;
  /** The whole pet: smaller, in percent. */
  readonly shrink?: Curve;
  /** The body turns forward. */
  readonly lean?: Curve;
  /** The body: wider and flatter, in percent. */
  readonly squash?: Curve;
  /** The head turns clockwise. */
  readonly tilt?: Curve;
  /** The head moves down. */
  readonly nod?: Curve;
  /** The head moves forward. */
  readonly peer?: Curve;
  /** Both ears turn outward and up. `earLeft` and `earRight` are added to it. */
  readonly ears?: Curve;
  readonly earLeft?: Curve;
  readonly earRight?: Curve;
  /** Both arms turn outward and up. `armLeft` and `armRight` are added to it. */
  readonly arms?: Curve;
  readonly armLeft?: Curve;
  readonly armRight?: Curve;
  /** An arm that ends in a hand joint grows longer. */
  readonly stretchLeft?: Curve;
  readonly stretchRight?: Curve;
  /** Both arms move inward, passing below the face. */
  readonly reach?: Curve;
  /** Raises the right foot, or the left when below 0. */
  readonly kick?: Curve;
  /** Moves the right foot forward and the left back. */
  readonly stride?: Curve;
  /** The antenna and the tail turn clockwise. */
  readonly antenna?: Curve;
  /** The tail alone turns clockwise, however stiff it is. */
  readonly tail?: Curve;
}

/**
 * A place measured on each character: the top of its head, between its eyes, below its face,
 * its front edge at the height of its hands, or the free corner above that edge.
 */
export type Spot = 'crown' | 'eyes' | 'chest' | 'side' | 'corner';

/** Something that the pet holds or wears. Its parts are scaled, then turned, then moved. */
export interface PoseProp {
  /** Its id in a frame. A prop that has the same id and drawing in the next pose stays in the hand. */
  readonly id?: string;
  /** Back to front. Colours are names in the variant's palette or the base palette. */
  readonly parts: readonly Ink[];
  /** The role or the id of the joint that carries it. Default, and for a character with no such joint: the body. */
  readonly joint?: string;
  /** Where the origin of its parts is. Without it they are in the character's own box, as a character's parts are. */
  readonly at?: Spot;
  readonly x?: Curve;
  readonly y?: Curve;
  readonly rotation?: Curve;
  readonly scale?: Curve;
  /** A further scale across, as for a page that turns. */
  readonly scaleX?: Curve;
  /** The point on it that the left hand reaches for. */
  readonly leftHand?: Point;
  readonly rightHand?: Point;
  /** Behind the body, under the hands (the default), or in front of all. */
  readonly depth?: 'back' | 'held' | 'front';
  /** Keeps it the right way round when the pet faces left, as lettering needs. */
  readonly unmirrored?: boolean;
  /** Leaves it out under 40 px and while ducked; at `eyes` or `chest`, also on a character with its own face or no arms. */
  readonly fine?: boolean;
}

/** Short moves that are added to a held pose now and then. */
export interface Flourish {
  /** Played in turn. Their keys should start and end on 0. */
  readonly clips: readonly BodyClip[];
  /** The length of each, in ms. */
  readonly duration: number;
  /** The time before the first, in ms. Each wait is half as long again as the one before, up to two minutes. */
  readonly after: number;
}

/** The middle of an effect in the pet's box, and its size beside the usual one. */
export interface EffectPlace extends Point {
  readonly scale: number;
}

/** A pose of your own, as JSON-safe data. It has the priority of the pose that it extends, and its traits unless replaced. */
export interface PoseVariant<Extends extends Pose = Pose> {
  readonly name: string;
  readonly extends: Extends;
  /** What it is called for people, as in a list of sources. */
  readonly label?: string;
  /** One pair of eyes, or several that are shown in turn. */
  readonly eyes?: EyeName | readonly EyeName[];
  /** The least and the most time between eyes, in ms. */
  readonly interval?: readonly [number, number] | null;
  readonly mouth?: MouthName;
  /** From 0 to 1. */
  readonly blush?: number;
  readonly effect?: FxKind | null;
  /** Default: the character's corner. */
  readonly effectPlace?: EffectPlace;
  readonly clip?: BodyClip;
  /** They replace all the props of the pose that it extends, so `[]` empties its hands. */
  readonly props?: readonly PoseProp[];
  /** Colours for its props. A character's or a pet's colour of the same name wins. */
  readonly palette?: Colors;
  readonly flourish?: Flourish | null;
  /** Its length when it plays once, in ms. */
  readonly duration?: number;
  /** The moment that stands for it under reduced motion, in ms. */
  readonly still?: number;
  /** Whether the eyes follow the pointer. */
  readonly tracks?: boolean;
  readonly blinks?: boolean;
  readonly talks?: boolean;
  /** How many small copies of the pet work beside it, from 0 to 3. */
  readonly companions?: number;
  /** The id of one of the character's `drawings`, to show in place of its parts. A character without it shows its parts. */
  readonly drawing?: string;
  /** The share of the breath or the dance that it lets through, from 0 to 1. */
  readonly motion?: number;
}
