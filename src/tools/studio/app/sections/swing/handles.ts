import type { Point, Rect } from 'statepet';
import { defineSwing, deform, type Fulcrum, type Swing, type SwingKind } from 'statepet/swing';
import { motionIn, withMotion } from './draft';
import { type Axes, atKey, axesOf, bendAngle, bends, clamp, fulcrumOf, LIMITS, RADIANS } from './engine';

export type HandleName = 'tip' | 'softness' | 'cornerStart' | 'cornerEnd' | 'root' | 'tilt';

/** One direction of a swing on the rectangle that carries the handles. */
export interface Subject {
  readonly swing: Swing;
  readonly kind: SwingKind;
  readonly rect: Rect;
}

/** Where the tilt handle rests, in lengths from the root. */
const TILT_REACH = 1.35;
const SNAP_DEGREES = 3;
const SOFTNESS_STEPS = 100;

const limited = (name: keyof typeof LIMITS, value: number): number =>
  Math.round(clamp(value, LIMITS[name][0], LIMITS[name][1]) * 1000) / 1000 || 0;

/** A point's distances from `origin`, along the axis and across it. */
function local({ along, across, root }: Axes, point: Point, origin = root): [number, number] {
  const [x, y] = [point.x - origin.x, point.y - origin.y];
  return [x * along.x + y * along.y, x * across.x + y * across.y];
}

/** The point `s` lengths along and `side` half-widths across, with the direction at `key`. */
export function pointAt({ swing, kind, rect }: Subject, s: number, side: number, key = 1): Point {
  const { root, along, across, length, width } = axesOf(swing, rect);
  const [a, b] = [s * length, (side * width) / 2];
  const rest = { x: root.x + along.x * a + across.x * b, y: root.y + along.y * a + across.y * b };
  return deform(swing, rect, atKey(swing, motionIn(swing, kind).parameters, key), rest);
}

/** Half-way along a stretch of two segments lies their joint, which softness does not move. */
function softnessAt({ swing, kind, rect }: Subject): number {
  const motion = motionIn(swing, kind);
  return motion.segments === 2 && !bends(motion, axesOf(swing, rect)) ? 0.75 : 0.5;
}

export const handlesOf = (subject: Subject, tiltReach = TILT_REACH): Record<HandleName, Point> => ({
  root: pointAt(subject, 0, 0, 0),
  tilt: pointAt(subject, tiltReach, 0, 0),
  softness: pointAt(subject, softnessAt(subject), 0),
  cornerStart: pointAt(subject, 1, -1),
  cornerEnd: pointAt(subject, 1, 1),
  tip: pointAt(subject, 1, 0),
});

/** The middles of the three edges that are not pinned. */
export function edgesOf(subject: Subject): [Fulcrum, Point][] {
  const opposite = { top: 'bottom', bottom: 'top', left: 'right', right: 'left' } as const;
  const { upright } = axesOf(subject.swing, subject.rect);
  return [
    [opposite[fulcrumOf(subject.swing, subject.rect)], pointAt(subject, 1, 0, 0)],
    [upright ? 'left' : 'top', pointAt(subject, 0.5, -1, 0)],
    [upright ? 'right' : 'bottom', pointAt(subject, 0.5, 1, 0)],
  ];
}

export const reachTo = ({ swing, rect }: Subject, point: Point): number => {
  const axes = axesOf(swing, rect);
  return Math.hypot(...local(axes, point)) / axes.length;
};

function dragTip(subject: Subject, to: Point): Swing {
  const { swing, kind, rect } = subject;
  const axes = axesOf(swing, rect);
  const [a, b] = local(axes, to);
  const isBend = bends(motionIn(swing, kind), axes);
  const travel = isBend ? b / axes.length : (a / axes.length - 1) * axes.sign;
  const moved = withMotion(swing, kind, {
    magnitude: limited('magnitude', Math.abs(travel)),
    flip: travel < 0,
    ...(isBend && { lift: 0 }),
  });
  if (!isBend) return moved;
  const [unlifted] = local(axes, pointAt({ ...subject, swing: moved }, 1, 0));
  return withMotion(moved, kind, { lift: limited('lift', (unlifted - a) / axes.length) });
}

