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
