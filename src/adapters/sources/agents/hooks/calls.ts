import type { HookFacts } from './payload';

/** The `agent` of what the session's own agent does. */
export const MAIN = '';

/** A tool call, or a question whose call has not been reported. */
export interface Call {
  /** One that begins with `#` is ours, since Gemini CLI gives its calls no ids. */
  readonly id: string;
  readonly name?: string;
  readonly mark?: number;
  /** The id of the subagent that made it, or `MAIN`. */
  readonly agent: string;
  /** `only` is a question that has no call yet. */
  readonly asked?: 'waits' | 'only' | 'granted';
}

export const waits = ({ asked }: Call): boolean => asked === 'waits' || asked === 'only';

/** The calls that pass a test, or all of them if none does. */
function preferring(calls: readonly Call[], test: (call: Call) => boolean): readonly Call[] {
  return calls.some(test) ? calls.filter(test) : calls;
}

/** The open calls that an event may be about: by its id, or else by its tool's name and its input. */
export function callsMeant(calls: readonly Call[], agent: string, event: HookFacts): readonly Call[] {
  const { tool_use_id: id, tool_name: name, input_mark: mark } = event;
  const known = calls.filter((call) => call.id === id);
  if (known.length) return known;
  const alike = calls.filter(
    (call) => call.agent === agent && (!id || call.id.startsWith('#')) && (call.name ?? name) === (name ?? call.name),
  );
  return preferring(alike, (call) => mark !== undefined && call.mark === mark);
}

/** The call that has ended. Of several that look alike, one that waits is taken last, so that no wait ends by a guess. */
export const callEnded = (calls: readonly Call[], agent: string, event: HookFacts): Call | undefined =>
  preferring(callsMeant(calls, agent, event), (call) => !waits(call))[0];
