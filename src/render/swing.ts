import { memo } from '../engine/memo';
import { axesOf, targetRect } from '../engine/swing/axes';
import type { Values } from '../engine/swing/parameters';
import { DRAWING_STEPS, keyedPath, type Outline, outlinesOf, warpOutlines } from '../engine/swing/shapes';
import { type Warp, warpOf } from '../engine/swing/warp';
import type { Character, Part } from '../ports/character';
import type { Frame } from '../ports/frame';

type Bender = (path: string, part: Part, values: Values) => string;

/** One for each swing and joint. Its parts share a warp, which is kept for as long as the frame's values are. */
const bendersOf = /* @__PURE__ */ memo(({ swings = [], parts, joints }: Character) =>
  swings.flatMap((swing) =>
    joints.flatMap(({ id }): Bender[] => {
      const targets = parts.filter((part) => part.joint === id && swing.targets.includes(part.id));
      if (swing.baked || !targets.length) return [];
      const axes = axesOf(swing, targetRect(targets));
      const cuts = targets.map((part) => outlinesOf(part.path, axes.length));
      let last: Values;
      let warp: Warp | null;
      return [
        (path, part, values) => {
          const index = targets.indexOf(part);
          if (index < 0) return path;
          if (last !== values) warp = warpOf(swing, axes, values, DRAWING_STEPS);
          last = values;
          return warp
            ? warpOutlines(path === part.path ? (cuts[index] as Outline[]) : outlinesOf(path, axes.length), warp)
            : path;
        },
      ];
    }),
  ),
);

/** The part's path in its joint's rest space: its key shapes, then each swing in turn. At rest it is `part.path`. */
export const swingPath = ({ character, swings }: Pick<Frame, 'character' | 'swings'>, part: Part): string =>
  bendersOf(character).reduce((path, bend) => bend(path, part, swings), keyedPath(character, part, swings));
