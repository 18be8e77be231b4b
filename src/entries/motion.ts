export { type FollowMusicOptions, followMusic } from '../adapters/audio/follow-music';
export { type MigrateOptions, migrateProcState, serializeProcState } from '../adapters/formats/motion-settings';
export { type DetectedBeats, detectBeats } from '../engine/motion/detect-beats';
export { type GeneratorOptions, generateAutoDance, generateIdle } from '../engine/motion/generators';
export { MOTION_PRESETS } from '../engine/motion/presets';
export type {
  BoneCategory,
  MotionParamsPatch,
  Posture,
  ProcModeKey,
} from '../ports/motion';
