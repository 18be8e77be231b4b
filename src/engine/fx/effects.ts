import { checkNumber, checkOneOf } from '../../check';
import type { Fx, FxKind, FxMark, GlyphName } from '../../ports/face';
import { clamp, TAU, wrap } from '../math';

/** The middle of the free corner above the body, in art units. Marks are placed from here. */
const CORNER = { x: 92, y: 6 };
/** The body's centre line, seen from the corner. */
const MIDLINE = 50 - CORNER.x;

function mark(glyph: GlyphName, x = 0, y = 0, scaleX = 1, rotation = 0, opacity = 1, scaleY = scaleX): FxMark {
  return { glyph, x: CORNER.x + x, y: CORNER.y + y, scaleX, scaleY, rotation, opacity };
}

const sin = (turns: number) => Math.sin(TAU * turns);
const cos = (turns: number) => Math.cos(TAU * turns);
/** Fades in at the start of a loop, and out at its end. */
const fade = (u: number) => Math.min(1, 6 * u, 6 - 6 * u);

/** Draws an effect at a phase `p`, from 0 to 1. */
type Draw = (p: number, value: number | null) => FxMark[];

/** Copies of a mark, spread evenly round the loop. The `i`th is given its own phase, `u`. */
/* @__NO_SIDE_EFFECTS__ */
const copies = (count: number, place: (u: number, i: number, p: number) => FxMark) => (p: number) =>
  Array.from({ length: count }, (_, i) => place(wrap(p - (i + 0.5) / count, 1), i, p));

/* @__NO_SIDE_EFFECTS__ */
const drift = (glyph: GlyphName, count: number, size: number) =>
  copies(count, (u) => mark(glyph, 21 * u - 14, 22 - 34 * u, size * (0.6 + 0.45 * u), 8 * sin(u), fade(u)));

/* @__NO_SIDE_EFFECTS__ */
const arrows = (down: number) => copies(2, (u) => mark('arrow', 3, down * (28 * u - 14), 1, 90 + 90 * down, fade(u)));

/** A line of text, written from `x` to `length` dashes along. */
const text = (x: number, y: number, length: number, opacity: number) =>
  mark('dash', x + 4 * length, y, length, 0, opacity * Math.min(1, 9 * length), 0.7);

const sparkle = copies(3, (u, i) => mark('star', [-86, -4, 8][i], [-3, -8, 8][i], 0.75 + 0.25 * sin(u - 0.25)));

const strokes = copies(3, (_, i, p) => {
  const turn = 0.1 * i - 0.21;
  return mark('dash', (16 + sin(p)) * cos(turn) - 5.5, (16 + sin(p)) * sin(turn) + 14, 1.1, 360 * turn);
});

const thought = copies(3, (u, i) => {
  const size = ([0.36, 0.52, 1] as const)[i] as number;
  return mark(i < 2 ? 'puff' : 'cloud', [-11, -4, 1.5][i], [20, 12, -6][i], size * (1 + 0.07 * sin(u)));
});

const gather = copies(8, (_, i, p) => {
  const x = (i < 4 ? 1 : -1) * (52 - 26 * p) * (i % 4 && i % 4 < 3 ? 1 : 0.7);
  const y = ((i % 4) - 1.5) * (32 - 16 * p);
  return mark((i + (i >> 2)) % 2 ? 'dot' : 'star', MIDLINE + x, 50 + y, 1.1 - 0.5 * p, 180 * p, fade(p));
});