/** The handle runs along a curve, so it goes to the point of that curve that is nearest. */
function dragSoftness(subject: Subject, to: Point): Swing {
  const softened = (step: number) => withMotion(subject.swing, subject.kind, { softness: step / SOFTNESS_STEPS });
  const distance = (step: number) => {
    const { x, y } = pointAt({ ...subject, swing: softened(step) }, softnessAt(subject), 0);
    return Math.hypot(x - to.x, y - to.y);
  };
  let best = Math.round(motionIn(subject.swing, subject.kind).softness * SOFTNESS_STEPS);
  let least = distance(best);
  for (const stride of [32, 16, 16, 16, 8, 8, 4, 2, 1]) {
    for (const step of [Math.max(0, best - stride), Math.min(SOFTNESS_STEPS, best + stride)]) {
      const found = distance(step);
      if (found < least - 1e-9) [best, least] = [step, found];
    }
  }
  return softened(best);
}

function dragCorner(subject: Subject, to: Point, side: number): Swing {
  const { swing, kind, rect } = subject;
  const axes = axesOf(swing, rect);
  const motion = motionIn(swing, kind);
  const tip = pointAt(subject, 1, 0);
  const [a, b] = local(axes, to, tip);
  if (!bends(motion, axes)) {
    const [, now] = local(axes, pointAt(subject, 1, side), tip);
    return withMotion(swing, kind, { zoom: limited('zoom', (b / now) * (1 + motion.zoom) - 1) });
  }
  const bend = bendAngle(motion) * (motion.flip ? -1 : 1);
  const turn = Math.atan2(-a * side, b * side);
  const parallel = bend ? limited('parallel', 1 - turn / bend) : motion.parallel;
  const radius = Math.hypot(a, b) * Math.cos(turn - bend * (1 - parallel));
  return withMotion(swing, kind, { parallel, zoom: limited('zoom', (2 * radius) / axes.width - 1) });
}

function dragRoot({ swing, rect }: Subject, to: Point): Swing {
  const axes = axesOf({ ...swing, tilt: 0, offset_along: 0, offset_across: 0 }, rect);
  const [a, b] = local(axes, to);
  return defineSwing({
    ...swing,
    offset_along: limited('offset_along', a / axes.length),
    offset_across: limited('offset_across', b / axes.width),
  });
}

function dragTilt({ swing, rect }: Subject, to: Point): Swing {
  const [a, b] = local(axesOf({ ...swing, tilt: 0 }, rect), to);
  const tilt = Math.atan2(b, a) / RADIANS;
  return defineSwing({ ...swing, tilt: Math.abs(tilt) < SNAP_DEGREES ? 0 : limited('tilt', tilt) });
}

/** The swing that has `handle` at `to`, or as near as its limits allow. */
export function dragHandle(subject: Subject, handle: HandleName, to: Point): Swing {
  if (handle === 'cornerStart' || handle === 'cornerEnd')
    return dragCorner(subject, to, handle === 'cornerEnd' ? 1 : -1);
  return { tip: dragTip, softness: dragSoftness, root: dragRoot, tilt: dragTilt }[handle](subject, to);
}

/** An arrow key's step, `by` art units. The two handles that are sliders go up with Right and Up. */
export function nudgeHandle(subject: Subject, handle: HandleName, by: Point): Swing {
  const { swing, kind } = subject;
  const steps = by.x - by.y;
  if (handle === 'tilt') return defineSwing({ ...swing, tilt: limited('tilt', Math.round(swing.tilt + 2 * steps)) });
  if (handle === 'softness')
    return withMotion(swing, kind, { softness: limited('softness', motionIn(swing, kind).softness + steps / 10) });
  const { x, y } = handlesOf(subject)[handle];
  return dragHandle(subject, handle, { x: x + by.x, y: y + by.y });
}
