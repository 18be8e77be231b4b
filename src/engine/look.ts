import type { Rig } from '../ports/character';
import type { EyePair, FaceFrame, Fx, FxKind, MouthSpec } from '../ports/face';
import type { Point } from '../ports/geometry';
import { isBusy } from '../vocabulary';
import { clipProgress, poseStance, SQUASH_MS, tapSquash } from './clips/body';
import { type Stance, toRig } from './clips/clip';
import { blinkStart, opennessAt } from './face/blink';
import { easeEye } from './face/eyes';
import { measureBody } from './face/measure';
import { MOUTHS, talk } from './face/mouths';
import { evaluateFx } from './fx/effects';
import { lerp, smooth, wrap } from './math';
import { POSE_TABLE } from './poses';
import type { Scene } from './scene';
import { blend, GAZE_RATE, MORPH_RATE, morphAfter, type Spring, settleMs, springAfter } from './spring';

export { stillTime } from './poses';

/** What was showing when a blend began. */
interface Departure<T> {
  readonly since: number;
  readonly from: T;
}

/** The blends that are under way, as JSON-safe data. With a Scene and a time it gives the whole look. */
export interface Look {
  readonly eyes?: Departure<EyePair>;
  readonly mouth?: Departure<{ lips: MouthSpec; blush: number }>;
  readonly gaze?: Departure<readonly [Spring, Spring]>;
  readonly body?: Departure<{ stance: Stance; sink: number; effects: FxKind[] }>;
}

const BLEND_MS = 200;
const AHEAD: Point = { x: 0, y: 0 };
/** Art units of the head that show while away, and of the face below the eyes while peeking. */
const TIP = 14;
const PEEK = 9;
const TEAR_EYE_LEVEL = 62;

const gazeTarget = (scene: Scene): Point =>
  POSE_TABLE[scene.pose].tracks && !scene.reducedMotion ? scene.gaze : AHEAD;

/** The pose's effect, unless work has one to show. Appearing and vanishing show both. */
function effectsOf({ pose, base }: Scene): FxKind[] {
  const own = POSE_TABLE[pose].effect;
  const work = isBusy(base) ? POSE_TABLE[base].effect : null;
  return (own === 'gather' ? [own, work] : [work ?? own]).filter((kind) => kind !== null);
}

function eyesAt({ eyes }: Look, scene: Scene, time: number): EyePair {
  const to = scene.face.eyes[scene.eye];
  if (!eyes) return to;
  const t = morphAfter(time - eyes.since);
  return [easeEye(eyes.from[0], to[0], t), easeEye(eyes.from[1], to[1], t)];
}

function mouthAt({ mouth }: Look, scene: Scene, time: number) {
  const { mouth: name, blush, talks } = POSE_TABLE[scene.pose];
  const lips = talks && !scene.reducedMotion ? talk(MOUTHS[name], time) : MOUTHS[name];
  const t = mouth ? morphAfter(time - mouth.since) : 1;
  return mouth && t < 1
    ? { lips: blend(mouth.from.lips, lips, t), blush: lerp(mouth.from.blush, blush, t) }
    : { lips, blush };
}

const gazeSpring = ({ gaze }: Look, axis: 0 | 1, time: number): Spring =>
  gaze ? springAfter(gaze.from[axis], GAZE_RATE, time - gaze.since) : [0, 0];

/** A short clip blends in quickly, or it would be over before it showed. */
function stanceOf({ body }: Look, scene: Scene, time: number): Stance {
  const to = poseStance(scene, time);
  const ms = Math.min(BLEND_MS, POSE_TABLE[scene.pose].duration / 8);
  return body ? blend(body.from.stance, to, smooth((time - body.since) / ms)) : to;
}

const arrival = ({ body }: Look, time: number): number => (body ? smooth((time - body.since) / BLEND_MS) : 1);

function sinkAt(look: Look, { pose, character }: Scene, time: number): number {
  const { top, y } = measureBody(character);
  const depth = pose === 'away' ? 100 - top - TIP : pose === 'peeking' ? 100 - y - PEEK : 0;
  return lerp(depth, look.body?.from.sink ?? 0, 1 - arrival(look, time));
}

/** A look with nothing left to blend. */
export const startLook = (_scene: Scene, _time: number): Look => ({});

