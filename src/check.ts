/** The start of some text, in quotes and safe to print in a terminal. */
export const quote = (text: string, length: number): string =>
  JSON.stringify(text.slice(0, length)).replace(/\p{Cc}/gu, '\ufffd');

const show = (value: unknown): string =>
  typeof value === 'string'
    ? quote(value, 60)
    : Object(value) === value
      ? `${Array.isArray(value) ? 'an array' : typeof value === 'function' ? 'a function' : 'an object'}`
      : String(value);

/** Throws an error that names the argument, what is allowed, and what was given. */
export function check(ok: unknown, name: string, allowed: string, value: unknown): asserts ok {
  if (!ok) throw new TypeError(`statepet: ${name} must be ${allowed}; got ${show(value)}`);
}

export function checkOneOf<T>(name: string, value: unknown, allowed: readonly T[]): asserts value is T {
  check(allowed.includes(value as T), name, `one of ${allowed.map(String).join(', ')}`, value);
}

export function checkNumber(name: string, value: unknown, least = -Infinity): asserts value is number {
  const allowed = `a finite number${least > -Infinity ? ` of at least ${least}` : ''}`;
  check(Number.isFinite(value) && (value as number) >= least, name, allowed, value);
}

export function checkBoolean(name: string, value: unknown): asserts value is boolean {
  checkOneOf(name, value, [true, false]);
}

export function checkObject(name: string, value: unknown): asserts value is object {
  check(value && typeof value === 'object' && !Array.isArray(value), name, 'an object', value);
}

/**
 * Checks the value found at the path `at`, and returns what is to be kept: the value, or a frozen copy.
 * Readers are put together to describe a format, and `schema` is the same description as JSON Schema.
 */
export interface Reader<T = unknown> {
  (at: string, value: unknown): T;
  readonly schema?: object;
}

export type Readers = Readonly<Record<string, Reader>>;
type Fields<R extends Readers> = { readonly [Key in keyof R]: ReturnType<R[Key]> };

export const reader = <T>(schema: object | undefined, read: Reader<T>): Reader<T> => Object.assign(read, { schema });

export const mapValues = <A, B>(object: Readonly<Record<string, A>>, to: (value: A, key: string) => B) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, to(value, key)]));

/** A finite number, with no limit, a lower one, or both. */
export const range = (minimum?: number, maximum?: number): Reader<number> =>
  reader({ type: 'number', minimum, maximum }, (at, value) => {
    if (maximum === undefined) checkNumber(at, value, minimum);
    else {
      const fits = typeof value === 'number' && value >= (minimum as number) && value <= maximum;
      check(fits, at, `a number from ${minimum} to ${maximum}`, value);
    }
    return value;
  });

export const oneOf = <const T>(allowed: readonly T[]): Reader<T> =>
  reader({ enum: allowed }, (at, value) => {
    checkOneOf(at, value, allowed);
    return value;
  });

export const flag = oneOf([true, false]);

export const text = reader({ type: 'string' }, (at, value): string => {
  check(typeof value === 'string', at, 'a string', value);
  return value;
});

/** What `read` gives, if it also passes a test. `allowed` says in words what does. */
export const where = <T>(allowed: string, test: (value: T) => unknown, read?: Reader<T>): Reader<T> =>
  reader(read?.schema, (at, value) => {
    const kept = read ? read(at, value) : (value as T);
    check(test(kept), at, allowed, value);
    return kept;
  });

export const orNull = <T>(read: Reader<T>): Reader<T | null> =>
  reader({ anyOf: [read.schema ?? {}, { type: 'null' }] }, (at, value) => (value === null ? null : read(at, value)));

export const list = <T>(minItems: number, maxItems: number, read: Reader<T>): Reader<readonly T[]> =>
  reader({ type: 'array', items: read.schema, minItems, maxItems }, (at, value) => {
    check(Array.isArray(value), at, 'an array', value);
    const fits = value.length >= minItems && value.length <= maxItems;
    check(fits, `${at}.length`, minItems < maxItems ? `from ${minItems} to ${maxItems}` : `${maxItems}`, value.length);
    return Object.freeze(Array.from(value, (item, i) => read(`${at}[${i}]`, item)));
  });

/** An object. Keys that are not named are left out of the copy, and so are fields that come out undefined. */
export function record<R extends Readers, O extends Readers = Record<never, Reader>>(required: R, optional?: O) {
  const readers: Readers = { ...required, ...optional };
  const properties = mapValues(readers, ({ schema = {} }) => schema);
  return reader({ type: 'object', properties, required: Object.keys(required) }, (at, value) => {
    checkObject(at, value);
    const copy: Record<string, unknown> = {};
    for (const [key, read] of Object.entries(readers)) {
      const field = (value as Record<string, unknown>)[key];
      const kept = field === undefined && !(key in required) ? field : read(`${at}.${key}`, field);
      if (kept !== undefined) copy[key] = kept;
    }
    return Object.freeze(copy) as Fields<R> & Partial<Fields<O>>;
  });
}
