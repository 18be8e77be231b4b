import { random } from '../../../engine/random';
import type { Point } from '../../../ports/geometry';
import { around, clutter, type Piece } from './clutter';
import { type Edge, type Puzzle, placePiece } from './placing';

/** Work that yields often, so that it can be done in slices. */
export type Work<T> = Generator<void, T>;

const MOVES_PER_PAIR = 50;
const MOST_MOVES = 30_000;
/** How much worse a move may make the layout at first, in pixels of arrow. */
const HEAT = 700;
/** What each pixel costs by which it overflows its room. */
const SHRINKING = 12;

function* anneal(puzzle: Puzzle, seed: number) {
  const { boxes, edges, room } = puzzle;
  let state = 1 + Math.floor(random(seed, 'layout', 0) * 2147483646);
  const draw = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };

  const all = [...boxes, ...edges].map((_, i) => i);
  const isBox = (i: number) => i < boxes.length;
  const edgeAt = (i: number) => edges[i - boxes.length] as Edge;
  const endsAt = (i: number, box: number) => !isBox(i) && (edgeAt(i).from === box || edgeAt(i).to === box);
  const joined = all.map((i) => all.map((j) => endsAt(i, j) || endsAt(j, i)));
  /** A piece, and the arrows that move with it. */
  const carried = all.map((i) => all.filter((j) => i === j || endsAt(j, i)));
  const spots = all.map((i) => (isBox(i) ? { x: draw() * room.width, y: draw() * room.height } : { x: 0, y: 0 }));
  const pieces: Piece[] = [];
  const pieceAt = (i: number) => pieces[i] as Piece;

  const place = (i: number) => placePiece(puzzle, pieces, i, spots[i] as Point);

  /** The part of the whole cost that depends on these pieces. It gives up once that is over `limit`. */
  function costOf(moved: readonly number[], limit = Infinity): number {
    const { width, height } = around(pieces);
    const shrink = Math.max(1, width / room.width, height / room.height);
    let cost = 0.5 * width + 1.2 * height + SHRINKING * (shrink - 1) * room.width;
    for (const i of moved) cost += pieceAt(i).strain;
    for (const i of moved) {
      const joins = joined[i] as boolean[];
      for (let j = 0; j < all.length && cost <= limit; j++) {
        if (j > i || !moved.includes(j)) cost += clutter(pieceAt(i), pieceAt(j), joins[j] as boolean);
      }
    }
    return cost;
  }

  /** Swaps two boxes, lines one up with another, or nudges a piece. Keeps the move unless it costs too much. */
  function tryMove(left: number) {
    const i = Math.floor(draw() * (draw() < 0.15 ? boxes.length : all.length));
    const j = Math.floor(draw() * boxes.length);
    const [spot, other] = [spots[i] as Point, spots[j] as Point];
    const kind = isBox(i) && i !== j ? draw() : 1;
    const swaps = kind < 0.2 * left;
    const moved = swaps
      ? all.filter((k) => k === i || k === j || endsAt(k, i) || endsAt(k, j))
      : (carried[i] as number[]);
    const limit = costOf(moved) + HEAT * left * left * left * draw();
    const kept = moved.map(pieceAt);

    const stride = 6 + (isBox(i) ? 400 : 100) * draw() * draw() * (0.2 + left);
    if (swaps) [spots[i], spots[j]] = [other, spot];
    else if (kind < 0.25) spots[i] = draw() < 0.5 ? { x: other.x, y: spot.y } : { x: spot.x, y: other.y };
    else spots[i] = { x: spot.x + (draw() - draw()) * stride, y: spot.y + (draw() - draw()) * stride };
    moved.forEach(place);
    if (costOf(moved, limit) <= limit) return;
    [spots[j], spots[i]] = [other, spot];
    for (const [at, k] of moved.entries()) pieces[k] = kept[at] as Piece;
  }

  /** Draws all boxes together or apart along one axis, which no move of a single box could. */
  function trySqueeze() {
    const limit = costOf(all);
    const before = [...spots];
    const axis = draw() < 0.5 ? 'x' : 'y';
    const factor = 0.94 + 0.08 * draw();
    for (const [i, spot] of before.entries()) if (isBox(i)) spots[i] = { ...spot, [axis]: spot[axis] * factor };
    all.forEach(place);
    if (costOf(all, limit) <= limit) return;
    spots.splice(0, spots.length, ...before);
    all.forEach(place);
  }

  all.forEach(place);
  const moves = Math.min(MOST_MOVES, MOVES_PER_PAIR * all.length * Math.max(16, all.length));
  for (let move = 0; move < moves; move++) {
    tryMove(1 - move / moves);
    if (move % 100) continue;
    trySqueeze();
    yield;
  }
  return { spots, cost: costOf(all) };
}

/**
 * Looks for a tidy layout by seeded annealing, and gives the best of its tries.
 * A layered layout (dagre's) makes the body's chart twice as wide as a laptop's pane.
 */
export function* search(puzzle: Puzzle, tries: number): Work<Point[]> {
  let best = yield* anneal(puzzle, 0);
  for (let seed = 1; seed < tries; seed++) {
    const next = yield* anneal(puzzle, seed);
    if (next.cost < best.cost) best = next;
  }
  return best.spots;
}
