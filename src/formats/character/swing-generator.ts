import { check } from '../../check';
import { axesOf, rectOn } from '../../engine/swing/axes';
import { defineSwing, parametersOf } from '../../engine/swing/define';
import { withKeys, withoutKeys } from '../../engine/swing/keys';
import { presetPhysics } from '../../engine/swing/presets';
import { checkTargets } from '../../engine/swing/spec';
import type { Character, Part } from '../../ports/character';
import type { ParameterRanges, Swing, SwingMotion, SwingMotionSpec, SwingSpec } from '../../ports/swing';
import { defineCharacter } from './define';
import { settleEdit } from './swing-edit';

export function swingNamed({ swings = [] }: Character, id: string): Swing {
  const swing = swings.find((candidate) => candidate.id === id);
  check(swing, 'id', `the id of a swing (${swings.map((each) => each.id).join(', ') || 'there are none'})`, id);
  return swing;
}

const onTargets = ({ parts }: Character, swing: Swing, change: (part: Part) => Part): Part[] =>
  parts.map((part) => (swing.targets.includes(part.id) ? change(part) : part));

function withSwing(character: Character, swing: Swing): Character {
  const swings = [...(character.swings ?? [])];
  const index = swings.findIndex(({ id }) => id === swing.id);
  swings[index < 0 ? swings.length : index] = swing;
  return defineCharacter({ ...character, swings });
}

/** The length of the longest target, in art units. */
export function targetLength({ parts }: Character, swing: Swing): number {
  const targets = parts.filter(({ id }) => swing.targets.includes(id));
  return Math.max(...targets.map(({ joint }) => axesOf(swing, rectOn(parts, swing, joint)).length));
}

/** Fills in what only the character knows: the pendulum's length, an edited pendulum, and other swings' ranges. */
function fitted(character: Character, spec: SwingSpec, swing: Swing, before: Swing | undefined): Swing {
  const motions = swing.motions.map((motion, i): SwingMotion => {
    const given: SwingMotionSpec = spec.motions?.[i] ?? spec;
    const old = before?.motions.find(
      ({ kind, parameters }) => kind === motion.kind && `${parameters}` === `${motion.parameters}`,
    );
    const keeps = given.pendulum === undefined && !spec.version && before?.motions.length === swing.motions.length;
    return {
      ...motion,
      ...(!given.physics && { physics: presetPhysics(swing.preset, motion.kind, targetLength(character, swing)) }),
      ...(keeps && { pendulum: old?.pendulum }),
    };
  });
  const known: ParameterRanges = Object.assign(
    {},
    ...(character.swings ?? []).map(({ ranges }) => ranges),
    swing.ranges,
  );
  const ranges = Object.entries(known).filter(([name]) => parametersOf(swing).includes(name));
  return { ...swing, motions, ranges: ranges.length ? Object.fromEntries(ranges) : undefined };
}

/**
 * A copy of the character with a swing added, or put in place of the one with its id. Without `physics`, the
 * pendulum's length is estimated from the targets. An edited pendulum stays until `pendulum` is null or the
 * directions or parameters change; a whole swing, which has a `version`, is taken as it is, but for the names of
 * parameters that its changed segments or directions have outdated.
 */
export function putSwing(character: Character, edited: SwingSpec): Character {
  const whole = defineCharacter(character);
  const before = whole.swings?.find(({ id }) => id === edited?.id);
  const spec = settleEdit(edited, before);
  const given = defineSwing(spec);
  checkTargets(
    'swing',
    given,
    whole.parts.map(({ id }) => id),
  );
  const swing = fitted(whole, spec, given, before);
  if (!before?.baked) {
    const generated = withSwing(whole, { ...swing, baked: false });
    return swing.baked ? bakeSwing(generated, swing.id) : generated;
  }

  const choice = 'given, as this swing is baked: true keeps its key shapes, and false discards them';
  check(typeof spec.baked === 'boolean', 'swing.baked', choice, spec.baked);
  if (!swing.baked)
    return withSwing({ ...whole, parts: onTargets(whole, before, (part) => withoutKeys(part, before)) }, swing);
  const unchanged = (field: string, old: readonly string[], now: readonly string[]) =>
    check(`${old}` === `${now}`, `swing.${field}`, `${old.join(', ')} while the swing is baked`, now.join(', '));
  unchanged('targets', before.targets, swing.targets);
  unchanged('parameters', parametersOf(before), parametersOf(swing));
  return withSwing(whole, swing);
}

/** A copy of the character in which a swing's shapes are its targets' own `keys`. Its pendulums stay. */
export function bakeSwing(character: Character, id: string): Character {
  const whole = defineCharacter(character);
  const swing = swingNamed(whole, id);
  if (swing.baked) return whole;
  const parts = onTargets(whole, swing, (part) => withKeys(whole, part, swing));
  return withSwing({ ...whole, parts }, { ...swing, baked: true });
}

/** A copy of the character without a swing, its parameters, its pendulums and any keys baked from it. */
export function deleteSwing(character: Character, id: string): Character {
  const { swings = [], ...whole } = defineCharacter(character);
  const swing = swingNamed({ ...whole, swings }, id);
  const parts = swing.baked ? onTargets(whole, swing, (part) => withoutKeys(part, swing)) : whole.parts;
  const others = swings.filter((other) => other !== swing);
  return defineCharacter({ ...whole, parts, ...(others.length > 0 && { swings: others }) });
}
