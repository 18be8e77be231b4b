import { rgb } from 'culori';
import { clamp } from '../../../engine/math';
import type { Character } from '../../../ports/character';
import type { Frame } from '../../../ports/frame';
import { STATUSES } from '../../../vocabulary';
import { viewOfScenes } from '../framing';
import { loopOf, openingOf } from '../loop';
import { checkSize, type PictureOptions, posesOf, readBackground, SIZES, subjectsOf } from '../request';
import { scenesOf } from '../scenes';
import { dotLottieOf, lottieOf } from './lottie';

/** A Lottie file has these besides the statuses and the variants. */
const LOTTIE_EXTRAS = ['sleeping', 'happy', 'celebrate', 'sad'];
/** These are on screen for most of the time, so they get most of the drawings of a figure that bends. */
const LOTTIE_WEIGHTS: Readonly<Record<string, number>> = {
  idle: 8,
  thinking: 4,
  working: 4,
  waiting: 3,
  alerting: 3,
  sleeping: 3,
  done: 2,
};
/** The drawings of a figure that bends take most of a Lottie file, which is to stay under 1 MB. */
const DRAWING_BYTES = 720_000;
/** The dotLottie players roughen a picture that they shrink by more than half, so a small file has fewer pixels to an art unit. */
const sharpnessAt = (size: number): number => clamp(size / 80, 2, 2.8);

export interface ExportLottieOptions extends PictureOptions {
  readonly format: 'lottie' | 'lottie-json';
}

/** The poses of a Lottie file: the usual ones, and then any others that were asked for. One of the same name replaces ours. */
function lottiePosesOf(character: Character, given: PictureOptions) {
  // With one object for the colours, all the poses share what is worked out from them.
  const options = { ...given, colors: given.colors ?? {} };
  const own = [...posesOf(character)].flatMap(([name, shown]) => (typeof shown === 'string' ? [] : name));
  const chosen = [STATUSES, own, LOTTIE_EXTRAS].flatMap((names) =>
    names.length ? subjectsOf(character, names, options) : [],
  );
  const asked = options.pose ? subjectsOf(character, [options.pose].flat(), options) : [];
  return [...new Map([...chosen, ...asked].map((subject) => [subject.name, subject])).values()].map((subject) => {
    const opening = openingOf(subject);
    const frames = opening ?? loopOf(subject);
    return { name: subject.name, loops: !opening, frames: opening ?? [...frames, frames[0] as Frame] };
  });
}

/** Each pose's frames with their scenes, and the view that holds them all. */
async function segmentsOf(character: Character, options: PictureOptions) {
  const poses = lottiePosesOf(character, options);
  const frames = poses.flatMap((pose) => pose.frames);
  const weights = poses.flatMap((pose) => pose.frames.map(() => Number(LOTTIE_WEIGHTS[pose.name]) || 1));
  const scenes = await scenesOf(frames, {
    bytes: DRAWING_BYTES,
    sharpness: sharpnessAt(options.size ?? SIZES.usual),
    weights,
  });
  // Nothing moves further in a few frames than the view's margin allows for.
  const some = <Thing>(things: readonly Thing[]) => things.filter((_, i) => i % 6 === 0);
  const view = viewOfScenes(some(frames), some(scenes));
  return { view, segments: poses.map((pose) => ({ ...pose, scenes: scenes.splice(0, pose.frames.length) })) };
}

/** A file, with the frames that it was made from and the view that it shows. */
export async function makeLottie(character: Character, options: ExportLottieOptions) {
  const { format, size = SIZES.usual } = options;
  checkSize(size, format);
  const color = rgb(readBackground(options.background));
  const background = color && [color.r, color.g, color.b, color.alpha ?? 1];
  const { view, segments } = await segmentsOf(character, options);
  const isDotLottie = format === 'lottie';
  const animation = await lottieOf(segments, { title: character.name, isDotLottie, view, size, background }, options);
  const file = isDotLottie
    ? await dotLottieOf(animation, segments)
    : new TextEncoder().encode(JSON.stringify(animation));
  return { file, segments, view };
}

/** A Lottie animation with a marker for each pose, alone or in a dotLottie file with a state machine. */
export const exportLottie = async (character: Character, options: ExportLottieOptions): Promise<Uint8Array> =>
  (await makeLottie(character, options)).file;
