// The work of `statepet export`. It uses nothing of Node, so that the studio can run it in a page.
import { formatRgb } from 'culori';
import { check, checkOneOf } from '../../check';
import { CELL } from '../../formats/sprite/codex-rows';
import type { Character } from '../../ports/character';
import type { PetSettings } from '../../ports/pet';
import type { PoseVariant } from '../../ports/pose';
import { type Facing, POSES, type Pose, VARIANTS } from '../../vocabulary';
import { animatedSvg } from './animated-svg';
import { codexFrames } from './codex-sheet';
import { drawFrames, drawGrid, type Work } from './draw';
import { encodeGif, encodePng } from './encode';
import { viewOf } from './framing';
import { FRAME_MS, frameOf, loopOf } from './loop';

export const PICTURE_FORMATS = ['gif', 'apng', 'svg', 'png'] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];

export const SIZES = { least: 16, usual: 240, mostAnimated: 1024, most: 4096 };
/** What the progress pose shows. */
export const PROGRESS = 0.6;

type Looks = Pick<PetSettings, 'face' | 'colors'>;

export interface ExportPoseOptions extends Looks, Work {
  readonly format: PictureFormat;
  /** The name of a pose, of one of our variants or of one of the character's. Default: idle. */
  readonly pose?: string;
  /** The picture's side in pixels. */
  readonly size?: number;
  /** A CSS colour. Default: none. */
  readonly background?: string;
  readonly facing?: Facing;
}

export interface ExportCodexOptions extends Looks, Work {
  /** Version 2 looks at the pointer, but Codex's terminal client takes only version 1. Default: 2. */
  readonly version?: 1 | 2;
}

/** Every pose and variant that a character can show, by name. */
export function posesOf({ poses = [] }: Character): Map<string, Pose | PoseVariant> {
  return new Map<string, Pose | PoseVariant>([
    ...POSES.map((pose) => [pose, pose] as const),
    // A character's variant that is named after its pose is its manner in that pose.
    ...[...Object.values(VARIANTS), ...poses]
      .filter((each) => each.name !== each.extends)
      .map((each) => [each.name, each] as const),
  ]);
}

/** A name as lower-case words and dashes, for an id or a file. */
export const slugOf = (name: string): string =>
  name
    .toLowerCase()
    .match(/[\p{L}\p{N}]+/gu)
    ?.join('-') ?? 'pet';

/** The colour in a notation that every format's painter reads. */
function readBackground(color = 'transparent'): string | undefined {
  if (['transparent', 'none', 'clear'].includes(color.toLowerCase())) return undefined;
  const rgb = formatRgb(color.toLowerCase());
  check(rgb, 'the background', 'a CSS colour, such as white or "#1b1b22"', color);
  return rgb;
}

/** One pose as the bytes of a file: a seamless loop, or as `png` its still. */
export async function exportPose(character: Character, options: ExportPoseOptions): Promise<Uint8Array> {
  const { format, pose = 'idle', size = SIZES.usual, face, colors, facing } = options;
  checkOneOf('the format', format, PICTURE_FORMATS);
  const poses = posesOf(character);
  const name = poses.has(pose) ? pose : [...poses.keys()].find((name) => name.toLowerCase() === pose.toLowerCase());
  checkOneOf('the pose', name ?? pose, [...poses.keys()]);
  const most = format === 'gif' || format === 'apng' ? SIZES.mostAnimated : SIZES.most;
  const fits = Number.isInteger(size) && size >= SIZES.least && size <= most;
  check(fits, 'the size', `a whole number from ${SIZES.least} to ${most} for ${format}`, size);
  const background = readBackground(options.background);

  const shown = poses.get(name ?? pose) as Pose | PoseVariant;
  const subject = { shown, character, face, colors, facing, progress: PROGRESS };
  const still = frameOf(subject);
  const frames = format === 'png' ? [still] : loopOf(subject);
  const view = viewOf([...frames, still]);
  if (format === 'svg') {
    const title = `${character.name}, ${name}`;
    return new TextEncoder().encode(animatedSvg(frames, still, { view, size, background, title }));
  }
  const pictures = await drawFrames(frames, { view, width: size, background }, options);
  return format === 'gif' ? encodeGif(pictures, FRAME_MS) : encodePng(pictures, FRAME_MS);
}

/** A Codex pet's files, by name. */
export async function exportCodex(
  character: Character,
  options: ExportCodexOptions = {},
): Promise<Map<string, Uint8Array>> {
  const { version = 2, face, colors } = options;
  checkOneOf('the Codex version', version, [1, 2]);
  const rows = codexFrames({ character, face, colors }, version);
  // One view for every cell, so that the pet keeps its size and its place from row to row.
  const view = viewOf(rows.flat(), CELL.width / CELL.height, { x: 0, y: 0, width: 100, height: 100 });
  const sheet = await drawGrid(rows, { view, width: CELL.width }, options);
  const manifest = {
    id: slugOf(character.name),
    displayName: character.name,
    description: `${character.name}, made with statepet.`,
    ...(version > 1 && { spriteVersionNumber: version }),
    spritesheetPath: 'spritesheet.png',
  };
  return new Map([
    ['pet.json', new TextEncoder().encode(`${JSON.stringify(manifest, null, 2)}\n`)],
    [manifest.spritesheetPath, encodePng([sheet])],
  ]);
}
