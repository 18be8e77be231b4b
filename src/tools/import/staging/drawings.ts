import { box, ellipse, line, solid } from '../../../engine/characters/draw';
import { mapPath } from '../../../engine/path';
import { BOOK, BROOM, PAGE, PENCIL } from '../../../engine/props/drawings';
import type { Ink } from '../../../ports/character';

// Props for a drawing that may have no hands. One that stands has its origin on the ground, below its middle.

const raised = (inks: readonly Ink[], by: number): Ink[] =>
  inks.map((ink) => ({ ...ink, path: mapPath(ink.path, ({ x, y }) => ({ x, y: y - by })) }));

/** From behind, with its keys to the left, where its user is. */
export const LAPTOP: Ink[] = [
  solid('M-13 0L-31 -5L-31 -7.5L-8 -11.5L0 0Z', 'steel'),
  line('M-25 -6.2L-15.5 -3.6M-19 -7.6L-14 -6.3', 'paper', 1.2),
  solid(
    'M-8 -28L21 -28Q23.6 -28 23.2 -25.5L19 -2.5Q18.6 0 16 0L-12.5 0Q-15 0 -14.6 -2.5L-11 -25.5Q-10.6 -28 -8 -28Z',
    'metal',
  ),
  {
    path:
      ellipse(3.8, -11.5, 4, 3.2) +
      ellipse(-0.8, -16, 1.7, 2) +
      ellipse(2.8, -19, 1.7, 2) +
      ellipse(6.8, -19, 1.7, 2) +
      ellipse(9.6, -15.6, 1.7, 2),
    fill: 'effect',
  },
];

/** The clatter of keys, from a point above them. */
export const CLATTER: Ink[] = [line('M0 -2L0 -7.5M-3.5 -0.5L-7 -5M-5 3L-10 1.5', 'gold', 1.9)];

/** Drops of sweat that fly off to the right. Their origin is between them. */
export const SWEAT: Ink[] = [
  solid('M-6 0.5C-6 -11.5 5 -11.5 3 -4.5Q1 -0.5 -6 0.5Z', 'water'),
  solid('M-3 5.5C5 0.5 9 7.5 4 8.5Q1 8.5 -3 5.5Z', 'water'),
];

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

/** It goes with the question's sign, and points down from it. */
export const SPEECH_TAIL: Ink[] = [
  { path: 'M-7 14.5L-7 16.6L0 26L6 17L6 14.5Z', fill: 'ask' },
  line('M-7 16.6L0 26L6 17', 'line', 2),
];

/** These are for the right of a hand, and of a head. */
export const WAVE_LINES: Ink[] = [line('M-2.5 -3.5Q1 -2.5 1.5 1.5M-0.5 -8Q5.5 -6 6 1', 'effect', 1.8)];
export const CALLING: Ink[] = [line('M-4 -2L-3 -9M0 1L5 -4.5M2 5.5L9 4', 'gold', 2.6)];

export const MUG: Ink[] = [
  line('M-4 -8.5C-10 -9.5 -10 -2 -4 -3', 'cloth', 2),
  solid('M-4.5 -11L4.5 -11L4.5 -2.5Q4.5 0 2 0L-2 0Q-4.5 0 -4.5 -2.5Z', 'cloth'),
  line(
    'M-1.5 -13.5Q-3.3 -15.5 -1.5 -17.5Q0.3 -19.5 -1.5 -21.5M2.2 -13.5Q0.6 -15 2.2 -16.7Q3.6 -18 2.4 -19.5',
    'steel',
    1.2,
  ),
];

export const table = (half: number, height: number): Ink[] => [
  ...[-1, 1].map((side) => solid(box(side * (half - 6) - 2, 2 - height, side * (half - 6) + 2, 0, 1), 'wood')),
  solid(box(-half, -height, half, 4.5 - height, 2), 'wood'),
];

