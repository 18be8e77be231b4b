import { box, ellipse, line, solid } from '../../../engine/characters/draw';
import { mapPath } from '../../../engine/path';
import { BOOK, BROOM, PAGE, PENCIL } from '../../../engine/props/drawings';
import type { Ink } from '../../../ports/character';

// Props for a drawing that may have no hands. One that stands has its origin on the ground, below its middle.

const raised = (inks: readonly Ink[], by: number): Ink[] =>
  inks.map((ink) => ({ ...ink, path: mapPath(ink.path, ({ x, y }) => ({ x, y: y - by })) }));

/** Open toward the left, where its user is. */
export const LAPTOP: Ink[] = [
  solid('M-6 -9L-2 -33Q-1.6 -35 0.5 -35L22 -33Q24 -32.7 23.7 -30.5L19 -5Z', 'cover'),
  { path: 'M-2.5 -11.5L0.8 -31.3L20.3 -29.7L16.4 -8.6Z', fill: 'paper' },
  line('M3.5 -26L11 -25.3M5.5 -21L15.5 -20', 'effect', 2.3),
  solid('M-6 -9L19 -5L19 -3L3 0L-23 -3L-23 -5Z', 'metal'),
  line('M-14 -4.8L2 -2.9M-7 -6.4L9 -4.3', 'steel', 1.4),
];

/** The last line on the laptop's screen, from its start. */
export const TYPED_LINE: Ink[] = [line('M0 0L12 1.3', 'effect', 2.3)];

/** The clatter of keys, from a point on the keyboard. */
export const CLATTER: Ink[] = [line('M-5 -3L-8 -7M-1 -5L-2 -10M3 -5L5 -9', 'effect', 1.6)];

/** An open book that is propped on a shut one. */
export const OPEN_BOOK: Ink[] = [
  solid(box(-25, -10, 25, 0, 2), 'wood'),
  line('M-20 -5L22 -5', 'paper', 3.5),
  ...raised(BOOK, 25),
];

export const TURNING_PAGE: Ink[] = raised(PAGE, 25);

/** It stands on its point. */
export const STANDING_PENCIL: Ink[] = raised(PENCIL, 22);

export const STANDING_BROOM: Ink[] = raised(BROOM, 35);

/** A sheet that lies on the ground. */
export const LYING_SHEET: Ink[] = [
  solid('M-12 -13L22 -13L16 0L-22 0Z', 'paper'),
  line('M-9 -9Q-6 -11 -3 -9Q0 -7.5 3 -9Q7 -10.5 13 -9M-13 -4Q-10 -6 -7 -4Q-4 -2.5 0 -4', 'effect', 1.6),
];

/** A pole that reaches `height` above the hand. */
export const handle = (height: number): Ink[] => [solid(box(-2, -height, 2, 8, 1.5), 'wood')];

export const PILLOW: Ink[] = [
  solid('M-18 -19Q0 -15 18 -19Q15 -10 19 0Q0 -2 -19 0Q-15 -10 -18 -19Z', 'metal'),
  line('M-12 -13Q-11 -9 -12.5 -5M12 -13Q11 -9 12.5 -5', 'steel', 1.4),
];

/** It points to the right, from the rim of a lens. */
export const LENS_HANDLE: Ink[] = [solid(box(1, -2.6, 20, 2.6, 2), 'wood')];

/** A lens that the eye shows through. Its origin is the middle of the glass. */
export const lens = (radius: number): Ink[] => [
  { path: ellipse(0, 0, radius), fill: 'glass', opacity: 0.3 },
  solid(ellipse(0, 0, radius + 3) + mapPath(ellipse(0, 0, radius), ({ x, y }) => ({ x: -x, y })), 'gold'),
  line(
    `M${-0.65 * radius} ${-0.25 * radius}Q${-0.55 * radius} ${-0.6 * radius} ${-0.2 * radius} ${-0.68 * radius}`,
    'shine',
    1.5,
  ),
];
