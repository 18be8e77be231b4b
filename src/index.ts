export { createPet } from './create-pet';
export { type Meaning, meaningOf, type News } from './engine/meaning';
export { definePose } from './engine/poses/define';
export type { VariantName } from './engine/poses/variants';
export { VARIANTS } from './engine/poses/variants';
export { defineCharacter } from './formats/character/define';
export type { Character, CharacterSpec, Colors, Joint, Part, Role } from './ports/character';
export type { Clock } from './ports/clock';
export type { Curve, Ease, Key, KeyedCurve } from './ports/curve';
export type {
  EyeName,
  EyePair,
  EyeSpec,
  Face,
  FaceFrame,
  Fx,
  FxKind,
  FxMark,
  MouthName,
  MouthSpec,
} from './ports/face';
export type { Frame, PropFrame, Voice } from './ports/frame';
export type { Point, Rect, Transform } from './ports/geometry';
export type { PetInput, Stage } from './ports/input';
export type { MotionPatch, MotionPreset, ProcMotionParams, ProcMotionState } from './ports/motion';
export type {
  Listener,
  Pet,
  PetEvent,
  PetOptions,
  PetSettings,
  PetState,
  ReactionResult,
  StatusOptions,
  StatusSource,
} from './ports/pet';
export type { BodyClip, PoseProp, PoseVariant } from './ports/pose';
export type { Clip, Journey, Loop, Renderer } from './ports/renderer';
export type { Base, CorePose, Emotion, Facing, MotionMode, Phase, Pose, Status } from './vocabulary';
export { EMOTIONS, POSES, STATUSES } from './vocabulary';
