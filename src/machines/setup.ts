import { and, assign, emit, fromCallback, not, or, raise, setup, stateIn } from 'xstate';
import { isBusy, type Pose } from '../vocabulary';
import { clearsSource, statusOf, withSource } from './sources';
import { drawTap } from './tap';
import { DROWSY_SHARE, HOP_AIRTIME_MS, PEEK_PAUSE_MS } from './timing';
import type { ChartEvent, ClipInput, Context, FlightInput, Intent, Notice, Policy, Region, Tag } from './types';

/** For a chart that runs on its own. A pet's watchdog follows from each clip's length. */
const WATCHDOG_MS = 5000;

type Args = { context: Context; event: ChartEvent };

const isLatest =
  (region: Region) =>
  ({ context, event }: Args) =>
    'run' in event && event.run === context.runs[region].run;

/** The runtime provides the actors and the actions that move the body. In a chart that runs on its own they do nothing. */
const provided = () => {};

/** Every actor, delay, guard and action that the regions name. */
export const chart = setup({
  types: {} as {
    context: Context;
    events: ChartEvent;
    emitted: Notice;
    tags: Tag;
    input: Partial<Policy & { seed: number }> | undefined;
  },
  actors: {
    clip: fromCallback<ChartEvent, ClipInput>(provided),
    flight: fromCallback<ChartEvent, FlightInput>(provided),
  },
  delays: {
    untilDrowsy: ({ context }) => (context.sleepAfterMs ?? 0) * (1 - DROWSY_SHARE),
    untilAsleep: ({ context }) => (context.sleepAfterMs ?? 0) * DROWSY_SHARE,
    untilPeek: PEEK_PAUSE_MS,
    untilTouchDown: HOP_AIRTIME_MS,
    untilArrived: ({ event }) => (event.type === 'walk' ? event.duration : 0),
    activityWatchdog: WATCHDOG_MS,
    bodyWatchdog: WATCHDOG_MS,
    reactionWatchdog: WATCHDOG_MS,
  },
  guards: {
    // The status.
    clearsSource: ({ event }) => event.type === 'status' && clearsSource(event),
    busy: ({ context }) => isBusy(statusOf(context.sources)),
    free: not('busy'),
    waiting: ({ context }) => statusOf(context.sources) === 'waiting',
    notWaiting: not('waiting'),
    urgent: ({ context }) => ['waiting', 'alerting'].includes(statusOf(context.sources)),
    idle: and([({ context }) => statusOf(context.sources) === 'idle', not('asleep')]),

    // Sleep. A variant of idle, such as `done`, is news that sleep would replace before anyone had seen it.
    asleep: stateIn('#asleep'),
    restless: or([({ context }) => context.sleepAfterMs === null, stateIn('#autodance'), not('grounded')]),
    holdsUnseenNews: ({ context }) => !context.visible && context.sources.some(({ status }) => status === 'idle'),
    occupied: or(['restless', 'holdsUnseenNews', not(stateIn('#untouched'))]),
    unoccupied: not('occupied'),

    // A completion counts only when it carries the region's latest run id.
    activityRun: isLatest('activity'),
    bodyRun: isLatest('body'),
    reactionRun: isLatest('reaction'),

    // The body.
    grounded: stateIn('#grounded'),
    standing: or(['grounded', stateIn('#hopping'), stateIn('#splat')]),
    movable: and(['standing', ({ context }) => !context.fixed]),
    reducedMotion: ({ context }) => context.reducedMotion,
    hurries: ({ event }) => event.type === 'walk' && !event.stroll,
    cannotStroll: or(['reducedMotion', not('idle')]),

    // Being away.
    asksToLeave: ({ event }) => event.type === 'away' && event.away,
    asksToReturn: not('asksToLeave'),
    dismissed: stateIn('#dismissed'),
    wanted: not('dismissed'),
    away: stateIn('#away'),
    peeks: ({ context }) => context.peeks,
    neverPeeks: not('peeks'),

    // Motion.
    asksToDance: ({ event }) => event.type === 'motion' && event.mode === 'autodance',
    asksToBreathe: ({ event }) => event.type === 'motion' && event.mode === 'idle',

    // Reactions.
    canReact: and(['free', 'grounded']),
    cannotReact: not('canReact'),
    reeling: or([stateIn('#shaken'), stateIn('#dizzy')]),
    recovers: or(['busy', 'away', stateIn('#despawning')]),
    takesTap: and(['canReact', not('reeling'), not(stateIn('#waking'))]),
    takesRequest: and([
      'canReact',
      not('reeling'),
      or(['idle', ({ event }) => 'emotion' in event && event.emotion !== 'chatter']),
    ]),
    outranked: or(['cannotReact', and([({ context }) => context.emotion === 'chatter', not('idle')])]),

    // Gestures.
    outOfReach: not(or(['standing', 'away'])),
    dizzies: and(['free', 'standing', ({ event }) => 'shakes' in event && event.shakes]),
    turnsToPointer: and(['idle', stateIn('#still'), stateIn('#calm'), stateIn('#awake')]),
    pointerDizzies: and(['turnsToPointer', 'dizzies']),
    steerable: and(['movable', not('reeling')]),
    keyDizzies: and(['steerable', 'dizzies']),
    keyThrows: and(['steerable', not('reducedMotion'), ({ event }) => 'launch' in event && !!event.launch]),
    keySteers: and(['steerable', stateIn('#aloft')]),
  },
  actions: {
    holdStatus: assign(({ context, event }) => {
      if (event.type !== 'status') return {};
      const { type: _, ...source } = event;
      return { sources: withSource(context.sources, source) };
    }),
    takeMood: assign(({ event }) => (event.type === 'mood' ? { mood: event.mood, moodVariant: event.variant } : {})),
    takePolicy: assign(({ event }) => (event.type === 'policy' ? event.policy : {})),
    takeEmotion: assign(({ event }) =>
      event.type === 'react' ? { emotion: event.emotion, emotionVariant: event.variant } : {},
    ),
    drawTap: assign(({ context }) => ({ ...drawTap(context), emotionVariant: undefined })),
    face: assign(({ event }) => ('side' in event ? { facing: event.side } : {})),
    takeLaunch: assign(({ event, context }) => {
      const launch = event.type === 'launch' ? event.launch : 'respawn';
      const sideways = typeof launch === 'object' && launch.x;
      return { launch, facing: sideways ? (sideways < 0 ? 'left' : 'right') : context.facing };
    }),
    /** With no pose, the run is of the chosen emotion. */
    startRun: assign(({ context }, { region, pose }: { region: Region; pose: Pose | null }) => {
      const { runs, emotion, emotionVariant } = context;
      const run = Math.max(...Object.values(runs).map((latest) => latest.run)) + 1;
      return { runs: { ...runs, [region]: pose ? { run, pose } : { run, pose: emotion, variant: emotionVariant } } };
    }),

    /** Tells the other regions what an input meant. One with no side keeps the facing, and one with no velocity is a drop. */
    intend: raise(({ event, context }, type: Intent['type']) => ({
      type,
      side: 'side' in event ? event.side : context.facing,
      launch: ('launch' in event && !context.reducedMotion && event.launch) || 'drop',
    })),
    notify: emit((_, type: Notice['type']) => ({ type })),
    notifyLaunch: emit(({ context }) => ({ type: context.launch === 'drop' ? 'dropped' : 'thrown' })),

    startHop: provided,
    steerHop: provided,
    startWalk: provided,
    stopWalk: provided,
    leavePlatform: provided,
    squash: provided,
  },
});

export const notify = (params: Notice['type']) => ({ type: 'notify', params }) as const;
export const intend = (params: Intent['type']) => ({ type: 'intend', params }) as const;
