import { clamp, RADIANS, smooth } from '../../engine/math';
import { POSE_TABLE } from '../../engine/poses';
import type { Frame } from '../../ports/frame';
import type { Point, Rect, Transform } from '../../ports/geometry';
import type { SpriteArt } from './art';
import type { Selection } from './select';

// Sheets hold changes of shape; all travel is here. Lengths are art units: the pet's box is 100 × 100.

const SPIN_STEPS = 8;
/** How much taller the loudest voice makes art that has no frames for it. */
const VOICE_STRETCH = 0.08;
/** How much of a pet stays above the platform while it is away, and the sink at which the engine has it there. */
const TIP = 26;
const FULL_SINK = 58;
/** Lengths that differ by less than this are the same place. */
const TOLERANCE = 0.5;

/** Where a frame of the sheet lies about the pet's box. */
export function frameRect({ size }: SpriteArt, { animation, mirrored }: Selection): Rect {
  const { width, height, origin } = animation;
  const unit = 100 / size;
  const left = mirrored ? width - size - origin.x : origin.x;
  return { x: -left * unit, y: -origin.y * unit, width: width * unit, height: height * unit };
}

/** The least move that brings a rectangle inside the stage. */
export function intoBounds({ bounds, position, size }: Frame, rect: Rect): Point {
  if (!bounds) return { x: 0, y: 0 };
  const unit = 100 / size;
  const left = (bounds.x - position.x) * unit + 50 - rect.x;
  const top = (bounds.y - position.y) * unit + 100 - rect.y;
  const x = clamp(0, left, left + bounds.width * unit - rect.width);
  return { x: Math.abs(x) < TOLERANCE ? 0 : x, y: top < TOLERANCE ? 0 : top };
}

/** How far it has sunk. `crown` is the top of its art, so that a short pet does not vanish. */
export const sinkOf = ({ sink }: Frame, crown: number): number => sink * clamp((100 - crown - TIP) / FULL_SINK, 0, 1);

/** The whole picture's movement, about the middle of the box. */
export function travelOf(art: SpriteArt, frame: Frame, selection: Selection, crown: number): Transform {
  const { pose, poseTime, duration, reducedMotion, facing } = frame;
  const { hops, wriggles, fades, clip } = POSE_TABLE[pose];
  const hasArt = selection.madeFor !== 'other';
  const side = facing === 'left' ? -1 : 1;
  const root = frame.joints[frame.character.joints[0]?.id ?? ''];
  const played = reducedMotion ? 0.5 : clamp(poseTime / (duration ?? Infinity), 0, 1);
  const fit = intoBounds(frame, frameRect(art, selection));
  let x = fit.x;
  let y = sinkOf(frame, crown) + (frame.altitude === 0 ? 0 : fit.y);
  let turn = 0;
  let scale = 1;

  const bobs = hops || (frame.walking && !art.poses.walking);
  if (bobs && !reducedMotion) y += Math.min(0, root?.y ?? 0);
  if (wriggles && !reducedMotion) {
    turn = root?.rotation ?? 0;
    x += side * 50 * Math.sin(turn * RADIANS);
  }
  // With no art of their own, a spin, appearing and vanishing are acted by the picture as a whole.
  if (clip.spin && !hasArt && !reducedMotion) {
    turn = (360 * Math.floor(played * SPIN_STEPS)) / SPIN_STEPS;
    y -= turn && turn < 360 ? 20 : 0;
  }
  if (fades && !hasArt) scale = smooth(fades === 'in' ? played : 1 - played);

  const level = selection.animation.voice || reducedMotion ? 0 : (frame.voice?.level ?? 0);
  const squash = frame.squash / 100 - VOICE_STRETCH * level;
  return {
    x,
    y: y + 50 * squash,
    rotation: frame.rotation + side * turn,
    scaleX: scale * (1 + 0.8 * squash),
    scaleY: scale * (1 - squash),
  };
}
