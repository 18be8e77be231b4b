import * as z from 'zod/mini';
import { en } from 'zod/v4/locales';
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

const MOST_ISSUES = 5;

export const whole = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));

/** A number that may have been written as a string. */
export const numeric = <T extends z.ZodMiniType<number, number>>(schema: T) =>
  z.pipe(
    z.transform((value) => (typeof value === 'string' && value.trim() ? Number(value) : value) as number),
    schema,
  );

/** The value in the schema's shape, or an error that names the file and the fields. `key` is where the value is. */
export function shaped<T>(file: string, schema: z.ZodMiniType<T>, value: unknown, key?: string): T {
  const result = z.safeParse(schema, value, { error: en().localeError });
  if (result.success) return result.data;
  const issues = result.error.issues.map((issue) => ({ ...issue, path: key ? [key, ...issue.path] : issue.path }));
  const lines = z.prettifyError({ issues: issues.slice(0, MOST_ISSUES) });
  throw fault(file, `is not valid: ${lines.replace(/\s+→/g, '').replace(/^✖ /, '').replaceAll('\n✖', ';')}`);
}
