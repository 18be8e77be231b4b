import type { Fx, FxKind, FxMark, GlyphName } from '../../ports/face';
import { CORNER } from '../characters/room';
import { clamp, TAU, wrap } from '../math';

/** The body's centre line, seen from the corner. */
const MIDLINE = -42;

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
const copies = (count: number, place: (u: number, i: number, p: number) => FxMark) => (p: number) =>
  Array.from({ length: count }, (_, i) => place(wrap(p - (i + 0.5) / count, 1), i, p));

/** Copies that cross the corner by `dx`, `dy`, and grow as they go. */
const drift = (glyph: GlyphName, count: number, dx: number, dy: number, size = 1, rotation = 0) =>
  copies(count, (u) => mark(glyph, dx * (u - 0.6), 4 + dy * (u - 0.5), size * (0.7 + 0.4 * u), rotation, fade(u)));

/** One glyph that rocks in place. */
const rock = (glyph: GlyphName, degrees: number) => (p: number) => [mark(glyph, 4, 0, 1, 6 + degrees * sin(p))];

/** A glyph that stays put, under others. */
const over =
  (glyph: GlyphName, draw: Draw): Draw =>
  (p, value) => [mark(glyph), ...draw(p, value)];

/** Lines of text from `x`, written one after another to `width` dashes along. */
const text = (count: number, x: number, width: number) =>
  copies(count, (_, i, p) => {
    const length = width * clamp(2 * count * p - i, 0, 1);
    return mark('dash', x + 4 * length, 6 * i - 3 * count + 3, length, 0, fade(p), 0.7);
  });

// biome-ignore format: a table reads best with one row to a line
const EFFECTS: Readonly<Record<FxKind, readonly [periodMs: number, draw: Draw]>> = {
  zz: [4000, (p) => drift('z', 2, 19, -32, 1.2)(p - 0.25)],
  sparkle: [1000, copies(3, (u, i) => mark('star', [-84, -4, 8][i], [0, -8, 8][i], 0.75 - 0.25 * cos(u)))],
  bang: [2000, (p) => [mark('bang', -3, 1, 1.08 + 0.04 * sin(p))]],
  strokes: [500, copies(3, (_, i, p) => mark('dash', 16 * cos(i / 10 - 0.2) - 7, 16 * sin(i / 10 - 0.2) + 12, 1 + 0.2 * sin(p), 36 * i - 72))],
  heart: [2000, drift('heart', 2, 16, -34, 0.95)],
  tear: [1000, copies(2, (u, i) => mark('drop', MIDLINE + (i ? 18 : -18), 66 + 14 * u * u, 0.7, 0, fade(u)))],
  arc: [1000, (p) => [mark('ring', 2, 0, 1, 0, 0.3), mark('arc', 2, 0, 1, 360 * p)]],
  dots: [2000, copies(3, (u, i) => mark(i < 2 ? 'puff' : 'cloud', [-17, -11, -4][i], [25, 17, -4][i], 0.7 + 0.35 * i + 0.05 * sin(u)))],
  ellipsis: [1000, over('bubble', copies(3, (u, i) => mark('dot', 8 * i - 8, sin(u))))],
  orbit: [2000, (p) => [mark('ring', 0, 0, 1.2, 0, 0.3), mark('star'), mark('dot', 12 * cos(p + 0.4), 12 * sin(p + 0.4), 1.4)]],
  bubbles: [2000, drift('bubble', 2, 10, -34, 0.7)],
  spinner: [1000, copies(8, (u, i) => mark('dot', 11 * cos(i / 8), 11 * sin(i / 8), 1.2 - 0.6 * u, 0, 1 - 0.6 * u))],
  progress: [2000, over('track', (p, value) => [mark('bar', value === null ? 10 * sin(p) : 14 * value - 14, 0, value ?? 0.3, 0, 1, 1)])],
  ripple: [2000, over('dot', copies(2, (u) => mark('ring', 0, 0, 0.4 + u, 0, fade(u))))],
  waves: [1000, drift('wave', 3, 20, -14, 1.2, -36)],
  rise: [1000, drift('arrow', 2, 0, -28, 1.1)],
  fall: [1000, drift('arrow', 2, 0, 28, 1.1, 180)],
  send: [2000, (p) => drift('plane', 1, 12, -20, 1.1)(p + 0.5)],
  gather: [800, copies(6, (_, i, p) => mark('star', MIDLINE + (i % 2 ? 1 : -1) * (48 - 20 * p) * cos((i - 2.5) / 20), 50 + (i - 2.5) * (20 - 10 * p), 1 - p / 2, 180 * p, fade(p)))],
  pencil: [2000, (p) => [mark('dash', 7 * p - 16, 12, 2 * p, 0, fade(p), 0.7), mark('pencil', 14 * p - 16, 9 + sin(6 * p), 1, 0, fade(p))]],
  levels: [1000, copies(4, (u, i) => mark('dash', 7 * i - 8, 2, 1.6 + 0.7 * sin(u), 90, 1, 1.2))],
  lens: [2000, (p) => [mark('lens', 2 * sin(p) - 2, 2 * cos(p))]],
  page: [2000, over('page', text(2, 4, 0.8))],
  lines: [2000, over('bubble', text(2, -8, 2))],
  bell: [500, rock('bell', 10)],
  notes: [2000, drift('note', 2, 24, -30, 0.9)],
  question: [2000, (p) => [mark('question', -2, -2, 1, 8 * sin(p))]],
  vein: [500, rock('vein', 10)],
  sweat: [2000, (p) => [mark('drop', 0, 10 + 10 * p, 1.2, 0, fade(p))]],
  stars: [1000, copies(3, (u) => mark('star', 11 * cos(u), 8 * sin(u), 0.7))],
};

export const FX_KINDS = Object.keys(EFFECTS) as readonly FxKind[];

export function effectAt(kind: FxKind, time: number, progress: number | null): Fx {
  const [period, draw] = EFFECTS[kind];
  const phase = wrap(time, period) / period;
  const value = kind === 'progress' ? progress : null;
  return { kind, phase, value, marks: draw(phase, value) };
}
