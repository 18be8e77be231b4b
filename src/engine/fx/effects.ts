import type { Curve, Ease, KeyedCurve } from '../../ports/curve';
import type { Fx, FxKind, GlyphName } from '../../ports/face';
import { between, keyed, stretched, valueAt } from '../animation/curve';
import { CORNER } from '../characters/room';
import { TAU, wrap } from '../math';
import { memo } from '../memo';
import { loop } from '../poses/timing';

/** One mark of an effect. Its place is measured from the corner, and its curves' times are shares of the loop. */
interface Mark {
  readonly glyph: GlyphName;
  readonly x?: Curve;
  readonly y?: Curve;
  readonly scale?: Curve;
  /** Default: `scale`. */
  readonly scaleY?: Curve;
  readonly rotation?: Curve;
  readonly opacity?: Curve;
  /** How far it trails behind the loop, as a share of it. */
  readonly delay?: number;
}

/** The body's centre line, seen from the corner. */
const MIDLINE = -42;

/** Goes from one value to another over the loop, and jumps back. */
const ramp = (from: number, to: number, ease: Ease = 'linear') =>
  loop(1, { at: 0, value: from }, { at: 1, value: to, ease });

const sine = (middle: number, amplitude: number): Curve => [middle, amplitude, 1];
const cosine = (middle: number, amplitude: number): Curve => ({ ...keyed(sine(middle, amplitude), 0), delay: -0.25 });

/** Fades in at the start of the loop, and out at its end. */
const FADE = loop(1, { at: 0, value: 0, ease: 'linear' }, { at: 1 / 6, value: 1, ease: 'linear', hold: 2 / 3 });

const times = (count: number, mark: (index: number) => Mark): Mark[] =>
  Array.from({ length: count }, (_, index) => mark(index));

/** Marks that are spread evenly round the loop. */
const staggered = (count: number, mark: (index: number) => Mark, delay = 0): Mark[] =>
  times(count, (index) => ({ ...mark(index), delay: delay + (index + 0.5) / count }));

/** A mark that crosses the corner by `dx`, `dy`, and grows as it goes. */
const drift =
  (glyph: GlyphName, dx: number, dy: number, size: number, rotation = 0) =>
  (): Mark => ({
    glyph,
    x: ramp(-0.6 * dx, 0.4 * dx),
    y: ramp(4 - dy / 2, 4 + dy / 2),
    scale: ramp(0.7 * size, 1.1 * size),
    rotation,
    opacity: FADE,
  });

/** Two lines of text from `x`, written one after the other to `width` dashes along. */
const text = (x: number, width: number): Mark[] =>
  times(2, (line) => {
    const written = loop(
      1,
      { at: 0, value: 0, ease: 'step', hold: line / 4 },
      { at: (line + 1) / 4, value: 1, ease: 'linear' },
    );
    const scale = between(written, 0, width);
    return { glyph: 'dash', x: between(written, x, x + 4 * width), y: 6 * line - 3, scale, scaleY: 0.7, opacity: FADE };
  });

const cos = (turns: number) => Math.cos(TAU * turns);
const sin = (turns: number) => Math.sin(TAU * turns);

