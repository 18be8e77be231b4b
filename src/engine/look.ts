import type { Rig } from '../ports/character';
import type { FaceFrame } from '../ports/face';
import type { Frame } from '../ports/frame';
import { SQUASH_MS, tapSquash } from './clips/body';
import { arrival, CHANGE_MS, type Change, propsAt, sinkAt, stanceOf } from './clips/change';
import { nextFlourish } from './clips/flourish';
import { toRig } from './clips/rig';
import { blinkStart, opennessAt } from './face/blink';
import { featuresAt, type Morph, voicedLips } from './face/features';
import { effectsAt } from './fx/place';
import { effectsOf } from './fx/shown';
import { smooth, wrap } from './math';
import { shownTraits } from './poses';
import { trackPeriods } from './poses/period';
import type { Situation } from './situation';
import { GAZE_RATE, MORPH_RATE, type Spring, settleMs, springAfter } from './spring';

/**
 * The blends that are under way, as JSON-safe data: when each began, and what showed then.
 * With a Situation and a time it gives the whole look.
 */
export interface Look {
  readonly face?: Morph;
  readonly gaze?: readonly [since: number, x: Spring, y: Spring];
  readonly body?: Change;
  /** Whether a voice has been heard since the pose began. */
  readonly voiced?: boolean;
  /** Leaves out blinks and flourishes, for working out the steady loop. */
  readonly steady?: boolean;
}

/** How long it takes to put on shades or heart eyes, in ms. */
const PUT_ON_MS = 200;

/** How far the gaze is from its target along x (1) or y (2). */
const gazeSpring = ({ gaze }: Look, axis: 1 | 2, time: number): Spring =>
  gaze ? springAfter(gaze[axis], GAZE_RATE, time - gaze[0]) : [0, 0];

/** Starts a blend, from what shows now, for each thing that the new situation changes. */
export function retargetLook(look: Look, previous: Situation, situation: Situation, time: number): Look {
  if (situation.reducedMotion) return {};
  let { face, gaze, body } = look;
  const traits = shownTraits(situation);
  const isNew = traits !== shownTraits(previous);
  if (isNew || situation.eye !== previous.eye) face = [time, featuresAt(face, previous, time, look.voiced)];
  // A blow shows at once. Faces differ in proportion, so one is never blended into another.
  if (situation.face !== previous.face || traits.entry === 'instant') face = undefined;

  const changed = (key: keyof Situation) => situation[key] !== previous[key];
  if (isNew || changed('poseSince') || changed('walkingSince') || !situation.ducked !== !previous.ducked) {
    const stance = stanceOf(body, previous, time);
    body = {
      since: time,
      stance: { ...stance, spin: wrap(stance.spin + 180, 360) - 180 },
      sink: sinkAt(body, previous, time),
      effects: effectsOf(previous),
      props: changed('character') ? [] : propsAt(body, previous, time),
    };
  }

  const dx = previous.gaze.x - situation.gaze.x;
  const dy = previous.gaze.y - situation.gaze.y;
  const moved = (axis: 1 | 2, by: number): Spring => {
    const [offset, velocity] = gazeSpring(look, axis, time);
    return [offset + by, velocity];
  };
  if (dx || dy) gaze = [time, moved(1, dx), moved(2, dy)];
  return { face, gaze, body, voiced: !!situation.voice || (!isNew && look.voiced) };
}

/** Whether there is a mouth for a voice to open. */
const hasMouth = ({ character, face }: Situation): boolean =>
  character.face.own ? character.parts.some(({ feature }) => feature === 'mouth') : !!face.mouth;

/** The body clip alone, by role. */
export function sampleRig({ body, steady }: Look, situation: Situation, time: number): Rig {
  const stance = stanceOf(body, situation, time, steady);
  stance.squash += tapSquash(situation, time);
  const level = situation.reducedMotion ? 0 : (situation.voice?.level ?? 0);
  const { listens } = shownTraits(situation);
  if (listens) stance.ears += 45 * level;
  else if (level && !hasMouth(situation)) stance.squash -= 9 * level;
  return toRig(stance, situation.character);
}

function faceAt(look: Look, situation: Situation, time: number): FaceFrame {
  const { mouth, tracks, blinks, talks, listens, wears, eyes } = shownTraits(situation);
  const { reducedMotion, voice, eye } = situation;
  const { x, y } = tracks && !reducedMotion ? situation.gaze : { x: 0, y: 0 };
  const speech = listens || reducedMotion ? undefined : voice;
  // What it wears covers only the pose's own eyes, so that another pinned expression stays in view.
  const worn = eyes.includes(eye) && wears;
  return {
    style: situation.face,
    eye,
    mouth,
    ...featuresAt(look.face, situation, time, look.voiced),
    ...(speech && { lips: voicedLips(speech) }),
    ...((talks || speech) && { talking: true }),
    ...(worn && { worn: { name: worn, on: reducedMotion ? 1 : smooth((time - situation.poseSince) / PUT_ON_MS) } }),
    openness: blinks && !reducedMotion && !look.steady ? opennessAt(situation.seed, time) : 1,
    gaze: { x: x + gazeSpring(look, 1, time)[0], y: y + gazeSpring(look, 2, time)[0] },
  };
}

export function sampleLook(
  look: Look,
  situation: Situation,
  time: number,
): Pick<Frame, 'face' | 'fx' | 'sink' | 'props'> & { rig: Rig } {
  const { body } = look;
  const sink = sinkAt(body, situation, time);
  const shown = arrival(body, time);
  const fx = effectsAt(situation, time, sink).map((effect) =>
    shown === 1 || body?.effects.includes(effect.kind)
      ? effect
      : { ...effect, marks: effect.marks.map((mark) => ({ ...mark, opacity: mark.opacity * shown })) },
  );
  const props = propsAt(body, situation, time);
  return {
    face: faceAt(look, situation, time),
    fx,
    rig: sampleRig(look, situation, time),
    sink,
    ...(props.length > 0 && { props }),
  };
}

/** `time` itself while the body or its props need every display frame, else when they next will. Steady loops do not count. */
export function nextBodyChange({ body }: Look, situation: Situation, time: number): number {
  if (situation.reducedMotion) return Infinity;
  const traits = shownTraits(situation);
  const within = (since: number | null | undefined, ms: number) => time < (since ?? -Infinity) + ms;
  const moving =
    traits.wriggles ||
    situation.walkingSince !== undefined ||
    within(body?.since, CHANGE_MS) ||
    within(situation.squashedAt, SQUASH_MS) ||
    within(situation.poseSince, situation.duration ?? (trackPeriods(traits).includes(0) ? traits.duration : 0));
  return moving ? time : Math.max(time, nextFlourish(situation, time)?.start ?? Infinity);
}

/** As `nextBodyChange`, for morphs, the gaze and blinks. */
export function nextFaceChange({ face, gaze }: Look, situation: Situation, time: number): number {
  if (situation.reducedMotion) return Infinity;
  const moving = (face && time < face[0] + settleMs(MORPH_RATE)) || (gaze && time < gaze[0] + settleMs(GAZE_RATE));
  return moving ? time : shownTraits(situation).blinks ? Math.max(time, blinkStart(situation.seed, time)) : Infinity;
}

/** Whether the pose has no steady loop: no effect, no loop in its clip or props, no companions, and no talking. */
export function isLookStill(situation: Situation): boolean {
  const traits = shownTraits(situation);
  const loops = traits.talks || traits.companions || effectsOf(situation).length || trackPeriods(traits).some(Boolean);
  return situation.reducedMotion || !loops;
}
