import { check, checkNumber, checkOneOf } from '../../../check';
import { CHARACTERS, FACES } from '../../../engine/built-ins';
import type { Character } from '../../../ports/character';
import type { Face } from '../../../ports/face';
import type { Rect } from '../../../ports/geometry';
import { isElement } from '../dom/options';
import type { PetValues } from '../framework/props';
import type { ViewValues } from '../framework/slot';

/** The properties of `<state-pet>`. Each but `colors`, `labels` and `renderer` is an attribute too. */
export interface ElementValues
  extends Omit<PetValues, 'character' | 'face'>,
    Omit<ViewValues, 'placement' | 'bounds' | 'container' | 'hidden'> {
  /** A character, the name of a built-in one, or the URL of a character file. */
  character?: Character | keyof typeof CHARACTERS | (string & {});
  face?: Face | keyof typeof FACES;
  /** The element to stand on, or its id. Without it the pet is inline. */
  perch?: Element | string;
  /** An element, its id, or a rectangle in the viewport. */
  bounds?: Element | Rect | string;
  /** What it is without `perch`. Default: `'inline'`. */
  placement?: 'inline' | 'avatar';
  /** What holds a perched pet's nodes, or its id. */
  container?: Element | string;
  /** The pet's accessible name. */
  label?: string;
}

export type Key = keyof ElementValues;

const word = (text: string) => text.trim().toLowerCase() || undefined;
const exact = (text: string) => text.trim() || undefined;
/** Text that is no number stays text, so that the error can quote it. */
const number = (text: string) => exact(text) && (Number.isNaN(Number(text)) ? text : Number(text));
/** Frameworks write `away="false"`, and do not mean true. */
const flag = (text: string) => word(text) !== 'false';

/** Any dot, slash or colon makes a URL of what would otherwise be the name of a built-in character. */
export const isUrl = (value: unknown): value is string => typeof value === 'string' && /[./:]/.test(value);

/** How each attribute's text is read. */
export const PARSERS: Partial<Record<Key, (text: string) => unknown>> = {
  status: word,
  progress: number,
  mood: word,
  motion: word,
  away: flag,
  character: (text) => (isUrl(text) ? exact(text) : word(text)),
  face: word,
  expression: exact,
  reducedMotion: (text) => (word(text) === 'system' ? 'system' : flag(text)),
  sleepAfterMs: (text) => (word(text) === 'never' ? Infinity : number(text)),
  peek: flag,
  size: (text) => number(text.replace(/px\s*$/i, '')),
  position: number,
  perch: exact,
  bounds: exact,
  label: exact,
  placement: word,
  framing: word,
  avoid: (text) => (/^(true|false|)$/.test(word(text) ?? '') ? flag(text) : exact(text)),
  roam: flag,
  container: exact,
  zIndex: number,
};

export const KEYS = [...Object.keys(PARSERS), 'colors', 'labels', 'renderer'] as Key[];

export const attributeOf = (key: string): string => key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

function named<T>(name: string, choices: Record<string, T>, value: T | string | undefined): T | undefined {
  if (typeof value !== 'string') return value;
  checkOneOf(name, value, Object.keys(choices));
  return choices[value];
}

/** While a file loads, or if it fails to, the pet keeps the character that it `has`. */
export const petValuesOf = (values: ElementValues, has?: Character): PetValues => ({
  ...values,
  character: isUrl(values.character) ? has : named<Character>('character', CHARACTERS, values.character),
  face: named<Face>('face', FACES, values.face),
});

/** An element that is not in a page has no view to check these. */
export function checkViewValues({ size = 1, position, perch = '', placement = 'inline' }: ElementValues): void {
  checkNumber('size', size, 1);
  // `perch` says by itself that the pet is perched, so saying it twice does no harm.
  checkOneOf<string>('placement', placement, ['inline', 'avatar', 'perch']);
  checkNumber('position', position ?? 0);
  check(typeof perch === 'string' || isElement(perch), 'perch', 'an element or its id', perch);
}
