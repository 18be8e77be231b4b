/** Sizes in a drawn chart, in pixels. */
export const NAME_SIZE = 13;
export const TEXT_SIZE = 11;
export const LINE_HEIGHT = 14;
export const NAME_HEIGHT = 26;
export const PADDING = 9;

/** Fonts of one set of widths, so that text can be measured without a DOM and the docs' diagrams never vary. */
export const FONT = 'Arial, "Liberation Sans", Helvetica, sans-serif';

function emsOf(letter: string): number {
  if ('ijl|'.includes(letter)) return 0.23;
  if (' .,:![]/ftI'.includes(letter)) return 0.28;
  if ('r()-'.includes(letter)) return 0.34;
  if ('cksvxyz'.includes(letter)) return 0.5;
  if ('mMW'.includes(letter)) return 0.85;
  if (/[A-Zw&]/.test(letter)) return 0.72;
  return letter > '~' ? 1 : 0.56;
}

export const widthOf = (text: string, size = TEXT_SIZE): number =>
  Math.ceil([...text].reduce((sum, letter) => sum + emsOf(letter), 0) * size);
