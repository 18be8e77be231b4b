import type { Rig } from '../../ports/character';
import type { FaceFrame } from '../../ports/face';
import type { Point } from '../../ports/geometry';
import type { MotionPatch, Posture, ProcMotionState } from '../../ports/motion';
import type { MotionMode } from '../../vocabulary';
import { clamp } from '../math';
import { type PoseTraits, shownTraits } from '../poses';
import type { Situation } from '../situation';
import { express } from './express';
import { LOOP_BEATS, loopMs } from './generate';
import { BLEND_MS, blendAt, type Layer, type Layers, phaseOf, withLayer } from './layers';
import type { Routine } from './moves';
import { postureOf } from './posture';
import { toRig } from './rig';
import { defaultState, overlay } from './settings';

export { checkMotionPatch } from './settings';

export interface Motion {
  /** All that the app has set. */
  readonly own: MotionPatch;
  /** The detected tempo, or 0 when there is none or the app has given one since. */
  readonly heard: number;
  /** Whether the last word on the tempo was a beat. */
  readonly locked?: boolean;
  readonly bearing: Bearing;
  /** The settings after look-up. */
  readonly settings: ProcMotionState;
  readonly layers: Layers;
}

export interface MotionSample {
  readonly rig: Rig;
  readonly posture: Posture;
}

/** The traits of a pose that bear on its breath and dance. */
type Bearing = Pick<PoseTraits, 'motion' | 'routine' | 'carefree'>;

/** How much of the motion a pose lets through. A pose with a clip of its own takes half of a dance. */
const gainOf = ({ motion, carefree }: Bearing, routine: Routine): number =>
  motion ?? (routine === 'autodance' && !carefree ? 0.5 : 1);

/** Tempos from 75 to 185 go to the nearest multiple of ten from 80 to 180, and ties go down. */
export const quantize = (bpm: number): number =>
  bpm < 75 || bpm > 185 ? bpm : Math.max(80, Math.ceil(bpm / 10 - 0.5) * 10);

const lookUp = ({ bpm, pose, preset, fallback, ...own }: MotionPatch): ProcMotionState =>
  [fallback, preset, own].reduce<ProcMotionState>((under, over) => overlay(under, over ?? null, true), defaultState());

/** Works out how to move from now on, and fades that in at the same phase, or on a beat at the nearest beat. */
function replan(
  motion: Omit<Motion, 'settings' | 'layers'> & { layers: readonly Layer[] },
  time: number,
  onBeat?: boolean,
): Motion {
  const { own, heard, locked, bearing, layers } = motion;
  const settings = lookUp(own);
  const routine = bearing.routine ?? (settings.mode === 'off' ? 'idle' : settings.mode);
  const dances = routine !== 'idle';
  const params = settings.params[dances ? 'autodance' : 'idle'];
  const bpm = heard ? (settings.bpmQuantizeEnabled ? quantize(heard) : heard) : (own.bpm ?? 120);
  // Only half, plain and double time can stay on the music's beat.
  const speed = dances && locked ? 2 ** Math.round(Math.log2(params.speed)) : params.speed;
  const period = loopMs(routine, bpm) / speed;
  const beats = LOOP_BEATS / Math.min(1, speed);
  const before = layers[0] ? phaseOf(layers[0], time) : 0;
  const phase = dances && onBeat ? Math.round(before * beats) / beats : before;
  const gain = settings.mode === 'off' ? 0 : gainOf(bearing, routine);
  // In any other pose the face has something to say.
  const faceGain = bearing.carefree ? gain : 0;
  const layer: Layer = { routine, params, period, phase, gain, faceGain, pose: own.pose ?? null, since: time };
  return { ...motion, settings, layers: withLayer(layers, layer) };
}

/** It has been breathing for one breath, so there is nothing to fade in. */
export const startMotion = (): Motion =>
  replan({ own: { mode: 'idle' }, heard: 0, bearing: { carefree: true }, layers: [] }, -loopMs('idle', 0));

/** Takes a patch that `checkMotionPatch` gave. */
export function changeMotion(motion: Motion, patch: MotionPatch, time: number): Motion {
  const { params } = patch;
  // Only `params` merges deeply: a preset, a fallback or a pose replaces the one before.
  const own = { ...motion.own, ...patch, ...(params && { params: overlay(motion.own.params, params) }) };
  return replan({ ...motion, own, heard: 'bpm' in patch ? 0 : motion.heard, locked: false }, time);
}

/** A beat was heard at `time`: the dance takes its tempo and moves its own nearest beat there. */
export const hearBeat = (motion: Motion, bpm: number, time: number): Motion =>
  replan({ ...motion, heard: clamp(bpm, 60, 200), locked: true }, time, true);

export function retargetMotion(before: Motion, situation: Situation, time: number): Motion {
  const { motion, routine, carefree } = shownTraits(situation);
  const bearing = { motion, routine, carefree };
  return JSON.stringify(bearing) === JSON.stringify(before.bearing) ? before : replan({ ...before, bearing }, time);
}

export const readMotion = (motion: Motion): ProcMotionState => lookUp(motion.own);

export const motionMode = (motion: Motion): MotionMode => motion.settings.mode;

/** `gaze` is where the face looks, which the head follows. */
export function sampleMotion(motion: Motion, situation: Situation, time: number, gaze?: Point): MotionSample {
  if (situation.reducedMotion) return { rig: {}, posture: postureOf(() => 0) };
  const posture = blendAt(motion.layers, time);
  const look = gaze && motion.settings.headTrackingEnabled ? gaze.x : 0;
  const { facing, character } = situation;
  const rig = toRig(posture, facing === 'left' && character.mirror !== false ? -look : look, character);
  // A joint that may slide only so far is part of a drawing that was not made to move, so it turns less too.
  const held = character.joints.flatMap(({ role, slide, flex = 1 }) =>
    role && slide !== undefined ? [[role, { ...rig[role], rotation: (rig[role]?.rotation ?? 0) * flex }]] : [],
  );
  return { rig: { ...rig, ...Object.fromEntries(held) }, posture };
}

/** Whether the pet may blink. */
export const motionBlinks = ({ settings }: Motion): boolean =>
  settings.mode === 'off' || settings.params[settings.mode].boneToggles.blink;

/** The face with the motion's switches and expression applied. */
export function motionFace(
  motion: Motion,
  situation: Situation,
  { posture }: MotionSample,
  face: FaceFrame,
): FaceFrame {
  return {
    ...express(face, posture, !shownTraits(situation).eyes.includes(situation.eye)),
    openness: motionBlinks(motion) ? face.openness : 1,
    gaze: motion.settings.eyeTrackingEnabled ? face.gaze : { x: 0, y: 0 },
  };
}

/** The rig's period in ms once it is steady, 0 when nothing moves, or null while it blends. */
export function motionPeriod({ layers: [layer] }: Motion, situation: Situation, time: number): number | null {
  if (situation.reducedMotion) return 0;
  if (time - layer.since < BLEND_MS) return null;
  return layer.gain * layer.params.intensity ? layer.period : 0;
}

/** Dancing and blends need the display's full rate; breathing does not. */
export function wantsEveryFrame(motion: Motion, situation: Situation, time: number): boolean {
  const period = motionPeriod(motion, situation, time);
  return period === null || (period > 0 && motion.layers[0].routine !== 'idle');
}
