// The editor draws the deformer's own frame and edits its pendulums, which the public entries keep to themselves.

export { clamp, RADIANS } from '../../../../../engine/math';
export { type Axes, axesOf, fulcrumOf, rectOn } from '../../../../../engine/swing/axes';
export { bendAngle } from '../../../../../engine/swing/bend';
export { atKey } from '../../../../../engine/swing/parameters';
export { pendulumOf } from '../../../../../engine/swing/pendulum';
export { presetPhysics, presetShape } from '../../../../../engine/swing/presets';
export { automaticNames, KINDS, LIMITS, PRESET_NAMES } from '../../../../../engine/swing/spec';
export { bends } from '../../../../../engine/swing/warp';
export { targetLength } from '../../../../../formats/character/swing-generator';
