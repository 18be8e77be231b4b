import { causeOf } from './cause';
import { encodingOf } from './encoding';

const LARGEST_FILE = 8 * 2 ** 20;
const DEEPEST = 64;

const isTooDeep = (value: unknown, depth = 0): boolean =>
  typeof value === 'object' &&
  !!value &&
  (depth >= DEEPEST || Object.values(value).some((item) => isTooDeep(item, depth + 1)));

export function checkFileSize(name: string, size: number): void {
  if (size > LARGEST_FILE) throw new Error(`statepet: ${name} is over the limit of ${LARGEST_FILE / 2 ** 20} MB`);
}

/** Parses JSON that was saved as UTF-8, or as UTF-16 with a byte order mark. */
export function parseJsonFile(name: string, bytes: Uint8Array): { text: string; json: unknown } {
  checkFileSize(name, bytes.length);
  let text: string;
  let json: unknown;
  try {
    text = new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
    json = JSON.parse(text);
  } catch (error) {
    throw new Error(`statepet: ${name} is not JSON: ${causeOf(error)}`);
  }
  if (isTooDeep(json)) throw new Error(`statepet: ${name} is nested more than ${DEEPEST} levels deep`);
  return { text, json };
}
