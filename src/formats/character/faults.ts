import { causeOf } from '../cause';
import { readCharacter } from './define';
import { richPaintReaders } from './paint';
import { type Attempt, type Fields, pathData } from './readers';

/** Version 1 ignores the keys that it does not know, so a field of version 2 would be lost without a word. */
function laterFields(data: Fields, attempt: Attempt): string[] {
  const within = (at: string, value: unknown, keys: string[]) =>
    keys.filter((key) => (value as Fields | null)?.[key] != null).map((key) => `${at}.${key}`);
  const withinEach = (key: string, keys: string[]) =>
    Array.isArray(data[key]) ? data[key].flatMap((item, i) => within(`character.${key}[${i}]`, item, keys)) : [];
  return [
    ...within('character', data, ['mirror', 'poses']),
    ...within('character.face', data.face, ['own']),
    ...withinEach('joints', ['slide']),
    ...withinEach('parts', Object.keys(richPaintReaders(attempt, pathData(0)))),
  ];
}

/** Every fault of a character, each with the path to its field. With none, `defineCharacter` takes it whole. */
export function listCharacterFaults(data: unknown): string[] {
  const faults: string[] = [];
  const attempt: Attempt = (read) => {
    try {
      return read();
    } catch (error) {
      faults.push(causeOf(error));
    }
  };
  attempt(() => readCharacter(data, attempt));
  const ignored = (data as Fields | null)?.version === 1 ? laterFields(data as Fields, attempt) : [];
  return [...faults, ...ignored.map((at) => `${at} is ignored in version 1; set character.version to 2`)];
}
