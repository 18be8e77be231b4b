// Turns of the agents that cannot run offline, in events that their packages' types accept.
import type { HookInput, SDKMessage } from '@anthropic-ai/claude-agent-sdk';
import type { LiveServerMessage } from '@google/genai';
import type { ThreadEvent } from '@openai/codex-sdk';
import type { RealtimeServerEvent } from 'openai7/resources/realtime/realtime';
import type { Case, Sample } from './decide';

type Claude = Sample<SDKMessage>;
const init: Claude = { type: 'system', subtype: 'init' };
const success = { type: 'result', subtype: 'success', is_error: false, stop_reason: 'end_turn' } as const;
const text: Claude = { type: 'assistant', message: { content: [{ type: 'text', text: 'Hi' }] } };
const use = (name: string, parent_tool_use_id: string | null = null): Claude => ({
  type: 'assistant',
  parent_tool_use_id,
  message: { content: [{ type: 'tool_use', id: name, name }] },
});
const result = (tool_use_id: string): Claude => ({
  type: 'user',
  message: { content: [{ type: 'tool_result', tool_use_id }] },
});
const task = (is_backgrounded: boolean, task_type = 'local_agent'): Claude => ({
  type: 'system',
  subtype: 'task_started',
  task_id: 'task',
  task_type,
  is_backgrounded,
});
const taskEnd = (status: 'completed' | 'failed'): Claude => ({
  type: 'system',
  subtype: 'task_notification',
  task_id: 'task',
  status,
});
const state = (state: 'running' | 'requires_action'): Claude => ({
  type: 'system',
  subtype: 'session_state_changed',
  state,
});
const aborted: Claude = {
  type: 'result',
  subtype: 'error_during_execution',
  is_error: true,
  terminal_reason: 'aborted_tools',
};

export const claudeAgent: Case<SDKMessage>[] = [
  [
    'a tool',
    [init, use('Grep'), result('Grep'), text, success],
    'thinking searching thinking composing celebrate idle',
  ],
  [
    "a partial message, whose stop is not the turn's",
    [
      { type: 'stream_event', event: { type: 'content_block_delta', delta: { type: 'text_delta' } } },
      { type: 'stream_event', event: { type: 'message_delta', delta: { stop_reason: 'end_turn' } } },
      { type: 'stream_event', event: { type: 'message_stop' } },
    ],
    'composing',
  ],
  [
    'a retry and a compaction',
    [
      { type: 'system', subtype: 'api_retry' },
      { type: 'system', subtype: 'status', status: 'compacting' },
      { type: 'system', subtype: 'compact_boundary' },
    ],
    'retrying compacting thinking',
  ],
  ['a permission', [use('Edit'), state('requires_action'), state('running')], 'writing waiting writing'],
  ['a question', [use('AskUserQuestion'), use('Read'), result('AskUserQuestion')], 'waiting reading'],
  ['a refusal', [text, { ...success, stop_reason: 'refusal' }], 'composing idle'],
  ['an API error that is called a success', [text, { ...success, is_error: true }], 'composing alerting idle'],
  ['a prompt in the queue', [text, { ...success, queued_turn_count: 1 }], 'composing thinking'],
  ['an interruption, and the next turn', [use('Agent'), task(false), aborted, text], 'delegating idle composing'],
  [
    'a subagent',
    [use('Agent'), task(false), use('Read', 'Agent'), taskEnd('completed'), result('Agent'), success],
    'delegating thinking celebrate idle',
  ],
  ['a subagent that outlives its turn', [init, task(true), success], 'thinking delegating'],
  ['its end', [init, task(true), success, taskEnd('completed')], 'thinking delegating celebrate idle'],
  ['its failure', [init, task(true), success, taskEnd('failed')], 'thinking delegating idle'],
  ['one that outlives an interruption', [init, task(true), aborted], 'thinking delegating'],
  ['a server in the background', [init, task(true, 'local_bash'), success], 'thinking celebrate idle'],
];

export const hooks: Case<HookInput>[] = [
  [
    "a subagent's permission",
    [
      { hook_event_name: 'UserPromptSubmit' },
      { hook_event_name: 'SubagentStart', agent_id: 'helper' },
      { hook_event_name: 'PreToolUse', agent_id: 'helper', tool_name: 'Bash', tool_use_id: 'a' },
      { hook_event_name: 'PermissionRequest', agent_id: 'helper', tool_name: 'Bash' },
      { hook_event_name: 'Notification', notification_type: 'permission_prompt' },
      { hook_event_name: 'PostToolUse', agent_id: 'helper', tool_name: 'Bash', tool_use_id: 'a' },
      { hook_event_name: 'Stop', background_tasks: [{ id: 'helper', type: 'subagent' }] },
      { hook_event_name: 'SubagentStop', agent_id: 'helper' },
    ],
    'thinking delegating waiting delegating celebrate idle',
  ],
  [
    'an interruption that only its tool reports',
    [
      { hook_event_name: 'PreToolUse', tool_name: 'Bash', tool_use_id: 'a' },
      { hook_event_name: 'PostToolUseFailure', tool_use_id: 'a', is_interrupt: true },
    ],
    'working idle',
  ],
];

const turn = { type: 'turn.started' } as const;
const command = { id: 'a', type: 'command_execution' } as const;

