import { type AnyStateNode, type AnyTransitionDefinition, and, not, or, stateIn } from 'xstate';

/** What XState keeps on a guard or an action, whichever way it was written. */
interface Written {
  readonly type?: string;
  readonly name?: string;
  readonly params?: unknown;
  readonly check?: unknown;
  readonly guards?: readonly unknown[];
  readonly stateValue?: unknown;
  readonly event?: { readonly type?: string };
  readonly delay?: unknown;
  readonly sendId?: unknown;
}

/** Compares by the shared `check` function, since minifiers rename the guards themselves. */
const isKind = (guard: Written, sample: unknown) => guard.check === (sample as Written).check;

function guardText(written: unknown, nested = false): string {
  if (typeof written === 'string') return written;
  const guard = written as Written;
  const parts = guard.guards?.map((part) => guardText(part, true)) ?? [];
  const joined = (by: string) => (nested ? `(${parts.join(by)})` : parts.join(by));
  if (isKind(guard, and([]))) return joined(' & ');
  if (isKind(guard, or([]))) return joined(' | ');
  if (
    isKind(
      guard,
      not(() => true),
    )
  )
    return `!${parts[0]}`;
  if (isKind(guard, stateIn(''))) return `in ${JSON.stringify(guard.stateValue).replaceAll('"', '')}`;
  return guard.type ?? '…';
}

function actionText(written: unknown): string {
  if (typeof written === 'string') return written;
  const { type = '…', params, event } = written as Written;
  const detail = typeof params === 'string' ? params : event?.type;
  return [type.replace('xstate.', ''), detail].filter(Boolean).join(' ');
}

export function actionsText(actions: readonly unknown[]): string {
  // XState adds these to a state for each of its `after` delays.
  const isTimer = ({ event, sendId }: Written) => `${event?.type ?? sendId}`.startsWith('xstate.after.');
  return actions
    .filter((action) => !isTimer(action as Written))
    .map(actionText)
    .join(', ');
}

/** An event's type as a chart shows it. */
export const eventText = (type: string): string =>
  type
    .replace(/^xstate\.after\.([^.]+).*/, 'after $1')
    .replace(/^xstate\.(done|error)\..*/, '$1')
    .replace(/^$/, 'always');

export const transitionsOf = (node: AnyStateNode): AnyTransitionDefinition[] => [
  ...[...node.transitions.values()].flat(),
  ...(node.always ?? []),
];

/** Names a transition alike in every copy of its machine. */
export const keyOf = (transition: AnyTransitionDefinition): string =>
  `${transition.source.id}#${transitionsOf(transition.source).indexOf(transition)}`;

/** The event and the guard. The last choice after guarded ones reads `[else]`. */
export function triggerText(transition: AnyTransitionDefinition): string {
  const { eventType, guard, source } = transition;
  const rivals = transitionsOf(source).filter((other) => other.eventType === eventType);
  const condition = guard ? guardText(guard) : rivals.length > 1 && 'else';
  if (!eventType && guard) return `[${condition}]`;
  return eventText(eventType) + (condition ? ` [${condition}]` : '');
}

/** A state's path below its machine. */
export const pathText = (node: AnyStateNode): string => node.path.join('.') || node.key;

/** The regions of a parallel machine, or else the machine itself. */
export const regionsOf = (root: AnyStateNode): AnyStateNode[] =>
  root.type === 'parallel' ? Object.values(root.states) : [root];

/** The paths of all active states, from a snapshot's value. */
export function activePaths(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return Object.entries(value ?? {}).flatMap(([key, inner]) => [
    key,
    ...activePaths(inner).map((path) => `${key}.${path}`),
  ]);
}
