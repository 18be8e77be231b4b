import { check, checkObject, reader, where } from '../../check';
import type { Colors } from '../../ports/character';
import { COLOR_NAMES } from './color-names';

const MOST_COLORS = 64;

const NAME = /^[A-Za-z][\w-]{0,39}$/;

/** Safe in markup, in a CSS custom property's name and as an object's key. */
export const isSafeName = (name: unknown): name is string =>
  typeof name === 'string' && NAME.test(name) && !(name in {});

export const SAFE_NAME = 'a letter, then up to 39 letters, digits, - or _, and no key of Object.prototype';

export const safeName = reader({ type: 'string', pattern: NAME.source }, where<string>(SAFE_NAME, isSafeName));

/** Hex, a keyword, or a colour function of plain numbers. Nothing in these can fetch, or end an attribute or a rule. */
const COLOR =
  /^(#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})|[a-z]{3,24}|(rgba?|hsla?|hwb|(ok)?l(ab|ch)|color)\([\w .,%/+-]{1,80}\))$/i;

export const A_COLOR = 'a CSS colour such as #fa8, teal or rgb(0 0 0)';

/** Whether a value is a word that names no colour, or a colour function with fewer than three channels. */
export const isMisspelt = (color: unknown): boolean =>
  typeof color === 'string' &&
  COLOR.test(color) &&
  (/^[a-z]+$/i.test(color)
    ? !COLOR_NAMES.includes(color.toLowerCase())
    : color.endsWith(')') && (color.match(/[\d.]+|none/g) ?? []).length < 3);

/**
 * Throws unless `value` maps safe names to safe CSS colours. A `stored` one may be misspelt, since a file that opened
 * once must open again; its reader says so.
 */
export function checkColors(name: string, value: unknown, stored = false): asserts value is Colors {
  checkObject(name, value);
  const entries = Object.entries(value);
  check(entries.length <= MOST_COLORS, name, `at most ${MOST_COLORS} colours`, entries.length);
  for (const [key, color] of entries) {
    check(isSafeName(key), `each name in ${name}`, SAFE_NAME, key);
    const isColor = typeof color === 'string' && COLOR.test(color) && (stored || !isMisspelt(color));
    check(isColor, `${name}.${key}`, A_COLOR, color);
  }
}
