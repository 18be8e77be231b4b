import { acp, claudeAgent, codex, hooks } from 'statepet/agents';
import type { Recording } from './recording';

const system = (subtype: string, more?: object) => [{ type: 'system', subtype, ...more }];
const message = (type: string, block: object) => [{ type, message: { content: [block] } }];
const toolResult = (tool_use_id: string, is_error = false) =>
  message('user', { type: 'tool_result', tool_use_id, is_error });

export const CLAUDE_AGENT: Recording = {
  title: 'Claude Agent SDK',
  protocol: claudeAgent,
  start: system('init'),
  think: system('status', { status: 'requesting' }),
  say: (text) => [
    { type: 'stream_event', event: { type: 'content_block_delta', delta: { type: 'text_delta', text } } },
  ],
  call: (name) => message('assistant', { type: 'tool_use', id: name, name }),
  result: toolResult,
  ask: () => system('session_state_changed', { state: 'requires_action' }),
  answer: (name, approved) => [
    ...(approved ? [] : toolResult(name, true)),
    ...system('session_state_changed', { state: 'running' }),
  ],
  done: [{ type: 'result', subtype: 'success' }],
  fail: [{ type: 'result', subtype: 'error_during_execution', is_error: true }],
  retry: system('api_retry'),
  compact: system('status', { status: 'compacting' }),
  subagent: {
    start: (task_id) => system('task_started', { task_id, task_type: 'local_agent' }),
    end: (task_id) => system('task_notification', { task_id, status: 'completed' }),
  },
};

export const CODEX: Recording = {
  title: 'Codex SDK',
  protocol: codex,
  start: [{ type: 'turn.started' }],
  think: [{ type: 'item.completed', item: { type: 'reasoning' } }],
  say: (text) => [{ type: 'item.completed', item: { type: 'agent_message', text } }],
  call: (tool) => [{ type: 'item.started', item: { type: 'mcp_tool_call', id: tool, tool } }],
  result: (tool) => [{ type: 'item.completed', item: { type: 'mcp_tool_call', id: tool, tool } }],
  done: [{ type: 'turn.completed' }],
  fail: [{ type: 'turn.failed' }],
  retry: [{ type: 'error', message: 'Reconnecting... 1/5' }],
};

const jsonrpc = '2.0';
const update = (sessionUpdate: string, more?: object) => [
  { jsonrpc, method: 'session/update', params: { update: { sessionUpdate, ...more } } },
];
const OPTIONS = ['allow_once', 'reject_once'].map((kind) => ({ optionId: kind, kind }));

export const ACP: Recording = {
  title: 'Agent Client Protocol',
  protocol: acp,
  start: [{ jsonrpc, id: 'prompt', method: 'session/prompt' }],
  think: update('agent_thought_chunk'),
  say: (text) => update('agent_message_chunk', { content: { type: 'text', text } }),
  call: (name) => update('tool_call', { toolCallId: name, name }),
  result: (toolCallId) => update('tool_call_update', { toolCallId, status: 'completed' }),
  ask: (id) => [
    { jsonrpc, id, method: 'session/request_permission', params: { toolCall: { toolCallId: id }, options: OPTIONS } },
  ],
  answer: (id, approved) => [
    { jsonrpc, id, result: { outcome: { outcome: 'selected', optionId: approved ? 'allow_once' : 'reject_once' } } },
  ],
  done: [{ jsonrpc, id: 'prompt', result: { stopReason: 'end_turn' } }],
  fail: [{ jsonrpc, id: 'prompt', error: { code: -32603, message: 'Internal error' } }],
  compact: update('compaction_update', { status: 'in_progress' }),
  subagent: {
    start: (sessionId) => update('subagent_update', { sessionId, state: { state: 'running' } }),
    end: (sessionId) => update('subagent_update', { sessionId, state: { state: 'idle' } }),
  },
};

const hook = (hook_event_name: string, more?: object) => [{ hook_event_name, ...more }];
const toolHook = (event: string) => (name: string) => hook(event, { tool_name: name, tool_use_id: name });

export const HOOKS: Recording = {
  title: 'Claude Code hooks',
  protocol: hooks,
  start: hook('UserPromptSubmit'),
  think: [],
  say: (delta) => hook('MessageDisplay', { delta }),
  call: toolHook('PreToolUse'),
  result: toolHook('PostToolUse'),
  ask: (tool_name) => hook('PermissionRequest', { tool_name }),
  // No hook reports that a permission was granted, so the pet waits until the call is over.
  answer: (name, approved) => (approved ? [] : toolHook('PermissionDenied')(name)),
  done: hook('Stop'),
  fail: hook('StopFailure'),
  compact: hook('PreCompact', { trigger: 'auto' }),
  subagent: {
    start: (agent_id) => hook('SubagentStart', { agent_id }),
    end: (agent_id) => hook('SubagentStop', { agent_id }),
  },
};
