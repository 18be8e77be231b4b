import { assign, setup } from 'xstate';

/** The start of a new pose is drawn frame by frame for this long, since that answers at once and bends the ears truly. */
const OPENING_MS = 300;
/** A loop for something that changes several times a second, such as a progress bar, would never be used. */
export const CALM_AFTER_MS = 1000;

/** What is known of the pet's motion from now on. Times are on its timeline, in ms. */
export interface Prospect {
  readonly now: number;
  /** Whether it is travelling, or still swinging from that. */
  readonly isLively: boolean;
  readonly reducedMotion: boolean;
  /** The end of the motion that can be handed over as a journey, if there is any. */
  readonly journeyEndsAt?: number;
  /** When all that happens once is over. */
  readonly settledAt: number;
  /** What it does from then on. */
  readonly afterwards: 'repeats' | 'holds' | 'wanders';
  /** When something that happens once next begins, such as a flourish. */
  readonly stirsAt: number;
}

interface Context {
  /** When the pet last changed by more than a signal. */
  readonly changedAt: number;
  /** When the present state is over, and `elapsed` is due. */
  readonly until: number;
}

/** `changed`: the world has decided something new. `shifted`: the pet has only turned, or its platform has moved. */
type PlaybackEvent = { type: 'changed' | 'shifted' | 'elapsed' } & Prospect;

const calmAt = ({ changedAt }: Context, { settledAt }: Prospect) => Math.max(settledAt, changedAt + CALM_AFTER_MS);

/** Decides whether the pet's motion is drawn by script or handed to its renderers ahead of time. */
export const playbackMachine = setup({
  types: {} as { context: Context; events: PlaybackEvent },
  guards: {
    mayNotMove: ({ event }) => event.reducedMotion,
    hasJourney: ({ event }) => event.journeyEndsAt !== undefined,
    setsOff: ({ event }) => event.isLively && event.journeyEndsAt !== undefined,
    unsettled: ({ context, event }) => event.now < calmAt(context, event),
    repeats: ({ event }) => event.afterwards === 'repeats',
    holds: ({ event }) => event.afterwards === 'holds',
  },
  actions: {
    noteChange: assign({ changedAt: ({ event }) => event.now }),
    untilOpened: assign({ until: ({ event }) => event.now + OPENING_MS }),
    untilArrived: assign({ until: ({ event }) => event.journeyEndsAt as number }),
    untilCalm: assign({ until: ({ context, event }) => calmAt(context, event) }),
    untilStirred: assign({ until: ({ event }) => event.stirsAt ?? Infinity }),
  },
}).createMachine({
  id: 'playback',
  description: 'How the pet reaches the screen',
  context: { changedAt: 0, until: Infinity },
  initial: 'still',
  on: {
    changed: [
      { guard: 'mayNotMove', target: '.still', actions: 'noteChange' },
      { guard: 'setsOff', target: '.travelling', actions: 'noteChange' },
      { target: '.opening', actions: 'noteChange' },
    ],
    elapsed: [
      { guard: 'hasJourney', target: '.travelling' },
      { guard: 'unsettled', target: '.settling' },
      { guard: 'repeats', target: '.looping' },
      { guard: 'holds', target: '.still' },
      { target: '.following' },
    ],
  },
  states: {
    opening: { description: 'Script draws the start of something new', entry: 'untilOpened' },
    travelling: {
      description: 'Motion that is known ahead and happens once is handed over as a journey',
      entry: 'untilArrived',
      on: { shifted: 'settling' },
    },
    settling: { description: 'Script draws until nothing has changed for a second', entry: 'untilCalm' },
    looping: { description: 'Motion that repeats is handed over as a loop', entry: 'untilStirred' },
    still: { description: 'Only the face is drawn, when it changes', entry: 'untilStirred' },
    following: { description: 'Script follows a hand, or loops that never line up', entry: 'untilStirred' },
  },
});
