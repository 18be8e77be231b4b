import { and, assign, emit, fromCallback, not, or, raise, stateIn } from 'xstate';
import { isBusy, type Pose } from '../vocabulary';
import { leanSetup } from './lean-setup';
import { statusOf } from './sources';
import { drawTap } from './tap';
import type { ChartEvent, ClipInput, Context, FlightInput, Intent, Notice, Policy, Region } from './types';

const PEEK_PAUSE_MS = 8000;
/** For a chart that runs on its own. A pet's watchdog follows from each clip's length. */
const WATCHDOG_MS = 5000;

type Args = { context: Context; event: ChartEvent };

const busy = ({ context }: Args) => isBusy(statusOf(context.sources));
const isLatest =
  (region: Region) =>
  ({ context, event }: Args) =>
    'run' in event && event.run === context.runs[region].run;

/** The names that the regions use. */
export const chart = leanSetup({
  types: {} as {
    context: Context;
    events: ChartEvent;
    emitted: Notice;
    input: Partial<Policy & { seed: number }> | undefined;
  },
  actors: {
    clip: fromCallback<ChartEvent, ClipInput>(() => {}),
    flight: fromCallback<ChartEvent, FlightInput>(() => {}),
  },
  delays: {
    untilDrowsy: ({ context }) => (context.sleepAfterMs ?? 0) * 0.75,
    untilAsleep: ({ context }) => (context.sleepAfterMs ?? 0) * 0.25,
    untilPeek: PEEK_PAUSE_MS,
    untilArrived: ({ event }) => (event.type === 'walk' ? event.duration : 0),
    activityWatchdog: WATCHDOG_MS,
    bodyWatchdog: WATCHDOG_MS,
    reactionWatchdog: WATCHDOG_MS,
  },
  guards: {
    busy,
    free: not('busy'),
    waiting: ({ context }) => statusOf(context.sources) === 'waiting',
    notWaiting: not('waiting'),
    urgent: ({ context }) => ['waiting', 'alerting'].includes(statusOf(context.sources)),
    asleep: stateIn('#asleep'),
    grounded: stateIn('#grounded'),
    idle: and([({ context }) => statusOf(context.sources) === 'idle', not('asleep')]),
    restless: or([({ context }) => context.sleepAfterMs === null, stateIn('#autodance'), not('grounded')]),
    holdsNews: ({ context }) => !context.visible && context.sources.some(({ status }) => status === 'idle'),
    occupied: or(['restless', 'holdsNews', not(stateIn('#untouched'))]),
    unoccupied: not('occupied'),

    activityRun: isLatest('activity'),
    bodyRun: isLatest('body'),
    reactionRun: isLatest('reaction'),

    wantsAway: ({ context }) => context.wantsAway,
    wantsBack: not('wantsAway'),
    peeks: ({ context }) => context.peeks,
    neverPeeks: not('peeks'),
    strolls: ({ event }) => event.type === 'walk' && event.stroll,
    reducedMotion: ({ context }) => context.reducedMotion,
    away: stateIn('#away'),
    standing: or(['grounded', stateIn('#hopping'), stateIn('#splat')]),
    movable: and(['standing', ({ context }) => !context.fixed]),
    throws: ({ context, event }) => 'launch' in event && !!event.launch && !context.reducedMotion,
    midHop: and([stateIn('#hopping'), ({ event }) => 'midHop' in event && event.midHop]),
    outOfReach: not(or(['standing', 'away'])),

    canReact: and(['free', 'grounded']),
    cannotReact: not('canReact'),
    shaken: ({ context }) => context.shaken,
    reeling: or(['shaken', stateIn('#dizzy')]),
    steerable: and(['movable', not('reeling')]),
    dizzies: and(['free', 'standing', ({ event }) => 'shakes' in event && event.shakes]),
    turnsToPointer: and(['idle', stateIn('#still'), stateIn('#calm'), stateIn('#awake')]),
    takesTap: and(['canReact', not('reeling'), not(stateIn('#waking'))]),
    takesRequest: and([
      'canReact',
      not('reeling'),
      or(['idle', ({ event }) => 'emotion' in event && event.emotion !== 'chatter']),
    ]),
    outranked: or(['cannotReact', and([({ context }) => context.emotion === 'chatter', not('idle')])]),
  },
  actions: {
    startRun: assign(
      ({ context: { runs, emotion, emotionVariant } }, { region, pose }: { region: Region; pose: Pose | null }) => {
        const run = Math.max(...Object.values(runs).map((latest) => latest.run)) + 1;
        return { runs: { ...runs, [region]: pose ? { run, pose } : { run, pose: emotion, variant: emotionVariant } } };
      },
    ),
    notify: emit((_, type: Notice['type']) => ({ type })),
    /** An input with no side keeps the facing, and one with no velocity is a drop. */
    intend: raise(({ event, context }, type: Intent['type']) => ({
      type,
      side: 'side' in event ? event.side : context.facing,
      launch: ('launch' in event && !context.reducedMotion && event.launch) || 'drop',
    })),
    takeLaunch: assign(({ event, context }) => {
      const launch = event.type === 'launch' ? event.launch : 'respawn';
      const sideways = typeof launch === 'object' && launch.x;
      return { launch, facing: sideways ? (sideways < 0 ? 'left' : 'right') : context.facing };
    }),
    notifyLaunch: emit(({ context }) => ({ type: context.launch === 'drop' ? 'dropped' : 'thrown' })),
    takeEmotion: assign(({ event }) =>
      'emotion' in event ? { emotion: event.emotion, emotionVariant: event.variant } : {},
    ),
    startWalk: () => {},
    stopWalk: () => {},
    comeBack: assign({ wantsAway: false }),
    reel: assign({ shaken: true }),
    face: assign(({ event }) => ('side' in event ? { facing: event.side } : {})),
    drawTap: assign(({ context }) => ({ ...drawTap(context), emotionVariant: undefined })),
    steady: assign({ shaken: false }),
  },
});

export const notify = (params: Notice['type']) => ({ type: 'notify', params }) as const;
