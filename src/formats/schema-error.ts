import { en } from 'zod/locales';
import type * as z from 'zod/mini';
import { toDotPath } from 'zod/v4/core';

/** Gives the value in the schema's shape. Otherwise it throws Zod's own words for the first fault, after its path. */
export function parseBy<T>(schema: z.ZodMiniType<T>, name: string, value: unknown): T {
  // The locale is passed for this call alone, since configuring Zod would change the app's own messages too.
  const { data, error } = schema.safeParse(value, { error: en().localeError });
  const [issue] = error?.issues ?? [];
  if (issue) throw new TypeError(`statepet: ${toDotPath([name, ...issue.path])}: ${issue.message}`);
  return data as T;
}
