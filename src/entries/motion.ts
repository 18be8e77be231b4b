export { type FollowMusicOptions, followMusic } from '../adapters/sources/audio/follow-music';
export { type DetectedBeats, detectBeats } from '../engine/motion/detect-beats';
export { type GeneratorOptions, generateAutoDance, generateIdle } from '../engine/motion/generators';
export { MOTION_PRESETS } from '../engine/motion/presets';
export { type MigrateOptions, migrateProcState, serializeProcState } from '../formats/motion-settings';
export type {
  BoneCategory,
  MotionParamsPatch,
  Posture,
  ProcModeKey,
} from '../ports/motion';
