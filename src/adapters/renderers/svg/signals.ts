import { combine } from '../../../engine/rig';
import type { Frame } from '../../../ports/frame';
import type { Transform } from '../../../ports/geometry';

const undone = ({ x, y, rotation, scaleX, scaleY }: Transform): Transform => ({
  x: -x,
  y: -y,
  rotation: -rotation,
  scaleX: 1 / scaleX,
  scaleY: 1 / scaleY,
});

/** A frame that has no signals, with these added. */
export function withSignals(frame: Frame, { joints, swell }: NonNullable<Frame['signals']>): Frame {
  return {
    ...frame,
    joints: Object.fromEntries(Object.entries(frame.joints).map(([id, joint]) => [id, combine(joint, joints[id])])),
    fx: frame.fx.map((fx) => ({ ...fx, marks: fx.marks.map((mark) => ({ ...mark, scaleX: mark.scaleX * swell })) })),
  };
}

/** The frame as the animation alone has it. Keyframes are made of this, and the signals are laid over them. */
export function withoutSignals({ signals, ...frame }: Frame): Frame {
  if (!signals) return frame;
  const joints = Object.fromEntries(Object.entries(signals.joints).map(([id, joint]) => [id, undone(joint)]));
  return withSignals(frame, { joints, swell: 1 / signals.swell });
}
