import type { Frame } from '../ports/frame';
import type { Journey } from '../ports/renderer';

/**
 * A journey that holds its last frame for two more steps. Chromium wakes the main thread for each display frame near
 * the end of an animation, and this one is cancelled before it gets there.
 */
export function withPause(journey: Journey): { frames: Frame[]; duration: number } {
  const frames = journey.frames();
  const last = frames.at(-1) as Frame;
  return { frames: [...frames, last, last], duration: (journey.duration * (frames.length + 1)) / (frames.length - 1) };
}
