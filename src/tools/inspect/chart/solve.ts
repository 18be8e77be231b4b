import { digest } from '../../../runtime/probe';
import type { Piece } from './clutter';
import { type Puzzle, placePiece } from './placing';
import { search, type Work } from './search';

/** Gives the boxes in their places, then the arrows. */
export type Solver = (puzzle: Puzzle) => Work<Piece[]>;

/** Searches only for the puzzles that are not `known`. `answers` gets each that it meets, by digest, as `x,y x,y …`. */
export function createSolver(
  known: Readonly<Record<string, string>>,
  tries: number,
  answers = new Map<string, string>(),
): Solver {
  return function* (puzzle) {
    const key = digest(JSON.stringify(puzzle));
    let answer = answers.get(key) ?? known[key];
    if (!answer) {
      const spots = yield* search(puzzle, tries);
      answer = spots.map(({ x, y }) => `${Math.round(x)},${Math.round(y)}`).join(' ');
    }
    answers.set(key, answer);
    const pieces: Piece[] = [];
    for (const [index, spot] of answer.split(' ').entries()) {
      const [x = 0, y = 0] = spot.split(',').map(Number);
      placePiece(puzzle, pieces, index, { x, y });
    }
    return pieces;
  };
}
