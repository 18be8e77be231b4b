import type { Point, Rect } from '../../../ports/geometry';

/** Sizes in a drawn chart, in pixels. */
export const NAME_SIZE = 13;
export const TEXT_SIZE = 11;
export const LINE_HEIGHT = 14;
export const NAME_HEIGHT = 26;
export const PADDING = 9;

/** Fonts of one set of widths, so that text can be measured ahead of time. */
export const FONT = 'Arial, "Liberation Sans", Helvetica, sans-serif';

/** One line of text in a chart. */
export interface Line {
  readonly text: string;
  /** The transition that it stands for. */
  readonly key?: string;
  readonly hint?: string;
}

export interface Arrow {
  /** From its start to its tip. */
  readonly points: readonly Point[];
  readonly lines: readonly Line[];
  readonly label: Rect;
}

/** A state, placed within its parent. All that it holds is placed from its own top left corner. */
export interface Box extends Rect {
  readonly name: string;
  /** Its path below its machine. */
  readonly path: string;
  readonly hint: string;
  readonly kind?: 'initial' | 'final' | 'region';
  readonly notes: readonly Line[];
  readonly children: readonly Box[];
  readonly arrows: readonly Arrow[];
  /** Where the arrows start that leave from whichever child is active. */
  readonly any?: Rect;
}
