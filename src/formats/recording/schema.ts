import * as z from 'zod/mini';
import { EMOTIONS } from '../../vocabulary';
import { FORMAT } from './recording';

const time = () => z.number().check(z.gte(0), z.lte(Number.MAX_SAFE_INTEGER));
const count = () => z.int().check(z.gte(0));
const sealed = () => z.nullish(z.object({ layout: z.string(), checksum: z.string(), data: z.string() }));

/** The frame of a recording, from which `schema/recording.schema.json` is made. Its commands and settings are checked as the pet's own methods check them. */
export const recordingSchema = () =>
  z.object({
    format: z.literal(FORMAT),
    version: z.literal([1, 2]),
    seed: z.number(),
    start: time(),
    end: time(),
    options: z.unknown(),
    assets: z.array(z.unknown()),
    inputs: z.array(z.unknown()),
    checkpoint: z.object({
      outline: z.object({
        inputs: z.array(z.unknown()),
        age: z.number().check(z.gte(0)),
        facing: z.enum(['left', 'right']),
        taps: count(),
        lastTap: z.nullable(z.enum(EMOTIONS)),
        run: count(),
      }),
      core: sealed(),
      looks: sealed(),
    }),
  });

/** A face is measured in eye radii, so anything larger is damage. */
const measure = () => z.number().check(z.gte(-1000), z.lte(1000));

const numbers = <Key extends string>(...keys: Key[]) =>
  z.object(Object.fromEntries(keys.map((key) => [key, measure()])) as Record<Key, z.ZodMiniNumber>);

export function faceSchema() {
  const eye = numbers('dx', 'dy', 'len', 'width', 'angle', 'bend', 'brow', 'browAngle', 'cross', 'star');
  return z.object({
    name: z.string(),
    eyes: z.record(z.string(), z.tuple([eye, eye])),
    size: numbers('ofWidth', 'least', 'most'),
    compensates: z.boolean(),
    spread: measure(),
    widen: measure(),
    glint: z.boolean(),
    lineWeight: measure(),
    nose: z.nullable(z.string().check(z.maxLength(10_000), z.regex(/^[MLQCZ\d\s.,e+-]*$/))),
    mouth: z.nullable(numbers('y', 'widen', 'thinning')),
  });
}
