import type { Rect } from '../../../../ports/geometry';
import { holds, overlaps, rounded, scaled, unionOf } from '../../boxes';
import { type Drawing, fitted, type ReadOptions, UNSEEN_ALPHA } from '../../drawing';
import { imageInk, PIXELS_PER_UNIT } from '../../easel';
import { stateOf } from '../../face/states';
import { refuse } from '../../limits';
import { type Layer, LIMBS, listOf, nameOf } from '../../names';
import type { Piece } from '../../piece';
import { paintedBox, resample } from '../../pixels';
import { backgroundOf, isBlank } from '../background';
import { readBitmap } from '../bitmap-drawing';
import { convertToSrgb } from '../color-profile';
import { compose, type Sheet } from './compose';
import { openPsd } from './document';
import { nodesOf } from './layers';
import { withPaintedEyes } from './painted-eyes';
import { blank, faded, flattened, halves, paint, type Raster, shareOn, trimmed, valueAt } from './raster';
import { withSockets } from './sockets';

/** Characters in the pictures of all parts. Past this they are stored with fewer pixels. */
const MOST_STORED = 1_000_000;
/** Every picture is bent and drawn by itself, on each page that shows the pet. */
const MOST_SHEETS = 36;
/** The number of that colour mode in a PSD. */
const CMYK = 4;

/** The innermost layer whose name says what a sheet is. */
const roleOf = ({ layers }: Sheet): Layer | undefined => layers.findLast(({ meaning }) => meaning);

/** Whether a sheet at the back is the paper or a scene, and not the character. */
function isBackground(sheet: Sheet, page: Rect, isAsked: boolean | undefined): boolean {
  const color = holds(sheet.raster, page) && backgroundOf(sheet.raster);
  if (!color) return false;
  const whole = new Uint32Array(sheet.raster.data.buffer);
  // Paper that has the character painted on it is kept, and cleared as that of a flat picture is.
  const isPlain = whole.filter((pixel) => pixel !== whole[0]).length < 0.01 * whole.length;
  return isPlain ? (isAsked ?? isBlank(color)) : !!isAsked && roleOf(sheet)?.meaning?.kind === 'background';
}

/** Clothes may lie wholly on long hair, so a name has to leave it open that a sheet only colours the one beneath. */
const mayShade = ({ layers }: Sheet): boolean =>
  layers.slice(-1).some(({ id, unnamed }) => unnamed || /shad|light|line|影|[線线光]|ライト/i.test(id));

/** Each part costs a page something, so neighbours that will move together become one. */
function joined(sheets: readonly Sheet[]): Sheet[] {
  const runs: Sheet[] = [];
  for (const sheet of sheets) {
    const last = runs.at(-1);
    const [role, state] = [roleOf(sheet), stateOf(sheet.layers)];
    const isSame =
      last &&
      role === roleOf(last) &&
      (role?.meaning?.noun !== 'hair' || role === sheet.layers.at(-1) || mayShade(sheet)) &&
      state?.layer === stateOf(last.layers)?.layer;
    const isShading = () =>
      last && !role && mayShade(sheet) && !stateOf(last.layers) && shareOn(sheet.raster, last.raster) > 0.9;
    // The layers of an eye stay apart, as one of them may be its pupil.
    if (last && (isSame ? state?.organ !== 'eye' || state.isAlternate : isShading())) {
      runs[runs.length - 1] = { ...last, raster: flattened([last.raster, sheet.raster]) };
    } else runs.push(sheet);
  }
  while (runs.length > MOST_SHEETS) {
    const costs = runs.slice(1).map((upper, i) => {
      const pair = [runs[i] as Sheet, upper];
      const { width, height } = unionOf(pair.map(({ raster }) => raster));
      // The face and the limbs are the last to be merged with anything.
      const moves = (sheet: Sheet) =>
        stateOf(sheet.layers) || LIMBS.some((limb) => limb === roleOf(sheet)?.meaning?.kind);
      return width * height * (pair.some(moves) ? 1e6 : 1);
    });
    const at = costs.indexOf(Math.min(...costs));
    const pair = runs.slice(at, at + 2);
    runs.splice(at, 2, { ...(pair[0] as Sheet), raster: flattened(pair.map(({ raster }) => raster)) });
  }
  return runs;
}

