import type { Pendulum, Swing, SwingKind, SwingMotion } from '../../ports/swing';

/** The rate for which a pendulum's mobility is given, in steps a second. */
export const PENDULUM_FPS = 60;

/** A rigid pendulum ignores movement along its own length, so Y goes in as a sideways push. */
const INPUTS: Record<SwingKind, Record<string, number>> = {
  lateral: { AngleX: 60, AngleZ: 60, BodyAngleX: 40, BodyAngleZ: 40 },
  vertical: { AngleY: 60, BodyAngleY: 40, AngleZ: 20 },
};

/** What tells a direction's names from the other's. */
export const suffixOf = (kind: SwingKind, directions: number): string =>
  directions < 2 ? '' : kind === 'lateral' ? '_X' : '_Y';

const within = (limit: number) => ({ Minimum: -limit, Default: 0, Maximum: limit });

/** The pendulum that drives one direction: the edited one, or else one generated from its figures. */
export function pendulumOf(swing: Swing, { kind, parameters, physics, pendulum }: SwingMotion): Pendulum {
  return (
    pendulum ?? {
      Id: `PhysicsSwing_${swing.id}${suffixOf(kind, swing.motions.length)}`,
      Input: Object.entries(INPUTS[kind]).map(([name, Weight]) => ({
        Source: { Target: 'Parameter', Id: `Param${name}` },
        Weight,
        Type: name.endsWith('Z') ? 'Angle' : 'X',
        Reflect: false,
      })),
      Output: parameters.map((Id, i) => ({
        Destination: { Target: 'Parameter', Id },
        VertexIndex: i + 1,
        Scale: physics.output_scale,
        Weight: 100,
        Type: 'Angle',
        Reflect: false,
      })),
      Vertices: [
        { Mobility: 1, Delay: 1, Acceleration: 1, Radius: 0 },
        ...parameters.map(() => ({
          Mobility: physics.mobility,
          Delay: physics.delay,
          Acceleration: physics.acceleration,
          Radius: physics.length / parameters.length,
        })),
      ],
      Normalization: { Position: within(10), Angle: within(30) },
    }
  );
}
