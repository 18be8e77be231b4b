import { check, checkObject, checkOneOf } from '../../check';

const LONGEST_NAME = 128;

/** Reads the fields of an object that is not yet checked. Errors name the path to the field. */
export function fieldsOf(path: string, value: unknown) {
  checkObject(path, value);
  const raw = value as Readonly<Record<string, unknown>>;
  const has = (key: string): boolean => raw[key] !== undefined && raw[key] !== null;
  return {
    path,
    raw,
    has,
    number(key: string, [least, most]: readonly [number, number], fallback?: number): number {
      const field = raw[key] ?? fallback;
      const ok = typeof field === 'number' && field >= least && field <= most;
      check(ok, `${path}.${key}`, `a number from ${least} to ${most}`, field);
      return field;
    },
    oneOf<const T>(key: string, allowed: readonly T[], fallback?: T): T {
      const field = raw[key] ?? fallback;
      checkOneOf(`${path}.${key}`, field, allowed);
      return field;
    },
    name: (key: string): string => readName(`${path}.${key}`, raw[key]),
    list: <T>(key: string, limits: readonly [number, number], read: (path: string, item: unknown) => T): T[] =>
      readList(`${path}.${key}`, raw[key] ?? (limits[0] ? undefined : []), limits, read),
  };
}

export type Fields = ReturnType<typeof fieldsOf>;

export function readList<T>(
  path: string,
  value: unknown,
  [least, most]: readonly [number, number],
  read: (path: string, item: unknown) => T,
): T[] {
  check(Array.isArray(value), path, 'an array', value);
  check(value.length >= least && value.length <= most, `${path}.length`, `from ${least} to ${most}`, value.length);
  return Array.from(value, (item, i) => read(`${path}[${i}]`, item));
}

/** Names become keys of plain objects, so those that every object has are refused. */
export function readName(path: string, value: unknown): string {
  const ok = typeof value === 'string' && /^\P{Cc}+$/u.test(value) && value.length <= LONGEST_NAME;
  check(ok, path, `a name of 1 to ${LONGEST_NAME} printable characters`, value);
  check(!(value in {}), path, 'a name that JavaScript objects do not reserve', value);
  return value;
}

export function checkDistinct(path: string, values: readonly string[]): void {
  const repeated = values.find((value, i) => values.indexOf(value) !== i);
  check(repeated === undefined, path, 'free of repeats', repeated);
}
