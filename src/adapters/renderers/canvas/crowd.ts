import type { Frame } from '../../../ports/frame';
import type { Renderer } from '../../../ports/renderer';
import { idOf } from './album';
import { canvasRenderer } from './renderer';

/** With fewer pets than this to share its pictures, a canvas costs the main thread more than SVG does. */
const ALIKE = 4;

/** How many of the looping pets have each look. */
const counts = /* @__PURE__ */ new Map<string, number>();

/** One pet's place among those that look like it, for as long as its loop lasts. */
export interface Member {
  /** The canvas renderer, while it pays. */
  choice(): (() => Renderer) | undefined;
  leave(): void;
}

export function join({ character, face, colors, size, pose, facing }: Frame): Member {
  const look = JSON.stringify([idOf(character), idOf(face.style), face.gaze, colors, size, pose, facing]);
  const count = () => counts.get(look) ?? 0;
  counts.set(look, count() + 1);
  return {
    choice: () => (count() < ALIKE ? undefined : canvasRenderer),
    leave: () => void (count() > 1 ? counts.set(look, count() - 1) : counts.delete(look)),
  };
}
