import { TAU } from '../../engine/math';
import { VARIANTS } from '../../engine/poses/variants';
import { standardRows } from '../../formats/sprite/codex-rows';
import type { Frame } from '../../ports/frame';
import type { PoseVariant } from '../../ports/pose';
import { blinking, distanceBetween, frameOf, loopOf, type Subject, traitsOfSubject } from './loop';

type Actor = Omit<Subject, 'shown'>;
type Row = (actor: Actor, count: number) => Frame[];

const STRIDE_MS = 500;
const BREATH_MS = 4000;
/** The moment in a blink at which the eyes are nearly shut, and still show at a small size. */
const SHUT_MS = 47;
/** A row that is cut from a longer loop takes every third frame of it, which is near the row's own pace. */
const STEP = 3;
const LOOKS = 16;

const WAVING: PoseVariant = {
  name: 'waving',
  extends: 'happy',
  effect: null,
  clip: { lean: -3, tilt: [-3, 2, 500], earLeft: 30, armRight: [125, 25, 500], stretchRight: 12 },
};

const times = (count: number) => Array.from({ length: count }, (_, i) => i);

/** Evenly spaced frames of one cycle. */
const cycle =
  (subject: Partial<Subject>, length: number): Row =>
  (actor, count) =>
    times(count).map((i) => frameOf({ shown: 'idle', ...actor, ...subject }, (i * length) / count));

/** A row lasts about a second and a pose four or more, so the row plays the pose's liveliest part forth and back. */
const liveliest =
  (shown: Subject['shown']): Row =>
  (actor, count) => {
    const loop = loopOf({ ...actor, shown }).map((frame) => ({ ...frame, face: { ...frame.face, openness: 1 } }));
    const at = (start: number, i: number) => loop[(start + STEP * Math.min(i, count - i)) % loop.length] as Frame;
    const movement = times(loop.length).map((start) =>
      times(count).reduce((sum, i) => sum + distanceBetween(at(start, i), at(start, i + 1)), 0),
    );
    const best = movement.indexOf(Math.max(...movement));
    return times(count).map((i) => at(best, i));
  };

const idle: Row = (actor, count) => {
  const frames = cycle({}, BREATH_MS)(actor, count);
  // The third frame is one of the two short ones.
  return traitsOfSubject({ ...actor, shown: 'idle' }).blinks
    ? frames.map((frame, i) => (i === 2 ? blinking(frame, SHUT_MS) : frame))
    : frames;
};

/** The crouch, the rise, the top, the fall and the landing, as shares of a hop. */
const HOP_KEYS = [0.15, 0.26, 0.41, 0.57, 0.7];

const jumping: Row = (actor) => {
  const subject: Subject = { ...actor, shown: 'hopping' };
  return HOP_KEYS.map((share) => frameOf(subject, share * traitsOfSubject(subject).duration));
};

const ROWS: Readonly<Record<string, Row>> = {
  idle,
  'running-right': cycle({ walking: true }, STRIDE_MS),
  'running-left': cycle({ walking: true, facing: 'left' }, STRIDE_MS),
  waving: cycle({ shown: WAVING }, 500),
  jumping,
  failed: liveliest('alerting'),
  waiting: liveliest('waiting'),
  running: liveliest('working'),
  review: liveliest(VARIANTS.done),
};

/** The frames of a Codex sheet, row by row. Version 2 adds a neutral look after idle, and two rows of looks. */
export function codexFrames(actor: Actor, version: 1 | 2): Frame[][] {
  const [first = [], ...rest] = standardRows().map(([name, { length }]) => (ROWS[name] as Row)(actor, length));
  if (version === 1) return [first, ...rest];
  const lookAt = (x: number, y: number) => frameOf({ ...actor, shown: 'idle', gaze: { x, y } }, 0);
  const looks = times(LOOKS).map((i) => lookAt(Math.sin((TAU * i) / LOOKS), -Math.cos((TAU * i) / LOOKS)));
  return [[...first, lookAt(0, 0)], ...rest, looks.slice(0, LOOKS / 2), looks.slice(LOOKS / 2)];
}
