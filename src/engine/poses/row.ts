import type { Colors } from '../../ports/character';
import type { EyeName, FxKind, MouthName } from '../../ports/face';
import type { BodyClip, EffectPlace, Flourish, PoseProp } from '../../ports/pose';
import type { CorePose, Status } from '../../vocabulary';

/** All that makes one pose. Times are in ms. */
export interface PoseTraits {
  readonly core: CorePose;
  /** The carousel: the first is taken on entry. */
  readonly eyes: readonly EyeName[];
  /** The least and the most time between eyes, or null when one is held. */
  readonly interval: readonly [number, number] | null;
  readonly mouth: MouthName;
  /** From 0 to 1. */
  readonly blush: number;
  readonly effect: FxKind | null;
  readonly effectPlace?: EffectPlace;
  /** What it puts on over its eyes. */
  readonly wears?: 'shades' | 'hearts';
  readonly clip: BodyClip;
  /** Its length when it plays once. */
  readonly duration: number;
  /** The moment that stands for it under reduced motion. */
  readonly still: number;
  /** Whether the eyes follow the pointer. */
  readonly tracks: boolean;
  readonly blinks: boolean;
  readonly talks: boolean;
  readonly props?: readonly PoseProp[];
  /** The effect that its props show already. */
  readonly acts?: FxKind;
  /** Colours for its props. */
  readonly palette?: Colors;
  readonly flourish?: Flourish | null;
  /** How many small copies of the pet work beside it. */
  readonly companions?: number;
  /** The id of the character's drawing that shows it. */
  readonly drawing?: string;
  /** The status that it is the opening of. Over that status it looks like it, and plays its flourish. */
  readonly opens?: Status;
  /** `urgent` begins with no wind-up. `instant` also shows its face at once, as a blow does. */
  readonly entry?: 'urgent' | 'instant';
  /** Whether the pet appears or vanishes in it. Vanishing plays the clip backwards. */
  readonly fades?: 'in' | 'out';
  /** How much of the pet still shows, in a pose that sinks behind the platform. */
  readonly sunkTo?: 'crown' | 'eyes';
  /** Whether it leaves the ground in an arc. */
  readonly hops?: boolean;
  /** Whether nothing holds its feet up, as when it is carried or flies. */
  readonly aloft?: boolean;
  /** Whether a phase lasts until something ends it, as a status does. */
  readonly lasts?: boolean;
  /** Whether it keeps its `duration`, whatever the length of a renderer's own art for it. */
  readonly keepsLength?: boolean;
  /** Whether it struggles, and so is drawn on every display frame. */
  readonly wriggles?: boolean;
  /** Whether a voice moves its ears and its effect, and not its mouth. */
  readonly listens?: boolean;
  /** The share of the breath or the dance that it lets through. Default: all of the breath and half of a dance. */
  readonly motion?: number;
  /** Whether a dance may set its face. */
  readonly carefree?: boolean;
  /** A dance of its own, which it does in place of the breath. */
  readonly routine?: 'celebrate' | 'humming';
}

/** Eyes that are shut or drawn as a symbol have no lids to blink with. */
const LIDLESS = /arch|curve|cross|star|closed|happy|joyful|sleepy|dizzy/;

/** The traits that follow from one pair of eyes, or from a carousel of them. */
export const eyeTraits = (eyes: EyeName | readonly EyeName[]): Pick<PoseTraits, 'eyes' | 'interval' | 'blinks'> => ({
  eyes: [eyes].flat(),
  interval: [eyes].flat().length > 1 ? [1600, 2800] : null,
  blinks: !LIDLESS.test(`${eyes}`),
});

type Row = Pick<PoseTraits, 'core' | 'mouth'> &
  Partial<Omit<PoseTraits, 'eyes'>> & { readonly eyes: EyeName | readonly EyeName[] };

/** A row of the table of poses, with the usual traits filled in. */
export const row = ({ eyes, ...traits }: Row): PoseTraits => ({
  ...eyeTraits(eyes),
  blush: 0,
  effect: null,
  clip: {},
  duration: 2000,
  still: 1000,
  tracks: false,
  talks: false,
  ...traits,
});
