import type { FaceFrame } from '../../ports/face';
import type { Point } from '../../ports/geometry';
import { bake } from '../animation/bake';
import { smooth } from '../math';
import type { Situation } from '../situation';
import { GAZE_RATE, MORPH_RATE, type Spring, settleMs, springAfter } from '../spring';
import { blinkStart, opennessAt } from './blink';
import { featuresAt, type Morph, voicedLips } from './features';

/** The changes of the face that are under way: when each began, and what showed then. */
export interface FaceBlends {
  readonly morph?: Morph;
  readonly glance?: readonly [since: number, x: Spring, y: Spring];
  /** Whether a voice has been heard since the pose began. */
  readonly voiced?: boolean;
}

/** How long it takes to put on shades or heart eyes, in ms. */
const PUT_ON_MS = 200;
const AHEAD: Point = { x: 0, y: 0 };

/** How far the gaze is from its target along x (1) or y (2). */
const gazeSpring = ({ glance }: FaceBlends, axis: 1 | 2, time: number): Spring =>
  glance ? springAfter(glance[axis], GAZE_RATE, time - glance[0]) : [0, 0];

/** Starts a morph or a glance, from what shows now, if the new situation changes the face or the gaze. */
export function retargetFace(blends: FaceBlends, previous: Situation, situation: Situation, time: number): FaceBlends {
  if (situation.reducedMotion) return {};
  let { morph, glance } = blends;
  const { traits } = bake(situation);
  const isNew = traits !== bake(previous).traits;
  if (isNew || situation.eye !== previous.eye) morph = [time, featuresAt(morph, previous, time, blends.voiced)];
  // A blow shows at once. Faces differ in proportion, so one is never blended into another.
  if (situation.face !== previous.face || traits.entry === 'instant') morph = undefined;

  const dx = previous.gaze.x - situation.gaze.x;
  const dy = previous.gaze.y - situation.gaze.y;
  const moved = (axis: 1 | 2, by: number): Spring => {
    const [offset, velocity] = gazeSpring(blends, axis, time);
    return [offset + by, velocity];
  };
  if (dx || dy) glance = [time, moved(1, dx), moved(2, dy)];
  return { morph, glance, voiced: !!situation.voice || (!isNew && blends.voiced) };
}

function blinks(situation: Situation): boolean {
  const { mode, motion, reducedMotion, steady } = situation;
  const isOn = mode === 'off' || motion.settings.params[mode === 'idle' ? mode : 'autodance'].boneToggles.blink;
  return isOn && !reducedMotion && !steady && bake(situation).traits.blinks;
}

/** The way to the pointer as the pet has followed it so far. */
export function gazeAt(blends: FaceBlends, situation: Situation, time: number): Point {
  const { x, y } = bake(situation).traits.tracks && !situation.reducedMotion ? situation.gaze : AHEAD;
  return { x: x + gazeSpring(blends, 1, time)[0], y: y + gazeSpring(blends, 2, time)[0] };
}

export function faceAt(blends: FaceBlends, situation: Situation, time: number): FaceFrame {
  const { mouth, talks, listens, wears, eyes } = bake(situation).traits;
  const { reducedMotion, voice, eye } = situation;
  const speech = listens || reducedMotion ? undefined : voice;
  // What it wears covers only the pose's own eyes, so that another pinned expression stays in view.
  const worn = eyes.includes(eye) && wears;
  return {
    style: situation.face,
    eye,
    mouth,
    ...featuresAt(blends.morph, situation, time, blends.voiced),
    ...(speech && { lips: voicedLips(speech) }),
    ...((talks || speech) && { talking: true }),
    ...(worn && { worn: { name: worn, on: reducedMotion ? 1 : smooth((time - situation.poseSince) / PUT_ON_MS) } }),
    openness: blinks(situation) ? opennessAt(situation.seed, time) : 1,
    gaze: situation.motion.settings.eyeTrackingEnabled ? gazeAt(blends, situation, time) : AHEAD,
  };
}

/** `time` itself while a morph, a glance or a blink is under way, and else when the next blink begins. */
export function nextFaceChange({ morph, glance }: FaceBlends, situation: Situation, time: number): number {
  const moving =
    (morph && time < morph[0] + settleMs(MORPH_RATE)) || (glance && time < glance[0] + settleMs(GAZE_RATE));
  return moving ? time : blinks(situation) ? Math.max(time, blinkStart(situation.seed, time)) : Infinity;
}
