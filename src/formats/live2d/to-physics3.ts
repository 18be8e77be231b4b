import { checkObject, list } from '../../check';
import { checkDistinct, readName } from '../../engine/swing/fields';
import { PENDULUM_FPS, pendulumOf, suffixOf } from '../../engine/swing/pendulum';
import { readSwing } from '../../engine/swing/spec';
import type { Pendulum, SwingSpec } from '../../ports/swing';

interface Vector {
  readonly X: number;
  readonly Y: number;
}

/** The contents of a physics3.json. */
export interface Physics3 {
  readonly Version: 3;
  readonly Meta: {
    readonly PhysicsSettingCount: number;
    readonly TotalInputCount: number;
    readonly TotalOutputCount: number;
    readonly VertexCount: number;
    readonly Fps: number;
    readonly EffectiveForces: { readonly Gravity: Vector; readonly Wind: Vector };
    readonly PhysicsDictionary: readonly { readonly Id: string; readonly Name: string }[];
  };
  readonly PhysicsSettings: readonly (Omit<Pendulum, 'Vertices'> & {
    readonly Vertices: readonly (Pendulum['Vertices'][number] & { readonly Position: Vector })[];
  })[];
}

const MOST_SWINGS = 512;
const MOST_PARAMETERS = 4096;

function placed(vertices: Pendulum['Vertices']) {
  let depth = 0;
  return vertices.map((vertex, i) => {
    if (i) depth += vertex.Radius;
    return { Position: { X: 0, Y: depth }, ...vertex };
  });
}

/**
 * The swings' pendulums as a physics3.json, ready for `JSON.stringify`. Give the ids of the model's `parameters` to
 * leave out the inputs that it lacks, and with them any group that has no input left.
 */
export function toPhysics3(
  swings: readonly SwingSpec[] = [],
  options: { parameters?: readonly string[] } = {},
): Physics3 {
  checkObject('options', options);
  const model = options.parameters && list(0, MOST_PARAMETERS, readName)('options.parameters', options.parameters);
  const groups = list(
    0,
    MOST_SWINGS,
    readSwing,
  )('swings', swings)
    .filter((swing) => swing.physics_enabled)
    .flatMap((swing) =>
      swing.motions.map((motion) => {
        const pendulum = pendulumOf(swing, motion);
        const Input = pendulum.Input.filter(({ Source }) => model?.includes(Source.Id) ?? true);
        const Name = swing.name ? swing.name + suffixOf(motion.kind, swing.motions.length) : pendulum.Id;
        return { Name, setting: { ...pendulum, Input, Vertices: placed(pendulum.Vertices) } };
      }),
    )
    .filter(({ setting }) => setting.Input.length > 0);
  const settings = groups.map(({ setting }) => setting);
  checkDistinct(
    'the group ids of swings',
    settings.map(({ Id }) => Id),
  );
  const count = (key: 'Input' | 'Output' | 'Vertices') =>
    settings.reduce((sum, setting) => sum + setting[key].length, 0);
  return {
    Version: 3,
    Meta: {
      PhysicsSettingCount: settings.length,
      TotalInputCount: count('Input'),
      TotalOutputCount: count('Output'),
      VertexCount: count('Vertices'),
      Fps: PENDULUM_FPS,
      EffectiveForces: { Gravity: { X: 0, Y: -1 }, Wind: { X: 0, Y: 0 } },
      PhysicsDictionary: groups.map(({ Name, setting }) => ({ Id: setting.Id, Name })),
    },
    PhysicsSettings: settings,
  };
}
