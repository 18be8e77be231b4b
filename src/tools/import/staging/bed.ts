import { clamp } from '../../../engine/math';
import type { Ink } from '../../../ports/character';
import type { Point } from '../../../ports/geometry';
import { apply } from '../../../render/matrix';
import type { Anatomy } from '../anatomy/anatomy';
import { islandsOf } from '../anatomy/masks';
import { middleOf, rounded } from '../boxes';
import { boxOfCells, type Cells, centreOf, pointOf } from '../cells';
import { commonestIn, distance } from '../colors';
import { skinAround } from '../face/blobs';
import { headboard, NIGHTCAP, pillow, quilt } from './drawings';
import type { Stage, StagedProp } from './props';
import { turnOf } from './puppet';
import { range, spanOf } from './room';

/** The height of a quilt, which stays below the chin. With less room than the least there is none. */
const QUILT = { least: 15, most: 42 };

/** How much of a head the smallest nightcap has room for, in art units. */
const CAP_HEIGHT = 13;

/** The stretch of some cells at one level that is nearest to `x`. It is empty if they have none there. */
function runAt(cells: Cells, x: number, y: number): Cells {
  const runs = islandsOf(cells.filter((cell) => Math.abs(pointOf(cell).y - y) < 0.5));
  return runs.sort((a, b) => Math.abs(centreOf(a).x - x) - Math.abs(centreOf(b).x - x))[0] ?? [];
}

/** Where a nightcap sits at rest, and its scale. A head that wears something already gets none. */
function capSeat({ figure, faceBox, eyes, picture }: Anatomy): (Point & { size: number }) | undefined {
  // On a long animal whose face was not found, it would sit on the back.
  if (!eyes && figure.box.width > 1.05 * figure.box.height) return undefined;
  const face = middleOf(faceBox);
  const topOf = (cells: Cells, x: number, reach: number) =>
    boxOfCells(cells.filter((cell) => Math.abs(pointOf(cell).x - x) < reach)).y;
  const top = topOf(figure.trunk, face.x, eyes ? 3 : 14);
  const { x } = centreOf(runAt(figure.trunk, face.x, top + 1));
  const onTrunk = clamp(eyes ? faceBox.y - 5 : Infinity, top + 3, top + 8);
  // A pointed head would come out through the top of the cap, which then sits on that point.
  const onPoint = topOf(figure.cells, x, 7) + CAP_HEIGHT;
  const point = runAt(figure.cells, x, onPoint);
  const isPointed = onPoint < onTrunk && boxOfCells(point).width > 7;
  const [y, seat] = isPointed ? [onPoint, point] : [onTrunk, runAt(figure.trunk, x, onTrunk)];
  if (!seat.length) return undefined;

  const own = [
    skinAround(picture, faceBox),
    commonestIn(
      picture,
      figure.trunk.filter((_, i) => i % 23 === 0),
    ),
  ];
  const isOtherColor = own.every((color) => distance(color, commonestIn(picture, seat)) > 0.6);
  const widthAt = (level: number) => runAt(figure.cells, x, level).length;
  // Above the middle of the head there are only ears.
  const levels = range(Math.max(top - 2, topOf(figure.trunk, face.x, 14) + 4), faceBox.y - 6, 2);
  const hasBrim = levels.length > 2 && levels.some((level) => widthAt(level) > 1.3 * widthAt(level + 6));
  if (eyes && (isOtherColor || hasBrim)) return undefined;
  const largest = clamp(figure.box.height / 70, 0.8, 1.2);
  return { x: centreOf(seat).x, y, size: rounded(clamp(boxOfCells(seat).width / 30, 0.8, largest)) };
}

/** A bed that is seen from its foot, so that one who cannot lie down seems to. A figure that is all face has a pillow. */
function beddingFor({ anatomy, keys, still, ground }: Stage): StagedProp[] {
  const { figure, faceBox, face = faceBox } = anatomy;
  const chin = { x: middleOf(face).x, y: face.y + face.height };
  const room = ground - Math.max(...keys.map((posed) => apply(posed.face, chin).y));
  const head = apply(still.face, middleOf(faceBox));
  const [left, right] = spanOf([...still.trunk, ...still.points.filter(({ y }) => y > ground - room)]);
  const half = Math.round(clamp((right - left) / 2 + 5, 44, 52));
  const middle = clamp(head.x, right - half, left + half);
  const lying = (id: string, parts: Ink[], depth: 'back' | 'front', x = middle): StagedProp => ({
    id,
    parts,
    depth,
    fine: true,
    place: () => ({ x, y: ground + 1 }),
  });
  // Asleep it is lower than it is drawn, and a quilt must still leave over half of it in view.
  const deepest = 0.45 * (ground - Math.min(...still.trunk.map(({ y }) => y)));
  if (Math.min(room, deepest) < QUILT.least) {
    const height = Math.round(clamp(ground - head.y + 12, 30, 62));
    return [lying('pillow', pillow(half + 5, height, -2), 'back')];
  }
  const height = Math.round(clamp(Math.min(room + (anatomy.eyes ? -2 : 4), deepest), QUILT.least, QUILT.most));
  const top = Math.round(clamp(ground - head.y + 11, height + 18, 80));
  const underHead = Math.round(clamp(faceBox.width / 2 + 16, half - 14, half - 4));
  const cover = lying('quilt', quilt(half, height), 'front');
  // Anything behind a line drawing would show through its face.
  if (figure.hollow.length) return [cover];
  const [from, to] = spanOf(anatomy.eyes ? still.points : still.trunk);
  return [
    // A figure that is wider than it is tall would hide the head of a bed.
    ...(to - from < 0.95 * figure.box.height ? [lying('headboard', headboard(half, top + 4), 'back')] : []),
    lying(
      'pillow',
      pillow(underHead, top - height + 10, height - 12),
      'back',
      clamp(head.x, middle - half + underHead + 2, middle + half - underHead - 2),
    ),
    cover,
  ];
}

export function bedFor(stage: Stage): StagedProp[] {
  const seat = capSeat(stage.anatomy);
  const cap = (at: Point, scale: number): StagedProp => ({
    id: 'nightcap',
    parts: NIGHTCAP,
    scale,
    scaleX: -stage.way,
    depth: 'front',
    fine: true,
    place: (posed) => ({ ...posed.move(at), rotation: turnOf(posed) }),
  });
  return [...beddingFor(stage), ...(seat ? [cap(seat, seat.size)] : [])];
}
