import * as z from 'zod/mini';
import type { SpriteArt } from '../../render/sprite/art';
import { type Folder, fault } from './files';
import type { ImageFile } from './image';

/** A manifest that has been parsed as JSON. */
export interface Source {
  readonly file: string;
  readonly text: string;
  readonly json: Record<string, unknown>;
  readonly folder: Folder;
  /** Lets the reading go on past a bad image, so that all of them can be listed. */
  readonly onError?: (error: Error) => void;
}

/** A pack whose images have been found and measured. */
export interface Reading {
  readonly art: SpriteArt;
  /** By their names in the art, with the palette filled in. */
  readonly images: ReadonlyMap<string, ImageFile>;
  readonly warnings: readonly string[];
}

export const whole = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));

/** A number that may have been written as a string. */
export const numeric = <T extends z.ZodMiniType<number, number>>(schema: T) =>
  z.pipe(
    z.transform((value) => (typeof value === 'string' && value.trim() ? Number(value) : value) as number),
    schema,
  );

const NOUNS: Record<string, string> = { int: 'whole number', tuple: 'array', record: 'object' };

function explain(issue: z.core.$ZodRawIssue): string {
  const counted = issue.origin === 'array' ? ' items' : issue.origin === 'string' ? ' characters' : '';
  if (issue.input === undefined) return 'is missing';
  if (issue.code === 'invalid_type') return `must be of type ${NOUNS[issue.expected] ?? issue.expected}`;
  if (issue.code === 'invalid_value') {
    const got = typeof issue.input === 'object' ? '' : `; got ${JSON.stringify(issue.input)}`;
    return `must be ${issue.values.length > 1 ? 'one of ' : ''}${issue.values.join(', ')}${got}`;
  }
  if (issue.code === 'too_small')
    return `must ${counted ? 'have' : 'be'} ${issue.inclusive === false ? 'over' : 'at least'} ${issue.minimum}${counted}`;
  if (issue.code === 'too_big') return `must ${counted ? 'have' : 'be'} at most ${issue.maximum}${counted}`;
  if (issue.code === 'invalid_format') return `must match ${issue.pattern}`;
  if (issue.code === 'invalid_key') return 'is not an allowed name';
  return 'is not valid';
}

/** The value in the schema's shape, or an error that names the file and the field. */
export function shaped<T>(file: string, schema: z.ZodMiniType<T>, value: unknown, at: string[] = []): T {
  const result = z.safeParse(schema, value, { error: explain });
  if (result.success) return result.data;
  const { path, message } = result.error.issues[0] as z.core.$ZodIssue;
  throw fault(file, `is not valid: ${[...at, ...path].join('.')} ${message}`);
}
