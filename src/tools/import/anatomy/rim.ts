import type { Part } from '../../../ports/character';
import { PET_BOX } from '../boxes';
import { maskOf, SIDE } from '../cells';
import { colorAt, lightnessOf } from '../colors';
import { outlineOf } from '../face/picture-eyes';
import { cellsOf } from '../piece';
import { traceEdges } from '../pixels';
import type { Anatomy } from './anatomy';
import { depthsOf, distancesFrom } from './masks';

/** A colour that is darker than this is lost on a dark page. */
const DARK = 0.16;
/** In art units. What is dark this far from any lighter colour is more than an outline. */
const OUTLINE = 5.5;

/** Whether some of the silhouette's shape would be lost on a dark page. */
function isDark({ silhouette, picture }: Anatomy): boolean {
  const depths = depthsOf(silhouette);
  const light = silhouette.filter(
    (cell) => lightnessOf(colorAt(picture, cell)) >= DARK && (depths[cell] as number) > 0.5,
  );
  const toLight = distancesFrom(light, maskOf(silhouette), OUTLINE);
  const edge = silhouette.filter((cell) => (depths[cell] as number) < 0.5);
  return edge.filter((cell) => toLight[cell] === Infinity).length > 0.12 * edge.length;
}

/**
 * A thin pale line behind a dark drawing. It cannot be seen on a light page, and shows the drawing's shape on a dark
 * one. A limb that is a layer of its own has its own piece of it. A line drawing is filled with it, or its face would
 * be lost.
 */
export function rimOf(anatomy: Anatomy): Part[] {
  if (!isDark(anatomy)) return [];
  const { silhouette, bones, pieces, figure } = anatomy;
  const painted = maskOf(silhouette);
  const layers = bones.filter(({ joint }) => !anatomy.skin?.weights[joint.id]);
  const onBody = pieces.filter((piece) => !layers.some((bone) => bone.pieces.includes(piece)));
  return [{ joint: { id: 'body' }, pieces: onBody }, ...layers].flatMap(({ joint, pieces: own }): Part | Part[] => {
    const cells = layers.length ? own.flatMap(cellsOf).filter((cell) => painted[cell]) : silhouette;
    const place = { id: `rim_${joint.id}`, joint: joint.id };
    if (own === onBody && figure.hollow.length)
      return { ...place, path: outlineOf([...cells, ...figure.hollow], 4), fill: 'rim' };
    const path = cells.length ? traceEdges(maskOf(cells), SIDE, PET_BOX, 0.22) : '';
    return path ? { ...place, path, stroke: 'rim', strokeWidth: 2.4 } : [];
  });
}