// biome-ignore format: a table reads best with one row to a line
const EFFECTS: Readonly<Record<FxKind, readonly [periodMs: number, draw: Draw]>> = {
  zz: [4000, (p) => drift('z', 2, 1.3)(p - 0.25)],
  sparkle: [1000, sparkle],
  bang: [1000, (p) => [mark('bang', 5, 0, 1.05 + 0.07 * cos(p), 8 + 5 * sin(2 * p))]],
  strokes: [500, strokes],
  heart: [2000, drift('heart', 2, 1)],
  tear: [1000, copies(2, (u, i) => mark('drop', MIDLINE + (2 * i - 1) * (17 + 4 * u), 66 + 14 * u * u, 0.7, 0, fade(u)))],
  arc: [1000, (p) => [mark('ring', 3, 0, 1, 0, 0.3), mark('arc', 3, 0, 1, 360 * p)]],
  dots: [2000, thought],
  ellipsis: [1000, (p) => [mark('bubble', 0, -2), ...copies(3, (u, i) => mark('dot', 8 * i - 8, -2 - 2 * Math.max(0, sin(u)), 0.9))(p)]],
  orbit: [2000, (p) => [mark('ring', 0, -2, 1.2, 0, 0.35), mark('star', 0, -2, 0.8), ...copies(2, (u, i) => mark('dot', 12 * cos(u), 12 * sin(u) - 2, 1.4 - 0.4 * i))(p + 0.1)]],
  bubbles: [2000, copies(2, (u, i) => mark('bubble', i ? 6 : -6, 15 - 30 * u, i ? -0.66 : 0.66, 0, fade(u), 0.66))],
  spinner: [1000, copies(8, (u, i) => mark('dot', 11 * cos(i / 8) + 2, 11 * sin(i / 8), 1.2 - 0.6 * u, 0, 1 - 0.6 * u))],
  progress: [2000, (p, value) => [mark('track', -4, -4), mark('bar', value === null ? 11 * sin(p) - 4 : 16 * value - 20, -4, value ?? 0.3, 0, 1, 1)]],
  ripple: [2000, (p) => [mark('dot'), ...copies(2, (u) => mark('ring', 0, 0, 0.4 + 1.1 * u, 0, fade(u) * (1 - 0.6 * u)))(p)]],
  waves: [1000, copies(3, (u) => mark('wave', 20 * u - 9, 14 - 15 * u, 0.5 + u, -36, fade(u)))],
  rise: [1000, arrows(-1)],
  fall: [1000, arrows(1)],
  send: [2000, (p) => [mark('plane', 13 * p - 8, 9 - 18 * p, 1.05, 0, fade(p))]],
  gather: [800, gather],
  pencil: [2000, (p) => [text(-16, 12, 1.7 * p, fade(p)), mark('pencil', 13.6 * p - 16, 9 + sin(6 * p), 1, 3 * sin(6 * p), fade(p))]],
  levels: [1000, copies(4, (u, i) => mark('dash', 7 * i - 8, 2, 1.4 + 0.8 * sin(u + 0.6 * i), 90, 1, 1.2))],
  lens: [2000, (p) => [mark('lens', 3 * cos(p) - 1, 3 * sin(p) - 2, 1.05)]],
  page: [2000, (p) => [mark('page', 2), ...copies(3, (_, i) => text(-3, 5.5 * i - 5, 1.25 * clamp(5 * p - i, 0, 1), fade(p)))(p)]],
  lines: [2000, (p) => [mark('bubble', 0, -2), ...copies(2, (_, i) => text(-9, 6 * i - 5, 2.2 * clamp(3 * p - i, 0, 1), fade(p)))(p)]],
  bell: [1000, (p) => [mark('bell', 0, -10, 1, 16 * cos(2 * p))]],
  notes: [2000, drift('note', 2, 1.05)],
  question: [2000, (p) => [mark('question', 3, 1.5 * sin(p), 1, 12 + 8 * sin(p))]],
  vein: [500, (p) => [mark('vein', 2, 6, 1 + 0.14 * sin(p), 12)]],
  sweat: [2000, (p) => [mark('drop', 0, 10 + 10 * p, 1.2, -12, fade(p))]],
  stars: [1000, copies(3, (u) => mark('star', 11 * cos(u) - 1, 8 * sin(u) + 2, 0.65 + 0.15 * sin(u)))],
};

export const FX_KINDS = /* @__PURE__ */ Object.keys(EFFECTS) as readonly FxKind[];

/** An effect at a time in ms. `progress` is what the effect of that name shows: from 0 to 1, or null when unknown. */
export function evaluateFx(kind: FxKind, time: number, progress: number | null = null): Fx {
  checkOneOf('kind', kind, FX_KINDS);
  checkNumber('time', time);
  const [period, draw] = EFFECTS[kind];
  const phase = wrap(time, period) / period;
  const value = kind === 'progress' && progress !== null ? clamp(progress, 0, 1) : null;
  return { kind, phase, value, marks: draw(phase, value) };
}
