// The editor draws the deformer's own frame and edits its pendulums, which the public entries keep to themselves.

export { clamp, RADIANS } from '../../../../../src/engine/math';
export { type Axes, axesOf, fulcrumOf, rectOn } from '../../../../../src/engine/swing/axes';
export { bendAngle } from '../../../../../src/engine/swing/bend';
export { targetLength } from '../../../../../src/engine/swing/generator';
export { atKey } from '../../../../../src/engine/swing/parameters';
export { pendulumOf } from '../../../../../src/engine/swing/pendulum';
export { presetPhysics, presetShape } from '../../../../../src/engine/swing/presets';
export { automaticNames, FULCRUMS, KINDS, LIMITS, PRESET_NAMES } from '../../../../../src/engine/swing/spec';
export { bends } from '../../../../../src/engine/swing/warp';
export { checkFileSize, parseJsonFile } from '../../../../../src/formats/json-file';
export { readPhysics3 } from '../../../../../src/formats/live2d/read-physics3';
export { openSwingFile, type SwingFile, same } from '../../../../../src/formats/swing-file';
