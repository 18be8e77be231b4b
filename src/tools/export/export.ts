// The work of `statepet export`. It uses nothing of Node, so that the studio can run it in a page.
import { check, checkOneOf } from '../../check';
import { CELL } from '../../formats/sprite/codex-rows';
import type { Character } from '../../ports/character';
import type { Frame } from '../../ports/frame';
import type { Canvas } from '../pictures/paint-frame';
import { encodePng } from '../pictures/png';
import { animatedSvg } from './animated-svg';
import { createApng } from './apng';
import { codexFrames } from './codex-sheet';
import { drawGrid, inTurn, loadFramePainter, type Work } from './draw';
import { viewOf } from './framing';
import { createGif } from './gif';
import { FRAME_MS, frameOf, loopOf, type Subject, sequenceOf } from './loop';
import { checkSize, type Looks, type PictureOptions, readBackground, SIZES, subjectsOf } from './request';
import { joinWebps, loadWebpEncoder } from './webp';

export { exportLottie } from './lottie/export';

const PICTURE_FORMATS = ['gif', 'apng', 'webp', 'svg', 'png'] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

/** A GIF's colours are chosen from this many of its frames. */
const GIF_SAMPLES = 24;

export interface ExportPoseOptions extends PictureOptions {
  readonly format: PictureFormat;
}

export interface ExportCodexOptions extends Looks, Work {
  /** Version 2 looks at the pointer, but Codex's terminal client takes only version 1. Default: 2. */
  readonly version?: 1 | 2;
}

/** A name as lower-case words and dashes, for an id or a file. */
export const slugOf = (name: string): string =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-') ?? 'pet';

/** Each frame is encoded as soon as it is drawn, so only the file grows with their number. */
async function encodeFrames(format: PictureFormat, frames: readonly Frame[], canvas: Canvas, work: Work) {
  const pixels = await loadFramePainter(canvas);
  if (format === 'webp') {
    const encode = await loadWebpEncoder();
    return joinWebps(await inTurn(frames, work, (frame) => encode(pixels(frame))), canvas.width, FRAME_MS);
  }
  if (format === 'gif') {
    const small = await loadFramePainter({ ...canvas, width: Math.min(canvas.width, SIZES.usual) });
    const stride = Math.ceil(frames.length / GIF_SAMPLES);
    const gif = createGif(frames.filter((_, i) => i % stride === 0).map(small), FRAME_MS);
    await inTurn(frames, work, (frame) => gif.add(pixels(frame)));
    return gif.finish();
  }
  if (format === 'png') return encodePng(pixels(frames[0] as Frame));
  const apng = createApng(canvas.width, frames.length, FRAME_MS);
  await inTurn(frames, work, (frame) => apng.add(pixels(frame)));
  return apng.finish();
}

/** A pose as the bytes of a file: a seamless loop, or as `png` its still. */
export async function exportPose(character: Character, options: ExportPoseOptions): Promise<Uint8Array> {
  const { format, pose = 'idle', size = SIZES.usual } = options;
  checkOneOf('the format', format, PICTURE_FORMATS);
  const subjects = subjectsOf(character, [pose].flat(), options);
  const names = subjects.map(({ name }) => name).join(', ');
  check(format !== 'png' || subjects.length === 1, 'the pose', 'only one for png, which is a still', names);
  checkSize(size, format);
  const background = readBackground(options.background);

  const first = subjects[0] as Subject;
  const still = frameOf(first);
  const frames = format === 'png' ? [still] : subjects.length > 1 ? sequenceOf(subjects) : loopOf(first);
  // Bending every frame twice would be slow, and nothing moves further in three frames than the view's margin.
  const view = viewOf([...frames.filter((_, i) => !character.skin || i % 3 === 0), still]);
  if (format !== 'svg') return encodeFrames(format, frames, { view, width: size, background }, options);
  const title = `${character.name}, ${names}`;
  return new TextEncoder().encode(await animatedSvg(frames, still, { view, size, background, title }));
}

export const CODEX_SHEET = 'spritesheet.png';

export function codexManifest(name: string, version: 1 | 2): Uint8Array {
  const manifest = {
    id: slugOf(name),
    displayName: name,
    description: `${name}, made with statepet.`,
    ...(version > 1 && { spriteVersionNumber: version }),
    spritesheetPath: CODEX_SHEET,
  };
  return new TextEncoder().encode(`${JSON.stringify(manifest, null, 2)}\n`);
}

/** A Codex pet's files, by name. */
export async function exportCodex(
  character: Character,
  options: ExportCodexOptions = {},
): Promise<Map<string, Uint8Array>> {
  const { version = 2, face, colors, expression } = options;
  checkOneOf('the Codex version', version, [1, 2]);
  const rows = codexFrames({ character, face, colors, expression }, version);
  // One view for every cell, so that the pet keeps its size and its place from row to row.
  const view = viewOf(rows.flat(), CELL.width / CELL.height, { x: 0, y: 0, width: 100, height: 100 });
  const sheet = await drawGrid(rows, { view, width: CELL.width }, options);
  return new Map([
    ['pet.json', codexManifest(character.name, version)],
    [CODEX_SHEET, encodePng(sheet)],
  ]);
}
