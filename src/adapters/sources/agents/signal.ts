import { VARIANTS } from '../../../engine/poses/variants';
import type { PoseVariant } from '../../../ports/pose';
import type { Status } from '../../../vocabulary';
import type { Memory } from './memory';

/** A status, or a variant of one. */
export type StatusPose = Status | PoseVariant<Status>;

/** How a stream ended. */
export type Outcome =
  /** The task is done. */
  | 'done'
  /** The task is done, unless the agent begins another stream by itself within seconds. */
  | 'nearlyDone'
  /** The turn is over, and the task is not known to be done. Only its subagents run on. */
  | 'stopped'
  /** Another stream follows. */
  | 'goesOn'
  /** Another stream follows within seconds, or not at all. */
  | 'mayGoOn';

/** What an event means for the pet. */
export type AgentSignal =
  /** A new stream has begun. Tools of the one before are over, except subagents and those that were put to the user. */
  | { readonly type: 'start' }
  /** `pose` shows in place of `thinking`. */
  | { readonly type: 'think'; readonly pose?: StatusPose }
  /** `pose` shows in place of `composing`. */
  | { readonly type: 'text'; readonly pose?: StatusPose }
  /** A tool call is open until its `toolEnd`. `pose` replaces the guess from its name. A subagent outlives its turn. */
  | {
      readonly type: 'tool';
      readonly id: string;
      readonly name?: string;
      readonly pose?: StatusPose;
      readonly subagent?: boolean;
      /** The id of the subagent that made the call, which ends with that subagent. */
      readonly owner?: string;
    }
  /** Without an id it ends all open tools but subagents. A task whose last call `failed` is not celebrated. */
  | { readonly type: 'toolEnd'; readonly id?: string; readonly failed?: boolean }
  /** The user is needed. `tool` is the id of the call that depends on the answer, and `owner` that of the subagent that asks. */
  | { readonly type: 'ask'; readonly id: string; readonly tool?: string; readonly owner?: string }
  /** Without an id it answers all open questions. */
  | { readonly type: 'answer'; readonly id?: string; readonly approved: boolean }
  /** The stream's closing event. The run goes on if a tool or a question is still open. Default outcome: `done`. */
  | {
      readonly type: 'finish';
      readonly outcome?: Outcome;
      /** The task counts as done, and is not celebrated. */
      readonly quiet?: boolean;
    }
  | { readonly type: 'cancel' }
  | { readonly type: 'fail' }
  /** An event that the run still has to read with its memory. Our protocols give this when they are called without it. */
  | { readonly type: 'unread'; read(memory: Memory): Signals };

export type Signals = AgentSignal | readonly AgentSignal[] | null | undefined;

/** Reads one event. It returns nothing for an event that means nothing for the pet. */
export type Protocol<Event = unknown> = (event: Event, memory?: Memory) => Signals;

export const START: AgentSignal = { type: 'start' };
export const THINK: AgentSignal = { type: 'think' };
export const TEXT: AgentSignal = { type: 'text' };
export const END_TOOLS: AgentSignal = { type: 'toolEnd' };
export const DONE: AgentSignal = { type: 'finish' };
export const STOPPED: AgentSignal = { type: 'finish', outcome: 'stopped' };
export const GOES_ON: AgentSignal = { type: 'finish', outcome: 'goesOn' };
export const MAY_GO_ON: AgentSignal = { type: 'finish', outcome: 'mayGoOn' };
export const CANCEL: AgentSignal = { type: 'cancel' };
export const FAIL: AgentSignal = { type: 'fail' };
export const LISTEN: AgentSignal = { type: 'think', pose: 'listening' };
export const COMPACT: AgentSignal = { type: 'think', pose: VARIANTS.compacting };
export const RETRY: AgentSignal = { type: 'think', pose: VARIANTS.retrying };
export const SPEAK: AgentSignal = { type: 'text', pose: VARIANTS.speaking };

/** An event from the network: any field may be missing, or of any type. */
// biome-ignore lint/suspicious/noExplicitAny: read with optional chaining, and checked where it is used
export type Loose = any;

export const isText = (value: unknown): value is string => typeof value === 'string';

export const listOf = (value: unknown): Loose[] => (Array.isArray(value) ? value : []);

// These give no signal for a malformed id: a tool that could never be closed would hold the pet for good.

export const tool = (id: unknown, name?: unknown, pose?: StatusPose): AgentSignal[] =>
  isText(id) ? [{ type: 'tool', id, ...(isText(name) && { name }), ...(pose && { pose }) }] : [];

export const subagent = (id: unknown, name?: unknown): AgentSignal[] =>
  tool(id, name).map((signal) => ({ ...signal, subagent: true }));

export const toolEnd = (id: unknown): AgentSignal[] => (isText(id) ? [{ type: 'toolEnd', id }] : []);

/** The end of a call, where the protocol tells how it went. */
export const toolResult = (id: unknown, failed: unknown): AgentSignal[] =>
  isText(id) ? [{ type: 'toolEnd', id, failed: !!failed }] : [];

/** Marks calls and questions as those of a subagent, if there is one. */
export const ownedBy = (owner: unknown, signals: AgentSignal[]): AgentSignal[] =>
  isText(owner) ? signals.map((signal) => ({ ...signal, owner })) : signals;

export const ask = (id: unknown, call?: unknown): AgentSignal[] =>
  isText(id) ? [{ type: 'ask', id, ...(isText(call) && { tool: call }) }] : [];

export const answer = (id: unknown, approved: boolean): AgentSignal[] =>
  isText(id) ? [{ type: 'answer', id, approved }] : [];
