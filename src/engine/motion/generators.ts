import { checkNumber, checkOneOf } from '../../check';
import type { MotionParamsPatch, Posture, ProcModeKey, ProcMotionParams } from '../../ports/motion';
import { generate, loopMs } from './generate';
import { checkBpm, defaultParams, group, overlay, readParams, readPosture } from './settings';

export interface GeneratorOptions {
  /** Beats a minute, from 60 to 200. Only the dance reads it. Default: 120. */
  readonly bpm?: number | null;
  /** Mixed in when `vpdApplyEnabled` is on. */
  readonly pose?: Partial<Posture> | null;
}

/** One loop of a mode, from checked arguments. */
export interface MotionLoop {
  readonly params: ProcMotionParams;
  /** In ms. */
  readonly period: number;
  /** `phase` counts loops. */
  at(phase: number): Posture;
}

export function loopOf(mode: ProcModeKey, patch: MotionParamsPatch = {}, options: GeneratorOptions = {}): MotionLoop {
  checkOneOf('mode', mode, ['idle', 'autodance']);
  const params = overlay(defaultParams(), readParams('params', patch), true);
  const { bpm, pose } = group({ bpm: checkBpm, pose: readPosture })('options', options) as GeneratorOptions;
  const period = loopMs(mode, bpm ?? 120) / params.speed;
  const plan = { routine: mode, params, pose: pose ?? null, gain: 1, faceGain: 1 };
  return { params, period, at: (phase) => generate(plan, phase) };
}

function postureAt({ at, period }: MotionLoop, time: number): Posture {
  checkNumber('time', time);
  return at(time / period);
}

/** The breath at `time` ms. It repeats every 4000 / speed ms. */
export const generateIdle = (time: number, params?: MotionParamsPatch, options?: GeneratorOptions): Posture =>
  postureAt(loopOf('idle', params, options), time);

/** The dance at `time` ms after a beat. It repeats every eight beats. */
export const generateAutoDance = (time: number, params?: MotionParamsPatch, options?: GeneratorOptions): Posture =>
  postureAt(loopOf('autodance', params, options), time);
