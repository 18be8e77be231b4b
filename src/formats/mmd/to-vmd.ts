import { clamp } from '../../engine/math';
import { curveOf, LOOP_BEATS } from '../../engine/motion/generate';
import { type GeneratorOptions, loopOf } from '../../engine/motion/generators';
import { CATEGORY_OF } from '../../engine/motion/posture';
import type { MotionCurve, MotionParamsPatch, ProcModeKey } from '../../ports/motion';
import { AXES, BLINK_MORPH, BONES, MORPHS } from './skeleton';
import { type Bezier, type BoneKey, type MorphKey, vmdBytes } from './vmd-bytes';

const FRAMES_PER_MS = 30 / 1000;
const BREATH_KEY_FRAMES = 4;

const BEZIERS: Record<MotionCurve, Bezier> = {
  'ease-in-out': [20, 40, 80, 107],
  'ease-out': [20, 80, 107, 107],
  sharp: [30, 10, 90, 107],
};

/** One blink of 200 ms, a third of the way through the loop. */
function blinkKeys(frames: number): MorphKey[] {
  const shut = Math.round(frames / 3);
  return [0, shut - 2, shut, shut + 4, frames].map((frame) => ({
    name: BLINK_MORPH,
    frame,
    weight: frame === shut ? 1 : 0,
  }));
}

/** One loop of a mode as a VMD file for a standard MMD skeleton. Its last keys repeat its first. */
export function toVmd(
  mode: ProcModeKey,
  params?: MotionParamsPatch,
  options?: GeneratorOptions,
): Uint8Array<ArrayBuffer> {
  const loop = loopOf(mode, params, options);
  const { boneToggles } = loop.params;
  const frames = loop.period * FRAMES_PER_MS;
  const steps = mode === 'idle' ? Math.round(frames / BREATH_KEY_FRAMES) : 2 * LOOP_BEATS;
  // Each key is rounded on its own: a beat of whole frames would change the tempo.
  const keys = Array.from({ length: steps + 1 }, (_, step) => ({
    frame: Math.round((step / steps) * frames),
    posture: loop.at((step % steps) / steps),
  }));

  const bones = Object.entries(BONES).flatMap(([name, links]): BoneKey[] => {
    const category = CATEGORY_OF[links[0][0]];
    if (!boneToggles[category]) return [];
    const curve = BEZIERS[curveOf(mode, loop.params, category)];
    return keys.map(({ frame, posture }) => {
      const values = AXES.map((axis) =>
        links.reduce((sum, [channel, on, amount]) => sum + (on === axis ? posture[channel] * amount : 0), 0),
      );
      const w = Math.sqrt(Math.max(0, 1 - Math.hypot(...values.slice(3)) ** 2));
      return { name, frame, values: [...values, w], curve };
    });
  });

  const morphs = Object.entries(MORPHS).flatMap(([name, [channel, sign]]) => {
    const track = keys.map(({ frame, posture }) => ({ name, frame, weight: clamp(posture[channel] * sign, 0, 1) }));
    return track.some(({ weight }) => weight) ? track : [];
  });
  return vmdBytes(bones, boneToggles.blink ? [...morphs, ...blinkKeys(Math.round(frames))] : morphs);
}
