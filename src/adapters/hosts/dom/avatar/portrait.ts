import { lerp } from '../../../../engine/math';
import { posePreview } from '../../../../engine/preview';
import type { Role } from '../../../../ports/character';
import type { Frame } from '../../../../ports/frame';
import type { Transform } from '../../../../ports/geometry';
import type { PetSettings } from '../../../../ports/pet';
import type { Pose } from '../../../../vocabulary';
import { standing } from '../adapt';

/** How much of their movement these joints keep, so that no jump or lean takes the head out of the picture. */
const SHARES: Partial<Record<Role, number>> = { root: 0, body: 0.35, head: 0.6 };

const damped = ({ x, y, rotation, scaleX, scaleY }: Transform, share: number): Transform => ({
  x: x * share,
  y: y * share,
  rotation: rotation * share,
  scaleX: lerp(1, scaleX, share),
  scaleY: lerp(1, scaleY, share),
});

/** A frame as an avatar shows it. The badge says the status, and effects and props would only be cut off. */
export function portraitOf(frame: Frame, size: number): Frame {
  const joints = { ...frame.joints };
  for (const { id, role } of frame.character.joints) {
    const [transform, share] = [joints[id], role && SHARES[role]];
    if (transform && share !== undefined) joints[id] = damped(transform, share);
  }
  return { ...standing(frame, size), joints, facing: 'right', altitude: null, sink: 0, fx: [], props: undefined };
}

export function stillFrame(pose: Pose, settings: Required<PetSettings>, size: number): Frame {
  const isIdle = pose === 'idle';
  const frame = { ...posePreview(pose, { ...settings, size, time: isIdle ? 0 : undefined }), reducedMotion: true };
  // The idle still is a new pet's first frame, undamped, which is what `statepet/lazy` paints too.
  return { ...portraitOf(frame, size), ...(isIdle && { joints: frame.joints }) };
}
