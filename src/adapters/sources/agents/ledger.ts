import type { StatusPose } from './signal';
import { statusOfPose } from './tools';

export interface Tool {
  readonly id: string;
  readonly pose: StatusPose;
  readonly subagent?: boolean;
  /** The subagent that made the call. */
  readonly owner?: string;
  /** Set once it was put to the user. Such a tool runs at the start of the next stream, so it outlives its own. */
  readonly approval?: 'asked' | 'given';
}

export interface Ask {
  readonly id: string;
  readonly tool?: string;
  /** The subagent that asks. Its question outlives the turn, as the subagent does. */
  readonly owner?: string;
}

/** What is open in a run. */
export interface Ledger {
  /** The oldest first. */
  readonly tools: readonly Tool[];
  readonly asks: readonly Ask[];
  /** Whether the tools are those of an earlier stream. They are over once the model goes on. */
  readonly carried: boolean;
}

export const EMPTY: Ledger = { tools: [], asks: [], carried: false };

export const subagentsOf = ({ tools }: Ledger): Tool[] => tools.filter(({ subagent }) => subagent);

/** A tool such as `ask_user`, whose whole work is to wait for the user. */
export const isQuestion = ({ pose }: Tool): boolean => statusOfPose(pose) === 'waiting';

const mark = (tools: Ledger['tools'], ids: (string | undefined)[], approval: Tool['approval']) =>
  tools.map((tool) => (ids.includes(tool.id) ? { ...tool, approval } : tool));

export const subagentAsks = ({ tools, asks }: Ledger): Ask[] =>
  asks.filter(({ owner }) => tools.some(({ id }) => id === owner));

export function carryOver(ledger: Ledger): Ledger {
  const kept = ledger.tools.filter((tool) => tool.subagent || (tool.approval && !isQuestion(tool)));
  return { tools: kept, asks: subagentAsks(ledger), carried: kept.some(({ subagent }) => !subagent) };
}

export const dropCarried = (ledger: Ledger): Ledger =>
  ledger.carried ? { tools: subagentsOf(ledger), asks: ledger.asks, carried: false } : ledger;

export function openTool(ledger: Ledger, tool: Tool): Ledger {
  const { tools, asks } = dropCarried(ledger);
  return { tools: [...tools.filter(({ id }) => id !== tool.id), tool], asks, carried: false };
}

/** A result also shows that its question was answered, and a subagent takes its calls and questions with it. */
export const closeTool = ({ tools, asks, carried }: Ledger, id?: string): Ledger => ({
  tools: tools.filter((tool) => (id === undefined ? tool.subagent : tool.id !== id && tool.owner !== id)),
  asks: asks.filter((ask) => id === undefined || (ask.tool !== id && ask.owner !== id)),
  carried,
});

export const addAsk = ({ tools, asks, carried }: Ledger, { id, tool, owner }: Ask): Ledger => ({
  tools: mark(tools, [tool], 'asked'),
  asks: [...asks.filter((ask) => ask.id !== id), { id, tool, owner }],
  carried,
});

/** `id` is that of the question, or of the call that it is about. */
export function settleAsk({ tools, asks, carried }: Ledger, approved: boolean, id?: string): Ledger {
  const settled = asks.filter((ask) => id === undefined || ask.id === id || ask.tool === id);
  const ids = settled.map(({ tool }) => tool);
  // The app's own question, which names no tool, is about all of them.
  const isAboutAll = settled.some((ask) => ask.id === '');
  const isOver = (tool: Tool) =>
    isQuestion(tool)
      ? id === undefined || id === tool.id || ids.includes(tool.id)
      : !approved && ((isAboutAll && !tool.subagent) || ids.includes(tool.id));
  return {
    tools: mark(tools, ids, 'given').filter((tool) => !isOver(tool)),
    asks: asks.filter((ask) => !settled.includes(ask)),
    carried,
  };
}

/** Tools that were not denied by now are running. */
export const presumeApproved = (ledger: Ledger): Ledger => ({
  ...ledger,
  tools: ledger.tools.map((tool) => ({ ...tool, approval: 'given' })),
});

/** The tool to show: one that waits for the user, or else the latest that is known to be running. */
export const runningTool = ({ tools }: Ledger): Tool | undefined =>
  tools.find(isQuestion) ?? tools.filter(({ approval }) => approval !== 'asked').at(-1);
