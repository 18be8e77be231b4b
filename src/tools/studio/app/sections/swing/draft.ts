import type { Character } from 'statepet';
import {
  defineSwing,
  putSwing,
  type Swing,
  type SwingKind,
  type SwingMotion,
  type SwingMotionSpec,
  type SwingPreset,
} from 'statepet/swing';
import { automaticNames, KINDS, pendulumOf, presetPhysics, presetShape, targetLength } from './engine';

export const motionIn = (swing: Swing, kind: SwingKind): SwingMotion =>
  swing.motions.find((motion) => motion.kind === kind) ?? (swing.motions[0] as SwingMotion);

export function withMotion(swing: Swing, kind: SwingKind, change: SwingMotionSpec): Swing {
  const edited = motionIn(swing, kind);
  return defineSwing({
    ...swing,
    motions: swing.motions.map((motion) => (motion === edited ? { ...motion, ...change } : motion)),
  });
}

/** The swing that one of these parts has already, or else a new one for them all. */
export function draftFor(character: Character, targets: readonly string[]): Swing {
  const swings = character.swings ?? [];
  const existing = swings.find((swing) => targets.every((target) => swing.targets.includes(target)));
  if (existing) return existing;
  const stem = targets[0]?.slice(0, 60) ?? '';
  let id = stem;
  for (let n = 2; swings.some((swing) => swing.id === id); n++) id = `${stem}${n}`;
  return putSwing(character, { id, targets, kind: 'lateral' }).swings?.at(-1) as Swing;
}

const presetMotion = (character: Character, swing: Swing, kind: SwingKind) => ({
  kind,
  ...presetShape(swing.preset, kind),
  physics: presetPhysics(swing.preset, kind, targetLength(character, swing)),
});

export function withPreset(character: Character, swing: Swing, preset: SwingPreset): Swing {
  const motions = swing.motions.map((motion) => ({
    ...motion,
    ...presetMotion(character, { ...swing, preset }, motion.kind),
    flip: motion.flip,
  }));
  return defineSwing({ ...swing, preset, motions });
}

/** A direction's edited pendulum, made to drive the parameters that the direction has in the swing `next`. */
function repointed(motion: SwingMotion, next: Swing): SwingMotion['pendulum'] {
  if (!motion.pendulum) return motion.pendulum;
  const heir = motionIn(next, motion.kind);
  const Output = motion.pendulum.Output.map((output) => {
    const Id = heir.parameters[motion.parameters.indexOf(output.Destination.Id)] ?? output.Destination.Id;
    return { ...output, Destination: { ...output.Destination, Id } };
  });
  return { ...motion.pendulum, Id: pendulumOf(next, heir).Id, Output };
}

/** Turns a direction on or off. The other keeps its pendulum, though parameters that were named for us are named afresh. */
export function toggleKind(character: Character, swing: Swing, toggled: SwingKind): Swing {
  const motions = KINDS.flatMap((kind): SwingMotionSpec[] => {
    const motion = swing.motions.find((candidate) => candidate.kind === kind);
    if (kind === toggled) return motion ? [] : [presetMotion(character, swing, kind)];
    if (!motion) return [];
    const automatic =
      `${motion.parameters}` === `${automaticNames(swing.id, kind, swing.motions.length, motion.segments)}`;
    return [{ ...motion, pendulum: null, parameters: automatic ? undefined : motion.parameters }];
  });
  const next = defineSwing({ ...swing, motions });
  const other = swing.motions.find(({ kind }) => kind !== toggled);
  return other?.pendulum ? withMotion(next, other.kind, { pendulum: repointed(other, next) }) : next;
}

export const withSegments = (swing: Swing, kind: SwingKind, segments: number): Swing =>
  withMotion(swing, kind, { segments, parameters: undefined, pendulum: null });

export const withFulcrum = (swing: Swing, fulcrum: Swing['fulcrum']): Swing =>
  defineSwing({ ...swing, fulcrum, tilt: 0, offset_along: 0, offset_across: 0 });
