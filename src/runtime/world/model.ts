import { defaultCharacter } from '../../engine/characters/default';
import { cuteFace } from '../../engine/face/cute';
import { type Motion, startMotion } from '../../engine/motion/state';
import type { Sample } from '../../engine/release';
import type { Stride, TimedFlight } from '../../engine/route';
import { type Shake, UNSHAKEN } from '../../engine/shake';
import { type Anchor, DEFAULT_STAGE, HOME } from '../../engine/stage';
import type { Take } from '../../engine/take';
import { DEFAULT_SLEEP_AFTER_MS } from '../../machines/timing';
import type { Voice } from '../../ports/frame';
import type { Point } from '../../ports/geometry';
import type { Stage } from '../../ports/input';
import type { PetSettings } from '../../ports/pet';

/** The pointer that owns the gesture. */
export interface Pointer {
  readonly id: number;
  readonly pressedAt: Point;
  /** From the pointer to the point between the feet. */
  readonly offset: Point;
  /** Never empty; the last is where the pointer is. */
  samples: Sample[];
  /** The furthest x reached since the last reversal. */
  extreme: number;
}

/** All that a pet knows outside its charts, as JSON-safe data. */
export interface Model {
  readonly seed: number;
  settings: Required<PetSettings>;
  stage: Stage;
  visible: boolean;
  /** A host's wish, which overrides the `sleepAfterMs` setting. */
  staysAwake: boolean;
  systemReducesMotion: boolean;
  /** Where it stands, or stood last. */
  anchor: Anchor;
  /** Where the point between its feet was when last located. */
  spot: Point;
  /** How far the stage has moved the pet in all, as by scrolling. Pendulums do not swing for that. */
  drift: Point;
  /** The latest hop or walk. It may be over. */
  stride: Stride | null;
  /** The flight as it was when last planned. `flightAt` gives it as it is now. */
  flight: TimedFlight | null;
  ducked: boolean;
  /** The latest sample of a voice, and when it stops holding. */
  voice: { readonly sample: Voice; readonly until: number } | null;
  pointer: Pointer | null;
  gaze: Point | null;
  shake: Shake;
  squashedAt: number | null;
  /** The run ids of the clips that renderers have taken over. */
  taken: number[];
  motion: Motion;
  /** What is shown, from the latest step until the next. It is null only before the first step. */
  take: Take | null;
}

export const startModel = (seed: number, settings: PetSettings): Model => ({
  seed,
  settings: {
    character: defaultCharacter,
    face: cuteFace,
    expression: null,
    colors: {},
    reducedMotion: 'system',
    sleepAfterMs: DEFAULT_SLEEP_AFTER_MS,
    peek: false,
    ...settings,
  },
  stage: DEFAULT_STAGE,
  visible: true,
  staysAwake: false,
  systemReducesMotion: false,
  anchor: HOME,
  spot: { x: 0, y: 0 },
  drift: { x: 0, y: 0 },
  stride: null,
  flight: null,
  ducked: false,
  voice: null,
  pointer: null,
  gaze: null,
  shake: UNSHAKEN,
  squashedAt: null,
  taken: [],
  motion: startMotion(),
  take: null,
});

export const reducesMotion = ({ settings, systemReducesMotion }: Model): boolean =>
  settings.reducedMotion === 'system' ? systemReducesMotion : settings.reducedMotion;
