import type { MotionPatch, ProcMotionState } from '../../ports/motion';
import { clamp } from '../math';
import { defaultState, overlay } from './settings';

export { checkMotionPatch } from './settings';

/** What a pet has been told about its breath and its dance. The chart's `motion` region says which of them it does. */
export interface Motion {
  /** All that the app has set. */
  readonly own: MotionPatch;
  /** The settings after look-up. */
  readonly settings: ProcMotionState;
  /** The latest beat, unless the app has given a tempo since. */
  readonly beat?: { readonly bpm: number; readonly time: number };
}

/** Tempos from 75 to 185 go to the nearest multiple of ten from 80 to 180, and ties go down. */
export const quantize = (bpm: number): number =>
  bpm < 75 || bpm > 185 ? bpm : Math.max(80, Math.ceil(bpm / 10 - 0.5) * 10);

const lookUp = ({ bpm, pose, preset, fallback, ...own }: MotionPatch): ProcMotionState =>
  [fallback, preset, own].reduce<ProcMotionState>((under, over) => overlay(under, over ?? null, true), defaultState());

export const startMotion = (): Motion => ({ own: { mode: 'idle' }, settings: lookUp({ mode: 'idle' }) });

/** Takes a patch that `checkMotionPatch` gave. */
export function changeMotion(motion: Motion, patch: MotionPatch): Motion {
  const { params } = patch;
  // Only `params` merges deeply: a preset, a fallback or a pose replaces the one before.
  const own = { ...motion.own, ...patch, ...(params && { params: overlay(motion.own.params, params) }) };
  return { own, settings: lookUp(own), beat: 'bpm' in patch ? undefined : motion.beat };
}

export const hearBeat = (motion: Motion, bpm: number, time: number): Motion => ({
  ...motion,
  beat: { bpm: clamp(bpm, 60, 200), time },
});

/** A copy of the settings, for the app. */
export const readMotion = (motion: Motion): ProcMotionState => lookUp(motion.own);

/** In beats a minute. */
export const tempoOf = ({ own, settings, beat }: Motion): number =>
  beat ? (settings.bpmQuantizeEnabled ? quantize(beat.bpm) : beat.bpm) : (own.bpm ?? 120);