/** A shape that is drawn 2 wide and 1 tall, with its origin at the middle of its foot, at another size. */
const sized = (path: string, half: number, height: number, lift = 0) =>
  mapPath(path, ({ x, y }) => ({ x: x * half, y: y * height - lift }));

export const headboard = (half: number, height: number): Ink[] => [
  solid(`M${-half} -6L${-half} ${10 - height}Q0 ${-height - 12} ${half} ${10 - height}L${half} -6Z`, 'wood'),
  ...[-half, half].flatMap((x) => [
    solid(box(x - 2.5, 4 - height, x + 2.5, -6, 1), 'wood'),
    solid(ellipse(x, 2 - height, 3.6), 'wood'),
  ]),
];

export const pillow = (half: number, height: number, lift: number): Ink[] => [
  solid(
    sized(
      'M-1 -0.98Q-0.9 -1.02 -0.78 -0.94Q0 -1.14 0.78 -0.94Q0.9 -1.02 1 -0.98Q1.01 -0.86 0.94 -0.76Q1.04 -0.5 0.94 -0.24Q1.01 -0.14 1 -0.02Q0.9 0.02 0.78 -0.06Q0 0.08 -0.78 -0.06Q-0.9 0.02 -1 -0.02Q-1.01 -0.14 -0.94 -0.24Q-1.04 -0.5 -0.94 -0.76Q-1.01 -0.86 -1 -0.98Z',
      half,
      height,
      lift,
    ),
    'linen',
  ),
];

/** It rises over the sleeper in the middle, and has a sheet turned down over its edge. */
export function quilt(half: number, height: number): Ink[] {
  const edge = (y: number, way: number) =>
    `C${-way * 0.45 * half} ${y - 9} ${way * 0.45 * half} ${y - 9} ${way * half} ${y}`;
  const top = 7 - height;
  const spots = [0, 1, 2, 3].flatMap((row) =>
    [-0.7, -0.35, 0, 0.35, 0.7].flatMap((x) => {
      const [across, y] = [(x + (row % 2 ? 0.175 : 0)) * half, -6 - 8 * row];
      return y > top + 5 && across < half - 6 ? ellipse(across, y, 1.6) : [];
    }),
  );
  const hem = [0.5, 0, -0.5, -1].map((x) => `Q${(x + 0.25) * (half + 3)} 2.5 ${x * (half + 3)} -1.5`).join('');
  return [
    solid(
      `M${-half} ${top + 2}${edge(top + 2, 1)}Q${half + 4} ${top / 2} ${half + 3} -1.5${hem}Q${-half - 4} ${top / 2} ${-half} ${top + 2}Z`,
      'cloth',
    ),
    ...(spots.length ? [{ path: spots.join(''), fill: 'paper', opacity: 0.8 }] : []),
    solid(
      `M${-half} ${top}${edge(top, 1)}C${half + 4} ${top + 1} ${half + 4} ${top + 7} ${half} ${top + 6.5}${edge(top + 6.5, -1)}C${-half - 4} ${top + 7} ${-half - 4} ${top + 1} ${-half} ${top}Z`,
      'paper',
    ),
  ];
}

/** Its origin is the middle of its brim, and its tip hangs to the right. */
export const NIGHTCAP: Ink[] = [
  solid('M-13 -2C-12 -14 -4 -21 5 -20C14 -19 21 -12 23 -4C19 -8 15 -10 11 -11C12 -8 13 -5 13 -2Z', 'cloth'),
  { path: ellipse(-4, -9, 1.4) + ellipse(4, -15, 1.4) + ellipse(5, -7.5, 1.4), fill: 'paper', opacity: 0.75 },
  solid('M-13 -4Q0 -7 13 -4C17 -3 16.5 3 13 2.5Q0 -0.5 -13 2.5C-16.5 3 -17 -3 -13 -4Z', 'paper'),
  solid(ellipse(23.5, -2, 3.8), 'paper'),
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
