export { type FollowMusicOptions, followMusic } from '../adapters/audio/follow-music';
export { type DetectedBeats, detectBeats } from '../engine/motion/detect-beats';
export { type GeneratorOptions, generateAutoDance, generateIdle, postureRig } from '../engine/motion/generators';
export { migrateProcState } from '../engine/motion/migrate';
export { MOTION_PRESETS } from '../engine/motion/presets';
export type {
  BoneCategory,
  MotionParamsPatch,
  MotionPatch,
  MotionPreset,
  Posture,
  ProcModeKey,
  ProcMotionParams,
  ProcMotionState,
} from '../ports/motion';
