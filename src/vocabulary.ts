/** What an app is doing. A status is held until the app changes it. */
export const STATUSES = [
  'idle',
  'typing',
  'listening',
  'thinking',
  'searching',
  'reading',
  'writing',
  'working',
  'loading',
  'progress',
  'radar',
  'orbit',
  'composing',
  'dictating',
  'messaging',
  'sending',
  'receiving',
  'uploading',
  'notifying',
  'waiting',
  'alerting',
] as const;

/** How the pet feels. An emotion is played once by `react`, or held by `setMood`. */
export const EMOTIONS = [
  'happy',
  'excited',
  'laughing',
  'playful',
  'proud',
  'celebrate',
  'shy',
  'humming',
  'sad',
  'angry',
  'surprised',
  'scared',
  'refusing',
  'confused',
  'suspicious',
  'curious',
  'bored',
  'love',
  'cool',
  'worried',
  'speechless',
  'chatter',
  'clapping',
] as const;

const PHASES = [
  'spawning',
  'drowsy',
  'sleeping',
  'waking',
  'dizzy',
  'held',
  'hopping',
  'airborne',
  'impact',
  'splat',
  'despawning',
  'away',
  'peeking',
] as const;

export type Status = (typeof STATUSES)[number];
export type Emotion = (typeof EMOTIONS)[number];
/** A pose that only the statechart can enter. */
export type Phase = (typeof PHASES)[number];
export type Pose = Status | Emotion | Phase;

/** Every pose: the statuses, the emotions, then the phases. */
export const POSES: readonly Pose[] = [...STATUSES, ...EMOTIONS, ...PHASES];

/** Every pose falls back to one of these, so eight drawings make a whole pet. */
export type CorePose = 'idle' | 'working' | 'waiting' | 'happy' | 'sad' | 'surprised' | 'sleeping' | 'dizzy';

/** The status that won among all sources, or sleep. */
export type Base = Status | 'sleeping';

export const MOTION_MODES = ['off', 'idle', 'autodance'] as const;
export type MotionMode = (typeof MOTION_MODES)[number];

export type Facing = 'left' | 'right';

/** Whether a base is work, which no decoration may hide. */
export const isBusy = (base: Base): boolean => base !== 'idle' && base !== 'typing' && base !== 'sleeping';
