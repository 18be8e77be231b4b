// An artist may paint the open eyes into the face, and keep a hidden patch with a closed eye to lay over them. The patch
// shows both where the eye is and what lies beneath it, so the eye can be lifted onto a layer of its own.
import { smooth } from '../../../../engine/math';
import { groupsOf, overlaps, padded } from '../../boxes';
import { stateOf } from '../../face/states';
import type { Layer } from '../../names';
import type { Sheet } from './compose';
import { blank, faded, flattened, halves, paint, type Raster, trimmed, valueAt } from './raster';

type Colour = readonly number[];
/** The first and last column of each row that an eye covers. */
type Rows = Map<number, readonly [left: number, right: number]>;

/** Colours that are further apart than this in some channel, out of 255, belong to different things. */
const UNLIKE = 56;
/** A closed eye that fills less of its box than this is only a line, and hides nothing. */
const SOLID = 0.3;
/** A twin must differ from the mirrored eye by less than this share of what bare skin does. */
const ALIKE = 0.75;

const CHANNELS = [0, 1, 2];
const colourAt = (raster: Raster, x: number, y: number): Colour => CHANNELS.map((i) => valueAt(raster, x, y, i));
const apart = (a: Colour, b: Colour) => Math.max(...a.map((value, i) => Math.abs(value - (b[i] as number))));
const span = (from: number, count: number, step = 1) =>
  Array.from({ length: Math.ceil(count / step) }, (_, i) => from + i * step);
const solidPoints = (raster: Raster, step: number) =>
  span(raster.y, raster.height, step).flatMap((y) =>
    span(raster.x, raster.width, step).flatMap((x) => (valueAt(raster, x, y) > 200 ? { x, y } : [])),
  );

/** The commonest colour of a patch, and the patch with that in place of its lines and wherever it is clear. */
function skinOf(patch: Raster, margin: number): { colour: Colour; skin: Raster } {
  const colours = solidPoints(patch, 2).map(({ x, y }) => colourAt(patch, x, y));
  const colour = CHANNELS.map(
    (i) => colours.map((each) => each[i] as number).sort((a, b) => a - b)[colours.length >> 1] ?? 0,
  );
  const skin = blank(padded(patch, margin));
  for (let at = 0; at < skin.data.length; at += 4) skin.data.set([...colour, 255], at);
  paint(
    skin,
    faded(patch, (x, y) => smooth(2 - (2 * apart(colourAt(patch, x, y), colour)) / UNLIKE)),
  );
  return { colour, skin };
}

/** The tallest run of rows in which the face is unlike bare skin, among the places that `isNear`. */
function rowsOf(face: Raster, skin: Raster, isNear: (x: number, y: number) => boolean): Rows {
  const runs: Rows[] = [new Map()];
  for (const y of span(skin.y, skin.height)) {
    const columns = span(skin.x, skin.width).filter(
      (x) => isNear(x, y) && valueAt(face, x, y) && apart(colourAt(face, x, y), colourAt(skin, x, y)) > UNLIKE,
    );
    if (columns.length) runs.at(-1)?.set(y, [columns[0] as number, columns.at(-1) as number]);
    else runs.push(new Map());
  }
  return runs.reduce((best, run) => (run.size > best.size ? run : best));
}

/** Gives 1 within the rows, and fades to 0 over `margin` pixels around them. */
const around = (rows: Rows, margin: number) => (x: number, y: number) => {
  let least = margin;
  for (let row = y - margin; row <= y + margin; row++) {
    const ends = rows.get(row);
    if (ends) least = Math.min(least, Math.hypot(Math.max(0, ends[0] - x, x - ends[1]), row - y));
  }
  return smooth(2 - (2 * least) / margin);
};

/** Takes column x to `sum` − x, and moves each row down by `drop`. */
function mirrored(raster: Raster, { sum, drop }: Twin): Raster {
  const data = raster.data.slice();
  const whole = new Uint32Array(data.buffer);
  for (let at = 0; at < whole.length; at += raster.width) whole.subarray(at, at + raster.width).reverse();
  return { ...raster, x: sum - (raster.x + raster.width - 1), y: raster.y + drop, data };
}

