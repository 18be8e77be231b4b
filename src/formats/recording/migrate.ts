import { mapValues } from '../../check';
import { type Flight, nextStepMs } from '../../engine/flight';
import type { Checkpoint } from '../../runtime/probe';

type Fields = Record<string, unknown>;

/** A checkpoint's core, as far as every release has laid it out alike. */
interface Core {
  readonly chart: { readonly value: Fields; readonly context: Fields };
  readonly model: Fields;
  readonly timers: readonly { readonly due: number; readonly kind: string; readonly label: string }[];
}

// These are facts about the cores that were written, so they do not follow the runtime's own constants.
const CROUCH_MS = 70;
const HOP_MS = 300;
const TOUCH_DOWN_TIMER = 'xstate.after.untilTouchDown.aloft';
const FLIGHT_TIMER = 'flight';

/** The second layout nested the body's states, made regions of two flags, and gave hops and flights their times. */
function firstToSecond({ chart, model, timers }: Core, time: number): Core {
  const { motion, body, reaction, ...regions } = chart.value;
  const { wantsAway, shaken } = chart.context;
  const hop = model.hop as { since: number; turnedAt: number } | null;
  const flight = model.flight as Flight | null;
  const stride = hop && {
    ...hop,
    kind: 'hop',
    leavesAt: Math.max(hop.turnedAt, hop.since + CROUCH_MS),
    until: hop.since + HOP_MS,
  };
  const isAloft = body === 'hopping' && stride && time < stride.until;
  const nested: Fields = { grounded: { grounded: 'still' }, hopping: { hopping: isAloft ? 'aloft' : 'landing' } };
  const value = {
    ...regions,
    body: nested[`${body}`] ?? body,
    reaction: shaken ? 'shaken' : reaction,
    presence: wantsAway ? 'dismissed' : 'wanted',
  };
  // A flight did not hold the time of its latest step, so that is worked out from the timer of the next.
  const nextStep = timers.find(({ label }) => label === FLIGHT_TIMER);
  return {
    chart: { ...chart, value },
    model: {
      ...model,
      stride,
      flight: flight && nextStep ? { ...flight, time: nextStep.due - nextStepMs(flight) } : null,
    },
    timers: isAloft ? [...timers, { due: stride.until, kind: 'policy', label: TOUCH_DOWN_TIMER }] : timers,
  };
}

/** The layouts that releases have written, by their names, each with what brings it to the latest of them. */
const RELEASED = new Map<string, (core: Core, time: number) => Core>([
  ['b9b1f68b', firstToSecond],
  ['82de36e6', (core) => core],
]);

export const isReleased = (layout: string): boolean => RELEASED.has(layout);

/** The fields that there are today, with their stored values where they have any. */
const carry = (today: Fields, stored: Fields): Fields =>
  mapValues(today, (value, key) => (key in stored ? stored[key] : value));

/**
 * Adds what was under way, such as a flight, from an earlier release's core to a checkpoint that was rebuilt from its
 * outline. A region or a field that has been added since keeps its rebuilt value, and one that has gone is dropped.
 * Only a field that changes its meaning needs a step of its own in `RELEASED`.
 */
export function migrate(rebuilt: Checkpoint, layout: string, text: string): Checkpoint {
  const today: Core = JSON.parse(rebuilt.core);
  const { chart, model, timers } = RELEASED.get(layout)?.(JSON.parse(text), rebuilt.time) ?? today;
  const value = carry(today.chart.value, chart.value);
  const context = carry(today.chart.context, chart.context);
  const core = { ...today, chart: { ...chart, value, context }, model: carry(today.model, model), timers };
  return { ...rebuilt, core: JSON.stringify(core) };
}
