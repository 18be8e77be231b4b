import { clamp, smooth, TAU } from '../math';
import { POSE_TABLE } from '../poses';
import type { Scene } from '../scene';
import { type Stance, stanceAt } from './clip';

export const SQUASH_MS = 260;
const HOP_HEIGHT = 20;
const TAKE_OFF_MS = 70;
const HOP_MS = 230;

/** How far the pose's clip has played, from 0 to 1. Vanishing is appearing, backwards. */
export function clipProgress(scene: Scene, time: number): number {
  const { still, duration } = POSE_TABLE[scene.pose];
  const played = scene.reducedMotion
    ? still / duration
    : clamp((time - scene.poseSince) / (scene.duration ?? duration), 0, 1);
  return scene.pose === 'despawning' ? 1 - played : played;
}

/** The pose's own stance, before any blend from the pose before. */
export function poseStance(scene: Scene, time: number): Stance {
  const { clip, duration, still } = POSE_TABLE[scene.pose];
  const progress = clipProgress(scene, time);
  const stance = stanceAt(clip, scene.reducedMotion ? still : time, progress);
  if (scene.reducedMotion) return stance;
  if (scene.pose === 'hopping') {
    const flown = clamp((progress * duration - TAKE_OFF_MS) / HOP_MS, 0, 1);
    stance.rise += 4 * HOP_HEIGHT * flown * (1 - flown);
  }
  if (scene.pose === 'held') {
    // It wriggles twice as hard and as fast with nothing below it.
    const fright = scene.altitude === null ? 2 : 1;
    stance.spin += fright * Math.sin((TAU * fright * time) / 240);
  }
  return stance;
}

/** The small squash that answers a tap while the pet is busy, in percent. */
export function tapSquash({ squashedAt, reducedMotion }: Scene, time: number): number {
  if (squashedAt === null || reducedMotion) return 0;
  const u = (time - squashedAt) / SQUASH_MS;
  return 12 * smooth(Math.min(3 * u, 1.5 - 1.5 * u));
}
