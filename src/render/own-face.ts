import { clamp } from '../engine/math';
import type { Character, Part } from '../ports/character';
import { lentFeatureOf, lentMouthIn } from './lent-face';
import { place } from './matrix';
import { extentOf, organsOf } from './organs';
import { eyeDrawer } from './own-eye';
import type { Drawer } from './scene/body';

/** A mouth that is more open than this gives way to the artist's open one. */
const AJAR = 0.5;

function mouthDrawer(character: Character, part: Part, organ: readonly Part[], key: string): Drawer {
  const whole = extentOf(organ);
  const hasAlternate = organ.some(({ alternate }) => alternate);
  // An alternate is stored clear.
  const whileOpen = { ...part, opacity: part.alternate ? 1 : 0 };
  // A thin line must stretch further than a tall beak to be seen to move. The upper lip stays in place.
  const stretch = clamp(hasAlternate ? 0 : 1.2 / whole.ry, 0.15, 0.7);
  return ({ face }) => {
    const open = lentMouthIn(character, face) ? 0 : face.lips.open;
    const matrix = place(0, stretch * open * whole.ry, 1 - 0.08 * open, 1 + stretch * open, 0, whole);
    return [{ key, ink: hasAlternate && open > AJAR ? whileOpen : part, matrix }];
  };
}

/** For a part that is a feature of the character's own face: its leaves in any frame. */
export function featureOf(character: Character, part: Part): Drawer | undefined {
  if (!part.feature) return undefined;
  const key = `part:${part.id}`;
  const drawer = part.feature === 'mouth' ? mouthDrawer : eyeDrawer;
  return lentFeatureOf(character, part, key) ?? drawer(character, part, organsOf(character)(part), key);
}
