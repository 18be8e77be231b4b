import { check, checkObject } from '../../check';
import { MOST_WEIGHTED, WEIGHTS_ACROSS } from './limits';
import { type Attempt, array, number, object, point, type Reader } from './readers';

const ROW = new RegExp(`^([\\da-f]{2}){1,${WEIGHTS_ACROSS}}$`);

function weights(attempt: Attempt): Reader {
  const rows: Reader = (at, value) => {
    const row: Reader = (where, text) => {
      const isRow = typeof text === 'string' && ROW.test(text) && text.length === (value as string[])[0]?.length;
      check(isRow, where, `1 to ${WEIGHTS_ACROSS} pairs of hex digits, as many as in the first row`, text);
      return text;
    };
    return array(attempt, 1, WEIGHTS_ACROSS, row)(at, value);
  };
  return object(attempt, { x: number(), y: number(), rows });
}

/** `joint` reads the id of one of the character's joints. */
export function skinReader(attempt: Attempt, joint: Reader): Reader {
  const byJoint: Reader = (at, value) => {
    checkObject(at, value);
    const ids = Object.keys(value);
    check(ids.length <= MOST_WEIGHTED, at, `for at most ${MOST_WEIGHTED} joints`, ids.length);
    for (const id of ids) joint(`each key of ${at}`, id);
    return object(attempt, Object.fromEntries(ids.map((id) => [id, weights(attempt)])))(at, value);
  };
  return object(attempt, { weights: byJoint }, { face: weights(attempt) });
}

/** The fields that version 3 adds to a joint. */
export function boneReaders(attempt: Attempt): Record<string, Reader> {
  const turn: Reader = (at, value) => {
    const [least = 0, most = 0] = array(attempt, 2, 2, number(-360, 360))(at, value);
    check(least <= 0 && most >= 0, at, 'a turn of 0 or less, and then one of 0 or more', `${least}, ${most}`);
    return [least, most];
  };
  return { turn, tip: point(attempt), sureness: number(0, 1) };
}
