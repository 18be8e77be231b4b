import { rgb } from 'culori';
import type { Character } from '../../../ports/character';
import type { Frame } from '../../../ports/frame';
import { STATUSES } from '../../../vocabulary';
import { viewOf } from '../framing';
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
  done: 2,
};
/** The drawings of a figure that bends take most of a Lottie file, which is to stay under 1 MB. */
const LOTTIE_BUDGET = { bytes: 720_000, sharpness: 2.8 };

export interface ExportLottieOptions extends PictureOptions {
  readonly format: 'lottie' | 'lottie-json';
}

/** The poses of a Lottie file: the usual ones, and then any others that were asked for. One of the same name replaces ours. */
export function lottiePosesOf(character: Character, options: PictureOptions) {
  const own = [...posesOf(character)].flatMap(([name, shown]) => (typeof shown === 'string' ? [] : name));
  const chosen = [STATUSES, own, LOTTIE_EXTRAS].flatMap((names) =>
    names.length ? subjectsOf(character, names, options) : [],
  );
  const asked = options.pose ? subjectsOf(character, [options.pose].flat(), options) : [];
  const poses = [...new Map([...chosen, ...asked].map((subject) => [subject.name, subject])).values()].map(
    (subject) => {
      const opening = openingOf(subject);
      const frames = opening ?? loopOf(subject);
      return { name: subject.name, loops: !opening, frames: opening ?? [...frames, frames[0] as Frame] };
    },
  );
  // Bending every frame to find their extent would take longer than the export, and the view has a margin.
  return { poses, view: viewOf(poses.flatMap(({ frames }) => frames.filter((_, i) => i % 6 === 0))) };
}

/** A Lottie animation with a marker for each pose, alone or in a dotLottie file with a state machine. */
export async function exportLottie(character: Character, options: ExportLottieOptions): Promise<Uint8Array> {
  const { format, size = SIZES.usual } = options;
  checkSize(size, format);
  const color = rgb(readBackground(options.background));
  const background = color && [color.r, color.g, color.b, color.alpha ?? 1];
  const { poses, view } = lottiePosesOf(character, options);
  const frames = poses.flatMap((pose) => pose.frames);
  const weights = poses.flatMap((pose) => pose.frames.map(() => Number(LOTTIE_WEIGHTS[pose.name]) || 1));
  const scenes = await scenesOf(frames, { ...LOTTIE_BUDGET, weights });
  const segments = poses.map((pose) => ({ ...pose, scenes: scenes.splice(0, pose.frames.length) }));
  const animation = await lottieOf(segments, { title: character.name, view, size, background }, options);
  return format === 'lottie' ? dotLottieOf(animation, segments) : new TextEncoder().encode(JSON.stringify(animation));
}
