import { clamp, distance, RADIANS } from '../../../engine/math';
import { MOST_JOINTS } from '../../../formats/character/limits';
import type { Joint } from '../../../ports/character';
import type { Rect } from '../../../ports/geometry';
import { middleOf, rounded, roundedPoint } from '../boxes';
import { centreOf, pointOf } from '../cells';
import type { Layer } from '../names';
import { boxOfAll, cellsOfAll, layerOf, meaningfulLayers, type Piece } from '../piece';

/** Hair or a ribbon that is a picture of its own, and swings from a joint of its own. */
export interface Lock {
  readonly layer: Layer;
  readonly pieces: readonly Piece[];
  readonly joint: Joint;
}

const MOST_LOCKS = 10;
/** How far a tip may swing, in art units, and in degrees. Hair that covers the skull has less room than a strand. */
const TRAVEL = 8;
const MOST_TURN = { strand: 20, cap: 10 };
/** As the head turns, what is in front of the face goes further than it, and what is behind stays. */
const DEPTH = { front: 0.35, back: -0.9 };

/** `face` is the box around the eyes and the mouth. */
export function locksOf(pieces: readonly Piece[], face: Rect, joints: readonly Joint[]): Lock[] {
  const faceAt = pieces.findIndex(({ feature }) => feature);
  const hanging = pieces.flatMap((piece, at) => {
    const layer = meaningfulLayers(piece).at(-1);
    const isFree = piece.ink.image && !piece.feature && !layerOf(piece, 'arm', 'foot', 'ear', 'tail', 'antenna');
    const cells = isFree && /hair|ribbon/.test(layer?.meaning?.noun ?? '') ? cellsOfAll([piece]) : [];
    return layer && cells.length ? { piece, at, layer, cells } : [];
  });
  return hanging
    .sort((a, b) => b.cells.length - a.cells.length)
    .slice(0, Math.min(MOST_LOCKS, MOST_JOINTS - joints.length))
    .map(({ piece, at, layer, cells }, i) => {
      const box = boxOfAll([piece]);
      const isCap = box.x < face.x && box.x + box.width > face.x + face.width;
      const isTuft = !isCap && box.y + box.height < face.y - 0.5 * face.height && at < faceAt;
      const [from, to] = isTuft ? [1, 0] : [0, 1];
      const end = cells.filter(
        (cell) => Math.abs(pointOf(cell).y - box.y - from * box.height) < 0.25 * box.height + 0.5,
      );
      const pivot = centreOf(end.length ? end : cells);
      const tip = { x: pivot.x, y: box.y + to * box.height };
      const most = rounded(clamp(TRAVEL / distance(pivot, tip) / RADIANS, 1, MOST_TURN[isCap ? 'cap' : 'strand']));
      const isOnHead = layer.meaning?.noun === 'hair' || middleOf(box).y < face.y + face.height;
      const joint: Joint = {
        id: `lock${i + 1}`,
        parent: isOnHead ? 'head' : 'body',
        pivot: roundedPoint(pivot),
        tip: roundedPoint(tip),
        turn: [-most, most],
        ...(isOnHead && faceAt >= 0 && { depth: at > faceAt ? DEPTH.front : DEPTH.back }),
      };
      return { layer, pieces: [piece], joint };
    });
}
