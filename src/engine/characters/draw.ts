import type { Joint, Part, Role } from '../../ports/character';
import { mapPath } from '../path';

/** The cubic that best fits a quarter of a circle has its handles this long. */
const K = 0.552;
const CIRCLE = `M1 0C1 ${K} ${K} 1 0 1C-${K} 1 -1 ${K} -1 0C-1 -${K} -${K} -1 0 -1C${K} -1 1 -${K} 1 0Z`;

export const ellipse = (x: number, y: number, rx: number, ry = rx): string =>
  mapPath(CIRCLE, (point) => ({ x: x + point.x * rx, y: y + point.y * ry }));

/** The same path on the other side of the box. */
export const mirror = (path: string): string => mapPath(path, ({ x, y }) => ({ x: 100 - x, y }));

/** A joint named for its role. */
export const joint = (role: Role, parent: Role, x: number, y: number, flex = 1): Joint => ({
  id: role,
  role,
  parent,
  pivot: { x, y },
  flex,
});

export const ROOT: Joint = { id: 'root', role: 'root', pivot: { x: 50, y: 100 } };

/** A filled part with the house outline. */
export const outlined = (id: string, joint: string, path: string, fill: string): Part => ({
  id,
  joint,
  path,
  fill,
  stroke: 'line',
  strokeWidth: 2.4,
});

/** A patch of colour, light or shade, with no outline. */
export const patch = (id: string, joint: string, path: string, fill: string, opacity = 1): Part => ({
  id,
  joint,
  path,
  fill,
  opacity,
});

/** Parts drawn for the left side, then their mirror images. `Left` and `Right` are added to their ids and joints. */
export const bothSides = (...parts: Part[]): Part[] => [
  ...parts.map((part) => ({ ...part, id: `${part.id}Left`, joint: `${part.joint}Left` })),
  ...parts.map((part) => ({ ...part, id: `${part.id}Right`, joint: `${part.joint}Right`, path: mirror(part.path) })),
];