/** Both eyes, or both arms, are often on one layer. */
function unpaired(sheet: Sheet): Sheet[] {
  const role = roleOf(sheet);
  if (
    !role?.meaning ||
    role.meaning.side ||
    !/^(eye|pupil|lash|hair|arm|foot|ear)$/.test(role.meaning.noun ?? role.meaning.kind)
  )
    return [sheet];
  const rasters = halves(sheet.raster);
  if (rasters.length < 2) return [sheet];
  const both = { ...role, meaning: { ...role.meaning, plural: true } };
  return rasters.map((raster) => ({ raster, layers: sheet.layers.map((layer) => (layer === role ? both : layer)) }));
}

/** Brows are often on the layer of the lashes, and have to stay when the eye shuts. */
function withoutBrow(sheet: Sheet, _: number, all: readonly Sheet[]): Sheet[] {
  const { raster, layers } = sheet;
  const role = roleOf(sheet);
  if (role?.meaning?.noun !== 'lash' || stateOf(layers)?.isAlternate) return [sheet];
  const eye = all.find(
    (other) =>
      roleOf(other)?.meaning?.kind === 'eye' && !stateOf(other.layers)?.isAlternate && overlaps(other.raster, raster),
  );
  const isClear = (y: number) =>
    Array.from({ length: raster.width }, (_, x) => valueAt(raster, raster.x + x, y)).every((alpha) => alpha < 40);
  let gap = eye ? eye.raster.y - 1 : raster.y;
  while (gap > raster.y && !isClear(gap)) gap--;
  const [brow, lash] = [true, false].map((isAbove) => trimmed(faded(raster, (_, y) => Number(y < gap === isAbove))));
  if (!eye || !brow || !lash || lash.y > eye.raster.y + eye.raster.height / 3) return [sheet];
  const worn: Layer = { ...role, meaning: { kind: 'headwear' } };
  return [
    { raster: brow, layers: layers.map((layer) => (layer === role ? worn : layer)) },
    { raster: lash, layers },
  ];
}

/** Puts the `area` of the page into `box`. All sheets are stored on one grid, so that their edges still meet. */
function piecesOf(sheets: readonly Sheet[], area: Rect, box: Rect, flip: boolean, pixelsPerUnit: number): Piece[] {
  const step = Math.max(1, area.width / (box.width * pixelsPerUnit));
  const unit = box.width / area.width;
  function inkOf(raster: Raster) {
    const [column, row] = [Math.floor((raster.x - area.x) / step), Math.floor((raster.y - area.y) / step)];
    const [width, height] = [Math.ceil(raster.width / step) + 1, Math.ceil(raster.height / step) + 1];
    const from = { x: area.x + column * step, y: area.y + row * step, width: width * step, height: height * step };
    const [left, top] = [Math.floor(from.x), Math.floor(from.y)];
    const padded = blank({ x: left, y: top, width: Math.ceil(from.width) + 1, height: Math.ceil(from.height) + 1 });
    paint(padded, raster);
    const pixels = resample(padded, { ...from, x: from.x - left, y: from.y - top }, width, height);
    const whole = new Uint32Array(pixels.data.buffer);
    for (let at = 0; flip && at < whole.length; at += width) whole.subarray(at, at + width).reverse();
    const place = scaled({ ...from, x: from.x - area.x, y: from.y - area.y }, unit);
    return imageInk(pixels, {
      x: rounded(box.x + (flip ? box.width - place.x - place.width : place.x)),
      y: rounded(box.y + place.y),
      width: rounded(place.width),
      height: rounded(place.height),
    });
  }
  const pieces = sheets.flatMap(({ raster, layers, extent }) => {
    const ink = inkOf(raster);
    if (!ink?.path) return [];
    if (!extent || !ink.image) return { ink, layers };
    // Renderers that draw only paths or cells would hide the iris if the extent had a colour.
    const { mosaic, ...image } = ink.image;
    return { ink: { image, fill: '#ffffff00', path: inkOf(extent)?.path ?? ink.path }, layers };
  });
  const stored = pieces.reduce((sum, { ink }) => sum + (ink.image?.href.length ?? 0), 0);
  if (stored <= MOST_STORED) return pieces;
  return piecesOf(sheets, area, box, flip, 0.9 * pixelsPerUnit * Math.sqrt(MOST_STORED / stored));
}

