import { ellipse } from '../engine/characters/draw';
import type { PropName } from '../engine/poses';
import type { Ink } from '../ports/character';
import type { GlyphName } from '../ports/face';

const solid = (path: string, fill: string): Ink => ({ path, fill, stroke: 'line', strokeWidth: 2 });
export const line = (path: string, stroke = 'effect', strokeWidth = 3.5): Ink => ({ path, stroke, strokeWidth });

/** The glyphs of effects, each about its own middle, in art units. */
export const GLYPHS: Readonly<Record<GlyphName, readonly Ink[]>> = /* @__PURE__ */ (() => ({
  z: [line('M-5 -5L5 -5L-5 5L5 5')],
  star: [solid('M0 -9Q2 -2 9 0Q2 2 0 9Q-2 2 -9 0Q-2 -2 0 -9Z', 'gold')],
  bang: [solid('M-5 -13C-5 -20 5 -20 5 -13L3 2C2 5 -2 5 -3 2Z', 'alert'), solid(ellipse(0, 12, 4), 'alert')],
  dash: [line('M-4 0L4 0')],
  heart: [solid('M0 -4C3 -11 13 -6 8 2Q5 6 0 9Q-5 6 -8 2C-13 -6 -3 -11 0 -4Z', 'heart')],
  drop: [solid('M0 -8C14 12 -14 12 0 -8Z', 'water')],
  arc: [line('M0 -10Q9 -9 10 0Q10 4 7 7', 'effect', 5)],
  ring: [line(ellipse(0, 0, 10))],
  dot: [{ path: ellipse(0, 0, 3), fill: 'effect' }],
  puff: [solid(ellipse(0, 0, 4), 'paper')],
  cloud: [solid('M-7 -6C-6 -13 6 -13 7 -6C16 -7 16 6 8 6C6 12 -3 11 -4 7C-16 10 -17 -6 -7 -6Z', 'paper')],
  bubble: [solid('M-7 -10L7 -10C20 -10 20 10 7 10L-3 10L-10 16L-10 10C-20 6 -20 -10 -7 -10Z', 'paper')],
  track: [solid('M-13 -6L13 -6C18 -6 18 6 13 6L-13 6C-18 6 -18 -6 -13 -6Z', 'paper')],
  bar: [line('M-11 0L11 0', 'done', 6)],
  wave: [line('M-2 -6Q4 0 -2 6', 'effect', 3)],
  arrow: [solid('M0 -6L8 1L3 1L3 6L-3 6L-3 1L-8 1Z', 'done')],
  plane: [solid('M10 -10L5 10L-1 5L-5 9L-6 2L-13 -1ZM10 -10L-1 5', 'paper')],
  pencil: [solid('M0 0L1 -8L12 -20Q18 -20 18 -14L8 -2ZM1 -8L8 -2', 'gold')],
  lens: [line('M6 6L10 10', 'effect', 5), { ...line(ellipse(-1, -1, 8)), fill: 'paper' }],
  page: [solid('M-10 -12L5 -12L10 -7L10 12L-10 12Z', 'paper')],
  bell: [solid(ellipse(0, 10, 3), 'alert'), solid('M0 -11C12 -11 6 2 12 8L-12 8C-6 2 -12 -11 0 -11Z', 'gold')],
  note: [line('M0 -8L0 6C0 9 -4 9 -4 6C-4 4 0 4 0 6M0 -8L6 -4')],
  question: [line('M-6 -6C-6 -14 8 -14 7 -5C6 -1 0 -1 0 4M0 11L0 12', 'effect', 4)],
  vein: [line('M-9 -3Q-3 -3 -3 -9M3 -9Q3 -3 9 -3M9 3Q3 3 3 9M-3 9Q-3 3 -9 3', 'alert')],
}))();

/** The props that stand on the ground, about the point between the feet. */
export const PROPS: Readonly<Partial<Record<PropName, readonly Ink[]>>> = /* @__PURE__ */ (() => ({
  laptop: [
    solid('M-18 -22L18 -22L16 -4L-16 -4Z', 'metal'),
    solid('M-20 -4L20 -4L20 -1L-20 -1Z', 'paper'),
    { path: ellipse(0, -13, 3), fill: 'effect' },
  ],
  book: [
    solid('M0 -22L-16 -28L-16 -10L16 -10L16 -28Z', 'paper'),
    solid('M0 -20L-20 -24L-20 -6L0 -2L20 -6L20 -24ZM0 -20L0 -2', 'done'),
  ],
}))();

/** About the point between the eyes. */
export const SHADES: readonly Ink[] = /* @__PURE__ */ (() => [
  { path: 'M-24 -6L24 -6C26 12 2 12 2 -2L-2 -2C-2 12 -26 12 -24 -6Z', fill: 'ink' },
  line('M-17 1L-13 -3M9 1L13 -3', 'shine', 2),
])();
