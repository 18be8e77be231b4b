import type { MotionPreset } from '../../ports/motion';

/** Ready-made settings, for `pet.configureMotion({ preset })`. The first four set the breath, the rest the dance. */
export const MOTION_PRESETS = {
  gentleBreath: { params: { idle: { intensity: 0.25, speed: 0.6, interpOverride: 'ease-out' } } },
  standard: { params: { idle: { intensity: 0.5, speed: 1, interpOverride: 'auto' } } },
  tense: {
    params: {
      idle: { intensity: 0.75, speed: 1.3, interpOverride: 'sharp', boneToggles: { blink: false, emotion: false } },
    },
  },
  relaxed: { params: { idle: { intensity: 0.35, speed: 0.8, interpOverride: 'ease-in-out' } } },
  standardGroove: {
    params: {
      autodance: { intensity: 0.5, speed: 1, interpOverride: 'auto', boneToggles: { blink: false, emotion: false } },
    },
  },
  energetic: {
    params: {
      autodance: { intensity: 0.9, speed: 1.5, interpOverride: 'sharp', boneToggles: { blink: false, emotion: false } },
    },
  },
  lightBeat: {
    params: {
      autodance: {
        intensity: 0.4,
        speed: 0.85,
        interpOverride: 'ease-in-out',
        boneToggles: { blink: false, emotion: false },
      },
    },
  },
  robotic: {
    params: {
      autodance: {
        intensity: 0.7,
        speed: 1.2,
        interpOverride: 'sharp',
        boneToggles: { blink: false, emotion: false, shoulder: false },
      },
    },
  },
} as const satisfies Record<string, MotionPreset>;
