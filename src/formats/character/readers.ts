import { check, list, mapValues, type Reader, type Readers, range, reader, record } from '../../check';

/** Runs one check. It either lets a fault be thrown, or notes the fault and returns nothing so that reading goes on. */
export type Attempt = <T>(read: () => T) => T | undefined;

export type Fields = Record<string, unknown>;

/** No coordinate lies further from the origin, in art units. */
export const FURTHEST = 1000;

export const number = (least = -FURTHEST, most = FURTHEST): Reader<number> => range(least, most);

const attempted = <T>(attempt: Attempt, read: Reader<T>) =>
  reader(read.schema, (at, value) => attempt(() => read(at, value)));

/** An object whose fields are each attempted. An optional field that is null counts as left out. */
export function object(attempt: Attempt, required: Readers, optional: Readers = {}): Reader<Fields> {
  const unlessNull = (read: Reader) =>
    reader(read.schema, (at, value) => (value === null ? undefined : read(at, value)));
  return record(
    mapValues(required, (read) => attempted(attempt, read)),
    mapValues(optional, (read) => attempted(attempt, unlessNull(read))),
  );
}

/** An array whose items are each attempted. */
export const array = <T>(attempt: Attempt, least: number, most: number, read: Reader<T>) =>
  list(least, most, attempted(attempt, read));

export const point = (attempt: Attempt) => object(attempt, { x: number(), y: number() });

const NUMBERS_PER_COMMAND: Record<string, number> = { M: 2, L: 2, Q: 4, C: 6 };

/** Takes numbers however an editor wrote them (`1e-3`, `.5.5`, `1-2`), and writes them out plainly. */
export const pathData = (longest: number): Reader<string> =>
  reader({ type: 'string', maxLength: longest, pattern: '^\\s*M[MLQCZz\\deE.,+\\s-]*$' }, (at, value) => {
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
  });
