import { ellipse } from '../engine/characters/draw';
import type { PropName } from '../engine/poses';
import type { Part } from '../ports/character';
import type { GlyphName } from '../ports/face';

/** A path and its paint, by palette name. */
export type Ink = Pick<Part, 'path' | 'fill' | 'stroke' | 'strokeWidth' | 'opacity'>;

const solid = (path: string, fill: string, strokeWidth = 1.8): Ink => ({ path, fill, stroke: 'line', strokeWidth });
export const line = (path: string, stroke = 'effect', strokeWidth = 3.4): Ink => ({ path, stroke, strokeWidth });

export const STAR = 'M0 -9Q1.6 -1.6 9 0Q1.6 1.6 0 9Q-1.6 1.6 -9 0Q-1.6 -1.6 0 -9Z';
const HEART = 'M0 -4C3 -11 13 -6 8 2Q5 6 0 9Q-5 6 -8 2C-13 -6 -3 -11 0 -4Z';

/** Each is drawn about its own middle, in art units. */
export const GLYPHS: Readonly<Record<GlyphName, readonly Ink[]>> = /* @__PURE__ */ (() => ({
  z: [line('M-4.5 -5L4.5 -5L-4.5 5L4.5 5')],
  star: [solid(STAR, 'gold', 1.5)],
  bang: [solid(`M-5 -13C-5 -19 5 -19 5 -13L3 2C2 5 -2 5 -3 2Z${ellipse(0, 11.5, 4)}`, 'alert')],
  dash: [line('M-4 0L4 0')],
  heart: [solid(HEART, 'heart')],
  drop: [solid('M0 -8Q5 -1 5 2C5 9 -5 9 -5 2Q-5 -1 0 -8Z', 'water')],
  arc: [line('M0 -10C5.5 -10 10 -5.5 10 0Q10 4 7 7', 'effect', 4.6)],
  ring: [line(ellipse(0, 0, 10))],
  dot: [{ path: ellipse(0, 0, 3), fill: 'effect' }],
  puff: [solid(ellipse(0, 0, 9), 'paper', 3.6)],
  cloud: [solid('M-7 -6C-6 -13 5 -13 7 -6C16 -7 16 6 8 6C6 12 -3 11 -4 7C-16 10 -17 -6 -7 -6Z', 'paper', 2)],
  bubble: [solid('M-7 -10L7 -10C20 -10 20 10 7 10L-3 10L-11 16L-10 9.5C-20 6 -19 -10 -7 -10Z', 'paper', 2)],
  track: [solid('M-15 -6L15 -6C22 -6 22 6 15 6L-15 6C-22 6 -22 -6 -15 -6Z', 'paper', 2)],
  bar: [{ path: 'M-14 -3.4L14 -3.4C17 -3.4 17 3.4 14 3.4L-14 3.4C-17 3.4 -17 -3.4 -14 -3.4Z', fill: 'done' }],
  wave: [line('M-2 -7Q4 0 -2 7', 'effect', 3)],
  arrow: [solid('M0 -7L8 1L3.5 1L3.5 6L-3.5 6L-3.5 1L-8 1Z', 'done')],
  plane: [solid('M11 -10L5 10L-1 5L-5 9L-6 2L-13 -1ZM11 -10L-1 5', 'paper')],
  pencil: [solid('M0 0L1 -8L12 -21Q17 -21 19 -15L8 -2Z', 'gold'), line('M1 -8L8 -2M9 -17.5L16 -11.5', 'line', 1.5)],
  lens: [
    line('M6 6L12 12', 'effect', 5),
    { ...line(ellipse(0, 0, 8)), fill: 'paper' },
    line('M-4 0Q-4 -4 0 -4', 'water', 2),
  ],
  page: [solid('M-10 -12L5 -12L10 -7L10 12L-10 12Z', 'paper')],
  bell: [solid(ellipse(0, 19, 3), 'alert'), solid('M0 -2C12 -2 6 11 12 17L-12 17C-6 11 -12 -2 0 -2Z', 'gold')],
  note: [{ path: ellipse(-3, 6, 4.4, 3.6), fill: 'effect' }, line('M0 6L0 -8Q2 -4 6 -3', 'effect', 2.6)],
  question: [line('M-6 -6C-6 -14 8 -14 7 -5C6 -1 0 -1 0 4M0 11L0 11.1', 'effect', 4.4)],
  vein: [line('M-9 -3Q-3 -3 -3 -9M3 -9Q3 -3 9 -3M9 3Q3 3 3 9M-3 9Q-3 3 -9 3', 'alert')],
}))();

/** Props are drawn in art units about the point between the eyes when worn, or between the feet when set down. */
export const PROPS: Readonly<Record<PropName, { readonly worn?: true; readonly inks: readonly Ink[] }>> =
  /* @__PURE__ */ (() => ({
    laptop: {
      inks: [
        solid('M-16 -23L16 -23Q19 -23 19 -20L17 -2L-17 -2L-19 -20Q-19 -23 -16 -23Z', 'metal', 2.2),
        solid('M-21 -4L21 -4Q22 -1 19 -1L-19 -1Q-22 -1 -21 -4Z', 'paper', 2),
        { path: ellipse(0, -13.5, 3), fill: 'effect' },
      ],
    },
    book: {
      inks: [
        solid('M0 -23Q-8 -30 -17 -28L-17 -10L17 -10L17 -28Q8 -30 0 -23Z', 'paper'),
        solid('M0 -21L-20 -25L-19 -7L0 -3L19 -7L20 -25ZM0 -21L0 -3', 'done', 2.2),
      ],
    },
    shades: {
      worn: true,
      inks: [
        { path: 'M-25 -7L25 -7L24 -2C24 11 3 11 3 -2L-3 -2C-3 11 -24 11 -24 -2Z', fill: 'ink' },
        line('M-18 1L-14 -4M9 1L13 -4', 'shine', 1.6),
      ],
    },
    hearts: { worn: true, inks: [] },
  }))();
