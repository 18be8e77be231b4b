import type { Character, Rig, Role } from '../ports/character';
import type { Frame } from '../ports/frame';
import type { Transform } from '../ports/geometry';
import { armsOf } from './characters/arms';
import { clamp } from './math';

/** Two movements of one joint, as one. */
export const combine = (a: Partial<Transform> = {}, b: Partial<Transform> = {}): Transform => ({
  x: (a.x ?? 0) + (b.x ?? 0),
  y: (a.y ?? 0) + (b.y ?? 0),
  rotation: (a.rotation ?? 0) + (b.rotation ?? 0),
  scaleX: (a.scaleX ?? 1) * (b.scaleX ?? 1),
  scaleY: (a.scaleY ?? 1) * (b.scaleY ?? 1),
});

/** A pose's rig with another on top of it. */
export function addRigs(a: Rig, b: Rig): Rig {
  const sum = { ...a };
  for (const role of Object.keys(b) as Role[]) sum[role] = combine(a[role], b[role]);
  // An arm that the pose has stretched is holding or showing something, so the breath and the dance hardly move it.
  for (const role of ['armLeft', 'armRight'] as const) {
    const [posed, added] = [combine(a[role]), combine(b[role])];
    const share = 1 / Math.max(1, posed.scaleY) ** 2;
    const rotation = posed.rotation + share * added.rotation;
    sum[role] = { ...sum[role], rotation, scaleY: posed.scaleY + share * (added.scaleY - 1) };
  }
  return sum;
}

/** Gives each joint the movement of its role, as far as the joint allows. */
export function jointsOf(character: Character, rig: Rig): Frame['joints'] {
  const joints: Record<string, Transform> = {};
  for (const { id, role, slide = Infinity, turn } of character.joints) {
    const free = combine(role && rig[role]);
    const moved = turn ? { ...free, rotation: clamp(free.rotation, ...turn) } : free;
    const share = Math.min(1, slide / (Math.hypot(moved.x, moved.y) || 1));
    joints[id] = share < 1 ? { ...moved, x: moved.x * share, y: moved.y * share } : moved;
  }
  for (const arm of armsOf(character)) {
    // A hand keeps its shape while its arm stretches.
    if (arm?.hand) joints[arm.hand.id] = combine({ scaleY: 1 / (joints[arm.shoulder.id] as Transform).scaleY });
  }
  return joints;
}
