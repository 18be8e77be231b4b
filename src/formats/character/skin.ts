import { check, checkObject, type Reader, reader, where } from '../../check';
import { MOST_WEIGHTED, WEIGHTS_ACROSS } from './limits';
import { type Attempt, array, number, object, point } from './readers';

const ROW = new RegExp(`^([\\da-f]{2}){1,${WEIGHTS_ACROSS}}$`);

function weights(attempt: Attempt): Reader {
  const isRow = (text: unknown) => typeof text === 'string' && ROW.test(text);
  const row = reader(
    { type: 'string', pattern: ROW.source },
    where<string>(`1 to ${WEIGHTS_ACROSS} pairs of hex digits`, isRow),
  );
  const areEven = (rows: readonly (string | undefined)[]) =>
    new Set(rows.flatMap((text) => text?.length ?? [])).size < 2;
  const rows = where('rows of one length', areEven, array(attempt, 1, WEIGHTS_ACROSS, row));
  return object(attempt, { x: number(), y: number(), rows });
}

/** `joint` reads the id of one of the character's joints. */
export function skinReader(attempt: Attempt, joint: Reader): Reader {
  const one = weights(attempt);
  const byJoint = reader(
    { type: 'object', additionalProperties: one.schema, maxProperties: MOST_WEIGHTED },
    (at, value) => {
      checkObject(at, value);
      const ids = Object.keys(value);
      check(ids.length <= MOST_WEIGHTED, at, `for at most ${MOST_WEIGHTED} joints`, ids.length);
      for (const id of ids) joint(`each key of ${at}`, id);
      return object(attempt, Object.fromEntries(ids.map((id) => [id, one])))(at, value);
    },
  );
  return object(attempt, { weights: byJoint }, { face: one });
}

/** The fields that version 3 adds to a joint. */
export function boneReaders(attempt: Attempt): Record<string, Reader> {
  const turn = where<readonly (number | undefined)[]>(
    'a turn of 0 or less, and then one of 0 or more',
    ([least = 0, most = 0]) => least <= 0 && most >= 0,
    array(attempt, 2, 2, number(-360, 360)),
  );
  return { turn, tip: point(attempt), sureness: number(0, 1), depth: number(-1, 1) };
}
