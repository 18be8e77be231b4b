import { check } from '../../check';
import { defineCharacter } from '../../formats/character/define';
import { loadSvgPainter, type SvgPainter } from '../pictures/resvg';
import { decodeBitmap, readBitmap } from './bitmap-drawing';
import { inspectBitmap } from './bitmap-file';
import { PET_BOX, padded } from './boxes';
import { boxOfCells, CELLS_PER_UNIT, SIDE } from './cells';
import { lightnessOf } from './colors';
import type { Drawing } from './drawing';
import { drawArea, markupOfInks } from './easel';
import { skinAround } from './eye-search';
import { markEyes } from './eyes';
import { faceBoxOf } from './face-box';
import { checkByteCount, refuse } from './limits';
import { checkOptions, type ImportCharacterOptions, type Imported } from './options';
import { partsOf } from './parts';
import { cellsOfAll, layerOf, type Piece, splitIslands } from './piece';
import { alphaOf, traceOutline } from './pixels';
import { describeRig, layersOf } from './report';
import { buildRig } from './rig';
import { readSvg } from './svg-drawing';
import { swingsOf } from './swings';
import { describeTurning, turningOf } from './turning';

async function readDrawing(
  bytes: Uint8Array,
  options: ImportCharacterOptions,
  flip: boolean,
  painter: SvgPainter,
): Promise<Drawing> {
  const bitmap = inspectBitmap(bytes);
  if (!bitmap) return readSvg(bytes, options, flip, painter);
  if (Object.keys(options.parts ?? {}).length) refuse('a PNG or a WebP has no layers to give roles to');
  return readBitmap(await decodeBitmap(bytes, bitmap, painter), options, flip);
}

const withMouth = (piece: Piece): Piece =>
  !piece.feature && layerOf(piece, 'mouth') ? { ...piece, feature: 'mouth' } : piece;

/**
 * Makes a character from the bytes of an SVG, a PNG or a WebP, in Node or in a browser. It makes no request and runs
 * nothing that is in the file.
 */
export async function importCharacter(
  bytes: Uint8Array | ArrayBuffer,
  options: ImportCharacterOptions = {},
): Promise<Imported> {
  check(ArrayBuffer.isView(bytes) || bytes instanceof ArrayBuffer, 'bytes', 'a Uint8Array or an ArrayBuffer', bytes);
  checkByteCount(bytes.byteLength);
  checkOptions(options);
  const { name = 'Mascot', face = 'own', findEyes = true, facing } = options;
  const painter = await loadSvgPainter();
  const file = ArrayBuffer.isView(bytes)
    ? new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.byteLength)
    : new Uint8Array(bytes);
  let drawing = await readDrawing(file, options, false, painter);
  const turning = turningOf(drawing.pieces, options);
  // A character faces right, so a side view that looks left is stored as its mirror image.
  if (turning.mirror && facing === 'left') drawing = await readDrawing(file, options, true, painter);

  const picture = drawArea(painter, markupOfInks(drawing.pieces.map(({ ink }) => ink)), PET_BOX, CELLS_PER_UNIT);
  const alpha = alphaOf(picture);
  const strongest = alpha.reduce((most, value) => Math.max(most, value), 0);
  const silhouette = [...alpha.keys()].filter((cell) => (alpha[cell] as number) > strongest / 2);
  const figure = boxOfCells(silhouette);
  if (!(Math.min(figure.width, figure.height) >= 2)) refuse('the drawing is too thin or too faint to be a pet');

  const own = face === 'own';
  const islands = drawing.pieces.flatMap(splitIslands);
  const eyes = own ? markEyes(islands, picture, figure, findEyes, painter) : { pieces: islands };
  const pieces = own ? eyes.pieces.map(withMouth) : eyes.pieces;
  const { joints, bones } = buildRig(pieces, silhouette);
  const { parts, sources, palette } = partsOf(pieces, bones);
  const swings = swingsOf(bones, parts);

  const head = bones.find(({ kind }) => kind === 'head');
  const limbs = new Set(bones.flatMap((bone) => bone.pieces));
  const trunk = bones.length ? cellsOfAll(head?.pieces ?? pieces.filter((piece) => !limbs.has(piece))) : [];
  const faceBox = faceBoxOf(pieces, trunk.length ? trunk : silhouette, !!head);
  const eyeJoint = parts.find(({ feature }) => feature?.startsWith('eye'))?.joint;
  const isDark = lightnessOf(skinAround(picture, padded(faceBox, -faceBox.height / 3))) < 0.35;

  const character = defineCharacter({
    version: 2,
    name,
    outline: traceOutline(alpha, SIDE, PET_BOX, 0.6),
    palette: {
      ...palette,
      ...(eyes.lid && { lid: eyes.lid }),
      ...(!own && isDark && { ink: '#ffffff', shine: '#2f2650' }),
    },
    joints,
    parts,
    face: { joint: eyeJoint ?? head?.joint.id ?? 'body', ...faceBox, own },
    ...(swings.length > 0 && { swings }),
    mirror: turning.mirror,
  });

  const noEyes =
    'No eyes were found for certain, so the face is left as it is. Name them with --part ID=eyes, or give a faceless shape ours with --face cute.';
  const found = [
    ...drawing.found,
    own ? (eyes.found ?? noEyes) : 'It wears our face.',
    ...describeRig(pieces, bones, swings),
    describeTurning(turning, silhouette),
  ];
  return { character, report: { found, warnings: drawing.warnings, layers: layersOf(character, sources) } };
}
