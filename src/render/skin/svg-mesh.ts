import type { PartImage } from '../../ports/character';
import type { Triangle } from '../paint';
import { imageAttributes, type SvgNode } from '../svg-paint';

/** A picture's pattern repeats only after this many art units, which is further than any triangle reaches. */
const TILE = { x: -2, y: -2, width: 104, height: 104 };

/** A picture as a fill, with the id that `triangleNodes` is given. */
export const patternNode = (id: string, image: PartImage): SvgNode => [
  'pattern',
  { id, patternUnits: 'userSpaceOnUse', ...TILE },
  [['image', imageAttributes({ ...image, x: image.x - TILE.x, y: image.y - TILE.y })]],
];

/**
 * SVG cannot bend a picture, so each triangle is filled with it and moved by itself. Their group must have
 * `shape-rendering="crispEdges"`, since softened edges would show as seams.
 */
export const triangleNodes = (mesh: readonly Triangle[]): SvgNode[] =>
  mesh.map(({ corners, matrix }) => [
    'path',
    {
      d: `M${corners.map(({ x, y }) => `${x} ${y}`).join('L')}Z`,
      // With fewer digits, neighbours disagree about their shared corner, and a pixel between them is left clear.
      transform: `matrix(${matrix.map((value) => Number(value.toFixed(8)))})`,
    },
  ]);
