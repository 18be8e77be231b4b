import { automaticNames } from '../../engine/swing/spec';
import type { Swing, SwingMotionSpec, SwingSpec } from '../../ports/swing';

const DIRECTION_FIELDS = [
  'kind',
  'segments',
  'parameters',
  'magnitude',
  'lift',
  'softness',
  'zoom',
  'parallel',
  'flip',
  'physics',
  'pendulum',
] as const;

const isAutomatic = (id: string, name: unknown): boolean =>
  typeof name === 'string' && name.startsWith(`ParamSwing${id}`) && /^(_[XY])?(_\d)?$/.test(name.slice(10 + id.length));

/**
 * A whole swing names its parameters after its directions and segments, so an edit to those leaves the names behind.
 * This brings them in line, and moves a direction's field that was set at the top into `motions`.
 * Anything that is not a well-formed whole swing is left for `defineSwing` to judge.
 */
export function settleEdit(spec: SwingSpec, before: Swing | undefined): SwingSpec {
  const { id, version, motions } = spec ?? {};
  if (!version || typeof id !== 'string' || !Array.isArray(motions)) return spec;
  const atTop = DIRECTION_FIELDS.flatMap((field) => (spec[field] === undefined ? [] : [[field, spec[field]]]));
  const allNames = motions.flatMap((motion) => motion?.parameters ?? []);

  function settle(given: SwingMotionSpec, index: number): SwingMotionSpec {
    const motion: SwingMotionSpec = { ...given, ...Object.fromEntries(atTop) };
    const { kind, parameters, segments = parameters?.length } = motion;
    if (!kind || !Array.isArray(parameters) || !(segments === 1 || segments === 2 || segments === 3)) return motion;
    const old = before?.motions.find((other) => `${other.parameters}` === `${parameters}`);
    const isAsBefore = old?.kind === kind && old.segments === segments && before?.motions.length === motions?.length;
    if (isAsBefore) return motion;

    const automatic = automaticNames(id, kind, motions?.length ?? 1, segments);
    const isCopy = index > 0 && allNames.indexOf(parameters[0]) !== allNames.lastIndexOf(parameters[0]);
    // Names that the author chose stay, and a new segment gets an automatic one.
    const keeps = !isCopy && !parameters.every((name) => isAutomatic(id, name));
    if (keeps && !old) return motion;
    const names = automatic.map((name, i) => (keeps ? (parameters[i] ?? name) : name));
    // An edited pendulum drives the old names.
    return `${names}` === `${parameters}` ? motion : { ...motion, segments, parameters: names, pendulum: null };
  }
  return { ...spec, motions: motions.map((motion, index) => (motion ? settle(motion, index) : motion)) };
}