export const codex: Case<ThreadEvent>[] = [
  [
    'tools',
    [
      turn,
      { type: 'item.started', item: { id: 'todo', type: 'todo_list' } },
      { type: 'item.started', item: command },
      { type: 'item.started', item: { id: 'b', type: 'mcp_tool_call', tool: 'read_file' } },
      { type: 'item.completed', item: { id: 'b', type: 'mcp_tool_call' } },
      { type: 'item.completed', item: command },
      { type: 'item.completed', item: { id: 'c', type: 'agent_message' } },
      { type: 'turn.completed' },
    ],
    'thinking working reading working thinking composing celebrate idle',
  ],
  ['an error that is not fatal', [turn, { type: 'item.completed', item: { id: 'a', type: 'error' } }], 'thinking'],
  ['a failure, and a new turn', [turn, { type: 'turn.failed' }, turn], 'thinking alerting thinking'],
  [
    'a lost connection',
    [turn, { type: 'error', message: 'Reconnecting... 1/5' }, { type: 'error', message: 'stream disconnected' }],
    'thinking retrying alerting idle',
  ],
];

type Realtime = Sample<RealtimeServerEvent>;
const speech = [{ type: 'input_audio_buffer.speech_started' }, { type: 'input_audio_buffer.speech_stopped' }] as const;
const created: Realtime = { type: 'response.created' };
const audio: Realtime = { type: 'response.output_audio.delta' };
const plays: Realtime = { type: 'output_audio_buffer.started' };
const done = (status: 'completed' | 'cancelled' = 'completed'): Realtime => ({
  type: 'response.done',
  response: { status },
});
const call: Realtime = {
  type: 'response.output_item.added',
  item: { type: 'function_call', call_id: 'a', name: 'search' },
};
const output: Realtime = { type: 'conversation.item.added', item: { type: 'function_call_output', call_id: 'a' } };
const request: Realtime = { type: 'response.output_item.added', item: { type: 'mcp_approval_request', id: 'ask' } };

export const openAiRealtime: Case<RealtimeServerEvent>[] = [
  ['an exchange', [...speech, created, audio, done()], 'listening thinking speaking celebrate idle'],
  ['speech that gets no response', speech, 'listening thinking idle'],
  ['sound that plays on', [created, plays, done()], 'thinking speaking'],
  ['its end', [created, plays, done(), { type: 'output_audio_buffer.stopped' }], 'thinking speaking celebrate idle'],
  ['sound that is cut', [created, plays, done(), { type: 'output_audio_buffer.cleared' }], 'thinking speaking idle'],
  ['the user cutting in', [created, audio, speech[0], audio, done('cancelled')], 'thinking speaking listening'],
  ['a function', [created, call, done(), ...speech], 'thinking searching'],
  ['its result', [created, call, done(), output, created, done()], 'thinking searching thinking celebrate idle'],
  ['a result that gets no response', [created, call, done(), output], 'thinking searching thinking idle'],
  ['an approval, through more talk', [created, request, done(), ...speech, created, audio, done()], 'thinking waiting'],
  [
    'its answer',
    [
      created,
      request,
      done(),
      { type: 'conversation.item.added', item: { type: 'mcp_approval_response', approval_request_id: 'ask' } },
    ],
    'thinking waiting thinking idle',
  ],
  [
    "an error in one of the app's requests",
    [created, { type: 'error', error: { type: 'invalid_request_error' } }],
    'thinking',
  ],
];

type Live = Sample<LiveServerMessage>;
const sound: Live = { serverContent: { modelTurn: { parts: [{ inlineData: { mimeType: 'audio/pcm' } }] } } };
const complete: Live = { serverContent: { turnComplete: true } };
const goesOn: Live = { serverContent: { turnComplete: true, interactionStatus: 'IN_PROGRESS' } };
const speaks: Live = { voiceActivity: { voiceActivityType: 'ACTIVITY_START' } };
const calls: Live = { toolCall: { functionCalls: [{ id: 'a', name: 'search' }] } };

export const gemini: Case<LiveServerMessage>[] = [
  [
    'a live exchange',
    [speaks, { voiceActivity: { voiceActivityType: 'ACTIVITY_END' } }, calls, sound, complete],
    'listening thinking searching speaking celebrate idle',
  ],
  ['an interruption', [sound, { serverContent: { interrupted: true } }, complete, sound], 'speaking idle speaking'],
  ['the user cutting in', [sound, speaks, { serverContent: { interrupted: true } }, complete], 'speaking listening'],
  ['work that goes on', [sound, goesOn], 'speaking thinking'],
  ['its end', [sound, goesOn, { serverContent: { interactionStatus: 'IDLE' } }], 'speaking thinking celebrate idle'],
  [
    'the former name of idle',
    [sound, { serverContent: { turnComplete: true, interactionStatus: 'REQUIRES_ACTION' } }],
    'speaking celebrate idle',
  ],
  [
    'a malformed call and nothing else',
    [{ serverContent: { turnComplete: true, turnCompleteReason: 'MALFORMED_FUNCTION_CALL' } }],
    'alerting idle',
  ],
  ['a cancelled call', [calls, { toolCallCancellation: { ids: ['a'] } }], 'searching thinking'],
];
