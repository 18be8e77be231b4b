import type { Checkpoint, Command } from '../../runtime/probe';

export const LONGEST_WINDOW_MS = 6 * 3_600_000;
export const MOST_INPUTS = 200_000;

export interface TimedCommand {
  readonly time: number;
  readonly command: Command;
}

/** A checkpoint, and what was done to the pet from then until the next one. */
export interface Segment {
  readonly checkpoint: Checkpoint;
  readonly inputs: TimedCommand[];
}

/** A stretch of a pet's life, in ms on its timeline. The first checkpoint may be older than `start`. */
export interface Tape {
  readonly start: number;
  readonly end: number;
  readonly segments: readonly [Segment, ...Segment[]];
}
