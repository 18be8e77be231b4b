import { check } from '../../check';
import type { Point, Rect } from '../../ports/geometry';
import { loadSvgPainter, type SvgPainter } from '../pictures/resvg';
import { anatomyOf } from './anatomy/anatomy';
import { describeTurning, turningOf } from './anatomy/turning';
import { assemble } from './assemble';
import { inspectBitmap } from './bitmap-file';
import type { Drawing } from './drawing';
import { checkByteCount, refuse } from './limits';
import { otherSide } from './names';
import { checkOptions, type ImportCharacterOptions, type Imported, type Pins } from './options';
import { readBitmap } from './read/bitmap-drawing';
import { decodeBitmap } from './read/decode';
import { readSvg } from './read/svg-drawing';
import { bonesOf, describeAnatomy, layersOf, shapesOf } from './report';

/** Each reader gives only layers. What they are is made out afterwards, in the same way for all. */
async function readDrawing(
  bytes: Uint8Array,
  options: ImportCharacterOptions,
  flip: boolean,
  painter: SvgPainter,
): Promise<Drawing> {
  const bitmap = inspectBitmap(bytes);
  if (!bitmap) return readSvg(bytes, options, flip, painter);
  if (Object.keys(options.parts ?? {}).length) refuse('a bitmap has no layers to give roles to');
  const { pixels, warnings } = await decodeBitmap(bytes, bitmap, painter);
  const drawing = readBitmap(pixels, options, flip);
  return { ...drawing, warnings: [...warnings, ...drawing.warnings] };
}

/** Pins in art units. `box` is where 0 and 100 percent lie. */
function placePins(pins: Pins, box: Rect): Pins {
  const placed = ({ x, y }: Point) => ({ x: box.x + (x * box.width) / 100, y: box.y + (y * box.height) / 100 });
  // In a mirror image, the limb on the left of the file is on the right.
  const roleOf = (id: string) => (box.width < 0 ? otherSide(id) : id);
  return Object.fromEntries(
    Object.entries(pins).map(([id, pin]) => [roleOf(id), pin && { root: placed(pin.root), tip: placed(pin.tip) }]),
  );
}

/**
 * Makes a character from the bytes of an SVG, a PNG, a JPEG or a WebP, in Node or in a browser. It makes no request and runs
 * nothing that is in the file.
 */
export async function importCharacter(
  bytes: Uint8Array | ArrayBuffer,
  options: ImportCharacterOptions = {},
): Promise<Imported> {
  check(ArrayBuffer.isView(bytes) || bytes instanceof ArrayBuffer, 'bytes', 'a Uint8Array or an ArrayBuffer', bytes);
  checkByteCount(bytes.byteLength);
  checkOptions(options);
  const painter = await loadSvgPainter();
  const file = ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
  let drawing = await readDrawing(file, options, false, painter);
  const turning = turningOf(drawing.pieces, options);
  // A character faces right, so a side view that looks left is stored as its mirror image.
  const isFlipped = turning.mirror && options.facing === 'left';
  if (isFlipped) drawing = await readDrawing(file, options, true, painter);
  const box = isFlipped
    ? { ...drawing.box, x: drawing.box.x + drawing.box.width, width: -drawing.box.width }
    : drawing.box;

  const anatomy = anatomyOf(drawing.pieces, options, placePins(options.pins ?? {}, box), painter);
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
