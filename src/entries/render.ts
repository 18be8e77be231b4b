export { CUTE_EYES, EYE_NAMES, morphEye } from '../engine/face/eyes';
export { FX_KINDS } from '../engine/fx/effects';
export { evaluateFx } from '../engine/fx/evaluate';
export { POSE_TABLE, type PoseTraits } from '../engine/poses';
export type { Matrix } from '../render/matrix';
export { type Paint, type Shape, toShapes } from '../render/shapes';
