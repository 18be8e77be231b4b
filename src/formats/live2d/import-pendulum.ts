import { check, checkObject } from '../../check';
import { defineSwing } from '../../engine/swing/define';
import { PENDULUM_FPS, pendulumOf } from '../../engine/swing/pendulum';
import type { Pendulum, Swing, SwingKind, SwingMotion } from '../../ports/swing';
import { type PhysicsFile, readPhysics3 } from './read-physics3';

export interface ImportOptions {
  /** The group's id or name. Default: the one that drives the swing's parameters, or else the file's only one. */
  group?: string;
  /** The direction whose pendulum is replaced. Default: the swing's first. */
  kind?: SwingKind;
}

/** Older models spell `ParamBodyAngleX` as `PARAM_BODY_ANGLE_X`. */
export function standardId(id: string): string {
  const [, body, axis] = /^param_?(body)?_?angle_?([xyz])$/i.exec(id) ?? [];
  return axis ? `Param${body ? 'Body' : ''}Angle${axis.toUpperCase()}` : id;
}

/** One of a swing's directions: by default the first. */
function motionOf({ motions }: Swing, kind: SwingKind | undefined) {
  const motion = motions.find((candidate) => candidate.kind === (kind ?? candidate.kind));
  check(motion, 'kind', `a direction of this swing (${motions.map((each) => each.kind).join(', ')})`, kind);
  return motion;
}

type Output = Pendulum['Output'][number];

interface ImportPlan {
  readonly whole: Swing;
  readonly motion: SwingMotion;
  readonly file: PhysicsFile;
  readonly chosen: Pendulum;
  readonly drives: ReadonlyMap<Output, string>;
}

/** Chooses the group, and pairs its outputs with the parameters of the swing that they will drive. */
export function planImport(swing: Swing, json: unknown, options: ImportOptions): ImportPlan {
  checkObject('options', options);
  const { group, kind } = options as ImportOptions;
  const whole = defineSwing(swing);
  const motion = motionOf(whole, kind);
  const file = readPhysics3(json);
  const { pendulums, names } = file;
  const isOurs = ({ Destination }: Output) => motion.parameters.includes(Destination.Id);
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
  const drives = new Map<Output, string>(
    angles.some(isOurs)
      ? angles.filter(isOurs).map((output) => [output, output.Destination.Id])
      : motion.parameters.flatMap((parameter, i) => (angles[i] ? [[angles[i], parameter] as const] : [])),
  );
  return { whole, motion, file, chosen, drives };
}

/** The swing with a group of a parsed physics3.json in place of a generated pendulum. Its outputs drive the segments in order. */
export function importPendulum(swing: Swing, json: unknown, options: ImportOptions = {}): Swing {
  const { whole, motion, file, chosen, drives } = planImport(swing, json, options);
  const pendulum: Pendulum = {
    ...chosen,
    Id: pendulumOf(whole, { ...motion, pendulum: undefined }).Id,
    Input: chosen.Input.map((input) => ({ ...input, Source: { ...input.Source, Id: standardId(input.Source.Id) } })),
    Output: [...drives].map(([output, Id]) => ({ ...output, Destination: { ...output.Destination, Id } })),
    // Mobility applies once a step, so it is restated for our rate.
    Vertices: chosen.Vertices.map((vertex) => ({
      ...vertex,
      Mobility: Math.min(1, vertex.Mobility) ** ((file.fps || PENDULUM_FPS) / PENDULUM_FPS),
    })),
  };
  const motions = whole.motions.map((each) => (each === motion ? { ...each, pendulum } : each));
  return defineSwing({ ...whole, physics_enabled: true, motions });
}
