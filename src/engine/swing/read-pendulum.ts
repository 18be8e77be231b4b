import { check, checkObject, flag, list, mapValues, oneOf, range, reader, record } from '../../check';
import type { ParameterRanges, Pendulum } from '../../ports/swing';
import { fields, readName } from './fields';

/** Far beyond any real file, and small enough that no product of them overflows. */
const LARGEST = 1e6;
const MOST_ITEMS = 256;
const MOST_RANGES = 4096;

const amount = range(-LARGEST, LARGEST);
const unsigned = range(0, LARGEST);
const parameter = record({ Id: readName });
const channel = { Weight: amount, Type: oneOf(['X', 'Y', 'Angle']) };
const scale = fields({ Minimum: amount, Maximum: amount }, { Default: amount });
const vertex = record({ Mobility: unsigned, Delay: unsigned, Acceleration: amount, Radius: unsigned });
const input = fields({ Source: parameter, ...channel }, { Reflect: flag });
const output = fields({ Destination: parameter, VertexIndex: amount, Scale: amount, ...channel }, { Reflect: flag });

const setting = fields(
  { Vertices: list(1, MOST_ITEMS, vertex), Normalization: record({ Position: scale, Angle: scale }), Id: readName },
  { Input: list(0, MOST_ITEMS, input), Output: list(0, MOST_ITEMS, output) },
);

const inOrder = ({ Minimum, Default = 0, Maximum }: ReturnType<typeof scale>) => ({
  Minimum: Math.min(Minimum, Maximum),
  Default,
  Maximum: Math.max(Minimum, Maximum),
});

/** A checked copy of one physics setting. Outputs from a vertex that it lacks are dropped, as Cubism skips them. */
export const readPendulum = reader(setting.schema, (path, value): Pendulum => {
  const { Id, Input = [], Output = [], Vertices, Normalization } = setting(path, value);
  return {
    Id,
    Input: Input.map((one) => ({ ...one, Source: { Target: 'Parameter', ...one.Source }, Reflect: !!one.Reflect })),
    Output: Output.map((one) => ({
      ...one,
      Destination: { Target: 'Parameter' as const, ...one.Destination },
      VertexIndex: Math.trunc(one.VertexIndex),
      Reflect: !!one.Reflect,
    })).filter(({ VertexIndex }) => VertexIndex > 0 && VertexIndex < Vertices.length),
    Vertices,
    Normalization: { Position: inOrder(Normalization.Position), Angle: inOrder(Normalization.Angle) },
  };
});

const span = record({ min: amount, max: amount, default: amount });

export const readRanges = reader(
  { type: 'object', additionalProperties: span.schema },
  (path, value): ParameterRanges => {
    checkObject(path, value);
    const count = Object.keys(value).length;
    check(count <= MOST_RANGES, path, `at most ${MOST_RANGES} ranges`, count);
    return mapValues(value as Record<string, unknown>, (given, name) => {
      const at = `${path}.${readName(`a key of ${path}`, name)}`;
      const kept = span(at, given);
      range(kept.min, LARGEST)(`${at}.max`, kept.max);
      range(kept.min, kept.max)(`${at}.default`, kept.default);
      return kept;
    });
  },
);
