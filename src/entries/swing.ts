export { defineSwing, deform } from '../engine/swing/define';
export { bakeSwing, deleteSwing, putSwing } from '../formats/character/swing-generator';
export type {
  Fulcrum,
  KeyShapes,
  ParameterRange,
  ParameterRanges,
  Pendulum,
  Swing,
  SwingKind,
  SwingMotion,
  SwingMotionSpec,
  SwingPhysics,
  SwingPreset,
  SwingSpec,
} from '../ports/swing';
