import type { Ink } from '../../ports/character';
import { box, ellipse, line, solid } from '../characters/draw';

// Each drawing has its origin where it is held, so that it grows out of the hand when it is taken out.

const QUESTION_MARK = 'M-7 -5C-7 -14 8 -14 7 -5C6 -1 0 -1 0 3M0 10.5L0 10.6';

const CROSS = 'M-7 -7L7 7M7 -7L-7 7';

/** The sign that the pet needs the user. */
export const QUESTION: Ink[] = [solid(ellipse(0, 0, 18), 'ask'), line(QUESTION_MARK, 'paper', 5.5)];

/** A plain question mark, for puzzlement that asks nothing of the user. */
export const PUZZLE: Ink[] = [line(QUESTION_MARK, 'line', 6.5), line(QUESTION_MARK, 'metal', 3)];

/** A refusal, which must not look like the warning of something broken. */
export const NO: Ink[] = [line(CROSS, 'paper', 7.5), line(CROSS, 'heart', 4.5)];

export const POLE: Ink[] = [solid(box(-2.5, -46, 2.5, 36, 2), 'wood')];

export const TICK: Ink[] = [solid(ellipse(0, 0, 17), 'done'), line('M-8 1L-2.5 7L8.5 -6', 'paper', 5.5)];

export const LENS: Ink[] = [
  solid('M-11 -18L8 1Q9 9 1 8L-18 -11Z', 'wood'),
  solid(ellipse(-24, -24, 17.5), 'gold'),
  solid(ellipse(-24, -24, 13), 'glass'),
  { path: ellipse(-23, -24, 7.5), fill: 'line' },
  { path: ellipse(-20.5, -27, 2.6), fill: 'shine' },
];

export const BOOK: Ink[] = [
  solid('M-31 -11L31 -11L31 15L5 15Q0 19 -5 15L-31 15Z', 'cover'),
  solid('M0 -10Q-12 -18 -27 -15L-27 10Q-12 7 0 13Q12 7 27 10L27 -15Q12 -18 0 -10Z', 'paper'),
  line('M0 -9L0 12', 'line', 2),
  line('M-21 -8L-6 -6M-21 -2L-6 0M-21 4L-11 5M21 -8L6 -6M21 -2L6 0M21 4L6 6', 'effect', 2),
];

export const PAGE: Ink[] = [solid('M0 -10Q12 -19 26 -18L26 8Q12 7 0 13Z', 'paper')];

export const PENCIL: Ink[] = [
  solid('M-6 -38Q-6 -45 0 -45Q6 -45 6 -38L6 6L0 22L-6 6Z', 'gold'),
  { path: 'M-5 -34L-5 -38Q-5 -44 0 -44Q5 -44 5 -38L5 -34Z', fill: 'heart' },
  { path: 'M-5 6L5 6L2.2 14L-2.2 14Z', fill: 'wood' },
  { path: 'M-2.5 14L2.5 14L0 21Z', fill: 'line' },
  line('M-6 -34L6 -34', 'line', 2),
];

export const SHEET: Ink[] = [
  solid('M-14 -30L16 -30L13 0L-18 0Z', 'paper'),
  line('M-9 -23Q-6 -27 -4 -23Q-1 -20 2 -24Q5 -21 11 -23M-11 -15Q-8 -19 -6 -15Q-3 -12 0 -16', 'effect', 2),
];

export const HAMMER: Ink[] = [
  solid(box(-3, -24, 3, 8, 2), 'wood'),
  solid(box(-14, -35, 14, -19, 3), 'steel'),
  line('M-9 -31L2 -31', 'shine', 2),
];

export const ANVIL: Ink[] = [
  solid('M-16 -17L14 -17Q13 -10 5 -9L5 -6L10 0L-12 0L-7 -6L-7 -9Q-14 -10 -16 -17Z', 'steel'),
];

export const SPARKS: Ink[] = [solid('M-9 0L-19 -7L-9 -7L-11 -18L-2 -10L3 -21L6 -10L14 -15L10 -6L15 -2L8 0Z', 'gold')];

export const BROOM: Ink[] = [
  solid(box(-2.5, -36, 2.5, 16, 2), 'wood'),
  solid('M-5 12L5 12Q13 20 14 35L-14 35Q-13 20 -5 12ZM-5 27L-6 35M5 27L6 35M-9 18L9 18', 'gold'),
];

export const PARCEL: Ink[] = [solid(box(-13, -24, 13, 0, 2), 'wood'), solid('M-3 -24L3 -24L3 -14L-3 -14Z', 'paper')];

export const PLANE: Ink[] = [solid('M10 -10L5 10L-1 5L-5 9L-6 2L-13 -1ZM10 -10L-1 5', 'paper')];

export const SMOKE: Ink[] = [
  solid('M-6 -5C-6 -13 6 -13 6 -5C14 -6 14 6 7 6C5 11 -3 11 -4 6C-14 9 -15 -5 -6 -5Z', 'steel'),
];
