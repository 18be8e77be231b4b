// The tables in `types/` compile only while they cover the providers' unions. These tests hold the protocols to them.
import { describe, expect, it } from 'vitest';
import { follow, PROTOCOLS } from './support';
import * as endings from './types/endings';
import * as events from './types/events';

const update = (update) => ({ method: 'session/update', params: { sessionId: 's', update } });
const PROMPT = { id: 1, method: 'session/prompt' };
const LIVE_TEXT = { serverContent: { modelTurn: { parts: [{ text: 'Hi' }] } } };
const channel = (method, data) => ({ type: 'event', method, params: { namespace: [], data } });

/** For each table, its protocol and the events that end a turn for a given reason. */
const ENDINGS = {
  aiSdk: ['aiSdk', (finishReason) => [{ type: 'finish', finishReason }]],
  agUi: ['agUi', (type) => [{ type: 'RUN_FINISHED', outcome: { type } }]],
  anthropic: [
    'anthropic',
    (stop_reason) => [{ type: 'message_delta', delta: { stop_reason } }, { type: 'message_stop' }],
  ],
  anthropicSession: ['anthropic', (type) => [{ type: 'session.status_idle', stop_reason: { type } }]],
  anthropicSessionError: ['anthropic', (type) => [{ type: 'session.error', error: { retry_status: { type } } }]],
  openAi: ['openAi', (status) => [{ type: 'response.completed', response: { status } }]],
  openAiIncomplete: [
    'openAi',
    (reason) => [{ type: 'response.incomplete', response: { incomplete_details: { reason } } }],
  ],
  chatCompletions: ['chatCompletions', (finish_reason) => [{ choices: [{ delta: {}, finish_reason }] }]],
  gemini: ['gemini', (finishReason) => [{ candidates: [{ finishReason }] }]],
  geminiInteraction: ['gemini', (status) => [{ event_type: 'interaction.completed', interaction: { status } }]],
  geminiLive: [
    'gemini',
    (turnCompleteReason) => [LIVE_TEXT, { serverContent: { turnComplete: true, turnCompleteReason } }],
  ],
  langGraph: ['langGraph', (event) => [channel('lifecycle', { event })]],
  claudeAgent: ['claudeAgent', (subtype) => [{ type: 'result', subtype }]],
  claudeAgentTerminal: ['claudeAgent', (terminal_reason) => [{ type: 'result', subtype: 'success', terminal_reason }]],
  acp: ['acp', (stopReason) => [PROMPT, { id: 1, result: { stopReason } }]],
  acp2: ['acp', (stopReason) => [PROMPT, update({ sessionUpdate: 'state_update', state: 'idle', stopReason })]],
  openAiRealtime: ['openAiRealtime', (status) => [{ type: 'response.done', response: { status } }]],
};

describe.each(Object.entries(endings))('the endings of %s', (table, groups) => {
  const [protocol, endWith] = ENDINGS[table];
  function outcomeOf(reason) {
    const { run, story } = follow(PROTOCOLS[protocol]);
    run.start();
    for (const event of endWith(reason)) run.push(event);
    if (protocol === 'langGraph') run.end();
    const told = story();
    if (/celebrate/.test(told)) return 'celebrates';
    return /alerting/.test(told) ? 'alerts' : /waiting$/.test(told) ? 'waits' : /idle$/.test(told) ? 'rests' : 'goesOn';
  }

  it('are each as decided', () => {
    const decided = Object.entries(groups).flatMap(([outcome, reasons]) => reasons.map((each) => [each, outcome]));
    expect(decided.map(([reason]) => [reason, outcomeOf(reason)])).toEqual(decided);
  });

  // A graph's ending is the end of its stream, and an error is a failure whatever its name.
  if (table !== 'langGraph' && table !== 'anthropicSessionError')
    it('rest when they are unknown', () => expect(outcomeOf('something_new')).toBe('rests'));
});

const IDS = { id: 'x', name: 'x', call_id: 'x', item_id: 'x', toolCallId: 'x', approvalId: 'x' };
const typed = (type) => ({ type, ...IDS });
const CALL = { type: 'ai', content: '', tool_calls: [IDS] };
const TASK = { result: { messages: [CALL] }, interrupts: [] };
const MODES = {
  values: { messages: [CALL] },
  updates: { agent: { messages: [CALL] } },
  messages: [CALL, {}],
  tools: { event: 'on_tool_start', ...IDS },
  tasks: TASK,
  debug: { step: 1, type: 'task_result', payload: TASK },
  checkpoints: { values: {}, next: [] },
  custom: { messages: [CALL] },
};
const SYSTEM = {
  type: 'system',
  task_id: 'x',
  task_type: 'local_agent',
  tool_use_id: 'x',
  patch: { status: 'killed' },
};
const REALTIME = {
  created: typed('response.created'),
  call: { type: 'response.output_item.added', item: typed('mcp_call') },
};

