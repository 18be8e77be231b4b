/** All pets together spend this long in one display frame on work that can wait. */
export const SPARE_MS = 8;

let spare = { frameTime: -1, startedAt: 0 };

export function hasSpareTime(ms = SPARE_MS): boolean {
  // A test's imitation of the DOM may have no display frames.
  if (!document.timeline) return true;
  const frameTime = Number(document.timeline.currentTime);
  if (frameTime !== spare.frameTime) spare = { frameTime, startedAt: performance.now() };
  return performance.now() < spare.startedAt + ms;
}

/** Leaves no time in this display frame, after work that the browser has yet to style, lay out and paint. */
export function spendSpareTime(): void {
  spare.startedAt = -Infinity;
}

/** Work that is done in small steps, and its result once it has one. */
export interface Job<Result> {
  readonly work: Generator<void, Result>;
  result?: Result;
}

/** Takes one step of a job. */
export function advance<Result>(job: Job<Result>): void {
  job.result = job.work.next().value ?? undefined;
}

/** Goes on with a job until it ends, or until such work has taken `ms` of this display frame. */
export function workOn<Result>(job: Job<Result>, ms: number): Result | undefined {
  while (!job.result && hasSpareTime(ms)) advance(job);
  return job.result;
}
