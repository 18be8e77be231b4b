import { isSmall } from '../engine/characters/room';
import type { Ink } from '../ports/character';
import type { FxMark } from '../ports/face';
import type { Frame } from '../ports/frame';
import { GLYPHS } from './glyphs';

/** The drawing of one mark of an effect. It is the same array for as long as the drawing is the same. */
export const inksOfMark = ({ glyph }: FxMark, _frame: Frame): readonly Ink[] => GLYPHS[glyph];

/** The factor on the lines of a small pet. A line that is bold already stays as it is, or its gaps would close. */
const THICKENING = 1.45;
const BOLD = 3;
/** The width that the outlines of props and effects are drawn with. */
const OUTLINE = 2;

/** The width of an ink's line, in its path's units. A drawing with a face of its own keeps its own lines. */
export function lineWidthOf({ stroke, strokeWidth = stroke ? 1 : 0 }: Ink, frame: Frame): number {
  const { lineWidth } = frame.character;
  if (lineWidth && strokeWidth === OUTLINE && (stroke === 'line' || stroke === 'trim')) return lineWidth;
  const thickens = isSmall(frame) && strokeWidth < BOLD && !frame.character.face.own;
  return thickens ? strokeWidth * THICKENING : strokeWidth;
}
