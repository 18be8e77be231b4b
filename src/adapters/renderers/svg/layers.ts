import type { Frame } from '../../../ports/frame';
import type { Matrix } from '../../../render/matrix';
import { type Shape, toShapes } from '../../../render/shapes';

/** Neighbouring shapes that move as one. */
export interface Layer {
  readonly matrix: Matrix;
  opacity: number;
  readonly shapes: Shape[];
}

/** A frame's shapes in layers, back to front, by a key that lasts from frame to frame. Parts that swing get layers of their own. */
export function toLayers(frame: Frame): Map<string, Layer> {
  const layers = new Map<string, Layer>();
  let layer: Layer | undefined;
  let run = '';
  for (const shape of toShapes(frame)) {
    const [kind, id = ''] = shape.key.split(':');
    const swing = kind === 'part' && frame.character.swings?.find(({ targets }) => targets.includes(id))?.id;
    const next = `${shape.layer} ${swing || ''}`;
    if (!layer || next !== run) {
      layer = { matrix: shape.layerMatrix, opacity: 0, shapes: [] };
      let key = next;
      while (layers.has(key)) key += '+';
      layers.set(key, layer);
    }
    run = next;
    layer.shapes.push(shape);
    layer.opacity = Math.max(layer.opacity, shape.opacity);
  }
  return layers;
}

/** The part of `matrix` that comes before `outer`. */
export function within([a, b, c, d, e, f]: Matrix, matrix: Matrix): Matrix {
  const area = a * d - b * c || 1;
  const undo = (x: number, y: number) => [(d * x - c * y) / area, (a * y - b * x) / area] as const;
  return [...undo(matrix[0], matrix[1]), ...undo(matrix[2], matrix[3]), ...undo(matrix[4] - e, matrix[5] - f)];
}
