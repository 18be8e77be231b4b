import type { Pose } from '../../vocabulary';
import { EMOTION_ROWS } from './emotions';
import { PHASE_ROWS } from './phases';
import type { PoseTraits } from './row';
import { STATUS_ROWS } from './statuses';

/** What each pose is like, before a variant or a character replaces any of it. */
export const POSE_TABLE: Readonly<Record<Pose, PoseTraits>> = {
  ...STATUS_ROWS,
  ...EMOTION_ROWS,
  ...PHASE_ROWS,
};
