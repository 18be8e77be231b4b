import type { Character, Colors, Rig } from '../ports/character';
import type { Frame } from '../ports/frame';
import { bake } from './animation/bake';
import { arrival, drawingAt, propsAt, sinkAt, stanceAt, tapSquash } from './clips/body';
import { toRig } from './clips/rig';
import { faceAt, gazeAt } from './face/state';
import { effectsAt } from './fx/place';
import { memo } from './memo';
import { express } from './motion/express';
import { postureAt } from './motion/grooves';
import { toRig as postureRig, stiffened } from './motion/rig';
import { POSE_TABLE } from './poses';
import { addRigs, jointsOf } from './rig';
import { alongRoute } from './route';
import type { Situation } from './situation';
import { swingsAt } from './swing/sway';
import type { Take } from './take';

/** A pet's colours with a variant's palette under them. The same three give the same object, so nothing is repainted. */
const colorsOf = memo((palette: Colors) =>
  memo((character: Character) =>
    memo((colors: Colors) => ({
      ...Object.fromEntries(Object.entries(palette).filter(([name]) => !(name in character.palette))),
      ...colors,
    })),
  ),
);

/** Whether there is a mouth for a voice to open. */
const hasMouth = ({ character, face }: Situation): boolean =>
  character.face.own ? character.parts.some(({ feature }) => feature === 'mouth' || feature === 'lips') : !!face.mouth;

/** What the pointer and a voice add to the animation: the head leans to the one, and the ears prick up at the other. */
function signalsAt({ situation, face }: Take, time: number): { rig: Rig; swell: number } | undefined {
  const { character, facing, voice, motion, reducedMotion } = situation;
  const { listens } = bake(situation).traits;
  const gaze = motion.settings.headTrackingEnabled ? gazeAt(face, situation, time).x : 0;
  const level = voice && (listens || !hasMouth(situation)) ? voice.level : 0;
  if (reducedMotion || !(gaze || level)) return undefined;
  const ahead = facing === 'left' && character.mirror !== false ? -gaze : gaze;
  const [heard, spoken] = listens ? [level, 0] : [0, level];
  const rig = stiffened(character, {
    head: { x: 2 * ahead, rotation: 4 * ahead },
    earLeft: { rotation: 45 * heard },
    earRight: { rotation: -45 * heard },
    // A pet with no mouth speaks by stretching.
    body: { scaleX: 1 - 0.072 * spoken, scaleY: 1 + 0.09 * spoken },
  });
  return { rig, swell: 1 + 0.6 * heard };
}

/** Reads a take at one time. The order is that of cause: the pose, the breath or dance, the signals, then the joints. */
export function frameAt(take: Take, time: number): Frame {
  const { situation, change, route } = take;
  const {
    poseSince,
    eye,
    gaze,
    squashedAt,
    variant,
    baseVariant,
    walkingSince,
    ducked,
    mode,
    motion,
    steady,
    ...shown
  } = situation;
  const { character, reducedMotion } = situation;
  const { palette, eyes } = bake(situation).traits;

  const stance = stanceAt(change, situation, time);
  const squash = tapSquash(situation, time);
  stance.squash += squash;
  const posture = reducedMotion ? undefined : postureAt(take.grooves, time);
  const signals = signalsAt(take, time);
  let rig = addRigs(toRig(stance, character), posture ? postureRig(posture, character) : {});
  if (signals) rig = addRigs(rig, signals.rig);

  const face = faceAt(take.face, situation, time);
  const props = propsAt(change, situation, time);
  const drawing = drawingAt(change, situation, time);
  const sink = sinkAt(change, situation, time);
  const arrived = arrival(change, time);
  const fx = effectsAt(situation, time, sink, signals?.swell ?? 1).map((effect) =>
    arrived === 1 || change?.effects.includes(effect.kind)
      ? effect
      : { ...effect, marks: effect.marks.map((mark) => ({ ...mark, opacity: mark.opacity * arrived })) },
  );
  return {
    bounds: null,
    ...shown,
    ...(route && alongRoute(route, time)),
    ...(variant && { variant: variant.name }),
    ...(drawing && { drawing }),
    ...(walkingSince !== undefined && { walking: true }),
    ...(palette && { colors: colorsOf(palette)(character)(situation.colors) }),
    ...(props.length > 0 && { props }),
    ...(signals && { signals: { joints: jointsOf(character, signals.rig), swell: signals.swell } }),
    time,
    corePose: POSE_TABLE[situation.pose].core,
    poseTime: time - poseSince,
    squash,
    sink,
    fx,
    face: posture ? express(face, posture, !eyes.includes(eye)) : face,
    joints: jointsOf(character, rig),
    swings: swingsAt(take, time),
  };
}
