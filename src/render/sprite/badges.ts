import { wrap } from '../../engine/math';
import type { FxKind } from '../../ports/face';
import type { Rect } from '../../ports/geometry';
import type { Dot } from './enlarge';

export type BadgeName = FxKind | 'ask' | 'warning' | 'tick';

/** The side of a badge in dots. 24 dots span the pet's box. */
export const BADGE_DOTS = 11;
const DOT = 100 / 24;
/** Where a badge is, in art units: the upper right corner. */
export const CORNER: Rect = { x: 16 * DOT, y: -4 * DOT, width: BADGE_DOTS * DOT, height: BADGE_DOTS * DOT };

/** The palette name of each letter in a picture. */
const INKS: Readonly<Record<string, string>> = {
  o: 'line',
  w: 'paper',
  e: 'effect',
  g: 'gold',
  r: 'alert',
  h: 'heart',
  u: 'water',
  d: 'done',
  m: 'metal',
  a: 'ask',
};

/** A picture as rows with a slash between them, and its top left corner in the badge. */
type Stamp = readonly [picture: string, x: number, y: number];

const BUBBLE: Stamp = ['.ooooooooo./owwwwwwwwwo/owwwwwwwwwo/owwwwwwwwwo/owwwwwwwwwo/owwwwwwwwwo/.owooooooo./.oo', 0, 1];
const CLOUD: Stamp = ['...ooo.oo../.oowwwowwo./owwwwwwwwwo/owwwwwwwwwo/owwwwwwwwwo/.owwwowwoo./..ooo.oo', 0, 0];
const PAGE: Stamp = ['oooooo/owwwwoo/owwwwwo/owwwwwo/owwwwwo/owwwwwo/owwwwwo/owwwwwo/ooooooo', 3, 1];
const TRACK: Stamp = ['.ooooooooo./owwwwwwwwwo/owwwwwwwwwo/.ooooooooo', 0, 3];
const BANG = 'rrr/rrr/rrr/rrr/rrr/.r//rrr/rrr';
const ASK =
  '..aaaaaaa/.aawwwwwaa/aawwaaawwaa/aaaaaaawwaa/aaaaawwwaaa/aaaawwwaaaa/aaaawwaaaaa/aaaaaaaaaaa/aaaawwaaaaa/.aaawwaaaa/..aaaaaaa';
const WARNING =
  '.....r/....rrr/....rrr/...rrwrr/...rrwrr/..rrrwrrr/..rrrwrrr/.rrrrrrrrr/.rrrrwrrrr/rrrrrrrrrrr/rrrrrrrrrrr';
const TICK =
  '...ddddd/.ddddddddd/.dddddddwd/dddddddwwwd/ddwdddwwwdd/dwwwdwwwddd/ddwwwwwdddd/dddwwwddddd/.dddwddddd/.ddddddddd/...ddddd';
const BELL = '...o/..ogo/.ogggo/.ogggo/.ogggo/ogggggo/ooooooo';
const HEART = '.hh.hh/hwhhhhh/hhhhhhh/.hhhhh/..hhh/...h';
const STAR = '..g/..g/ggwgg/..g/..g';
const GLINT = '.g/ggg/.g';
const LENS = '.eeee/ewwwwe/ewuwwe/ewwwwe/ewwwwe/.eeeee/.....ee/......ee';
const PENCIL = '.....oo/....ohho/...oggho/..ogggo/.ogggo/owggo/owwo/ooo';
const PLANE = '.......oo/.....oowo/...oowwwo/.oowwowo/owwwowwo/.ooowwo/...owwo/...ooo';
const UP = '...o/..odo/.odddo/odddddo/oodddoo/.odddo/.ooooo';
const DOWN = '.ooooo/.odddo/oodddoo/odddddo/.odddo/..odo/...o';
const CHAT = '.ooooo/owwwwwo/oweeewo/owwwwwo/.oooooo/.o';
const REPLY = '.ooooo/oeeeeeo/oewwweo/oeeeeeo/oooooo/.....o';
const RING = '...eee/.ee...ee/.e.....e/e.......e/e.......e/e.......e/.e.....e/.ee...ee/...eee';
const SMALL_RING = '.eee/e...e/e...e/e...e/.eee';
const NOTE = '..ee/..eee/..e.e/..e/eee/eee';
const Z = 'eeeee/...e/..e/.e/eeeee';
const SMALL_Z = 'eeee/..e/.e/eeee';
const DROP = '..u/..u/.uuu/uuuuu/uwuuu/.uuu';
const QUESTION = '.eeee/ee..ee/....ee/...ee/..ee//..ee/..ee';
const VEIN = '..r.r/..r.r/rr...rr//rr...rr/..r.r/..r.r';
const WAVES = ['e/.e', 'ee/..e/...e/...e', 'eee/...e/....e/.....e/.....e/.....e'];
/** The quarters of a ring, clockwise from the top. */
const ARCS: readonly Stamp[] = [
  ['ee/eee/.eee/..ee', 6, 1],
  ['..ee/.eee/eee/ee', 6, 5],
  ['ee/eee/.eee/..ee', 2, 5],
  ['..ee/.eee/eee/ee', 2, 1],
];
const BLOB = 'ee/ee';
// biome-ignore format: eight places round a circle
const ROUND = [[5, 1], [8, 2], [9, 5], [8, 8], [5, 9], [2, 8], [1, 5], [2, 2]] as const;

