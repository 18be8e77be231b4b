import { check } from '../../check';
import { NEAREST_CUTE_EYE } from '../../engine/face/eyes';
import { spokenMouth } from '../../engine/face/mouths';
import { POSE_TABLE } from '../../engine/poses';
import type { CuteEyeName, Fx, FxKind, PlainEyeName } from '../../ports/face';
import type { Frame } from '../../ports/frame';
import { ARMS, COMPANION, EFFECTS, EYES, LEVELS, MOUTHS, PROPS, WALK, WORN } from './parts';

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
  /** The palette name of the effect's colour. */
  readonly effectColor: string;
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

function armsOf({ pose, variant, base, time, reducedMotion, character, joints, walking }: Frame): string {
  if (walking) return WALK[Math.floor(time / STEP_MS) % WALK.length] as string;
  // A variant may have a clip of its own, so its arms are read from the joints.
  const loop = variant ? undefined : ARMS[POSE_TABLE[pose].opens === base ? base : pose];
  if (loop) return loop.slice(reducedMotion ? 0 : (2 * Math.floor(time / STEP_MS)) % loop.length);
  const turn = (role: string) => joints[character.joints.find((joint) => joint.role === role)?.id ?? '']?.rotation ?? 0;
  return (turn('armLeft') > RAISED ? '\\' : ' ') + (turn('armRight') < -RAISED ? '/' : ' ');
}

/** The five columns between the brackets. */
function faceOf({ facing, face: { eye, mouth, lips, style, openness, blush, gaze, talking, worn } }: Frame): string {
  const name = NEAREST_CUTE_EYE[eye as PlainEyeName] ?? (eye as CuteEyeName);
  const open = style.glint ? EYES[name] : EYES[name].replaceAll('◕', '∙');
  const [left, right] = worn ? WORN[worn.name] : openness < 0.5 ? '--' : open;
  const lip = style.mouth ? MOUTHS[talking ? spokenMouth(lips) : mouth] : ' ';
  const features = left + lip + right;
  if (blush > 0.3) return `*${features}*`;
  const ahead = Math.round(gaze.x) * (facing === 'left' ? -1 : 1);
  const turn = name === 'dotLeft' ? -1 : name === 'dotRight' ? 1 : ahead;
  return (' '.repeat(1 + turn) + features).padEnd(5);
}

function bodyOf(frame: Frame): string {
  const { sunkTo, fades } = POSE_TABLE[frame.pose];
  if (sunkTo === 'crown') return ' __.-.__ ';
  if (sunkTo || frame.sink > 0) return `_/${faceOf(frame)}\\_`;
  if (fades) return ` :${faceOf(frame)}: `;
  const [left, right] = armsOf(frame);
  return `${left}(${faceOf(frame)})${right}`;
}

/** The palette name of each effect that is not drawn in `effect`. */
const EFFECT_COLORS: Partial<Record<FxKind, string>> = {
  heart: 'heart',
  bang: 'alert',
  vein: 'alert',
  progress: 'done',
};

/** What stands beside the face, and its colour. */
function besideOf({ fx, props = [], base, voice, reducedMotion }: Frame): [text: string, color: string] {
  const companions = props.filter(({ id }) => id.startsWith('companion')).length;
  if (companions) return [COMPANION.repeat(companions), 'effect'];
  const held = props.map(({ id }) => PROPS.get(id)).find(Boolean);
  if (held) return held;
  // Where there are two effects, the last is the status.
  const effect = fx.at(-1);
  if (!effect) return ['', 'effect'];
  if (effect.kind === 'question' && base === 'waiting') return ['[?]', 'ask'];
  if (effect.kind === 'levels' && voice && !reducedMotion) return [LEVELS[Math.round(voice.level * 2)] ?? '', 'effect'];
  return [effectText(effect), EFFECT_COLORS[effect.kind] ?? 'effect'];
}

export function composeKaomoji(frame: Frame): Kaomoji {
  const body = bodyOf(frame);
  const [effect, effectColor] = besideOf(frame);
  return { body: frame.facing === 'left' ? mirror(body) : body, effect: effect.padEnd(EFFECT_COLUMNS), effectColor };
}

/** A frame as one line of plain text, always 13 columns wide. It needs no DOM. */
export function toKaomoji(frame: Frame): string {
  check(frame?.character && frame.face, 'frame', 'a Frame, as from pet.getFrame()', frame);
  const { body, effect } = composeKaomoji(frame);
  return `${body} ${effect}`;
}
