export type { PoseTraits } from './row';
export { POSE_TABLE } from './table';
export { baseTraits, shownTraits, traitsOf } from './traits';