const around = (picture: string, place: number): Stamp => [picture, ...(ROUND[place % 8] as [number, number])];
const times = (count: number, stamp: (i: number) => Stamp): Stamp[] =>
  Array.from({ length: count }, (_, i) => stamp(i));
const bobbing =
  (picture: string, x: number, y: number) =>
  (step: number): Stamp[] => [[picture, x, y + (step % 2)]];
/** Three things that appear one by one. All show on step 0, which is the still. */
const growing = (step: number) => ((step + 2) % 3) + 1;
const twinkle = (step: number): Stamp[] =>
  step % 2
    ? [
        [GLINT, 2, 2],
        [STAR, 6, 5],
      ]
    : [
        [STAR, 1, 1],
        [GLINT, 7, 6],
      ];

/** Milliseconds a step, and the picture on each step. */
type Badge = readonly [ms: number, draw: (step: number, value: number | null) => Stamp[]];

// biome-ignore format: a table reads best with one row to a line
const badges = (): Record<BadgeName, Badge> => ({
  ask: [Infinity, () => [[ASK, 0, 0]]],
  warning: [Infinity, () => [[WARNING, 0, 0]]],
  tick: [Infinity, () => [[TICK, 0, 0]]],
  ellipsis: [500, (s) => [BUBBLE, ...times(3, (i) => [s % 4 === i + 1 ? 'e/e' : '/e', 3 + 2 * i, 3])]],
  bang: [500, bobbing(BANG, 7, 0)],
  dots: [500, (s) => [CLOUD, ['.o/owo/.o', 0, 7], ...times(growing(s), (i) => ['e', 3 + 2 * i, 3])]],
  arc: [250, (s) => ARCS.map(([picture, x, y], i) => [(i + 3 * s) % 4 ? picture.replaceAll('e', 'm') : picture, x, y])],
  spinner: [250, (s) => times(6, (i) => around(i === 5 ? 'gg/gg' : BLOB, s + i))],
  progress: [500, (s, value) => [TRACK, ...times(value === null ? 3 : Math.floor(9 * value), (i) => ['d/d', 1 + i + (value === null ? 2 * (s % 4) : 0), 4])]],
  lens: [500, (s) => [[LENS, 2 + (((s + 1) >> 1) % 2), 1 + ((s >> 1) % 2)]]],
  page: [500, (s) => [PAGE, ...times(growing(s), (i) => ['eee', 5, 3 + 2 * i])]],
  lines: [500, (s) => [BUBBLE, ...times(2, (i) => ['eeeeeee'.slice(0, Math.max(0, 4 * growing(s) - 7 * i)), 2, 3 + 2 * i])]],
  pencil: [500, (s) => [['e'.repeat(growing(s) + 1), 0, 9], [PENCIL, growing(s), 0]]],
  levels: [250, (s) => times(4, (i) => { const half = [1, 3, 2, 0][(i + s) % 4] as number; return ['e/'.repeat(2 * half + 1), 3 + 2 * i, 5 - half]; })],
  ripple: [500, (s) => [['e', 6, 5], [SMALL_RING, 4, 3], [s % 2 ? '' : RING, 2, 1]]],
  orbit: [250, (s) => [[STAR, 3, 3], around(BLOB, s + 1), around('u', s + 5)]],
  waves: [500, (s) => times(growing(s), (i) => [WAVES[i] as string, 2 + i, 8 - 3 * i])],
  bubbles: [1000, (s) => (s % 2 ? [[REPLY, 4, 5], [CHAT, 0, 1]] : [[CHAT, 0, 1], [REPLY, 4, 5]])],
  send: [500, (s) => [[PLANE, growing(s) - 1, 3 - growing(s)]]],
  rise: [500, (s) => [[UP, 3, 4 - growing(s)]]],
  fall: [500, (s) => [[DOWN, 3, growing(s)]]],
  bell: [500, (s) => [[BELL, 3 + (s % 2), 1], ['rr', 6 - (s % 2), 8]]],
  zz: [1000, (s) => [[SMALL_Z, 1, 7], [s % 2 ? '' : Z, 6, 1]]],
  heart: [500, bobbing(HEART, 3, 2)],
  notes: [500, bobbing(NOTE, 4, 2)],
  question: [500, bobbing(QUESTION, 4, 1)],
  vein: [500, bobbing(VEIN, 3, 2)],
  sweat: [1000, bobbing(DROP, 4, 3)],
  tear: [1000, bobbing(DROP, 4, 3)],
  strokes: [500, (s) => [['e/e/e', 3, 2 + (s % 2)], ['..e/.e/e', 6, 3 + (s % 2)], ['eee', 7, 8 + (s % 2)]]],
  sparkle: [500, twinkle],
  stars: [250, twinkle],
  gather: [250, twinkle],
});

let table: Record<BadgeName, Badge> | undefined;

/** An effect as pixel art at a time in ms, in palette names, and how long that picture holds. Time 0 is its still. */
export function badgeAt(name: BadgeName, value: number | null, time: number): { dots: Dot[]; wait: number } {
  table ??= badges();
  const [ms, draw] = table[name];
  const dots = draw(Math.floor(time / ms), value).flatMap(([picture, left, top]) =>
    picture.split('/').flatMap((row, y) =>
      [...row].flatMap((letter, x) => {
        const ink = INKS[letter];
        return ink ? { x: left + x, y: top + y, ink } : [];
      }),
    ),
  );
  return { dots, wait: value === null && ms < Infinity ? ms - wrap(time, ms) : Infinity };
}
