import type { Status } from '../../../vocabulary';

interface Tool {
  readonly id: string;
  readonly status: Status;
  /** Set once it was put to the user. Such a tool runs at the start of the next stream, so it outlives its own. */
  readonly approval?: 'asked' | 'given';
}

/** What is open in a run. */
export interface Ledger {
  readonly tools: readonly Tool[];
  readonly asks: readonly { readonly id: string; readonly tool?: string }[];
  /** Whether the tools are those of an earlier stream. They are over once the model goes on. */
  readonly carried: boolean;
}

export const EMPTY: Ledger = { tools: [], asks: [], carried: false };

const mark = (tools: Ledger['tools'], ids: (string | undefined)[], approval: Tool['approval']) =>
  tools.map((tool) => (ids.includes(tool.id) ? { ...tool, approval } : tool));

export function carryOver({ tools }: Ledger): Ledger {
  const kept = tools.filter(({ approval }) => approval);
  return { tools: kept, asks: [], carried: kept.length > 0 };
}

export const dropCarried = (ledger: Ledger): Ledger => (ledger.carried ? { ...EMPTY, asks: ledger.asks } : ledger);

export function openTool(ledger: Ledger, id: string, status: Status): Ledger {
  const { tools, asks } = dropCarried(ledger);
  return { tools: [...tools, { id, status }], asks, carried: false };
}

/** A result also shows that its question was answered. */
export const closeTool = ({ tools, asks, carried }: Ledger, id?: string): Ledger => ({
  tools: tools.filter((tool) => id !== undefined && tool.id !== id),
  asks: asks.filter((ask) => id === undefined || ask.tool !== id),
  carried,
});

export const addAsk = ({ tools, asks, carried }: Ledger, id: string, tool?: string): Ledger => ({
  tools: mark(tools, [tool], 'asked'),
  asks: [...asks.filter((ask) => ask.id !== id), { id, tool }],
  carried,
});

export function settleAsk({ tools, asks, carried }: Ledger, approved: boolean, id?: string): Ledger {
  const settled = asks.filter((ask) => id === undefined || ask.id === id);
  const ids = settled.map(({ tool }) => tool);
  // The app's own question, which names no tool, is about all of them.
  const deniesAll = settled.some((ask) => ask.id === '');
  return {
    tools: approved ? mark(tools, ids, 'given') : tools.filter((tool) => !deniesAll && !ids.includes(tool.id)),
    asks: asks.filter((ask) => !settled.includes(ask)),
    carried,
  };
}

/** Tools that were not denied by now are running. */
export const presumeApproved = (ledger: Ledger): Ledger => ({
  ...ledger,
  tools: ledger.tools.map((tool) => ({ ...tool, approval: 'given' })),
});

/** The latest tool that is known to be running. */
export const runningTool = ({ tools }: Ledger): Tool | undefined =>
  tools.filter(({ approval }) => approval !== 'asked').at(-1);
