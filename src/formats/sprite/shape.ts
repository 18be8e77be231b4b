import * as z from 'zod/mini';
import type { SpriteArt } from '../../render/sprite/art';
import { causeOf } from '../cause';
import { parseBy } from '../schema-error';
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

/** The value in the schema's shape, or an error that names the file and the field. `key` is where the value is. */
export function shaped<T>(file: string, schema: z.ZodMiniType<T>, value: unknown, key = 'manifest'): T {
  try {
    return parseBy(schema, key, value);
  } catch (error) {
    throw fault(file, `is not valid: ${causeOf(error)}`);
  }
}
