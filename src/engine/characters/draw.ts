import type { Ink, Joint, Part, Role } from '../../ports/character';
import { mapPath } from '../path';

/** The cubic that best fits a quarter of a circle has its handles this long. */
const K = 0.552;
const CIRCLE = `M1 0C1 ${K} ${K} 1 0 1C-${K} 1 -1 ${K} -1 0C-1 -${K} -${K} -1 0 -1C${K} -1 1 -${K} 1 0Z`;

export const ellipse = (x: number, y: number, rx: number, ry = rx): string =>
  mapPath(CIRCLE, (point) => ({ x: x + point.x * rx, y: y + point.y * ry }));

/** A rectangle, from corner to corner, with rounded corners. */
export const box = (left: number, top: number, right: number, bottom: number, radius: number): string =>
  `M${left + radius} ${top}L${right - radius} ${top}Q${right} ${top} ${right} ${top + radius}` +
  `L${right} ${bottom - radius}Q${right} ${bottom} ${right - radius} ${bottom}` +
  `L${left + radius} ${bottom}Q${left} ${bottom} ${left} ${bottom - radius}` +
  `L${left} ${top + radius}Q${left} ${top} ${left + radius} ${top}Z`;

/** A shape of a prop or an effect: its outline shows on light pages, and its fill on dark ones. */
export function solid(path: string, fill: string): Ink {
  // A colour with a meaning, such as the red of a warning, keeps a neutral outline whatever the app's accent is.
  const stroke = /^(paper|metal|steel|glass|wood|gold)$/.test(fill) ? 'trim' : 'line';
  return { path, fill, stroke, strokeWidth: 2 };
}

export const line = (path: string, stroke = 'effect', strokeWidth = 3.5): Ink => ({ path, stroke, strokeWidth });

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

/** A shoulder on each side, the left one at `x`, `y`, and a hand `length` below each. */
export const armJoints = (x: number, y: number, length: number): Joint[] =>
  (['Left', 'Right'] as const).flatMap((side, i) => {
    const across = i ? 100 - x : x;
    return [
      joint(`arm${side}`, 'body', across, y),
      { id: `hand${side}`, parent: `arm${side}`, pivot: { x: across, y: y + length } },
    ];
  });

/** The arms between those joints. They go behind the body. Their edges are fills, as stretching would distort a line. */
export function limbs(x: number, y: number, length: number, fill: string): Part[] {
  const strip = (half: number) =>
    `M${x - half} ${y}L${x + half} ${y} ${x + half} ${y + length} ${x - half} ${y + length}Z`;
  return bothSides(patch('limbEdge', 'arm', strip(5), 'line'), patch('limb', 'arm', strip(2.75), fill));
}

/** Both hands, from the path of the left one. */
export const hands = (path: string, fill: string): Part[] =>
  bothSides({ ...outlined('arm', 'hand', path, fill), overFace: true });
