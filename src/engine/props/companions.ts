import type { Character, Ink } from '../../ports/character';
import type { PoseProp } from '../../ports/pose';
import { between } from '../animation/curve';
import { ellipse } from '../characters/draw';
import { measureBody } from '../face/measure';
import { memo } from '../memo';
import { loop, pulses } from '../poses/timing';

const SCALE = 0.38;
/** Where each stands, in the units of a pet that has stepped back for them, and when it hops. The third stands on the others. */
const PLACES = [
  [108, 100, [125, 375]],
  [130, 100, [625, 875]],
  [119, 70, [125, 375, 625, 875, 1375, 1625]],
] as const;

/** A drawing does not make itself smaller, so they stand at both of its sides. */
const BESIDE_DRAWING = [97, 15, 76];

/** Three small copies of a character, which hop in turn as they work. */
export const companionsOf = memo((character: Character): PoseProp[] => {
  const { x, y, width } = measureBody(character);
  const eyes = ellipse(x - width / 5.5, y, width / 11) + ellipse(x + width / 5.5, y, width / 11);
  const parts: Ink[] = character.parts.map(({ id, joint, overFace, keys, feature, ...ink }) =>
    // At this scale the character's own lines would fade away.
    ink.fill && ink.stroke && !character.face.own ? { ...ink, strokeWidth: 1.8 * (ink.strokeWidth ?? 1) } : ink,
  );
  if (!character.face.own) parts.push({ path: eyes, fill: 'ink' });
  return PLACES.map(([stepped, raised, hops], i) => {
    const [across, ground] = character.face.own ? [BESIDE_DRAWING[i] as number, 100] : [stepped, raised];
    const top = ground - 100 * SCALE;
    return {
      id: `companion${i}`,
      parts,
      joint: 'root',
      depth: 'front',
      scale: SCALE,
      x: across - 50 * SCALE,
      y: between(loop(2000, ...pulses(125, ...hops)), top, top - 5),
    };
  });
});
