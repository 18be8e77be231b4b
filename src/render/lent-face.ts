// Few drawings have brows, cheeks or a second mouth. The importer finds a place for each, and keeps it clear at rest.
import { MOUTHS } from '../engine/face/mouths';
import { clamp, lerp, RADIANS } from '../engine/math';
import { mapPath, pathBounds } from '../engine/path';
import type { Character, Ink, Part } from '../ports/character';
import type { FaceFrame, MouthName, MouthSpec } from '../ports/face';
import { mouthInks } from './face';
import { place } from './matrix';
import { extentOf } from './organs';
import type { Drawer } from './scene/body';

/** The artist's own mouth stands for these. */
const RESTING: readonly MouthName[] = ['none', 'smile', 'cat'];

/** An open frown. It is deep, so that its corners show below the teeth that hang into it. */
const WAIL: MouthSpec = { ...MOUTHS.frown, width: 0.8, bend: -1.35, open: 1.25 };

/** How much a brow shows, how far it is raised, and how many degrees its inner end is raised by. */
function browOf({ eyes, style }: FaceFrame, side: 0 | 1) {
  const [eye, rest] = [eyes[side], style.eyes.dot[side]];
  const isRound = Math.abs(eye.len - rest.len) < 0.2;
  const up = isRound ? clamp(2.5 * (rest.dy - eye.dy), -1, 1) * (1 - eye.brow) : 0;
  const wide = clamp(4 * (eye.width / rest.width - 1), 0, 1);
  const [wonders, attends] = [Math.max(0, up), Math.max(0, -up)];
  return {
    shown: clamp(eye.brow + Math.abs(up) + wide, 0, 1),
    // In thought, one goes up further than the other.
    lift: wide + wonders * (side ? 1.3 : 0.2) - 0.3 * attends,
    worry: ((side ? 1 : -1) * eye.brow * eye.browAngle) / RADIANS + 10 * wide + wonders * (side ? 8 : -3) - 5 * attends,
  };
}

/** Our mouth for a face, or nothing while the drawing's own will do. */
export function lentMouthIn({ parts }: Character, { mouth, talking, lips }: FaceFrame): MouthSpec | undefined {
  const lent = parts.find(({ feature }) => feature === 'lips');
  if (!lent || (!talking && RESTING.includes(mouth))) return undefined;
  if (lent.fill) {
    // A mouth that the artist named can open by itself.
    const opens = parts.some(({ feature }) => feature === 'mouth');
    return opens && (talking || lips.open > 0.9) ? undefined : lips;
  }
  if (lips.open > 0.5) return lips;
  // Behind teeth, a mouth that is only a line would look like a scratch. A frown opens, and any other is left out.
  return lips.bend < -0.3 ? WAIL : undefined;
}

/** An open smile takes the width and the depth of one of our mouths, and is turned over for a frown. */
function smileDrawer(character: Character, part: Part, key: string): Drawer {
  const whole = extentOf(character.parts.filter(({ feature }) => feature === 'smile'));
  return ({ face }) => {
    const lips = lentMouthIn(character, face);
    if (!lips) return [];
    const across = clamp(lips.width / MOUTHS.grin.width, 0.65, 1.1);
    const isFrown = lips.open < 0.2 && (lips.bend < -0.1 || lips.wave > 0);
    const down = isFrown ? -0.8 : clamp(0.55 + 0.4 * lips.open, 0.55, 1.15);
    return [{ key, ink: part, matrix: place(0, 0, across, down, 0, whole) }];
  };
}

/** For a brow, a cheek, the lips or a smile: its leaves in any frame. */
export function lentFeatureOf(character: Character, part: Part, key: string): Drawer | undefined {
  const { feature, stroke, strokeWidth = 1, fill, clips } = part;
  if (feature === 'cheek') return ({ face }) => [{ key, ink: { ...part, opacity: Math.min(0.85, 1.4 * face.blush) } }];
  if (feature === 'smile') return smileDrawer(character, part, key);
  const { x, y, width, height } = pathBounds(part.path);
  const middle = { x: x + width / 2, y: y + height / 2 };

  if (feature?.startsWith('brow')) {
    const side = feature === 'browLeft' ? 0 : 1;
    return ({ face }) => {
      const { shown, lift, worry } = browOf(face, side);
      const matrix = place(0, -strokeWidth * lift, 1, 1, side ? worry : -worry, middle);
      return [{ key, ink: { ...part, opacity: shown }, matrix }];
    };
  }
  if (feature !== 'lips') return undefined;

  // Our mouths are measured in eye radii, of which a smile is 1.4 wide. A wide mouth is not made as deep as that.
  const radius = Math.min(width / 1.7, lerp(width / 1.7, 5, 0.75));
  return ({ face }) => {
    const lips = lentMouthIn(character, face);
    if (!lips) return [];
    const pen = { thinning: 0.35, widen: width / 1.7 / radius };
    const inks = stroke ? mouthInks(lips, strokeWidth / radius, pen, stroke) : [];
    const top = middle.y - 0.5 * radius * (lips === WAIL ? -1.4 : lips.bend + lips.open);
    const placed = (ink: Ink): Ink => ({
      ...ink,
      path: mapPath(ink.path, (point) => ({ x: middle.x + radius * point.x, y: top + radius * point.y })),
      strokeWidth: radius * (ink.strokeWidth ?? 0),
      clips,
    });
    const drawn = inks.flatMap((ink, i) => (ink ? { key: `${key}:${i}`, ink: placed(ink) } : []));
    return fill ? [{ key, ink: { path: part.path, fill } }, ...drawn] : drawn;
  };
}
