import type { Ink } from '../ports/character';
import type { FxMark } from '../ports/face';
import type { Frame } from '../ports/frame';
import { GLYPHS } from './glyphs';

/** The drawing of one mark of an effect. It is the same array for as long as the drawing is the same. */
export const inksOfMark = ({ glyph }: FxMark, _frame: Frame): readonly Ink[] => GLYPHS[glyph];

/** The width of an ink's line, in its path's units. */
export const lineWidthOf = ({ stroke, strokeWidth = stroke ? 1 : 0 }: Ink, _frame: Frame): number => strokeWidth;
