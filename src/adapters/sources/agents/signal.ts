/** What an event means for the pet. */
export type AgentSignal =
  /** A new stream has begun. Tools of the one before are over, except those that were put to the user. */
  | { readonly type: 'start' }
  | { readonly type: 'think' }
  | { readonly type: 'text' }
  /** A tool call is open until its `toolEnd`. */
  | { readonly type: 'tool'; readonly id: string; readonly name?: string }
  /** Without an id it ends all open tools. */
  | { readonly type: 'toolEnd'; readonly id?: string }
  /** The user is needed. `tool` is the id of the call that depends on the answer. */
  | { readonly type: 'ask'; readonly id: string; readonly tool?: string }
  /** Without an id it answers all open questions. */
  | { readonly type: 'answer'; readonly id?: string; readonly approved: boolean }
  /** The stream's closing event. The run goes on if a tool or a question is still open. */
  | { readonly type: 'finish' }
  | { readonly type: 'cancel' }
  | { readonly type: 'fail' };

/** Reads one event. It returns nothing for an event that means nothing for the pet. */
export type Protocol<Event = unknown> = (event: Event) => AgentSignal | readonly AgentSignal[] | null | undefined;

export const START: AgentSignal = { type: 'start' };
export const THINK: AgentSignal = { type: 'think' };
export const TEXT: AgentSignal = { type: 'text' };
export const FINISH: AgentSignal = { type: 'finish' };
export const CANCEL: AgentSignal = { type: 'cancel' };
export const FAIL: AgentSignal = { type: 'fail' };

/** An event from the network: any field may be missing, or of any type. */
// biome-ignore lint/suspicious/noExplicitAny: read with optional chaining, and checked where it is used
export type Loose = any;

const isText = (value: unknown): value is string => typeof value === 'string';

// These give no signal for a malformed id: a tool that could never be closed would hold the pet for good.

export const tool = (id: unknown, name?: unknown): AgentSignal[] =>
  isText(id) ? [{ type: 'tool', id, ...(isText(name) && { name }) }] : [];

export const toolEnd = (id: unknown): AgentSignal[] => (isText(id) ? [{ type: 'toolEnd', id }] : []);

export const ask = (id: unknown, call?: unknown): AgentSignal[] =>
  isText(id) ? [{ type: 'ask', id, ...(isText(call) && { tool: call }) }] : [];

export const answer = (id: unknown, approved: boolean): AgentSignal[] =>
  isText(id) ? [{ type: 'answer', id, approved }] : [];