/** The period of each is in ms. */
// biome-ignore format: a table reads best with one row to a line
const EFFECTS: Readonly<Record<FxKind, { readonly period: number; readonly marks: readonly Mark[] }>> = {
  zz: { period: 4000, marks: staggered(2, drift('z', 19, -32, 1.2), 0.25) },
  sparkle: { period: 1000, marks: staggered(3, (i) => ({ glyph: 'star', x: [-84, -4, 8][i], y: [0, -8, 8][i], scale: cosine(0.75, -0.25) })) },
  bang: { period: 2000, marks: [{ glyph: 'bang', x: -3, y: 1, scale: sine(1.08, 0.04) }] },
  strokes: { period: 500, marks: times(3, (i) => ({ glyph: 'dash', x: 16 * cos(i / 10 - 0.2) - 7, y: 16 * sin(i / 10 - 0.2) + 12, scale: sine(1, 0.2), rotation: 36 * i - 72 })) },
  heart: { period: 2000, marks: staggered(2, drift('heart', 16, -34, 0.95)) },
  tear: { period: 1000, marks: staggered(2, (i) => ({ glyph: 'drop', x: MIDLINE + (i ? 18 : -18), y: ramp(66, 80, 'in'), scale: 0.7, opacity: FADE })) },
  arc: { period: 1000, marks: [{ glyph: 'ring', x: 2, opacity: 0.3 }, { glyph: 'arc', x: 2, rotation: ramp(0, 360) }] },
  dots: { period: 2000, marks: staggered(3, (i) => ({ glyph: i < 2 ? 'puff' : 'cloud', x: [-17, -11, -4][i], y: [25, 17, -4][i], scale: sine(0.7 + 0.35 * i, 0.05) })) },
  ellipsis: { period: 1000, marks: [{ glyph: 'bubble' }, ...staggered(3, (i) => ({ glyph: 'dot', x: 8 * i - 8, y: sine(0, 1) }))] },
  orbit: { period: 2000, marks: [{ glyph: 'ring', scale: 1.2, opacity: 0.3 }, { glyph: 'star' }, { glyph: 'dot', x: cosine(0, 12), y: sine(0, 12), scale: 1.4, delay: -0.4 }] },
  bubbles: { period: 2000, marks: staggered(2, drift('bubble', 10, -34, 0.7)) },
  spinner: { period: 1000, marks: staggered(8, (i) => ({ glyph: 'dot', x: 11 * cos(i / 8), y: 11 * sin(i / 8), scale: ramp(1.2, 0.6), opacity: ramp(1, 0.4) })) },
  progress: { period: 2000, marks: [{ glyph: 'track' }, { glyph: 'bar', x: sine(0, 10), scale: 0.3, scaleY: 1 }] },
  ripple: { period: 2000, marks: [{ glyph: 'dot' }, ...staggered(2, () => ({ glyph: 'ring', scale: ramp(0.4, 1.4), opacity: FADE }))] },
  waves: { period: 1000, marks: staggered(3, drift('wave', 20, -14, 1.2, -36)) },
  rise: { period: 1000, marks: staggered(2, drift('arrow', 0, -28, 1.1)) },
  fall: { period: 1000, marks: staggered(2, drift('arrow', 0, 28, 1.1, 180)) },
  send: { period: 2000, marks: [drift('plane', 12, -20, 1.1)()] },
  gather: { period: 800, marks: times(6, (i) => {
    const outward = (i % 2 ? 1 : -1) * cos((i - 2.5) / 20);
    return { glyph: 'star', x: ramp(MIDLINE + 48 * outward, MIDLINE + 28 * outward), y: ramp(20 * i, 25 + 10 * i), scale: ramp(1, 0.5), rotation: ramp(0, 180), opacity: FADE };
  }) },
  pencil: { period: 2000, marks: [{ glyph: 'dash', x: ramp(-16, -9), y: 12, scale: ramp(0, 2), scaleY: 0.7, opacity: FADE }, { glyph: 'pencil', x: ramp(-16, -2), y: [9, 1, 1 / 6], opacity: FADE }] },
  levels: { period: 1000, marks: staggered(4, (i) => ({ glyph: 'dash', x: 7 * i - 8, y: 2, scale: sine(1.6, 0.7), scaleY: 1.2, rotation: 90 })) },
  lens: { period: 2000, marks: [{ glyph: 'lens', x: sine(-2, 2), y: cosine(0, 2) }] },
  page: { period: 2000, marks: [{ glyph: 'page' }, ...text(4, 0.8)] },
  lines: { period: 2000, marks: [{ glyph: 'bubble' }, ...text(-8, 2)] },
  bell: { period: 500, marks: [{ glyph: 'bell', x: 4, rotation: sine(6, 10) }] },
  notes: { period: 2000, marks: staggered(2, drift('note', 24, -30, 0.9)) },
  question: { period: 2000, marks: [{ glyph: 'question', x: -2, y: -2, rotation: sine(0, 8) }] },
  vein: { period: 500, marks: [{ glyph: 'vein', x: 4, rotation: sine(6, 10) }] },
  sweat: { period: 2000, marks: [{ glyph: 'drop', y: ramp(10, 20), scale: 1.2, opacity: FADE }] },
  stars: { period: 1000, marks: staggered(3, () => ({ glyph: 'star', x: cosine(0, 11), y: sine(0, 8), scale: 0.7 })) },
};

export const FX_KINDS = Object.keys(EFFECTS) as readonly FxKind[];

export const effectPeriod = (kind: FxKind): number => EFFECTS[kind].period;

/** An effect's marks, with a curve in ms for every channel. */
const marksOf = memo(({ period, marks }: (typeof EFFECTS)[FxKind]) =>
  marks.map(({ glyph, x = 0, y = 0, scale = 1, scaleY = scale, rotation = 0, opacity = 1, delay = 0 }) => {
    const inMs = (given: Curve): KeyedCurve => {
      const curve = keyed(given, 0);
      return stretched({ ...curve, delay: delay + (curve.delay ?? 0) }, period);
    };
    return {
      glyph,
      x: inMs(x),
      y: inMs(y),
      scaleX: inMs(scale),
      scaleY: inMs(scaleY),
      rotation: inMs(rotation),
      opacity: inMs(opacity),
    };
  }),
);

export function effectAt(kind: FxKind, time: number, progress: number | null): Fx {
  const effect = EFFECTS[kind];
  const value = kind === 'progress' ? progress : null;
  const at = wrap(time, effect.period);
  const marks = marksOf(effect).map((mark) => ({
    glyph: mark.glyph,
    x: CORNER.x + valueAt(mark.x, at),
    y: CORNER.y + valueAt(mark.y, at),
    scaleX: valueAt(mark.scaleX, at),
    scaleY: valueAt(mark.scaleY, at),
    rotation: valueAt(mark.rotation, at),
    opacity: valueAt(mark.opacity, at),
    // A bar with a known value stops roaming, and fills its track from the left.
    ...(value !== null && mark.glyph === 'bar' && { x: CORNER.x + 14 * value - 14, scaleX: value }),
  }));
  return { kind, phase: at / effect.period, value, marks };
}
