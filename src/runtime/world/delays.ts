import type { AnyActor, AnyStateNode, EventObject } from 'xstate';
import { memo } from '../../engine/memo';
import type { Timeline, TimerKind } from '../../engine/timeline';

/** The clock for an actor whose delays `runDelaysOn` runs. */
export const NO_CLOCK = { setTimeout() {}, clearTimeout() {} };

/** Sets the timer of an `after` transition. Its label is the type of the event that it sends. */
export function setDelay(actor: AnyActor, timeline: Timeline, kind: TimerKind, type: string, due: number): void {
  timeline.at(due, kind, type, () => actor.send({ type }));
}

/**
 * Runs an actor's `after` delays on the timeline. XState tells a clock how long to wait but not what for, and a
 * checkpoint needs both. So this follows the actions that start and cancel each delay, through the inspection API.
 */
export function runDelaysOn(actor: AnyActor, timeline: Timeline, kind: TimerKind): void {
  actor.system.inspect((heard) => {
    if (heard.type !== '@xstate.action') return;
    const { type, params } = heard.action;
    if (type === 'xstate.cancel') timeline.cancel((params as { sendId: string }).sendId);
    if (type !== 'xstate.raise') return;
    const { event, delay } = params as { event: EventObject; delay?: number };
    if (delay !== undefined) setDelay(actor, timeline, kind, event.type, timeline.now + delay);
  });
}

const delaysIn = (node: AnyStateNode): [label: string, name: string][] => [
  ...node.after.map(({ eventType, delay }): [string, string] => [eventType, `${delay}`]),
  ...Object.values(node.states).flatMap(delaysIn),
];

/** The name of each delay in a chart, such as `untilDrowsy`, by the label of its timer. */
export const delayNames = memo((root: AnyStateNode) => new Map(delaysIn(root)));
