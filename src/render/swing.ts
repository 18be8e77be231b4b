import { axesOf, targetRect } from '../engine/swing/axes';
import { memo } from '../engine/swing/memo';
import type { Values } from '../engine/swing/parameters';
import { keyedPath, type Outline, outlinesOf, warpOutlines } from '../engine/swing/shapes';
import { type Warp, warpOf } from '../engine/swing/warp';
import type { Character, Part } from '../ports/character';
import type { Frame } from '../ports/frame';
import type { Swing } from '../ports/swing';

/** Pieces of the centreline: within a tenth of an art unit of the exact curve, and whole for 1 to 3 segments. */
const STEPS = 18;

/** A swing on one joint. Its parts share the warp, which is kept for as long as the frame's values are. */
function bender({ parts }: Character, swing: Swing, joint: string) {
  const axes = axesOf(swing, targetRect(parts, swing.targets, joint));
  let last: Values | undefined;
  let warp: Warp | null = null;
  const outlines = new Map<Part, [string, Outline[]]>();
  return (path: string, part: Part, values: Values): string => {
    if (last !== values) warp = warpOf(swing, axes, values, STEPS);
    last = values;
    if (!warp) return path;
    let cut = outlines.get(part);
    if (cut?.[0] !== path) {
      cut = [path, outlinesOf(path, axes.length)];
      outlines.set(part, cut);
    }
    return warpOutlines(cut[1], warp);
  };
}

const bendersOf = /* @__PURE__ */ memo((character: Character) => {
  const ofSwing = memo(() => new Map<string, ReturnType<typeof bender>>());
  return memo(({ id, joint }: Part) =>
    (character.swings ?? [])
      .filter(({ targets, baked }) => !baked && targets.includes(id))
      .map((swing) => {
        const bend = ofSwing(swing).get(joint) ?? bender(character, swing, joint);
        ofSwing(swing).set(joint, bend);
        return bend;
      }),
  );
});

/** The part's path in its joint's rest space: its key shapes, then each swing in turn. At rest it is `part.path`. */
export function swingPath({ character, swings: values }: Pick<Frame, 'character' | 'swings'>, part: Part): string {
  let path = keyedPath(character, part, values);
  for (const bend of bendersOf(character)(part)) path = bend(path, part, values);
  return path;
}