/** Starts a blend, from what shows now, for each thing that the new scene changes. */
export function retargetLook(look: Look, previous: Scene, scene: Scene, time: number): Look {
  if (scene.reducedMotion) return {};
  const next = { ...look };
  const depart = <T>(from: T) => ({ since: time, from });
  // A blow shows at once. Faces differ in proportion, so one is never blended into another.
  if (scene.face !== previous.face || scene.pose === 'impact' || scene.pose === 'splat') delete next.eyes;
  else if (scene.eye !== previous.eye) next.eyes = depart(eyesAt(look, previous, time));

  if (scene.pose !== previous.pose) next.mouth = depart(mouthAt(look, previous, time));
  if (scene.pose !== previous.pose || scene.poseSince !== previous.poseSince) {
    const stance = stanceOf(look, previous, time);
    next.body = depart({
      stance: { ...stance, spin: wrap(stance.spin + 180, 360) - 180 },
      sink: sinkAt(look, previous, time),
      effects: effectsOf(previous),
    });
  }

  const from = gazeTarget(previous);
  const to = gazeTarget(scene);
  const moved = (axis: 0 | 1, by: number): Spring => {
    const [offset, velocity] = gazeSpring(look, axis, time);
    return [offset + by, velocity];
  };
  if (from.x !== to.x || from.y !== to.y)
    next.gaze = depart([moved(0, from.x - to.x), moved(1, from.y - to.y)] as const);
  return next;
}

/** The body clip alone, by role. */
export function sampleRig(look: Look, scene: Scene, time: number): Rig {
  const stance = stanceOf(look, scene, time);
  return toRig({ ...stance, squash: stance.squash + tapSquash(scene, time) }, scene.character);
}

export function sampleLook(
  look: Look,
  scene: Scene,
  time: number,
): { face: FaceFrame; fx: Fx[]; rig: Rig; sink: number } {
  const { mouth, blinks, duration } = POSE_TABLE[scene.pose];
  const { x, y } = gazeTarget(scene);
  const sink = sinkAt(look, scene, time);
  const face: FaceFrame = {
    style: scene.face,
    eye: scene.eye,
    mouth,
    eyes: eyesAt(look, scene, time),
    ...mouthAt(look, scene, time),
    openness: blinks && !scene.reducedMotion ? opennessAt(scene.seed, time) : 1,
    gaze: { x: x + gazeSpring(look, 0, time)[0], y: y + gazeSpring(look, 1, time)[0] },
  };
  const fx = effectsOf(scene).map((kind) => {
    // A short phase has an early still, at which the effect of the work under it may not have faded in.
    const looping = scene.reducedMotion ? POSE_TABLE[scene.base].still : time;
    const clock = kind === 'gather' ? clipProgress(scene, time) * duration : looping;
    const effect = evaluateFx(kind, clock, scene.progress);
    // Tears start at the eyes, wherever this character has them.
    const drop = sink + (kind === 'tear' ? measureBody(scene.character).y - TEAR_EYE_LEVEL : 0);
    const shown = look.body?.from.effects.includes(kind) ? 1 : arrival(look, time);
    return {
      ...effect,
      marks: effect.marks.map((mark) => ({ ...mark, y: mark.y + drop, opacity: mark.opacity * shown })),
    };
  });
  return { face, fx, rig: sampleRig(look, scene, time), sink };
}

/** `time` itself while every display frame is needed, else when the next blink starts. Steady loops do not count. */
export function nextLookChange({ eyes, mouth, gaze, body }: Look, scene: Scene, time: number): number {
  if (scene.reducedMotion) return Infinity;
  const { blinks, clip, duration } = POSE_TABLE[scene.pose];
  const within = (since: number | null | undefined, ms: number) => time < (since ?? -Infinity) + ms;
  const keyed = Object.values(clip).some((track) => Object(track).through);
  const moving =
    scene.pose === 'held' ||
    within(eyes?.since, settleMs(MORPH_RATE)) ||
    within(mouth?.since, settleMs(MORPH_RATE)) ||
    within(gaze?.since, settleMs(GAZE_RATE)) ||
    within(body?.since, BLEND_MS) ||
    within(scene.squashedAt, SQUASH_MS) ||
    within(scene.poseSince, scene.duration ?? (keyed ? duration : 0));
  return moving ? time : blinks ? Math.max(time, blinkStart(scene.seed, time)) : Infinity;
}

/** Whether the pose has no steady loop: no effect, no wave in its clip, and no talking. */
export function isLookStill(scene: Scene): boolean {
  const { clip, talks } = POSE_TABLE[scene.pose];
  return scene.reducedMotion || !(talks || effectsOf(scene).length || Object.values(clip).some(Array.isArray));
}
