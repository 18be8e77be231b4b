import { ellipse, line, solid } from '../engine/characters/draw';
import { PLANE, QUESTION } from '../engine/props/drawings';
import type { Ink } from '../ports/character';
import type { GlyphName } from '../ports/face';

/** A line with a pale edge, which sets it off from a grey or a coloured page. */
const haloed = (path: string, width = 3.5, stroke = 'effect'): Ink[] => [
  line(path, 'paper', width + 2.5),
  line(path, stroke, width),
];

/** The glyphs of effects, each about its own middle, in art units. */
export const GLYPHS: Readonly<Record<GlyphName, readonly Ink[]>> = {
  z: haloed('M-5 -5L5 -5L-5 5L5 5', 3),
  star: [solid('M0 -9Q2 -2 9 0Q2 2 0 9Q-2 2 -9 0Q-2 -2 0 -9Z', 'gold')],
  bang: [
    solid('M-3 -15Q0 -20 3 -15L17 11Q19 15 14 15L-14 15Q-19 15 -17 11Z', 'alert'),
    line('M0 -7L0 2M0 9.4L0 9.5', 'paper', 4.6),
  ],
  dash: haloed('M-4 0L4 0'),
  heart: [solid('M0 -4C3 -11 13 -6 8 2Q5 6 0 9Q-5 6 -8 2C-13 -6 -3 -11 0 -4Z', 'heart')],
  drop: [solid('M0 -8C14 12 -14 12 0 -8Z', 'water')],
  arc: haloed('M0 -10Q9 -9 10 0Q10 4 7 7', 5),
  ring: haloed(ellipse(0, 0, 10), 3),
  dot: [{ ...solid(ellipse(0, 0, 3), 'effect'), stroke: 'paper', strokeWidth: 1 }],
  puff: [solid(ellipse(0, 0, 4), 'paper')],
  cloud: [
    solid('M-7 -6C-6 -13 6 -13 7 -6C16 -7 16 6 8 6C6 12 -3 11 -4 7C-16 10 -17 -6 -7 -6Z', 'paper'),
    line('M-5.5 -1L-5.5 -0.9M0 -1L0 -0.9M5.5 -1L5.5 -0.9', 'effect', 3.2),
  ],
  bubble: [solid('M-7 -10L7 -10C20 -10 20 10 7 10L-3 10L-10 16L-10 10C-20 6 -20 -10 -7 -10Z', 'paper')],
  track: [solid('M-13 -6L13 -6C18 -6 18 6 13 6L-13 6C-18 6 -18 -6 -13 -6Z', 'paper')],
  bar: [line('M-11 0L11 0', 'done', 6)],
  wave: haloed('M-2 -6Q4 0 -2 6', 3),
  arrow: [solid('M0 -6L8 1L3 1L3 6L-3 6L-3 1L-8 1Z', 'water')],
  plane: PLANE,
  pencil: [solid('M0 0L1 -8L12 -20Q18 -20 18 -14L8 -2ZM1 -8L8 -2', 'gold')],
  lens: [
    solid('M6 2L15 11Q16 16 11 15L2 6Z', 'wood'),
    solid(ellipse(-3, -3, 11), 'gold'),
    solid(ellipse(-3, -3, 7.5), 'glass'),
  ],
  page: [
    solid('M-17 -8L17 -8 17 13 -17 13Z', 'cover'),
    solid('M0 -8Q-6 -14 -14 -12L-14 9Q-6 7 0 11Q6 7 14 9L14 -12Q6 -14 0 -8L0 11', 'paper'),
    line('M-10 -5L-4 -4M-10 1L-4 2', 'effect', 2.4),
  ],
  bell: [solid(ellipse(0, 10, 3), 'alert'), solid('M0 -11C12 -11 6 2 12 8L-12 8C-6 2 -12 -11 0 -11Z', 'gold')],
  note: haloed('M0 -8L0 6C0 9 -4 9 -4 6C-4 4 0 4 0 6M0 -8L6 -4'),
  question: QUESTION,
  vein: haloed('M-9 -3Q-3 -3 -3 -9M3 -9Q3 -3 9 -3M9 3Q3 3 3 9M-3 9Q-3 3 -9 3', 3.5, 'alert'),
};

/** About the point between the eyes. */
export const SHADES: readonly Ink[] = [
  { path: 'M-24 -6L24 -6C26 12 2 12 2 -2L-2 -2C-2 12 -26 12 -24 -6Z', fill: 'ink' },
  line('M-17 1L-13 -3M9 1L13 -3', 'shine', 2),
];
