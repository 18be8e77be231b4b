import { ACP, CLAUDE_AGENT, CODEX, HOOKS } from './coding-agents';
import { AG_UI, AI_SDK, LANG_GRAPH } from './frameworks';
import { ANTHROPIC, CHAT_COMPLETIONS, GEMINI, OPEN_AI, OPEN_AI_REALTIME } from './models';

/** By the name of each protocol in `statepet/agents`. */
export const RECORDINGS = {
  aiSdk: AI_SDK,
  agUi: AG_UI,
  langGraph: LANG_GRAPH,
  anthropic: ANTHROPIC,
  openAi: OPEN_AI,
  chatCompletions: CHAT_COMPLETIONS,
  gemini: GEMINI,
  openAiRealtime: OPEN_AI_REALTIME,
  claudeAgent: CLAUDE_AGENT,
  codex: CODEX,
  acp: ACP,
  hooks: HOOKS,
};

export type ProtocolName = keyof typeof RECORDINGS;
