import { TAU, wrap } from '../../engine/math';
import { POSE_TABLE } from '../../engine/poses';
import type { Frame } from '../../ports/frame';
import type { Point } from '../../ports/geometry';
import type { Clip } from '../../ports/renderer';
import { EMOTIONS, type Pose } from '../../vocabulary';
import type { Animation, Cell, SpriteArt } from './art';
import { type Choice, chooseArt } from './cast';
import { lengthOf, loopLength, momentAt } from './timing';

/** The cell that shows at one moment. */
export interface Selection extends Choice {
  readonly animation: Animation;
  readonly cell: Cell;
  readonly mirrored: boolean;
  /** Milliseconds until the next cell. */
  readonly wait: number;
}

/** A gaze shorter than this looks straight ahead. */
const DEAD_ZONE = 0.5;

const animationOf = (art: SpriteArt, name: string) => art.animations.get(name) as Animation;

const isEmotion = (pose: Pose) => (EMOTIONS as readonly Pose[]).includes(pose);

/** How long a clip lasts with this art, in ms, or null to leave that to the engine. */
export function clipLength(art: SpriteArt, { pose, duration }: Pick<Clip, 'pose' | 'duration'>): number | null {
  const casting = art.poses[pose];
  if (!casting || casting.borrowed || POSE_TABLE[pose].keepsLength) return null;
  const animation = animationOf(art, casting.right);
  if (animation.steps < Infinity) return lengthOf(animation);
  if (animation.cells.length === 1) return null;
  const loop = loopLength(animation.cells);
  // A phase is one pass of its sheet. A feeling repeats, and stops where a loop does.
  return loop * (isEmotion(pose) ? Math.max(1, Math.round(duration / loop)) : 1);
}

/** `level` is the loudness of the voice that drives this pose, if one does. */
export function selectCell(art: SpriteArt, frame: Frame, level?: number): Selection {
  const choice = chooseArt(art, frame);
  const { casting, madeFor } = choice;
  const left = frame.facing === 'left';
  let animation = animationOf(art, (left && casting.left) || casting.right);
  const showing = (cell: Cell | undefined, wait = Infinity): Selection => ({
    ...choice,
    animation,
    cell: cell as Cell,
    mirrored: left && !casting.left,
    wait,
  });
  if (frame.reducedMotion) return showing(animation.still);
  const { voice } = animation;
  if (voice && level !== undefined) return showing(voice[Math.round(Math.sqrt(level) * (voice.length - 1))]);

  const { pose, duration } = frame;
  const walks = !!frame.walking && casting === art.poses.walking;
  // A walk keeps its stride when the status changes on the way.
  let elapsed = walks ? frame.time % loopLength(animation.cells) : frame.poseTime;
  // The phase ends a moment after its sheet, and must not flash the first cell again meanwhile.
  const end = duration === null || madeFor !== 'pose' ? null : clipLength(art, { pose, duration });
  if (end !== null && elapsed >= end) return showing(animation.cells[momentAt(animation, end - 1e-3).index]);
  const timeLeftAt = new Map<Animation, number>();
  while (animation.next && elapsed >= lengthOf(animation)) {
    // Animations that fall back to one another go round for ever, so whole rounds are skipped.
    const round = (timeLeftAt.get(animation) ?? Infinity) - elapsed;
    timeLeftAt.set(animation, elapsed);
    elapsed %= round;
    if (elapsed < lengthOf(animation)) break;
    elapsed -= lengthOf(animation);
    animation = animationOf(art, animation.next);
  }
  const { index, wait } = momentAt(animation, elapsed);
  return showing(animation.cells[index], wait);
}

/** Which of sixteen directions, clockwise from straight up, or null inside the dead zone. */
export const lookIndex = ({ x, y }: Point): number | null =>
  Math.hypot(x, y) < DEAD_ZONE ? null : wrap(Math.round((16 * Math.atan2(x, -y)) / TAU), 16);

/** One of eight directions, or the centre: each axis is -1, 0 or 1. */
export function pupilStep({ x, y }: Point): Point {
  const length = Math.hypot(x, y);
  const step = (value: number) =>
    length < DEAD_ZONE ? 0 : Math.sign(value) * Math.round(Math.abs(value) / length) || 0;
  return { x: step(x), y: step(y) };
}
