import { axesOf, targetRect } from '../engine/swing/axes';
import { memo } from '../engine/swing/memo';
import { keyed } from '../engine/swing/parameters';
import { keyedPath, type Outline, outlinesOf, warpOutlines } from '../engine/swing/shapes';
import { warpOf } from '../engine/swing/warp';
import type { Character, Part } from '../ports/character';
import type { Frame } from '../ports/frame';

/** Pieces of the centreline: within a tenth of an art unit of the exact curve, and whole for 1 to 3 segments. */
const STEPS = 18;

const layersOf = /* @__PURE__ */ memo(({ swings = [], parts }: Character) =>
  memo((part: Part) =>
    swings
      .filter(({ targets, baked }) => !baked && targets.includes(part.id))
      .map((swing) => ({
        swing,
        axes: axesOf(swing, targetRect(parts, swing.targets, part.joint)),
        names: swing.motions.flatMap(({ parameters }) => parameters),
        source: '',
        outlines: [] as Outline[],
      })),
  ),
);

/** The part's path in its joint's rest space: its key shapes, then each swing in turn. At rest it is `part.path`. */
export function swingPath({ character, swings: values }: Pick<Frame, 'character' | 'swings'>, part: Part): string {
  let path = keyedPath(character, part, values);
  for (const layer of layersOf(character)(part)) {
    const { swing, axes, names } = layer;
    if (!names.some((name) => keyed(swing, values, name))) continue;
    if (layer.source !== path) layer.outlines = outlinesOf(path, axes.length);
    layer.source = path;
    path = warpOutlines(layer.outlines, warpOf(swing, axes, values, STEPS));
  }
  return path;
}
