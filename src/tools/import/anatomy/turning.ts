import { CELLS_PER_UNIT, type Cells, centreOf, maskOf, SIDE } from '../cells';
import { type Layer, listOf, nameOf } from '../names';
import type { ImportCharacterOptions } from '../options';
import { layerOf, type Piece } from '../piece';

interface Turning {
  readonly mirror: boolean;
  readonly lettering: readonly Layer[];
}

/**
 * A logo that has been turned into outlines cannot be told from any other shape, and a mirrored logo is worse than
 * a pet that does not turn. So only a drawing that is said to be a side view is mirrored.
 */
export function turningOf(pieces: readonly Piece[], { mirror, facing = 'front' }: ImportCharacterOptions): Turning {
  const lettering = pieces.flatMap((piece) => layerOf(piece, 'lettering') ?? []);
  return { mirror: mirror ?? (facing !== 'front' && !lettering.length), lettering };
}

export function describeTurning({ mirror, lettering }: Turning, silhouette: Cells): string {
  if (mirror) return 'It is mirrored when it turns.';
  if (lettering.length) {
    return `It has lettering (${listOf(lettering.map(nameOf))}), so it is not mirrored when it turns. --mirror overrules that.`;
  }
  const painted = maskOf(silhouette);
  const middle = Math.round(centreOf(silhouette).x * CELLS_PER_UNIT);
  const matched = silhouette.filter((cell) => painted[cell + 2 * (middle - (cell % SIDE)) - 1]).length;
  const hint = matched < 0.75 * silhouette.length ? 'It looks like a side view: say' : 'For a side view, say';
  return `It is not mirrored when it turns, in case it wears a logo. ${hint} --facing left or --facing right.`;
}
