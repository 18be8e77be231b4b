import { check, mapValues, orNull, type Reader, type Readers, reader, record, text, where } from '../../check';

const LONGEST_NAME = 128;

/** An object in a swing or a physics file, where an optional field that is null counts as left out. */
export function fields<R extends Readers, O extends Readers>(required: R, optional: O) {
  const lenient = (read: Reader) => reader(orNull(read).schema, (at, value) => orNull(read)(at, value) ?? undefined);
  return record(required, mapValues(optional, lenient) as O);
}

/** Names become keys of plain objects, so those that every object has are refused. */
export const readName = where<string>(
  'a name that JavaScript objects do not reserve',
  (name) => !(name in {}),
  where(
    `a name of 1 to ${LONGEST_NAME} printable characters`,
    (name) => /^\P{Cc}+$/u.test(name) && name.length <= LONGEST_NAME,
    text,
  ),
);

export function checkDistinct(path: string, values: readonly string[]): void {
  const repeated = values.find((value, i) => values.indexOf(value) !== i);
  check(repeated === undefined, path, 'free of repeats', repeated);
}
