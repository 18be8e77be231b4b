import { bake } from '../../engine/animation/bake';
import { frameAt } from '../../engine/frame';
import { wrap } from '../../engine/math';
import { memo } from '../../engine/memo';
import { nameOf, phaseOf } from '../../engine/motion/grooves';
import type { Take } from '../../engine/take';
import type { Frame } from '../../ports/frame';
import type { Journey, Loop } from '../../ports/renderer';

// A loop and a journey are both a span of a take. Neither works anything out until a renderer reads it.

const JOURNEY_STEP_MS = 55;

let ids = 0;
const idOf = memo((_: object) => ids++);

/** The take with no blends, blinks or flourishes. Without `withSignals`, it also has no gaze and no voice. */
const steadyTake = (take: Take, withSignals: boolean): Take => ({
  ...take,
  situation: { ...take.situation, steady: true, ...(!withSignals && { gaze: { x: 0, y: 0 }, voice: undefined }) },
  // A pet that has heard a voice does not move its mouth on a timer.
  face: { voiced: take.face.voiced },
  change: undefined,
  grooves: [take.grooves[0]],
  sway: { restedAt: -Infinity },
});

/** The same text for takes whose loops move alike, wherever the pets stand and whatever their colours. */
export function loopKey({ situation, grooves: [groove], face }: Take, withSignals: boolean): string {
  const animation = bake(situation);
  const { facing, gaze, voice, progress, size, altitude } = situation;
  // Effects and lettering are not mirrored, so a loop that has any cannot simply be turned round.
  const isLopsided = animation.effects.length || animation.props.length;
  return JSON.stringify([
    [idOf(animation), idOf(situation.face), nameOf(groove), wrap(Math.round(1000 * phaseOf(groove, 0)), 1000)],
    [progress, size, altitude, !!face.voiced, !!situation.ducked],
    withSignals ? [facing, gaze, voice] : isLopsided && facing,
  ]);
}

interface Timing extends Pick<Loop, 'period' | 'smooth'> {
  readonly now: number;
  readonly stepMs: number;
}

export function loopOf(take: Take, { now, period, smooth, stepMs }: Timing, withSignals: boolean): Loop {
  const steady = steadyTake(take, withSignals);
  // The loop lies on its period's own grid, so that pets that are alike get the same one.
  const start = now - (now % period);
  const steps = Math.ceil(period / stepMs - 0.01);
  // The next turn of the loop is read, since this pose may not have begun at `start`.
  const at = (time: number): Frame => ({ ...frameAt(steady, time + period), time });
  const frames = () => Array.from({ length: steps }, (_, step) => at(start + (step * period) / steps));
  return { start, period, smooth, steps, key: loopKey(take, withSignals), at, frames };
}

export function journeyOf(take: Take, start: number, end: number): Journey {
  const steps = Math.ceil((end - start) / JOURNEY_STEP_MS);
  let frames: Frame[] | undefined;
  return {
    start,
    duration: end - start,
    frames() {
      frames ??= Array.from({ length: steps + 1 }, (_, step) => {
        const frame = frameAt(take, start + ((end - start) * step) / steps);
        return { ...frame, face: { ...frame.face, openness: 1 } };
      });
      return frames;
    },
  };
}
