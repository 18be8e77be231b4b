import type { Point, Rect } from '../../../ports/geometry';
import { boxOfCells, type Cells, cellAt, centreOf, maskOf, withoutHoles } from '../cells';
import { bestCell, depthsOf, distancesFrom, distanceToLine, holesIn, islandsOf, type Mask } from './masks';

/** A drawing's silhouette, measured. */
export interface Figure {
  /** The area that hangs together and carries the face, with its holes filled. */
  readonly cells: Cells;
  readonly mask: Mask;
  readonly box: Rect;
  /** The y that it stands on. */
  readonly ground: number;
  /** How far each cell is from the edge. */
  readonly depths: Float32Array;
  /** The body and the head, without what sticks out of them. */
  readonly trunk: Cells;
  /** What is drawn apart from it, such as a caption or a floating hand. */
  readonly islands: readonly Cells[];
  /** The inside of a line drawing that has a face and no fill. It is empty for any other. */
  readonly hollow: Cells;
}

/** The trunk is what a disc can cover whose radius is this share of that of the largest disc in the figure. */
const TRUNK_DISC = 0.5;

function trunkOf(cells: Cells, mask: Mask, depths: Float32Array, face: Point | undefined): Cells {
  const radius = TRUNK_DISC * (depths[bestCell(cells, (cell) => depths[cell] as number)] as number);
  const [main = [], ...others] = islandsOf(cells.filter((cell) => (depths[cell] as number) >= radius));
  const middle = centreOf(main);
  // A head on a thin neck is thick enough, and so is a large hand. Only the head is in line with the body, or has the face.
  const joined = others.filter((core) => {
    const { x, y } = centreOf(core);
    const hasFace = face && Math.hypot(x - face.x, y - face.y) < 1.5 * radius;
    return hasFace || Math.abs(x - middle.x) < radius;
  });
  const ends = [...joined.map(centreOf), ...(face ? [face] : [])];
  const necks = cells.filter((cell) => ends.some((end) => distanceToLine(cell, middle, end) < 0.5));
  const reach = distancesFrom([...main, ...joined.flat(), ...necks], mask, radius + 0.7);
  return cells.filter((cell) => (reach[cell] as number) < Infinity);
}

/** The outline of a line drawing may be open below, so its inside is what lies between its left and its right. */
function hollowOf(silhouette: Cells, face: Point): Cells {
  const [outline = []] = islandsOf(silhouette);
  const onLine = maskOf(outline);
  const [inside = []] = islandsOf(withoutHoles(outline).filter((cell) => !onLine[cell]));
  return inside.length > outline.length / 2 && inside.includes(cellAt(face)) ? inside : [];
}

/** `face` is the point between the eyes, if there are any. */
export function figureOf(silhouette: Cells, face: Point | undefined): Figure {
  const hollow = face ? hollowOf(silhouette, face) : [];
  const areas = islandsOf([...silhouette, ...hollow, ...holesIn(silhouette).flat()]);
  const largest = areas[0] as Cells;
  const withFace = areas.find((area) => face && area.length > largest.length / 3 && area.includes(cellAt(face)));
  const cells = withFace ?? largest;
  const [mask, depths, box] = [maskOf(cells), depthsOf(cells), boxOfCells(cells)];
  const trunk = trunkOf(cells, mask, depths, withFace && face);
  return {
    cells,
    mask,
    box,
    ground: box.y + box.height,
    depths,
    trunk,
    hollow,
    islands: areas.filter((area) => area !== cells),
  };
}
