export { type AgentRun, type FollowOptions, followAgent } from '../adapters/agents/follow';
export { agUi } from '../adapters/agents/protocols/ag-ui';
export { aiSdk } from '../adapters/agents/protocols/ai-sdk';
export { anthropic } from '../adapters/agents/protocols/anthropic';
export { openAi } from '../adapters/agents/protocols/open-ai';
export type { AgentSignal, Protocol } from '../adapters/agents/signal';
export type { ToolStatuses } from '../adapters/agents/tools';
