import type { Point, Rect } from '../../ports/geometry';
import type { SvgPainter } from '../pictures/resvg';
import { anatomyOf } from './anatomy/anatomy';
import { describeTurning, turningOf } from './anatomy/turning';
import { assemble } from './assemble';
import type { ReadOptions } from './drawing';
import { otherSide } from './names';
import type { Imported, Pins } from './options';
import { readDrawing } from './read/readers';
import { bonesOf, describeAnatomy, layersOf, shapesOf } from './report';

/** Pins in art units. `box` is where 0 and 100 percent lie. */
function placePins(pins: Pins, box: Rect): Pins {
  const placed = ({ x, y }: Point) => ({ x: box.x + (x * box.width) / 100, y: box.y + (y * box.height) / 100 });
  // In a mirror image, the limb on the left of the file is on the right.
  const roleOf = (id: string) => (box.width < 0 ? otherSide(id) : id);
  return Object.fromEntries(
    Object.entries(pins).map(([id, pin]) => [roleOf(id), pin && { root: placed(pin.root), tip: placed(pin.tip) }]),
  );
}

/** Makes a character from one drawing that does not move. */
export async function importStill(file: Uint8Array, options: ReadOptions, painter: SvgPainter): Promise<Imported> {
  let drawing = await readDrawing(file, options, false, painter);
  const turning = turningOf(drawing.pieces, options);
  // A character faces right, so a side view that looks left is stored as its mirror image.
  const isFlipped = turning.mirror && options.facing === 'left';
  if (isFlipped) drawing = await readDrawing(file, options, true, painter);
  const box = isFlipped
    ? { ...drawing.box, x: drawing.box.x + drawing.box.width, width: -drawing.box.width }
    : drawing.box;

  const anatomy = anatomyOf(drawing.pieces, options, placePins(options.pins ?? {}, box), painter, drawing.alternates);
  const { character, sources } = assemble(anatomy, options, turning.mirror);
  return {
    character,
    report: {
      found: [...drawing.found, ...describeAnatomy(anatomy, character), describeTurning(turning, anatomy.silhouette)],
      warnings: drawing.warnings,
      layers: layersOf(character, sources),
      bones: bonesOf(anatomy, box),
      shapes: shapesOf(drawing.pieces, box),
      box,
    },
  };
}
