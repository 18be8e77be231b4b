import { causeOf } from '../cause';
import { misspeltIn } from '../spelling';
import { readCharacter } from './define';
import { richPaintReaders } from './paint';
import { type Attempt, type Fields, pathData } from './readers';
import { boneReaders } from './skin';

/** A version ignores the keys that it does not know, so a field of a later one would be lost without a word. */
function laterFields(data: Fields, attempt: Attempt): string[] {
  const within = (at: string, value: unknown, keys: string[]) =>
    keys.filter((key) => (value as Fields | null)?.[key] != null).map((key) => `${at}.${key}`);
  const withinEach = (key: string, keys: string[]) =>
    Array.isArray(data[key]) ? data[key].flatMap((item, i) => within(`character.${key}[${i}]`, item, keys)) : [];
  const added = {
    2: [
      ...within('character', data, ['mirror', 'poses']),
      ...within('character.face', data.face, ['own']),
      ...withinEach('joints', ['slide']),
      ...withinEach('parts', Object.keys(richPaintReaders(attempt, pathData(0)))),
    ],
    3: [
      ...within('character', data, ['skin', 'corner', 'lineWidth', 'shadow', 'drawings']),
      ...withinEach('joints', Object.keys(boneReaders(attempt))),
    ],
  };
  return Object.entries(added)
    .filter(([since]) => Number(since) > Number(data.version))
    .flatMap(([since, fields]) =>
      fields.map((at) => `${at} is ignored in version ${data.version}; set character.version to ${since}`),
    );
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
  const character = attempt(() => readCharacter(data, attempt));
  faults.push(...misspeltIn('character', character));
  const version = (data as Fields | null)?.version;
  return version === 1 || version === 2 ? [...faults, ...laterFields(data as Fields, attempt)] : faults;
}
