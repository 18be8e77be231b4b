import type { EyeName, EyeSpec, FaceFrame } from '../../ports/face';
import type { Posture } from '../../ports/motion';
import { morphEye } from '../face/eyes';
import { MOUTHS } from '../face/mouths';
import { clamp, smooth } from '../math';
import { blend } from '../spring';

/** A feature that is half one shape and half another looks wrong, so from 0.2 to 0.4 it changes all the way. */
const decided = (weight: number): number => smooth(5 * weight - 1);

/** The face with a posture's expression mixed in. Eyes that the app has pinned stay as they are. */
export function express(face: FaceFrame, posture: Posture, pinned: boolean): FaceFrame {
  const { shutLeft, shutRight, smile, frown, grin, blush } = posture;
  const eyeOn = (side: 0 | 1, shut: number) => {
    const towards = (eye: EyeSpec, name: EyeName, weight: number) =>
      morphEye(eye, face.style.eyes[name][side], decided(weight));
    return towards(
      towards(towards(face.eyes[side], frown > 0 ? 'mad' : 'sad', Math.abs(frown)), 'curve', shut),
      'arch',
      smile,
    );
  };
  return {
    ...face,
    eyes: pinned ? face.eyes : [eyeOn(0, shutLeft), eyeOn(1, shutRight)],
    lips: decided(grin) ? blend(face.lips, MOUTHS.grin, decided(grin)) : face.lips,
    blush: clamp(face.blush + blush, 0, 1),
  };
}
