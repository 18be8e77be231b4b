import { check, checkObject } from '../../check';
import { defineSwing } from '../../engine/swing/define';
import { PENDULUM_FPS, pendulumOf } from '../../engine/swing/pendulum';
import type { Pendulum, Swing, SwingKind } from '../../ports/swing';
import { readPhysics3 } from './read-physics3';

export interface ImportOptions {
  /** The group's id or name. Default: the one that drives the swing's parameters, or else the file's only one. */
  group?: string;
  /** The direction whose pendulum is replaced. Default: the swing's first. */
  kind?: SwingKind;
}

/** Older models spell `ParamBodyAngleX` as `PARAM_BODY_ANGLE_X`. */
function standardId(id: string): string {
  const [, body, axis] = /^param_?(body)?_?angle_?([xyz])$/i.exec(id) ?? [];
  return axis ? `Param${body ? 'Body' : ''}Angle${axis.toUpperCase()}` : id;
}

/** One of a swing's directions: by default the first. */
function motionOf({ motions }: Swing, kind: SwingKind | undefined) {
  const motion = motions.find((candidate) => candidate.kind === (kind ?? candidate.kind));
  check(motion, 'kind', `a direction of this swing (${motions.map((each) => each.kind).join(', ')})`, kind);
  return motion;
}

/** The swing with a group of a parsed physics3.json in place of a generated pendulum. Its outputs drive the segments in order. */
export function importPendulum(swing: Swing, json: unknown, options: ImportOptions = {}): Swing {
  checkObject('options', options);
  const { group, kind } = options as ImportOptions;
  const whole = defineSwing(swing);
  const motion = motionOf(whole, kind);
  const { fps, pendulums, names } = readPhysics3(json);
  const isOurs = ({ Destination }: Pendulum['Output'][number]) => motion.parameters.includes(Destination.Id);
  const chosen =
    group === undefined
      ? (pendulums.find(({ Output }) => Output.some(isOurs)) ?? (pendulums.length === 1 ? pendulums[0] : undefined))
      : pendulums.find(({ Id }) => Id === group || names.get(Id) === group);
  check(
    chosen,
    'group',
    `one of the file's groups (${pendulums.map(({ Id }) => Id).join(', ') || 'it has none'})`,
    group,
  );

  const angles = chosen.Output.filter(({ Type }) => Type === 'Angle');
  check(angles.length, 'group', 'a group with an output of type Angle, as Cubism gives 0 for the others', chosen.Id);
  const renamed = motion.parameters.flatMap((Id, i) => {
    const output = angles[i];
    return output ? [{ ...output, Destination: { ...output.Destination, Id } }] : [];
  });
  const pendulum: Pendulum = {
    ...chosen,
    Id: pendulumOf(whole, { ...motion, pendulum: undefined }).Id,
    Input: chosen.Input.map((input) => ({ ...input, Source: { ...input.Source, Id: standardId(input.Source.Id) } })),
    Output: angles.some(isOurs) ? angles.filter(isOurs) : renamed,
    // Mobility applies once a step, so it is restated for our rate.
    Vertices: chosen.Vertices.map((vertex) => ({
      ...vertex,
      Mobility: Math.min(1, vertex.Mobility) ** ((fps || PENDULUM_FPS) / PENDULUM_FPS),
    })),
  };
  const motions = whole.motions.map((each) => (each === motion ? { ...each, pendulum } : each));
  return defineSwing({ ...whole, physics_enabled: true, motions });
}
