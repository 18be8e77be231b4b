import { type Flight, nextStepMs } from '../../engine/flight';
import type { Anchor } from '../../engine/stage';
import { petMachine } from '../../machines/pet';
import { HOP_AIRTIME_MS } from '../../machines/timing';
import type { Core } from './checkpoint';
import { delayNames } from './delays';
import { FLIGHT_TIMER } from './flight-plan';
import { CROUCH_MS, type Stride } from './on-foot';

/** The name that the first release gave to the layout of its checkpoints' core. */
export const FIRST_LAYOUT = 'b9b1f68b';

/** The parts of that core which have changed since. */
interface FirstCore {
  readonly chart: {
    readonly value: { readonly body: unknown; readonly reaction: unknown; readonly motion: string };
    readonly context: { readonly wantsAway: boolean; readonly shaken: boolean };
  };
  readonly model: {
    readonly visible: boolean;
    readonly hop: { since: number; origin: Anchor; from: Anchor; turnedAt: number } | null;
    readonly flight: Flight | null;
  };
  readonly timers: Core['timers'];
}

const strideOf = ({ turnedAt, ...hop }: NonNullable<FirstCore['model']['hop']>): Stride => ({
  kind: 'hop',
  ...hop,
  leavesAt: Math.max(turnedAt, hop.since + CROUCH_MS),
  until: hop.since + HOP_AIRTIME_MS,
});

/** Converts a core that the first release wrote at `time`, so that its recordings keep what was under way. */
export function fromFirstLayout(text: string, time: number): string {
  const first: FirstCore = JSON.parse(text);
  const { motion, body, reaction, ...regions } = first.chart.value;
  const { wantsAway, shaken, ...context } = first.chart.context;
  const { hop, flight, ...model } = first.model;
  const stride = hop && strideOf(hop);
  const timers = [...first.timers];

  const isAloft = body === 'hopping' && stride && time < stride.until;
  const [touchDown] = [...delayNames(petMachine.root)].find(([, name]) => name === 'untilTouchDown') ?? [];
  if (isAloft && touchDown) timers.push({ due: stride.until, kind: 'policy', label: touchDown });
  // A flight did not hold the time of its latest step, so that is worked out from the timer of the next.
  const nextStep = timers.find(({ label }) => label === FLIGHT_TIMER);

  const nested: Record<string, object> = {
    grounded: { grounded: 'still' },
    hopping: { hopping: isAloft ? 'aloft' : 'landing' },
  };
  const value = {
    ...regions,
    body: nested[`${body}`] ?? body,
    reaction: shaken ? 'shaken' : reaction,
    presence: wantsAway ? 'dismissed' : 'wanted',
  };
  return JSON.stringify({
    chart: { ...first.chart, value, context: { ...context, motion, visible: model.visible } },
    model: {
      ...model,
      staysAwake: false,
      ducked: false,
      voice: null,
      stride,
      flight: flight && nextStep && { ...flight, time: nextStep.due - nextStepMs(flight) },
    },
    timers,
  });
}
