import type { BoneCategory, Posture } from '../../ports/motion';

export type Channel = keyof Posture;

/** The switch that each channel answers to. */
export const CATEGORY_OF: Readonly<Record<Channel, BoneCategory>> = {
  shift: 'center',
  dip: 'center',
  bend: 'upper',
  chest: 'upper2',
  hips: 'waist',
  tilt: 'head',
  nod: 'head',
  armLeft: 'arm',
  armRight: 'arm',
  hop: 'groove',
  shrug: 'shoulder',
  lean: 'allParent',
  flick: 'wrist',
  footLeft: 'footIk',
  footRight: 'footIk',
  shutLeft: 'blink',
  shutRight: 'blink',
  perk: 'emotion',
  smile: 'emotion',
  grin: 'emotion',
  frown: 'emotion',
  blush: 'emotion',
};

export const CHANNELS = Object.keys(CATEGORY_OF) as Channel[];
