import { lerp } from '../../engine/math';
import { random } from '../../engine/random';

/** Cells in play order, and how many of them show before it stops. */
export interface Sequence {
  readonly cells: readonly { readonly duration: number }[];
  readonly steps: number;
}

export interface Moment {
  readonly index: number;
  /** Milliseconds until the next frame boundary; `Infinity` once it is done. */
  readonly wait: number;
  readonly done: boolean;
}

export const loopLength = (cells: Sequence['cells']): number => cells.reduce((sum, { duration }) => sum + duration, 0);

/** Milliseconds until it stops. */
export const lengthOf = ({ cells, steps }: Sequence): number =>
  steps === Infinity
    ? steps
    : Math.floor(steps / cells.length) * loopLength(cells) + loopLength(cells.slice(0, steps % cells.length));

/** The cell that shows `elapsed` ms in. It depends on nothing else, so a late or missed call costs no time. */
export function momentAt(sequence: Sequence, elapsed: number): Moment {
  const { cells, steps } = sequence;
  if (elapsed >= lengthOf(sequence)) return { index: (steps - 1) % cells.length, wait: Infinity, done: true };
  if (cells.length === 1 && steps === Infinity) return { index: 0, wait: Infinity, done: false };
  let wait = -(Math.max(0, elapsed) % loopLength(cells));
  const index = cells.findIndex(({ duration }) => {
    wait += duration;
    return wait > 0;
  });
  return { index: Math.max(0, index), wait: Math.max(0, wait), done: false };
}

const BLINK = { length: 260, shutsAt: 30, opensAt: 230, leastRest: 1400, mostRest: 3400 };

/** The blink that is under way or comes next. */
export interface Blink {
  readonly count: number;
  readonly start: number;
}

/** Each blink starts a random rest after the last one ended. After a gap, the rest starts from now. */
export function blinkAt(last: Blink | undefined, seed: number, time: number): Blink {
  if (last && time < last.start + BLINK.length && time >= last.start - BLINK.mostRest) return last;
  const count = (last?.count ?? 0) + 1;
  const rest = Math.round(lerp(BLINK.leastRest, BLINK.mostRest, random(seed, 'sprite blink', count)));
  const start = last ? last.start + BLINK.length + rest : -Infinity;
  return { count, start: time < start + BLINK.length && time >= start - rest ? start : time + rest };
}

/** Whether the lids are shut, and the milliseconds until it is worth asking again. */
export function lidsAt({ start }: Blink, time: number): { shut: boolean; wait: number } {
  const ms = time - start;
  if (ms < BLINK.shutsAt) return { shut: false, wait: BLINK.shutsAt - ms };
  if (ms < BLINK.opensAt) return { shut: true, wait: BLINK.opensAt - ms };
  return { shut: false, wait: BLINK.length + BLINK.leastRest - ms };
}
