import * as characters from 'statepet/characters';
import * as faces from 'statepet/faces';
import { toShapes } from 'statepet/render';
import { flattenPath } from '../../../src/engine/path';

export const CHARACTERS = Object.values(characters).filter(({ parts }) => parts);
export const FACES = Object.values(faces);

export const shapeOf = (frame, key) => toShapes(frame).find((shape) => shape.key === key);

/** Where a shape's ink reaches in art units, its stroke included. */
export function extent({ path, matrix: [a, b, c, d, e, f], strokeWidth }) {
  const points = flattenPath(path).flat();
  const xs = points.map(({ x, y }) => a * x + c * y + e);
  const ys = points.map(({ x, y }) => b * x + d * y + f);
  const across = (Math.hypot(a, c) * strokeWidth) / 2;
  const down = (Math.hypot(b, d) * strokeWidth) / 2;
  const [left, right] = [Math.min(...xs) - across, Math.max(...xs) + across];
  const [top, bottom] = [Math.min(...ys) - down, Math.max(...ys) + down];
  return { left, right, top, bottom, width: right - left, height: bottom - top };
}

/** A frame every `step` ms. */
export function film({ pet, wait }, ms, step) {
  return Array.from({ length: ms / step }, () => {
    wait(step);
    return pet.getFrame();
  });
}

/** A plain rectangular body, for the size rules. */
export function slab(width, height, face = {}) {
  const [left, right, top] = [50 - width / 2, 50 + width / 2, 100 - height];
  const outline = `M${left} ${top}L${right} ${top}L${right} 100L${left} 100Z`;
  return {
    version: 1,
    name: 'Slab',
    outline,
    palette: { body: 'tan' },
    joints: [{ id: 'root', role: 'root', pivot: { x: 50, y: 100 } }],
    parts: [{ id: 'body', joint: 'root', path: outline, fill: 'body' }],
    face: { joint: 'root', x: 40, y: 90 - height / 2, width: 20, height: 20, ...face },
  };
}
