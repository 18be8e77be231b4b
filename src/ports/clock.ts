/** The pet's only source of time. */
export interface Clock {
  /** Milliseconds from any fixed origin. */
  now(): number;
  setTimeout(callback: () => void, ms: number): unknown;
  clearTimeout(handle: unknown): void;
  /** Calls back before the next display frame. Without it, frames come from a 16 ms timer. */
  requestFrame?(callback: () => void): unknown;
  cancelFrame?(handle: unknown): void;
}
