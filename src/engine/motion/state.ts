import type { Rig } from '../../ports/character';
import type { FaceFrame } from '../../ports/face';
import type { Point } from '../../ports/geometry';
import type { MotionPatch, MotionPreset, Posture, ProcModeKey, ProcMotionState } from '../../ports/motion';
import { EMOTIONS, type MotionMode, type Pose, STATUSES } from '../../vocabulary';
import { clamp } from '../math';
import { POSE_TABLE } from '../poses';
import type { Scene } from '../scene';
import { express } from './express';
import { BREATH_MS, LOOP_BEATS } from './generate';
import { BLEND_MS, blendAt, type Fading, type Layer, type Loop, retime } from './layers';
import type { Routine } from './moves';
import { postureOf } from './posture';
import { toRig } from './rig';
import { defaultState, overlay } from './settings';

export { checkMotionPatch } from './settings';

export interface Motion {
  /** All that the app has set. */
  readonly own: MotionPatch;
  /** The settings after look-up. */
  readonly settings: ProcMotionState;
  /** The detected tempo, until the app gives one. */
  readonly heard: number | null;
  readonly pose: Pose;
  readonly loops: Readonly<Record<ProcModeKey, Loop>>;
  readonly layer: Layer;
  readonly fading: Fading;
}

export interface MotionSample {
  readonly rig: Rig;
  readonly posture: Posture;
}

/** How much of the motion a pose lets through. A pose with a clip of its own takes half of a dance. */
function gainOf(pose: Pose, routine: Routine): number {
  if (['drowsy', 'sleeping', 'waking', 'dizzy'].includes(pose)) return 0.3;
  // In the other phases it is off its feet or out of sight.
  if (![...STATUSES, ...EMOTIONS].some((name) => name === pose)) return 0;
  return routine === 'autodance' && pose !== 'idle' ? 0.5 : 1;
}

function layerOf({ own, settings, pose, loops }: Omit<Motion, 'layer' | 'fading'>): Layer {
  const borrows = pose === 'celebrate' || pose === 'humming';
  const mode = borrows || settings.mode === 'autodance' ? 'autodance' : 'idle';
  const routine = borrows ? pose : mode;
  const gain = settings.mode === 'off' ? 0 : gainOf(pose, routine);
  // In any other pose the face has something to say.
  const faceGain = pose === 'idle' ? gain : 0;
  return { ...loops[mode], routine, params: settings.params[mode], gain, faceGain, pose: own.pose ?? null };
}

function blendTo(motion: Motion, time: number): Motion {
  const layer = layerOf(motion);
  if (JSON.stringify(layer) === JSON.stringify(motion.layer)) return motion;
  const fading = motion.fading.filter(([, since]) => time - since < BLEND_MS);
  // A layer that is replaced in the instant it began was never seen.
  return { ...motion, layer, fading: fading[0]?.[1] === time ? fading : [[motion.layer, time], ...fading] };
}

/** Tempos from 75 to 185 go to the nearest multiple of ten from 80 to 180, and ties go down. */
const quantize = (bpm: number): number => (bpm < 75 || bpm > 185 ? bpm : Math.max(80, Math.ceil(bpm / 10 - 0.5) * 10));

function dancePeriod({ own, settings, heard }: Motion, speed: number): number {
  const bpm = heard ? (settings.bpmQuantizeEnabled ? quantize(heard) : heard) : (own.bpm ?? 120);
  return (LOOP_BEATS * 60_000) / (bpm * speed);
}

const lookUp = ({ bpm, pose, preset, fallback, ...own }: MotionPatch): ProcMotionState =>
  [fallback, preset, own].reduce<ProcMotionState>(
    (under, over?: MotionPreset | null) => overlay(under, over ?? null, true),
    defaultState(),
  );

export function startMotion(): Motion {
  const own = { mode: 'idle' } as const;
  const loop = { origin: 0, period: BREATH_MS };
  const start = {
    own,
    settings: lookUp(own),
    heard: null,
    pose: 'idle',
    loops: { idle: loop, autodance: loop },
  } as const;
  return { ...start, layer: layerOf(start), fading: [] };
}

/** Takes a patch that `checkMotionPatch` gave. */
export function changeMotion(motion: Motion, patch: MotionPatch, time: number): Motion {
  const { params } = patch;
  // Only `params` merges deeply: a preset, a fallback or a pose replaces the one before.
  const own = { ...motion.own, ...patch, ...(params && { params: overlay(motion.own.params, params) }) };
  const next = { ...motion, own, settings: lookUp(own), heard: 'bpm' in patch ? null : motion.heard };
  const { idle, autodance } = next.settings.params;
  const loops = {
    idle: retime(motion.loops.idle, BREATH_MS / idle.speed, time),
    autodance: retime(motion.loops.autodance, dancePeriod(next, autodance.speed), time),
  };
  return blendTo({ ...next, loops }, time);
}

/** A beat was heard at `time`: the dance takes its tempo and moves its own nearest beat there. */
export function hearBeat(motion: Motion, bpm: number, time: number): Motion {
  const next = { ...motion, heard: clamp(bpm, 60, 200) };
  // Only half, plain and double time can stay on the music's beat.
  const speed = 2 ** Math.round(Math.log2(motion.settings.params.autodance.speed));
  const autodance = retime(motion.loops.autodance, dancePeriod(next, speed), time, LOOP_BEATS / Math.min(1, speed));
  return blendTo({ ...next, loops: { ...motion.loops, autodance } }, time);
}

export const retargetMotion = (motion: Motion, _previous: Scene, { pose }: Scene, time: number): Motion =>
  pose === motion.pose ? motion : blendTo({ ...motion, pose }, time);

export const readMotion = (motion: Motion): ProcMotionState => lookUp(motion.own);

export const motionMode = (motion: Motion): MotionMode => motion.settings.mode;

/** `gaze` is where the face looks, which the head follows. */
export function sampleMotion(motion: Motion, scene: Scene, time: number, gaze?: Point): MotionSample {
  if (scene.reducedMotion) return { rig: {}, posture: postureOf(() => 0) };
  const posture = blendAt(motion.layer, motion.fading, time);
  const look = gaze && motion.settings.headTrackingEnabled ? gaze.x : 0;
  return { rig: toRig(posture, scene.facing === 'left' ? -look : look), posture };
}

/** Whether the pet may blink. */
export const motionBlinks = ({ settings }: Motion): boolean =>
  settings.mode === 'off' || settings.params[settings.mode].boneToggles.blink;

/** The face with the motion's switches and expression applied. */
export function motionFace(motion: Motion, scene: Scene, { posture }: MotionSample, face: FaceFrame): FaceFrame {
  return {
    ...express(face, posture, !POSE_TABLE.idle.eyes.includes(scene.eye)),
    openness: motionBlinks(motion) ? face.openness : 1,
    gaze: motion.settings.eyeTrackingEnabled ? face.gaze : { x: 0, y: 0 },
  };
}

/** The rig's period in ms once it is steady, 0 when nothing moves, or null while it blends. */
export function motionPeriod({ layer, fading: [older] }: Motion, scene: Scene, time: number): number | null {
  if (scene.reducedMotion) return 0;
  if (older && time - older[1] < BLEND_MS) return null;
  return layer.gain * layer.params.intensity ? layer.period : 0;
}

/** Dancing and blends need the display's full rate; breathing does not. */
export function wantsEveryFrame(motion: Motion, scene: Scene, time: number): boolean {
  const period = motionPeriod(motion, scene, time);
  return period === null || (period > 0 && motion.layer.routine !== 'idle');
}
