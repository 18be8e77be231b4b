import { check, checkObject, checkOneOf } from '../../check';

/** Checks the value found at the path `at`, and returns a frozen copy. */
export type Reader = (value: unknown, at: string) => unknown;

export const range =
  (least: number, most: number): Reader =>
  (value, at) => {
    check(typeof value === 'number' && value >= least && value <= most, at, `a number from ${least} to ${most}`, value);
    return value;
  };

export const oneOf =
  (allowed: readonly unknown[]): Reader =>
  (value, at) => {
    checkOneOf(at, value, allowed);
    return value;
  };

export const where =
  (allowed: string, test: (value: never) => unknown, read: Reader = (value) => value): Reader =>
  (value, at) => {
    const copy = read(value, at);
    check(test(copy as never), at, allowed, value);
    return copy;
  };

export const orNull =
  (read: Reader): Reader =>
  (value, at) =>
    value === null ? value : read(value, at);

/** An array. Given several readers, each reads the item in its own place. */
export const list =
  (least: number, most: number, ...readers: Reader[]): Reader =>
  (value, at) => {
    const allowed = `an array of ${least < most ? `${least} to ` : ''}${most} items`;
    check(Array.isArray(value) && value.length >= least && value.length <= most, at, allowed, value);
    return Object.freeze(Array.from(value, (item, i) => readers[i % readers.length]?.(item, `${at}[${i}]`)));
  };

/** An object, of which the first `required` fields must be there. Keys that it does not name are left out. */
export const fields =
  (required: number, readers: Record<string, Reader>): Reader =>
  (value, at) => {
    checkObject(at, value);
    const entries = Object.entries(readers).flatMap(([key, read], i) => {
      const field = (value as Record<string, unknown>)[key];
      return field === undefined && i >= required ? [] : [[key, read(field, `${at}.${key}`)]];
    });
    return Object.freeze(Object.fromEntries(entries));
  };
