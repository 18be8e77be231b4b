import { check, checkNumber, checkObject, checkOneOf } from '../../check';

/** Checks the value found at the path `at`, and returns a copy of it. */
export type Reader<T = unknown> = (at: string, value: unknown) => T;

/** Runs one check. It either lets a fault be thrown, or notes the fault and returns nothing so that reading goes on. */
export type Attempt = <T>(read: () => T) => T | undefined;

export type Fields = Record<string, unknown>;

/** No coordinate lies further from the origin, in art units. */
export const FURTHEST = 1000;

export const number =
  (least = -FURTHEST, most = FURTHEST): Reader<number> =>
  (at, value) => {
    checkNumber(at, value);
    check(value >= least && value <= most, at, `from ${least} to ${most}`, value);
    return value;
  };

export const oneOf =
  (allowed: readonly unknown[]): Reader =>
  (at, value) => {
    checkOneOf(at, value, allowed);
    return value;
  };

export const flag = oneOf([true, false]);

/** An object. Keys that are not named are left out, and so is an optional field that is null. */
export const object =
  (attempt: Attempt, required: Record<string, Reader>, optional: Record<string, Reader> = {}): Reader<Fields> =>
  (at, value) => {
    checkObject(at, value);
    const copy: Fields = {};
    for (const [key, read] of Object.entries({ ...required, ...optional })) {
      const field = (value as Fields)[key];
      if (key in required || field != null) copy[key] = attempt(() => read(`${at}.${key}`, field));
    }
    return copy;
  };

export const array =
  <T>(attempt: Attempt, least: number, most: number, read: Reader<T>): Reader<(T | undefined)[]> =>
  (at, value) => {
    check(Array.isArray(value), at, 'an array', value);
    const allowed = least < most ? `from ${least} to ${most}` : `${most}`;
    check(value.length >= least && value.length <= most, `${at}.length`, allowed, value.length);
    return Array.from(value, (item, i) => attempt(() => read(`${at}[${i}]`, item)));
  };

export const point = (attempt: Attempt) => object(attempt, { x: number(), y: number() });

const NUMBERS_PER_COMMAND: Record<string, number> = { M: 2, L: 2, Q: 4, C: 6 };

/** Takes numbers however an editor wrote them (`1e-3`, `.5.5`, `1-2`), and writes them out plainly. */
export const pathData =
  (longest: number): Reader<string> =>
  (at, value) => {
    check(
      typeof value === 'string' && value.length <= longest,
      at,
      `path data of at most ${longest} characters`,
      value,
    );
    check(/^\s*M/.test(value), at, 'path data that starts with M', value);
    const commands = value.trim().split(/(?=[a-df-z])/i);
    const plain = commands
      .map((command) => {
        const letter = command.charAt(0).replace('z', 'Z');
        const absolute =
          'path data with only the absolute commands M, L, Q, C and Z (statepet import converts any SVG)';
        check('MLQCZ'.includes(letter), at, absolute, command);
        const tokens = command.slice(1).match(/[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?|[^\s,]/gi) ?? [];
        const each = NUMBERS_PER_COMMAND[letter];
        const whole = each ? tokens.length > 0 && tokens.length % each === 0 : tokens.length === 0;
        check(whole, at, `path data with ${each ?? 'no'} numbers for each ${letter}`, command);
        check(
          tokens.every((token) => Math.abs(+token) <= FURTHEST),
          at,
          `path data with numbers from -${FURTHEST} to ${FURTHEST}`,
          command,
        );
        return letter + tokens.map((token) => Math.round(+token * 1000) / 1000).join(' ');
      })
      .join('');
    // What is returned must load again, from a recording or a saved file.
    check(plain.length <= longest, at, `at most ${longest} characters with its numbers written in full`, value);
    return plain;
  };
