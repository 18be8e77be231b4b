/** All pets together spend this long in one display frame on work that can wait. */
const SPARE_MS = 5;

let spare = { frameTime: -1, endsAt: 0 };

export function hasSpareTime(): boolean {
  // A test's imitation of the DOM may have no display frames.
  if (!document.timeline) return true;
  const frameTime = Number(document.timeline.currentTime);
  if (frameTime !== spare.frameTime) spare = { frameTime, endsAt: performance.now() + SPARE_MS };
  return performance.now() < spare.endsAt;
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

/** Goes on with a job: to its end, or if it can wait, for as long as there is time to spare. */
export function workOn<Result>(job: Job<Result>, canWait: boolean): Result | undefined {
  while (!job.result && (!canWait || hasSpareTime())) advance(job);
  return job.result;
}
