import type { FaceFrame, MouthSpec } from '../../ports/face';
import type { Voice } from '../../ports/frame';
import { lerp } from '../math';
import { shownTraits } from '../poses';
import type { Situation } from '../situation';
import { blend, morphAfter } from '../spring';
import { easeEye } from './eyes';
import { MOUTHS, talk } from './mouths';

/** The face's moving parts. */
export type Features = Pick<FaceFrame, 'eyes' | 'lips' | 'blush'>;

/** A change of the face that is under way: when it began, and what showed then. */
export type Morph = readonly [since: number, from: Features];

/** The mouth that makes a sound: round or wide by its shape, and open by its level. */
export const voicedLips = ({ level, shape }: Voice): MouthSpec =>
  blend(MOUTHS.smile, blend(MOUTHS.o, MOUTHS.laugh, (shape + 1) / 2), Math.sqrt(level));

/** `voiced` says that a voice has driven this pose. Its mouth is then shut in silence, and never flaps on a timer. */
export function featuresAt(morph: Morph | undefined, situation: Situation, time: number, voiced?: boolean): Features {
  const { mouth, blush, talks } = shownTraits(situation);
  const eyes = situation.face.eyes[situation.eye];
  const lips = !talks || situation.reducedMotion ? MOUTHS[mouth] : voiced ? MOUTHS.smile : talk(MOUTHS[mouth], time);
  const t = morph ? morphAfter(time - morph[0]) : 1;
  if (!morph || t === 1) return { eyes, lips, blush };
  const from = morph[1];
  return {
    eyes: [easeEye(from.eyes[0], eyes[0], t), easeEye(from.eyes[1], eyes[1], t)],
    // The mouth has to shut as soon as the voice stops, so it does not wait for the morph.
    lips: voiced && talks ? lips : blend(from.lips, lips, t),
    blush: lerp(from.blush, blush, t),
  };
}
