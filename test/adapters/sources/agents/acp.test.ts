import { agent, client, RequestError } from '@agentclientprotocol/sdk';
import { acp } from 'statepet/agents';
import { describe, expect, it } from 'vitest';
import { follow, play } from './support';

const sessionId = 's';
const TEXT = { sessionUpdate: 'agent_message_chunk', content: { type: 'text', text: 'Hi' } };
const call = (kind) => ({ sessionUpdate: 'tool_call', toolCallId: kind, title: 'Read all about it', kind });
const over = (toolCallId) => ({ sessionUpdate: 'tool_call_update', toolCallId, status: 'completed' });
const OPTIONS = ['allow_once', 'reject_once'].map((kind, i) => ({ optionId: `${i}`, name: kind, kind }));

/** The SDK's own client and agent, joined in memory. `script` is the agent's turn. */
async function talk(script, optionId = '0') {
  const { run, wait, story } = follow(acp);
  const [toAgent, toClient] = [0, 1].map(
    () =>
      new TransformStream({
        transform(message, controller) {
          run.push(message);
          wait(400);
          controller.enqueue(message);
        },
      }),
  );
  const peerOf = ({ client: peer }) => ({
    tell: (update) => peer.notify('session/update', { sessionId, update }),
    request: (method, params) => peer.request(method, { sessionId, ...params }),
  });
  const connection = agent()
    .onRequest('session/load', (context) =>
      peerOf(context)
        .tell(TEXT)
        .then(() => ({})),
    )
    .onRequest('session/prompt', async (context) => ({ stopReason: (await script(peerOf(context))) ?? 'end_turn' }))
    .connect({ readable: toAgent.readable, writable: toClient.writable });
  await client()
    .onRequest('session/request_permission', () => ({ outcome: { outcome: 'selected', optionId } }))
    .onRequest('fs/read_text_file', () => Promise.reject(RequestError.resourceNotFound()))
    .onNotification('session/update', () => {})
    .connectWith({ readable: toClient.readable, writable: toAgent.writable }, async (peer) => {
      await peer.request('session/load', { sessionId, cwd: '/', mcpServers: [] });
      await peer.request('session/prompt', { sessionId, prompt: [] }).catch(() => {});
    });
  connection.close();
  return story();
}

it('shows a turn by the kinds of its calls, and nothing of a history that is replayed', async () => {
  const updates = [call('search'), over('search'), call('other'), over('other'), TEXT];
  const story = await talk(async ({ tell }) => {
    for (const update of updates) await tell(update);
  });
  expect(story).toBe('thinking searching thinking working thinking composing celebrate idle');
});

it.each([
  ['0', 'writing thinking'],
  ['1', 'thinking'],
])('waits for a permission that gets the option %s', async (optionId, after) => {
  const story = await talk(async ({ tell, request }) => {
    await tell(call('edit'));
    await request('session/request_permission', { toolCall: { toolCallId: 'edit' }, options: OPTIONS });
    await tell(over('edit'));
  }, optionId);
  expect(story).toBe(`thinking writing waiting ${after} celebrate idle`);
});

it("does not take the client's error for the prompt's, though their ids are the same", async () => {
  const story = await talk(async ({ request }) => {
    for (const path of ['/a', '/b', '/c']) await expect(request('fs/read_text_file', { path })).rejects.toThrow();
  });
  expect(story).toBe('thinking celebrate idle');
});

it("alerts on the prompt's error", async () =>
  expect(await talk(() => Promise.reject(RequestError.internalError()))).toBe('thinking alerting idle'));

describe('messages', () => {
  const prompt = (id) => ({ id, method: 'session/prompt', params: { sessionId } });
  const ends = (id, stopReason = 'end_turn') => ({ id, result: { stopReason } });
  const tells = (update, from = sessionId) => ({ method: 'session/update', params: { sessionId: from, update } });
  const state = (state, stopReason?) => ({ sessionUpdate: 'state_update', state, stopReason });
  const child = (state) => tells({ sessionUpdate: 'subagent_update', sessionId: 'child', state: { state } });

  it.each([
    ['an update between turns', [prompt(1), ends(1), tells(TEXT)], 'thinking celebrate idle'],
    ["the agent's side alone", [tells(TEXT), ends(1), tells(TEXT)], 'composing celebrate composing'],
    [
      'a prompt that replaces a cancelled one',
      [prompt(1), { method: 'session/cancel' }, prompt(2), ends(1, 'cancelled')],
      'thinking idle thinking',
    ],
    [
      'a subagent that outlives the turn',
      [prompt(1), child('running'), ends(1), tells(TEXT, 'child'), child('idle')],
      'thinking delegating celebrate idle',
    ],
    [
      'a form for the user',
      [prompt(1), { id: 1, method: 'elicitation/create' }, { id: 1, result: { action: 'decline' } }],
      'thinking waiting thinking',
    ],
    [
      'version 2',
      [
        prompt(1),
        { id: 1, result: { messageId: 'm' } },
        ...[
          { ...call('read'), sessionUpdate: 'tool_call_update' },
          state('requires_action'),
          state('running'),
          over('read'),
          { sessionUpdate: 'compaction_update', status: 'in_progress' },
          state('idle', 'end_turn'),
        ].map((update) => tells(update)),
      ],
      'thinking reading waiting reading thinking compacting celebrate idle',
    ],
  ])('follows %s', (_, messages, story) => expect(play(acp, messages)).toBe(story));
});
