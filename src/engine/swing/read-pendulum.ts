import { check } from '../../check';
import type { ParameterRanges, Pendulum } from '../../ports/swing';
import { type Fields, fieldsOf, readName } from './fields';

/** Far beyond any real file, and small enough that no product of them overflows. */
const ANY = [-1e6, 1e6] as const;
const UNSIGNED = [0, 1e6] as const;
const COUNT = [0, 256] as const;
const MOST_RANGES = 4096;

const channel = (fields: Fields) => ({
  Weight: fields.number('Weight', ANY),
  Type: fields.oneOf('Type', ['X', 'Y', 'Angle']),
  Reflect: fields.oneOf('Reflect', [true, false], false),
});

const parameter = ({ path, raw }: Fields, key: string) =>
  ({ Target: 'Parameter', Id: fieldsOf(`${path}.${key}`, raw[key]).name('Id') }) as const;

function normalization({ path, raw }: Fields, key: string) {
  const { number } = fieldsOf(`${path}.${key}`, raw[key]);
  const ends = [number('Minimum', ANY), number('Maximum', ANY)];
  return { Minimum: Math.min(...ends), Default: number('Default', ANY, 0), Maximum: Math.max(...ends) };
}

/** A checked copy of one physics setting. Outputs from a vertex that it lacks are dropped, as Cubism skips them. */
export function readPendulum(path: string, value: unknown): Pendulum {
  const fields = fieldsOf(path, value);
  const each = <T>(key: string, limits: readonly [number, number], read: (item: Fields) => T): T[] =>
    fields.list(key, limits, (at, item) => read(fieldsOf(at, item)));
  const Vertices = each('Vertices', [1, COUNT[1]], ({ number }) => ({
    Mobility: number('Mobility', UNSIGNED),
    Delay: number('Delay', UNSIGNED),
    Acceleration: number('Acceleration', ANY),
    Radius: number('Radius', UNSIGNED),
  }));
  const scales = fieldsOf(`${path}.Normalization`, fields.raw.Normalization);
  return {
    Id: fields.name('Id'),
    Input: each('Input', COUNT, (input) => ({ Source: parameter(input, 'Source'), ...channel(input) })),
    Output: each('Output', COUNT, (output) => ({
      Destination: parameter(output, 'Destination'),
      VertexIndex: Math.trunc(output.number('VertexIndex', ANY)),
      Scale: output.number('Scale', ANY),
      ...channel(output),
    })).filter(({ VertexIndex }) => VertexIndex > 0 && VertexIndex < Vertices.length),
    Vertices,
    Normalization: { Position: normalization(scales, 'Position'), Angle: normalization(scales, 'Angle') },
  };
}

export function readRanges(path: string, value: unknown): ParameterRanges {
  const entries = Object.entries(fieldsOf(path, value).raw);
  check(entries.length <= MOST_RANGES, path, `at most ${MOST_RANGES} ranges`, entries.length);
  return Object.fromEntries(
    entries.map(([name, range]) => {
      const { number } = fieldsOf(`${path}.${readName(`a key of ${path}`, name)}`, range);
      const min = number('min', ANY);
      const max = number('max', [min, ANY[1]]);
      return [name, { min, max, default: number('default', [min, max]) }];
    }),
  );
}
