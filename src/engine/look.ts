import type { Rig } from '../ports/character';
import type { FaceFrame, Fx, FxKind } from '../ports/face';
import { isBusy } from '../vocabulary';
import { clipProgress, poseStance, SQUASH_MS, tapSquash } from './clips/body';
import { type Stance, toRig } from './clips/clip';
import { blinkStart, opennessAt } from './face/blink';
import { easeEye } from './face/eyes';
import { measureBody } from './face/measure';
import { MOUTHS, talk } from './face/mouths';
import { effectAt } from './fx/effects';
import { lerp, smooth, wrap } from './math';
import { baseTraits, shownTraits } from './poses';
import type { Situation } from './situation';
import { blend, GAZE_RATE, MORPH_RATE, morphAfter, type Spring, settleMs, springAfter } from './spring';

/** The face's moving parts. */
type Features = Pick<FaceFrame, 'eyes' | 'lips' | 'blush'>;

/**
 * The blends that are under way, as JSON-safe data: when each began, and what showed then.
 * With a Situation and a time it gives the whole look.
 */
export interface Look {
  readonly face?: readonly [since: number, from: Features];
  readonly gaze?: readonly [since: number, x: Spring, y: Spring];
  readonly body?: readonly [since: number, from: Stance, sink: number, effects: readonly FxKind[]];
}

const BLEND_MS = 200;
/** Art units of the head that show while away, and of the face below the eyes while peeking. */
const TIP = 14;
const PEEK = 9;
const TEAR_EYE_LEVEL = 62;

/** The pose's effect, unless work has one to show. Appearing and vanishing show both. */
function effectsOf(situation: Situation): FxKind[] {
  const own = shownTraits(situation).effect;
  const work = isBusy(situation.base) ? baseTraits(situation).effect : null;
  return (own === 'gather' ? [own, work] : [work ?? own]).filter((kind) => kind !== null);
}

function featuresAt({ face }: Look, situation: Situation, time: number): Features {
  const { mouth, blush, talks } = shownTraits(situation);
  const eyes = situation.face.eyes[situation.eye];
  const lips = talks && !situation.reducedMotion ? talk(MOUTHS[mouth], time) : MOUTHS[mouth];
  const t = face ? morphAfter(time - face[0]) : 1;
  if (!face || t === 1) return { eyes, lips, blush };
  const from = face[1];
  return {
    eyes: [easeEye(from.eyes[0], eyes[0], t), easeEye(from.eyes[1], eyes[1], t)],
    lips: blend(from.lips, lips, t),
    blush: lerp(from.blush, blush, t),
  };
}

/** How far the gaze is from its target along x (1) or y (2). */
const gazeSpring = ({ gaze }: Look, axis: 1 | 2, time: number): Spring =>
  gaze ? springAfter(gaze[axis], GAZE_RATE, time - gaze[0]) : [0, 0];

const arrival = ({ body }: Look, time: number, ms = BLEND_MS): number => (body ? smooth((time - body[0]) / ms) : 1);

function stanceOf(look: Look, situation: Situation, time: number): Stance {
  const to = poseStance(situation, time);
  // A short clip blends in quickly, or it would be over before it showed.
  return blend(look.body?.[1] ?? to, to, arrival(look, time, Math.min(BLEND_MS, shownTraits(situation).duration / 8)));
}

function sinkAt(look: Look, situation: Situation, time: number): number {
  const { top, y } = measureBody(situation.character);
  const { sunkTo } = shownTraits(situation);
  const depth = sunkTo === 'crown' ? 100 - top - TIP : sunkTo === 'eyes' ? 100 - y - PEEK : 0;
  return lerp(depth, look.body?.[2] ?? 0, 1 - arrival(look, time));
}