/** `flip` asks for the drawing's mirror image. */
export function readPsdDrawing(bytes: Uint8Array, options: ReadOptions, flip: boolean): Drawing {
  const document = openPsd(bytes);
  const { psd, step } = document;
  const page = { x: 0, y: 0, width: psd.width, height: psd.height };
  const inner = { ...page, width: Math.floor(psd.width / step), height: Math.floor(psd.height / step) };
  const isPaper = (sheet: Sheet) => isBackground(sheet, inner, options.removeBackground);
  const { sheets: all, paper, warnings } = compose(nodesOf(psd.children ?? [], options.parts), document, isPaper);
  const hasLayers = psd.children?.some(({ children, right }) => children || right);
  const only = hasLayers ? undefined : document.composite();
  if (only) all.push({ raster: only, layers: [] });
  const profile = psd.imageResources?.iccProfile;
  if (psd.colorMode === CMYK) warnings.push('The PSD is in CMYK, so its colours may be off. Save it in RGB.');
  else if (!all.every(({ raster }) => convertToSrgb(raster, { orientation: 1, profile }))) {
    warnings.push('The colour profile of the PSD cannot be followed, so its colours may be off. Save it in sRGB.');
  }

  const removed = paper.flatMap(({ layers }) => layers.slice(-1).map(nameOf));
  const found = removed.length ? [`Removed the opaque background ${listOf(removed)}. --keep-background keeps it.`] : [];
  const sheets = withSockets(withPaintedEyes(joined(all)).flatMap(unpaired).flatMap(withoutBrow));
  if (!sheets.length) refuse('the PSD has no visible layer with anything on it');
  const whole: Raster = flattened(sheets.map(({ raster }) => raster));

  const isOnPaper = holds(whole, inner) && backgroundOf(whole);
  if (!sheets.some((sheet) => (roleOf(sheet)?.meaning?.kind ?? 'background') !== 'background')) {
    const canvas = blank(unionOf([inner, whole]));
    paint(canvas, whole);
    const flat = readBitmap(canvas, options, flip);
    return {
      ...flat,
      painted: scaled(flat.painted, step),
      page,
      found: [...found, 'No visible layer is named as a part of a body, so the layers were merged.', ...flat.found],
      warnings: [...warnings, ...flat.warnings],
    };
  }
  if (isOnPaper && options.removeBackground !== false) {
    const name = sheets[0]?.layers.at(-1);
    warnings.push(
      `The pet will carry an opaque background around${name ? `: ${nameOf(name)}` : ''}. --part LAYER=remove takes it out.`,
    );
  }
  const painted = paintedBox(whole, UNSEEN_ALPHA) ?? refuse('the PSD has no visible layer with anything on it');
  const area = { ...painted, x: painted.x + whole.x, y: painted.y + whole.y };
  const box = options.into ?? fitted(area);
  const pieces = piecesOf(sheets, area, box, flip, PIXELS_PER_UNIT);
  return {
    pieces,
    box,
    painted: scaled(area, step),
    page,
    found: [`Its layers, as ${pieces.length} image part${pieces.length > 1 ? 's' : ''}.`, ...found],
    warnings,
  };
}
