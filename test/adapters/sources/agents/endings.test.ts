import {
  acp,
  agUi,
  aiSdk,
  anthropic,
  claudeAgent,
  codex,
  followAgent,
  gemini,
  langGraph,
  openAi,
} from 'statepet/agents';
import { describe, expect, it } from 'vitest';
import { follow, play } from './support';

const update = (update, sessionId = 's') => ({ method: 'session/update', params: { sessionId, update } });
const PROMPT = { id: 1, method: 'session/prompt' };
const item = (stage, item) => ({ type: `item.${stage}`, item });
const part = (part, finishReason?) => ({ candidates: [{ content: { parts: [part] }, finishReason }] });

/** For each protocol, a call that fails or not, and then the end of the turn. */
const TURNS = {
  aiSdk: [
    aiSdk,
    (id, fails) => [
      { type: 'tool-input-available', toolCallId: id },
      { type: fails ? 'tool-output-error' : 'tool-output-available', toolCallId: id },
    ],
    [{ type: 'text-delta' }, { type: 'finish' }],
  ],
  anthropic: [
    anthropic,
    (id, fails) =>
      [
        { type: 'server_tool_use', id },
        { tool_use_id: id, content: fails ? { type: 'web_search_tool_result_error' } : [] },
      ].map((content_block) => ({ type: 'content_block_start', content_block })),
    [{ type: 'message_delta', delta: { stop_reason: 'end_turn' } }, { type: 'message_stop' }],
  ],
  openAi: [
    openAi,
    (id, fails) => [
      { type: 'response.output_item.added', item: { type: 'mcp_call', id } },
      { type: 'response.output_item.done', item: { type: 'mcp_call', id, error: fails ? 'No' : null } },
    ],
    [{ type: 'response.completed' }],
  ],
  gemini: [
    gemini,
    (id, fails) => [
      part({ functionCall: { id, name: 'sum' } }, 'STOP'),
      part({ functionResponse: { id, response: fails ? { error: 'No' } : {} } }),
    ],
    [part({ text: 'Hi' }, 'STOP')],
  ],
  claudeAgent: [
    claudeAgent,
    (id, is_error) => [
      { type: 'assistant', message: { content: [{ type: 'tool_use', id }] } },
      { type: 'user', message: { content: [{ tool_use_id: id, is_error }] } },
    ],
    [{ type: 'result', subtype: 'success' }],
  ],
  codex: [
    codex,
    (id, fails) => [
      item('started', { id, type: 'command_execution' }),
      item('completed', { id, type: 'command_execution', status: fails ? 'declined' : 'completed' }),
    ],
    [{ type: 'turn.completed' }],
  ],
  acp: [
    acp,
    (toolCallId, fails) =>
      ['pending', fails ? 'failed' : 'completed'].map((status) =>
        update({ sessionUpdate: 'tool_call', toolCallId, status }),
      ),
    [{ id: 1, result: { stopReason: 'end_turn' } }],
  ],
  langGraph: [
    langGraph,
    (id, fails) =>
      [{ tool_calls: [{ id }] }, { tool_call_id: id, status: fails ? 'error' : 'success' }].map((message) => ({
        node: { messages: [message] },
      })),
    [{ node: { messages: [{ content: 'Hi' }] } }],
  ],
};

describe.each(Object.entries(TURNS))('%s', (_, [protocol, call, ending]) => {
  /** The story of a turn that ends unseen, and is then seen. */
  function turn(...calls) {
    const { run, pet, wait, story } = follow(protocol);
    pet.input({ type: 'visibility', visible: false });
    for (const event of [...calls.flat(), ...ending]) run.push(event);
    run.end();
    wait(1000);
    pet.input({ type: 'visibility', visible: true });
    return story();
  }

  it('counts a turn whose last call failed as done, and does not celebrate it', () =>
    expect(turn(call('a', false), call('b', true))).toMatch(/ done idle$/));

  it('celebrates a turn that got past a failed call', () =>
    expect(turn(call('a', true), call('b', false))).toMatch(/ done celebrate idle$/));
});

describe('one subagent of several ends alone', () => {
  it('in AG-UI, with its calls', () => {
    const events = [
      { type: 'RUN_STARTED' },
      ...['x', 'y'].map((subagentRunId) => ({ type: 'SUBAGENT_STARTED', subagentRunId })),
      { type: 'TOOL_CALL_START', toolCallId: 'a', toolCallName: 'grep', subagentRunId: 'x' },
      { type: 'SUBAGENT_ERROR', subagentRunId: 'x' },
      { type: 'SUBAGENT_FINISHED', subagentRunId: 'y' },
      { type: 'RUN_FINISHED' },
    ];
    expect(play(agUi, events)).toBe('thinking delegating searching delegating thinking celebrate idle');
  });

  it.each([
    [[{ type: 'user.interrupt', session_thread_id: 'x' }]],
    [
      [
        { type: 'session.error', error: { retry_status: { type: 'exhausted' } } },
        { type: 'session.thread_status_terminated', session_thread_id: 'x' },
      ],
    ],
  ])("in Anthropic's sessions, with its question: %j", (ends) => {
    const events = [
      ...['x', 'y'].map((session_thread_id) => ({ type: 'session.thread_created', session_thread_id })),
      { type: 'agent.tool_use', id: 'a', evaluated_permission: 'ask', session_thread_id: 'x' },
      ...ends,
    ];
    expect(play(anthropic, events)).toBe('delegating waiting delegating');
  });

  it('in ACP, with its question', () => {
    const events = [
      PROMPT,
      ...['x', 'y'].map((sessionId) => update({ sessionUpdate: 'subagent_update', sessionId })),
      { id: 7, method: 'session/request_permission', params: { sessionId: 'x', toolCall: { toolCallId: 'a' } } },
      { method: 'session/cancel', params: { sessionId: 'x' } },
    ];
    expect(play(acp, events)).toBe('thinking delegating waiting delegating');
  });
});

it("shows Codex's calls to other agents as delegating, until those agents or the turn end", () => {
  const collab = (id, tool, status) => [
    item('started', { id, tool, type: 'collab_tool_call', agents_states: {} }),
    item('completed', { id, tool, type: 'collab_tool_call', agents_states: { x: { status } } }),
  ];
  const spawned = [{ type: 'turn.started' }, collab('a', 'spawn_agent', 'pending_init')];
  expect(play(codex, [...spawned, collab('b', 'wait', 'errored')])).toBe('thinking delegating thinking');
  expect(play(codex, [...spawned, { type: 'turn.completed' }])).toBe('thinking delegating celebrate idle');
});

it("listens to Gemini Live's voice activity as a client with an API key gives it", () =>
  expect(play(gemini, [{ voiceActivity: { type: 'ACTIVITY_START' } }])).toBe('listening'));

it.each([
  ['passes the memory on', (text, memory) => anthropic(JSON.parse(text), memory)],
  ['does not', (text) => [anthropic(JSON.parse(text)) ?? []].flat()],
])("keeps two runs apart when an app's protocol calls ours and %s", (_, protocol) => {
  const { pet, run, story, wait } = follow(protocol);
  const other = followAgent(pet, protocol);
  const ends = (stop_reason) => JSON.stringify({ type: 'message_delta', delta: { stop_reason } });
  run.start();
  run.push(ends('end_turn'));
  other.push(ends('max_tokens'));
  wait(400);
  run.push('{"type":"message_stop"}');
  expect(story()).toBe('thinking celebrate idle');
});
