import { check } from '../../check';
import { NEAREST_CUTE_EYE } from '../../engine/face/eyes';
import { POSE_TABLE } from '../../engine/poses';
import type { CuteEyeName, Fx, PlainEyeName } from '../../ports/face';
import type { Frame } from '../../ports/frame';
import { ARMS, EFFECTS, EYES, MOUTHS } from './parts';

/** The steady loops change the text at multiples of this, in ms. */
export const STEP_MS = 250;
const EFFECT_COLUMNS = 3;
/** A braille cell filled from the left, by sixths of the three-column bar. */
const BAR = '⣀⣇⣿';
/** The degrees past which a dancing arm is drawn raised. */
const RAISED = 35;
const MIRRORED = '()[]<>/\\bdcɔɜɛ\u1f78\u1f79';

/** A kaomoji in two pieces, of nine columns and three. */
export interface Kaomoji {
  readonly body: string;
  readonly effect: string;
}

const mirror = (text: string): string =>
  [...text]
    .reverse()
    .map((letter) => MIRRORED[MIRRORED.indexOf(letter) ^ 1] ?? letter)
    .join('');

function effectText({ kind, phase, value }: Fx): string {
  if (kind !== 'progress') {
    const steps = EFFECTS[kind].split('|');
    return steps[Math.floor(phase * steps.length)] ?? '';
  }
  // The bar is full only when the work is done.
  const filled = (i: number) => (value === null ? +(Math.floor(phase * 3) === i) * 2 : Math.floor(value * 6) - 2 * i);
  return [0, 1, 2].map((i) => BAR[Math.max(0, Math.min(2, filled(i)))]).join('');
}

function armsOf({ pose, time, reducedMotion, character, joints }: Frame): string {
  const loop = ARMS[pose];
  if (loop) return loop.slice(reducedMotion ? 0 : (2 * Math.floor(time / STEP_MS)) % loop.length);
  const turn = (role: string) => joints[character.joints.find((joint) => joint.role === role)?.id ?? '']?.rotation ?? 0;
  return (turn('armLeft') > RAISED ? '\\' : ' ') + (turn('armRight') < -RAISED ? '/' : ' ');
}

/** The five columns between the brackets. */
function faceOf({ pose, facing, face: { eye, mouth, lips, style, openness, blush, gaze } }: Frame): string {
  const { eyes, talks } = POSE_TABLE[pose];
  // A prop covers only the pose's own eyes, so a pinned expression stays in view.
  const prop = eyes.includes(eye) && POSE_TABLE[pose].prop;
  const name = NEAREST_CUTE_EYE[eye as PlainEyeName] ?? (eye as CuteEyeName);
  const open = style.glint ? EYES[name] : EYES[name].replaceAll('◕', '∙');
  const [left, right] = prop === 'hearts' ? '❥❥' : prop === 'shades' ? '▰▰' : openness < 0.5 ? '--' : open;
  const lip = style.mouth ? MOUTHS[talks && lips.open < 0.5 ? 'smile' : mouth] : ' ';
  const features = left + lip + right;
  if (blush > 0.3) return `*${features}*`;
  const ahead = Math.round(gaze.x) * (facing === 'left' ? -1 : 1);
  const turn = name === 'dotLeft' ? -1 : name === 'dotRight' ? 1 : ahead;
  return (' '.repeat(1 + turn) + features).padEnd(5);
}

function bodyOf(frame: Frame): string {
  if (frame.pose === 'away') return ' __.-.__ ';
  if (frame.pose === 'peeking') return `_/${faceOf(frame)}\\_`;
  const [left, right] = armsOf(frame);
  return frame.pose.endsWith('spawning') ? ` :${faceOf(frame)}: ` : `${left}(${faceOf(frame)})${right}`;
}

export function composeKaomoji(frame: Frame): Kaomoji {
  const body = bodyOf(frame);
  // Where there are two effects, the last is the status.
  const fx = frame.fx.at(-1);
  return {
    body: frame.facing === 'left' ? mirror(body) : body,
    effect: (fx ? effectText(fx) : '').padEnd(EFFECT_COLUMNS),
  };
}

/** A frame as one line of plain text, always 13 columns wide. It needs no DOM. */
export function toKaomoji(frame: Frame): string {
  check(frame?.character && frame.face, 'frame', 'a Frame, as from pet.getFrame()', frame);
  const { body, effect } = composeKaomoji(frame);
  return `${body} ${effect}`;
}
