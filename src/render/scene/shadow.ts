import { ellipse } from '../../engine/characters/draw';
import { clamp } from '../../engine/math';
import { memo } from '../../engine/memo';
import type { Ink } from '../../ports/character';
import { place } from '../matrix';
import type { Leaf, SceneNode } from './node';

/** The height at which the shadow has faded away, in art units. */
const REACH = 120;
const BODY_MIDDLE = 60;
const DARKEST = 0.2;

const LEAVES: readonly Leaf[] = [
  { key: 'shadow', ink: { path: ellipse(0, 0, 34, 3.5), fill: 'shadow', opacity: DARKEST } },
];

/** A character's own shadow is drawn in its box, and the node's origin is between the feet. */
const ownLeaves = memo((inks: readonly Ink[]): Leaf[] =>
  inks.map((ink, i) => ({ key: `shadow:${i}`, ink, matrix: place(-50, -100) })),
);

/** It lies on the platform, and shrinks and fades as the body rises. */
export const shadowNode: SceneNode = {
  layer: 'shadow',
  leaves: ({ character }) => (character.shadow ? ownLeaves(character.shadow) : LEAVES),
  place({ character, altitude, size }, joints) {
    // Measured at the body's middle, which stays put while the feet swing round in a spin.
    const [a, b, c, d, e, f] = joints(character.joints[0]?.id);
    const below = ((altitude ?? 0) * 100) / size;
    const near = clamp(1 - (below + BODY_MIDDLE - (50 * b + BODY_MIDDLE * d + f)) / REACH, 0, 1);
    // Somebody's drawing may step far aside for a prop.
    const x = character.face.own ? 50 * a + BODY_MIDDLE * c + e : 50;
    return {
      matrix: place(x, 100 + Math.min(below, REACH), Math.hypot(a, b) * (0.4 + 0.6 * near)),
      opacity: near,
    };
  },
};
