export { type AgentRun, type FollowOptions, followAgent } from '../adapters/sources/agents/follow';
export { agUi } from '../adapters/sources/agents/protocols/ag-ui';
export { aiSdk } from '../adapters/sources/agents/protocols/ai-sdk';
export { anthropic } from '../adapters/sources/agents/protocols/anthropic';
export { openAi } from '../adapters/sources/agents/protocols/open-ai';
export type { AgentSignal, Protocol } from '../adapters/sources/agents/signal';
export type { ToolStatuses } from '../adapters/sources/agents/tools';
