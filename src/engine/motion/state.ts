import type { Rig } from '../../ports/character';
import type { FaceFrame } from '../../ports/face';
import type { Point } from '../../ports/geometry';
import type {
  MotionPatch,
  MotionPreset,
  Posture,
  ProcModeKey,
  ProcMotionParams,
  ProcMotionState,
} from '../../ports/motion';
import type { MotionMode, Pose } from '../../vocabulary';
import { clamp, lerp, smooth } from '../math';
import type { Scene } from '../scene';
import { BREATH_MS, generate, LOOP_BEATS } from './generate';
import type { Routine } from './moves';
import { postureOf } from './posture';
import { toRig } from './rig';
import { defaultState, overlay } from './settings';

export { checkMotionPatch } from './settings';

const BLEND_MS = 300;

/** A loop that began at `origin` and repeats every `period`, both in ms. */
interface Loop {
  readonly origin: number;
  readonly period: number;
}

/** One steady way of moving, which fades in over the layers before it. */
interface Layer extends Loop {
  readonly routine: Routine;
  readonly params: ProcMotionParams;
  readonly gain: number;
  readonly pose?: Partial<Posture> | null;
}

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
  /** Older layers, newest first, each with the time when it began to fade. */
  readonly fading: readonly (readonly [Layer, number])[];
}

export interface MotionSample {
  readonly rig: Rig;
  readonly posture: Posture;
}

/** How much of the motion a pose lets through. */
const GAINS: { [P in Pose]?: number } = {
  drowsy: 0.6,
  sleeping: 0.3,
  waking: 0.3,
  dizzy: 0.3,
  spawning: 0,
  held: 0,
  hopping: 0,
  airborne: 0,
  impact: 0,
  splat: 0,
  despawning: 0,
  away: 0,
  peeking: 0,
};

function layerOf({ own, settings, pose, loops }: Omit<Motion, 'layer' | 'fading'>): Layer {
  const borrows = pose === 'celebrate' || pose === 'humming';
  const mode = borrows || settings.mode === 'autodance' ? 'autodance' : 'idle';
  const gain = settings.mode === 'off' ? 0 : (GAINS[pose] ?? 1);
  return { ...loops[mode], routine: borrows ? pose : mode, params: settings.params[mode], gain, pose: own.pose };
}

function blendTo(motion: Motion, time: number): Motion {
  const layer = layerOf(motion);
  if (JSON.stringify(layer) === JSON.stringify(motion.layer)) return motion;
  const fading = motion.fading.filter(([, since]) => time - since < BLEND_MS);
  // A layer that is replaced in the instant it began was never seen.
  return { ...motion, layer, fading: fading[0]?.[1] === time ? fading : [[motion.layer, time], ...fading] };
}

/** Changes a loop's period and keeps its phase, which is then rounded to `steps` a loop if they are given. */
function retime(loop: Loop, period: number, time: number, steps?: number): Loop {
  const phase = (time - loop.origin) / loop.period;
  if (!steps && period === loop.period) return loop;
  return { period, origin: time - (steps ? Math.round(phase * steps) / steps : phase) * period };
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

function postureAt({ routine, params, origin, period, gain, pose }: Layer, time: number): Posture {
  const posture = generate(routine, params, (time - origin) / period, pose);
  return gain === 1 ? posture : postureOf((channel) => posture[channel] * gain);
}

function blendAt(layer: Layer, [older, ...rest]: Motion['fading'], time: number): Posture {
  const posture = postureAt(layer, time);
  if (!older || time - older[1] >= BLEND_MS) return posture;
  const from = blendAt(older[0], rest, time);
  const weight = smooth((time - older[1]) / BLEND_MS);
  return postureOf((channel) => lerp(from[channel], posture[channel], weight));
}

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
    ...face,
    openness: motionBlinks(motion) ? face.openness : 1,
    gaze: motion.settings.eyeTrackingEnabled ? face.gaze : { x: 0, y: 0 },
    blush: scene.pose === 'idle' ? clamp(face.blush + posture.blush, 0, 1) : face.blush,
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
