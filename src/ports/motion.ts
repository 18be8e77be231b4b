import type { MotionMode } from '../vocabulary';

/** All motion settings. */
export interface ProcMotionState {
  mode: MotionMode;
}

/** Any part of the motion settings. */
export type MotionPatch = Partial<ProcMotionState>;
