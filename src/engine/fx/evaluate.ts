import { checkNumber, checkOneOf } from '../../check';
import type { Fx, FxKind } from '../../ports/face';
import { clamp } from '../math';
import { effectAt, FX_KINDS } from './effects';

/** An effect at a time in ms. `progress` is what the effect of that name shows: from 0 to 1, or null when unknown. */
export function evaluateFx(kind: FxKind, time: number, progress: number | null = null): Fx {
  checkOneOf('kind', kind, FX_KINDS);
  checkNumber('time', time);
  checkNumber('progress', progress ?? 0);
  return effectAt(kind, time, progress === null ? null : clamp(progress, 0, 1));
}
