import { checkNumber, checkOneOf } from '../../check';
import type { Fx, FxKind, FxMark, GlyphName } from '../../ports/face';
import { clamp, TAU, wrap } from '../math';

/** The middle of the free corner above the body, in art units. Marks are placed from here. */
export const CORNER = { x: 91, y: 8 };

const mark = (glyph: GlyphName, x = 0, y = 0, scale = 1, rotation = 0, opacity = 1, scaleY = scale): FxMark => ({
  glyph,
  x: CORNER.x + x,
  y: CORNER.y + y,
  scaleX: scale,
  scaleY,
  rotation,
  opacity,
});

const sin = (turns: number) => Math.sin(TAU * turns);
const cos = (turns: number) => Math.cos(TAU * turns);
/** Fades in at the start of a loop, and out at its end. */
const fade = (u: number) => Math.min(1, 5 * u, 5 - 5 * u);

/** Copies of a mark, spread evenly round the loop. Each is given its own phase. */
const copies = (count: number, phase: number, place: (u: number, i: number) => FxMark): FxMark[] =>
  Array.from({ length: count }, (_, i) => place(wrap(phase - (i + 0.5) / count, 1), i));

const drift = (glyph: GlyphName, count: number) => (phase: number) =>
  copies(count, phase, (u) => mark(glyph, 20 * u - 11 + 2 * sin(u), 17 - 32 * u, 0.5 + 0.7 * u, 10 * sin(u), fade(u)));

const arrows = (down: number) => (phase: number) => [
  ...copies(2, phase, (u) => mark('arrow', 2, down * (26 * u - 13) - 2, 1, 90 + 90 * down, fade(u))),
];

/** A line of text that is `length` of its full width. */
const text = (x: number, y: number, length: number) =>
  mark('dash', x + 4 * length, y, length, 0, clamp(9 * length, 0, 1), 0.7);

type Effect = readonly [periodMs: number, draw: (phase: number, value: number | null) => FxMark[]];

const EFFECTS: Readonly<Record<FxKind, Effect>> = /* @__PURE__ */ (() => ({
  zz: [4000, (p) => drift('z', 3)(p - 0.25)],
  heart: [2000, drift('heart', 2)],
  notes: [2000, drift('note', 2)],
  sparkle: [
    1000,
    (p) => copies(3, p, (u, i) => mark('star', [-80, 0, 12][i], [4, -4, 16][i], 0.8 + 0.35 * sin(u - 0.25))),
  ],
  bang: [1000, (p) => [mark('bang', 5, 0, 1.05 + 0.07 * cos(p), 8 + 5 * sin(2 * p))]],
  strokes: [
    500,
    (p) =>
      copies(3, p, (_, i) => {
        const turn = 0.1 * i - 0.2;
        return mark('dash', (17 + sin(p)) * cos(turn) - 6, (17 + sin(p)) * sin(turn) + 16, 1.1, 360 * turn);
      }),
  ],
  tear: [
    1000,
    (p) =>
      copies(2, p, (u, i) =>
        mark('drop', (i ? 1 : -1) * (19 + 12 * u) - 41, 64 + 16 * u * u, 0.7, (i ? -50 : 50) * (1 - u), fade(u)),
      ),
  ],
  sweat: [2000, (p) => [mark('drop', -2, 8 + 10 * p, 1.2, -12, fade(p))]],
  arc: [1000, (p) => [mark('ring', 0, 0, 1, 0, 0.25), mark('arc', 0, 0, 1, 360 * p)]],
  dots: [
    2000,
    (p) =>
      copies(3, p, (u, i) =>
        mark('puff', 9.5 * i + i * i - 15, 14 - 8 * i - i * i, (0.42 + 0.14 * i + 0.07 * i * i) * (1 + 0.12 * sin(u))),
      ),
  ],
  ellipsis: [
    1000,
    (p) => [mark('bubble'), ...copies(3, p, (u, i) => mark('dot', 8 * i - 8, -2 * Math.max(0, sin(u)), 0.85))],
  ],
  orbit: [
    2000,
    (p) => [
      mark('puff', 0, 0, 0.6),
      mark('ring', 0, 0, 1.25, 0, 0.3),
      ...copies(2, p + 0.1, (u, i) => mark(i ? 'dot' : 'star', 12.5 * cos(u), 12.5 * sin(u), 0.8)),
    ],
  ],
  bubbles: [
    2000,
    (p) => copies(2, p, (u, i) => mark('bubble', i ? 6 : -6, 12 - 26 * u, i ? -0.66 : 0.66, 0, fade(u), 0.66)),
  ],
  spinner: [
    1000,
    (p) => copies(8, p, (u, i) => mark('dot', 11 * cos(i / 8), 11 * sin(i / 8), 1.1 - 0.6 * u, 0, 1 - 0.7 * u)),
  ],
  progress: [
    2000,
    (p, value) => [
      mark('track', -3),
      mark('bar', value === null ? 11 * sin(p) - 3 : 16 * value - 19, 0, value ?? 0.3, 0, 1, 1),
    ],
  ],
  ripple: [
    2000,
    (p) => [mark('dot'), ...copies(3, p, (u) => mark('ring', 0, 0, 0.3 + 1.3 * u, 0, (fade(u) * (1.2 - u)) / 1.2))],
  ],
  waves: [1000, (p) => copies(3, p, (u) => mark('wave', 18 * u - 6, 14 - 12 * u, 0.5 + u, -33, fade(u)))],
  rise: [1000, arrows(-1)],
  fall: [1000, arrows(1)],
  send: [2000, (p) => [mark('plane', 18 * p - 9, 9 - 20 * p, 1, 0, fade(p))]],
  gather: [
    800,
    (p) =>
      copies(8, p, (_, i) =>
        mark(
          i % 2 ? 'dot' : 'star',
          (i < 4 ? 1 : -1) * (52 - 34 * p) * (1 - 0.15 * (i % 3)) - 41,
          48 + ((i % 4) - 1.5) * (36 - 26 * p),
          1.1 - 0.5 * p,
          180 * p,
          fade(p),
        ),
      ),
  ],
  pencil: [
    2000,
    (p) => [text(-12, 12, 2.2 * p), mark('pencil', 17.6 * p - 12, 10 + sin(6 * p), 1, 5 * sin(6 * p), fade(p))],
  ],
  levels: [1000, (p) => copies(4, p, (u, i) => mark('dash', 7 * i - 10, 2, 1.6 + 0.9 * sin(u + 0.3 * i), 90, 1, 1.2))],
  lens: [2000, (p) => [mark('lens', 4 * cos(p), 3 * sin(p) - 2)]],
  page: [
    2000,
    (p) => [mark('page'), ...copies(3, p, (_, i) => text(-5, 5.5 * i - 5.5, 1.25 * clamp(5 * p - i, 0, 1)))],
  ],
  lines: [2000, (p) => [mark('bubble'), ...copies(2, p, (_, i) => text(-9, 6 * i - 3, 2.2 * clamp(3 * p - i, 0, 1)))]],
  bell: [1000, (p) => [mark('bell', 0, -8, 1, 16 * cos(2 * p))]],
  question: [2000, (p) => [mark('question', 0, 1.5 * sin(p), 1, 12 + 8 * sin(p))]],
  vein: [500, (p) => [mark('vein', -2, 6, 1 + 0.14 * sin(p), 12)]],
  stars: [1000, (p) => copies(3, p, (u) => mark('star', 28 * cos(u) - 41, 6 + 6 * sin(u), 0.7 + 0.2 * sin(u)))],
}))();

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
