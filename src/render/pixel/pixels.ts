import { check, checkObject } from '../../check';
import { armsOf } from '../../engine/characters/arms';
import { paletteOf } from '../../engine/characters/base-palette';
import { pathBounds } from '../../engine/path';
import type { Frame } from '../../ports/frame';
import type { Transform } from '../../ports/geometry';
import { inksOfMark } from '../effects';
import { multiply, place } from '../matrix';
import { type Shape, toShapes } from '../shapes';
import { figureOf } from '../skin/figure';
import { nearest, type Press, stampFace } from './face';
import { flip, type Grid, type Pixels, put, toRows, turn, widthOf } from './grid';
import { isSampled, sampleParts } from './sample';
import { GLYPHS, LEGEND, PROPS } from './stamps';
import { trace } from './trace';

export interface PixelOptions {
  /** The cells along one side of the pet's box: an odd number from 33 to 49. Default: 41. */
  cells?: number;
}

export const FEWEST_CELLS = 33;
export const DEFAULT_CELLS = 41;
export const MOST_CELLS = 49;
/** With no partial alpha, a fading mark shows until it is this faint. */
const FADED = 0.33;
/** A prop that has shrunk below this scale would be a blot of outline. */
const SMALLEST_PROP = 0.2;

/** The filled part of a progress bar, with square ends. */
const BAR = 'M-14 -3L14 -3L14 3L-14 3Z';

const step = (value: number, size: number) => Math.round(value / size) * size;

const mapValues = <T>(record: Readonly<Record<string, T>>, change: (value: T) => T) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

const longHex = (color: string) => color.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3');

/** Scales step by ratio, so that a hand still undoes the stretch of its arm. */
const stepScale = (value: number) => Math.sign(value) * 2 ** step(Math.log2(Math.abs(value)), 0.06);

/** Sprites have a few drawn steps of each movement. Without them, outlines would crawl at every small one. */
function stepped(frame: Frame, cell: number): Frame {
  const snap = ({ x, y, rotation, scaleX, scaleY }: Transform): Transform => ({
    x: step(x, cell),
    y: step(y, cell),
    rotation: step(rotation, 9),
    scaleX: stepScale(scaleX),
    scaleY: stepScale(scaleY),
  });
  return {
    ...frame,
    rotation: step(frame.rotation, 15),
    swings: mapValues(frame.swings, (value) => step(value, 1 / 3)),
    joints: mapValues(frame.joints, snap),
    props: frame.props?.map((prop) => ({ ...prop, transform: snap(prop.transform) })),
  };
}

/** A frame as pixel art, with no DOM. At rest it covers what `toSvg` shows; it grows to hold a pet that leaves that. */
export function toPixels(frame: Frame, options: PixelOptions = {}): Pixels {
  check(frame?.character && frame.face, 'frame', 'a Frame, as from pet.getFrame()', frame);
  checkObject('options', options);
  const { cells = DEFAULT_CELLS } = options as PixelOptions;
  const allowed = Number.isInteger(cells) && cells % 2 && cells >= FEWEST_CELLS && cells <= MOST_CELLS;
  check(allowed, 'options.cells', `an odd number from ${FEWEST_CELLS} to ${MOST_CELLS}`, cells);

  const scale = cells / 100;
  const palette = mapValues(paletteOf(frame.character, frame.colors), longHex);
  const toCells = place(0, 0, scale);
  const shapes = toShapes({ ...stepped(frame, 1 / scale), colors: palette }).map((shape) => ({
    ...shape,
    matrix: multiply(toCells, shape.matrix),
    layerMatrix: multiply(toCells, shape.layerMatrix),
  }));
  const grid: Grid = new Map();
  const press: Press = (rows, { x, y }, main, outline) => {
    const at = { x: Math.round(x - widthOf(rows) / 2), y: Math.round(y - rows.length / 2) };
    put(grid, rows, at, (letter) => palette[LEGEND[letter] ?? main], outline && palette[outline]);
  };

  /** Stamps a mark of an effect when its first shape comes, or traces each shape of one that has no stamp. */
  function drawMark(shape: Shape, [kind, index, ink]: string[]) {
    const { path, fill, stroke, matrix } = shape;
    const mark = frame.fx.find((fx) => fx.kind === kind)?.marks[Number(index)];
    if (!mark || mark.opacity < FADED || !mark.scaleX) return;
    if (mark.glyph === 'bar') return trace(grid, { ...shape, path: BAR, fill: stroke, stroke: null });
    // A pale edge round a line would be as thick as the line.
    if (!fill && stroke?.name === 'paper' && ink === '0') return;
    const stamp = GLYPHS[mark.glyph];
    if (!stamp) return trace(grid, { ...shape, opacity: 1 });
    if (ink !== (inksOfMark(mark, frame)[0]?.fill ? '0' : '1')) return;
    const outline = fill && stroke?.name !== 'paper' ? stroke?.name : undefined;
    const rows = nearest(stamp, pathBounds(path).width * mark.scaleX * scale + (outline ? -1.5 : fill ? -0.4 : 0.5));
    const quarters = mark.glyph === 'arrow' || mark.glyph === 'arc' ? Math.round(mark.rotation / 90) : 0;
    press(turn(rows, quarters), { x: matrix[4], y: matrix[5] }, (fill ?? stroke)?.name ?? '', outline);
  }

  function drawProp(shape: Shape, [id = '', ink]: string[]) {
    const { path, matrix, fill, stroke } = shape;
    const size = Math.hypot(matrix[0], matrix[1]) / scale;
    const stamp = PROPS.get(id);
    if (size < SMALLEST_PROP) return;
    if (!stamp) return trace(grid, shape);
    if (ink !== '0') return;
    const { x, y, width, height } = pathBounds(path);
    const [, , , , middleX, middleY] = multiply(matrix, place(x + width / 2, y + height / 2));
    const isFlipped = matrix[0] * matrix[3] < matrix[1] * matrix[2];
    press(flip(nearest(stamp), isFlipped), { x: middleX, y: middleY }, fill?.name ?? 'metal', stroke?.name);
  }

  /** An arm that stretches is a fill on a wider fill in the line's colour. On a grid it takes a plain outline. */
  function drawPart(shape: Shape) {
    const stretches = armsOf(frame.character).some((arm) => arm?.hand && shape.layer === `joint:${arm.shoulder.id}`);
    if (!stretches) trace(grid, shape);
    else if (shape.fill?.name !== 'line')
      trace(grid, { ...shape, stroke: { name: 'line', color: palette.line ?? '' } });
  }

  const parts = shapes.filter(({ key }) => key.startsWith('part:'));
  const firstOfFace = shapes.find(({ key }) => key.startsWith('face:'));
  for (const shape of shapes) {
    const [group, ...names] = shape.key.split(':');
    if (shape === firstOfFace) stampFace(frame, shapes, press);
    else if (group === 'prop') drawProp(shape, names);
    else if (group === 'fx') drawMark(shape, names);
    else if (group === 'part' && !isSampled(figureOf(frame))) drawPart(shape);
    else if (shape === parts[0]) sampleParts(grid, parts, figureOf(frame));
  }

  const corner = (x: number, y: number) => ({ x: Math.floor(x * scale), y: Math.floor(y * scale) });
  return toRows(grid, [corner(-10, -16), corner(110, 104)], frame.sink > 0 ? cells - 1 : Infinity);
}
