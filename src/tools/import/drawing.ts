import type { Rect } from '../../ports/geometry';
import type { ImportCharacterOptions } from './options';
import type { Piece } from './piece';

/** A file's content, fitted to the pet's box. */
export interface Drawing {
  /** Back to front. */
  readonly pieces: readonly Piece[];
  /** The artist's closed eyes and open mouth, which do not show at rest. A reader leaves them among the pieces. */
  readonly alternates?: readonly Piece[];
  /** Around all that it paints, in art units. */
  readonly box: Rect;
  /** The same box, and the whole page, in the file's own pixels or units. */
  readonly painted: Rect;
  readonly page: Rect;
  readonly found: readonly string[];
  readonly warnings: readonly string[];
}

export interface ReadOptions extends ImportCharacterOptions {
  /** The box to put the drawing in, when it shares a scale with others. Default: it is `fitted`. */
  readonly into?: Rect;
  /** It is to show exactly the layers that were saved visible, as the drawing of a mood does. */
  readonly asSaved?: boolean;
}

/** The most room that a drawing takes, in art units. The rest is for its leaning, its props and its effects. */
const ROOM = { width: 86, height: 90 };

/** Where something of this size goes: as large as fits, in the middle, standing on y = 100. */
export function fitted({ width, height }: Pick<Rect, 'width' | 'height'>): Rect {
  const scale = Math.min(ROOM.width / width, ROOM.height / height);
  return { x: 50 - (width * scale) / 2, y: 100 - height * scale, width: width * scale, height: height * scale };
}

/** Fainter pixels than this, out of 255, are not counted when a drawing is measured. */
export const UNSEEN_ALPHA = 4;
