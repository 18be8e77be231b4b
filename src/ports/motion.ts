import type { MotionMode } from '../vocabulary';

/** A mode that moves, and so has settings of its own. */
export type ProcModeKey = Exclude<MotionMode, 'off'>;

/** The 13 parts of the motion that can be switched off, named after the standard bones of an MMD skeleton. */
export type BoneCategory =
  | 'center'
  | 'upper'
  | 'upper2'
  | 'waist'
  | 'head'
  | 'arm'
  | 'groove'
  | 'shoulder'
  | 'allParent'
  | 'wrist'
  | 'footIk'
  | 'blink'
  | 'emotion';

/** How the body travels from one key to the next. */
export type MotionCurve = 'sharp' | 'ease-in-out' | 'ease-out';

/** One mode's settings. */
export interface ProcMotionParams {
  /** From 0 to 1. Default: 0.5. */
  intensity: number;
  /** From 0.5 to 2. Default: 1. */
  speed: number;
  /** Default: all true. */
  boneToggles: Record<BoneCategory, boolean>;
  /** Whether the loaded `pose` is mixed in. Default: false. */
  vpdApplyEnabled: boolean;
  /** Default: `'auto'`, which suits the curve to the bone. */
  interpOverride: 'auto' | MotionCurve;
}

/** All motion settings. */
export interface ProcMotionState {
  mode: MotionMode;
  /** Whether a detected tempo snaps to a multiple of 10 BPM. */
  bpmQuantizeEnabled: boolean;
  /** Whether the eyes follow the pointer. */
  eyeTrackingEnabled: boolean;
  /** Whether the head leans towards the pointer. */
  headTrackingEnabled: boolean;
  params: Record<ProcModeKey, ProcMotionParams>;
}

type Overrides<T> = { readonly [K in keyof T]?: (T[K] extends object ? Overrides<T[K]> : T[K]) | null };

/** Any part of the motion settings. */
export type MotionPreset = Overrides<ProcMotionState>;

/** Any part of one mode's settings. */
export type MotionParamsPatch = Overrides<ProcMotionParams>;

/**
 * A posture that fits any skeleton. Each channel runs from -1 to 1 and rests at 0.
 * Left and right are as seen on screen, and turns are clockwise.
 */
export interface Posture {
  /** `allParent`: the whole figure tips. */
  lean: number;
  /** `center`: to the right. */
  shift: number;
  /** `center`: the knees bend. */
  dip: number;
  /** `groove`: off the ground. */
  hop: number;
  /** `waist`: the hips swing to the right. */
  hips: number;
  /** `upper`: the trunk bends. */
  bend: number;
  /** `upper2`: the chest fills. */
  chest: number;
  /** `head`: it tips. */
  tilt: number;
  /** `head`: down. */
  nod: number;
  /** `shoulder`: up. */
  shrug: number;
  /** `arm`: raised. */
  armLeft: number;
  armRight: number;
  /** `wrist`: both hands flick. */
  flick: number;
  /** `footIk`: lifted. */
  footLeft: number;
  footRight: number;
  /** `blink`: the eye closes. */
  shutLeft: number;
  shutRight: number;
  /** `emotion`: ears, antenna and tail perk up. */
  perk: number;
  /** `emotion`: the eyes smile. */
  smile: number;
  /** `emotion`: the mouth opens in a grin. */
  grin: number;
  /** `emotion`: the eyes slant, angry above 0 and sad below. */
  frown: number;
  /** `emotion`: the cheeks colour. */
  blush: number;
}

/** A change to a pet's motion. Settings merge into the pet's own, and `null` clears one, or a whole group. */
export interface MotionPatch extends MotionPreset {
  /** Beats a minute, from 60 to 200. It is never quantised. `null` goes back to 120. */
  readonly bpm?: number | null;
  /** Gives the settings that the pet has none of its own for. It replaces the preset before. */
  readonly preset?: MotionPreset | null;
  /** Gives the settings that the preset lacks too: one object for all of an app's pets. */
  readonly fallback?: MotionPreset | null;
  /** Mixed into the modes that have `vpdApplyEnabled`. `vpdPosture` makes one from a VPD file. */
  readonly pose?: Partial<Posture> | null;
}