/** Starts a blend, from what shows now, for each thing that the new situation changes. */
export function retargetLook(look: Look, previous: Situation, situation: Situation, time: number): Look {
  if (situation.reducedMotion) return {};
  let { face, gaze, body } = look;
  const traits = shownTraits(situation);
  const isNew = traits !== shownTraits(previous);
  if (isNew || situation.eye !== previous.eye) face = [time, featuresAt(look, previous, time)];
  // A blow shows at once. Faces differ in proportion, so one is never blended into another.
  if (situation.face !== previous.face || traits.entry === 'instant') face = undefined;

  if (isNew || situation.poseSince !== previous.poseSince) {
    const stance = stanceOf(look, previous, time);
    body = [
      time,
      { ...stance, spin: wrap(stance.spin + 180, 360) - 180 },
      sinkAt(look, previous, time),
      effectsOf(previous),
    ];
  }

  const dx = previous.gaze.x - situation.gaze.x;
  const dy = previous.gaze.y - situation.gaze.y;
  const moved = (axis: 1 | 2, by: number): Spring => {
    const [offset, velocity] = gazeSpring(look, axis, time);
    return [offset + by, velocity];
  };
  if (dx || dy) gaze = [time, moved(1, dx), moved(2, dy)];
  return { face, gaze, body };
}

/** The body clip alone, by role. */
export function sampleRig(look: Look, situation: Situation, time: number): Rig {
  const stance = stanceOf(look, situation, time);
  return toRig({ ...stance, squash: stance.squash + tapSquash(situation, time) }, situation.character);
}

export function sampleLook(
  look: Look,
  situation: Situation,
  time: number,
): { face: FaceFrame; fx: Fx[]; rig: Rig; sink: number } {
  const { mouth, tracks, blinks, duration } = shownTraits(situation);
  const { x, y } = tracks && !situation.reducedMotion ? situation.gaze : { x: 0, y: 0 };
  const sink = sinkAt(look, situation, time);
  const face: FaceFrame = {
    style: situation.face,
    eye: situation.eye,
    mouth,
    ...featuresAt(look, situation, time),
    openness: blinks && !situation.reducedMotion ? opennessAt(situation.seed, time) : 1,
    gaze: { x: x + gazeSpring(look, 1, time)[0], y: y + gazeSpring(look, 2, time)[0] },
  };
  const fx = effectsOf(situation).map((kind) => {
    // A short phase has an early still, at which the effect of the work under it may not have faded in.
    const looping = situation.reducedMotion ? baseTraits(situation).still : time;
    const clock = kind === 'gather' ? clipProgress(situation, time) * duration : looping;
    const effect = effectAt(kind, clock, situation.progress);
    // Tears start at the eyes, wherever this character has them.
    const drop = sink + (kind === 'tear' ? measureBody(situation.character).y - TEAR_EYE_LEVEL : 0);
    const shown = look.body?.[3].includes(kind) ? 1 : arrival(look, time);
    return {
      ...effect,
      marks: effect.marks.map((mark) => ({ ...mark, y: mark.y + drop, opacity: mark.opacity * shown })),
    };
  });
  return { face, fx, rig: sampleRig(look, situation, time), sink };
}

/** `time` itself while every display frame is needed, else when the next blink starts. Steady loops do not count. */
export function nextLookChange({ face, gaze, body }: Look, situation: Situation, time: number): number {
  if (situation.reducedMotion) return Infinity;
  const { blinks, clip, duration, wriggles } = shownTraits(situation);
  const within = (since: number | null | undefined, ms: number) => time < (since ?? -Infinity) + ms;
  const keyed = Object.values(clip).some((track) => Object(track).through);
  const moving =
    wriggles ||
    within(face?.[0], settleMs(MORPH_RATE)) ||
    within(gaze?.[0], settleMs(GAZE_RATE)) ||
    within(body?.[0], BLEND_MS) ||
    within(situation.squashedAt, SQUASH_MS) ||
    within(situation.poseSince, situation.duration ?? (keyed ? duration : 0));
  return moving ? time : blinks ? Math.max(time, blinkStart(situation.seed, time)) : Infinity;
}

/** Whether the pose has no steady loop: no effect, no wave in its clip, and no talking. */
export function isLookStill(situation: Situation): boolean {
  const { clip, talks } = shownTraits(situation);
  return situation.reducedMotion || !(talks || effectsOf(situation).length || Object.values(clip).some(Array.isArray));
}