interface Twin {
  readonly sum: number;
  readonly drop: number;
}

/** Where the face has an eye's mirror image, if it has. */
function twinOf(eye: Raster, face: Raster, skin: Colour): Twin | undefined {
  const { x, width, height } = eye;
  const points = solidPoints(eye, Math.ceil(Math.sqrt(width * height) / 20));
  const missOf = (valueFor: (x: number, y: number, channel: number) => number) => {
    let miss = 0;
    for (const { x, y } of points)
      for (const i of CHANNELS) miss += Math.abs(valueAt(eye, x, y, i) - valueFor(x, y, i));
    return miss;
  };
  let best: { miss: number; twin?: Twin } = { miss: ALIKE * missOf((_, __, i) => skin[i] as number) };
  const step = Math.ceil(width / 30);
  for (const shift of span(width, 4 * width, step).flatMap((shift) => [shift, -shift])) {
    const tilt = Math.round(Math.abs(shift) / 4);
    for (const drop of span(-tilt, 2 * tilt + 1, step)) {
      const sum = 2 * x + width - 1 + shift;
      const miss = missOf((x, y, i) => valueAt(face, sum - x, y + drop, i));
      if (miss < best.miss) best = { miss, twin: { sum, drop } };
    }
  }
  return best.twin;
}

/** The sheets, with any eyes that are painted under a closed eye's patch lifted off the face. A lone patch serves both. */
export function withPaintedEyes(sheets: readonly Sheet[]): readonly Sheet[] {
  const eyeSheets = sheets.filter(({ layers }) => stateOf(layers)?.organ === 'eye');
  const [first] = eyeSheets;
  if (!first || !eyeSheets.every(({ layers }) => stateOf(layers)?.isAlternate)) return sheets;
  const under = sheets.slice(0, sheets.indexOf(first));
  if (!under.length || !first.layers.some(({ wasHidden }) => wasHidden)) return sheets;
  const face = flattened(under.map(({ raster }) => raster));
  const patches = groupsOf(
    eyeSheets.flatMap(({ raster }) => halves(raster)),
    overlaps,
  ).map(flattened);
  if (patches.some((patch) => solidPoints(patch, 1).length < SOLID * patch.width * patch.height)) return sheets;

  function lift(patch: Raster, isNear: (x: number, y: number) => boolean) {
    const margin = Math.ceil(patch.width / 40) + 1;
    const { colour, skin } = skinOf(patch, 6 * margin);
    const rows = rowsOf(face, skin, isNear);
    const shown = blank(skin);
    paint(shown, face);
    const [eye, socket] = [shown, skin].map((raster) => trimmed(faded(raster, around(rows, margin))));
    const closed = trimmed(faded(patch, around(rows, margin)));
    return eye && socket && closed && { eye, socket, closed, colour, reach: around(rows, 4 * margin), patch };
  }

  const eyes = patches.flatMap((patch) => lift(patch, (x, y) => valueAt(patch, x, y) > 127) ?? []);
  const [only] = eyes;
  const twin = only && eyes.length === 1 && twinOf(only.eye, face, only.colour);
  const other = twin && lift(mirrored(only.patch, twin), (x, y) => only.reach(twin.sum - x, y - twin.drop) > 0.5);
  if (other) eyes.push(other);
  if (!eyes.length) return sheets;

  const open: Layer = { id: 'painted eyes', meaning: { kind: 'eye', plural: true } };
  for (const { socket } of eyes) for (const { raster } of under) paint(raster, socket, true);
  return [
    ...under,
    ...eyes.map(({ eye }) => ({ raster: eye, layers: [open] })),
    ...eyes.map(({ closed }) => ({ raster: closed, layers: first.layers })),
    ...sheets.filter((sheet) => !under.includes(sheet) && !eyeSheets.includes(sheet)),
  ];
}