/** For each table, its protocol, and events of which the last is of a given kind, where that kind could matter. */
const EVENTS = {
  aiSdk: ['aiSdk', (type) => [typed(type)]],
  agUi: ['agUi', (type) => [{ ...typed(type), subagentRunId: type.startsWith('SUBAGENT') ? 'x' : undefined }]],
  anthropic: [
    'anthropic',
    (type) => [{ type, content_block: typed('text'), delta: { type: 'text_delta', stop_reason: 'refusal' } }],
  ],
  anthropicBlock: [
    'anthropic',
    (type) => [
      {
        type: 'content_block_start',
        content_block: { ...typed(type), ...(/result/.test(type) && { tool_use_id: 'x' }) },
      },
    ],
  ],
  anthropicSession: [
    'anthropic',
    (type) => [
      { type: 'session.thread_created', session_thread_id: 'x' },
      {
        ...typed(type),
        tool_use_id: 'x',
        workflow_run_id: 'x',
        ...(/thread/.test(type) && { session_thread_id: 'x' }),
      },
    ],
  ],
  openAi: ['openAi', (type) => [{ type, item: typed('function_call') }]],
  openAiItem: ['openAi', (type) => [{ type: 'response.output_item.added', item: typed(type) }]],
  chatCompletions: [
    'chatCompletions',
    (field) =>
      [{ content: 'Hi' }, { [field]: field === 'tool_calls' ? [IDS] : 'x' }].map((delta) => ({ choices: [{ delta }] })),
  ],
  geminiPart: ['gemini', (field) => [{ candidates: [{ content: { parts: [{ [field]: IDS }] } }] }]],
  geminiInteraction: ['gemini', (event_type) => [{ event_type, step: typed('thought'), delta: typed('text') }]],
  geminiStep: ['gemini', (type) => [{ event_type: 'step.start', step: typed(type) }]],
  langGraphMode: ['langGraph', (mode) => [{}, [mode, MODES[mode]]]],
  langGraphChannel: [
    'langGraph',
    (event) => [{}, channel('tools', { event, tool_call_id: 'x', delta: typed('text-delta') })],
  ],
  claudeAgent: [
    'claudeAgent',
    (type) => [{ type, subtype: 'init', event: typed('message_start'), message: { content: [{ tool_use_id: 'x' }] } }],
  ],
  claudeAgentSystem: [
    'claudeAgent',
    (kind) => ['init', 'task_started', kind].map((subtype) => ({ ...SYSTEM, subtype, status: 'requesting' })),
  ],
  hooks: [
    'hooks',
    (kind) => [
      { hook_event_name: 'SubagentStart', agent_id: 'x' },
      { hook_event_name: 'PreToolUse', tool_use_id: kind === 'PreToolUse' ? 'y' : 'x' },
      ...(/PostCompact|SessionStart/.test(kind) ? [{ hook_event_name: 'PreCompact' }] : []),
      {
        hook_event_name: kind,
        agent_id: { SubagentStart: 'y', SubagentStop: 'x' }[kind],
        ...{ tool_use_id: 'x', elicitation_id: 'x', source: 'compact' },
        notification_type: kind === 'Notification' ? 'permission_prompt' : undefined,
      },
    ],
  ],
  codex: ['codex', (type) => [{ type, item: typed('reasoning') }]],
  codexItem: ['codex', (type) => [{ type: 'item.started', item: typed(type) }]],
  acp: ['acp', (sessionUpdate) => [PROMPT, update({ sessionUpdate, ...IDS, sessionId: 'x', status: 'in_progress' })]],
  openAiRealtime: [
    'openAiRealtime',
    (type) => [
      ...(type === 'error' ? [] : [REALTIME.created, REALTIME.call]),
      ...(/speech_stopped/.test(type) ? [typed('input_audio_buffer.speech_started')] : []),
      ...(/^output_audio_buffer.(stopped|cleared)/.test(type)
        ? [typed('output_audio_buffer.started'), { type: 'response.done', response: { status: 'completed' } }]
        : []),
      {
        ...typed(type),
        item: typed(/^response/.test(type) ? 'function_call' : 'function_call_output'),
        error: typed('server_error'),
      },
    ],
  ],
};

it.each(Object.entries(events))('hears or ignores each event of %s as decided', (table, groups) => {
  const [protocol, eventsFor] = EVENTS[table];
  let signals;
  const { run } = follow((event, memory) => {
    signals = [PROTOCOLS[protocol](event, memory) ?? []].flat();
  });
  const decided = Object.entries(groups).flatMap(([fate, kinds]) => kinds.map((kind) => [kind, fate]));
  const found = decided.map(([kind]) => {
    run.start();
    for (const event of eventsFor(kind)) run.push(event);
    return [kind, signals.length ? 'heard' : 'ignored'];
  });
  expect(found).toEqual(decided);
});
