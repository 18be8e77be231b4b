import { HttpAgent } from '@ag-ui/client';
import { agUi, connectAgUi } from 'statepet/agents';
import { expect, it, onTestFinished, vi } from 'vitest';
import { follow, HANG, serve } from './support';

const ids = { threadId: 't', runId: 'r' };
const started = { type: 'RUN_STARTED', ...ids };
const finished = (outcome?) => ({ type: 'RUN_FINISHED', ...ids, outcome });
const text = [
  { type: 'TEXT_MESSAGE_START', messageId: 'm', role: 'assistant' },
  { type: 'TEXT_MESSAGE_CONTENT', messageId: 'm', delta: 'Hi' },
  { type: 'TEXT_MESSAGE_END', messageId: 'm' },
];
const call = (name) => [
  { type: 'TOOL_CALL_START', toolCallId: name, toolCallName: name },
  { type: 'TOOL_CALL_ARGS', toolCallId: name, delta: '{}' },
  { type: 'TOOL_CALL_END', toolCallId: name },
];
const result = (name) => ({ type: 'TOOL_CALL_RESULT', messageId: `${name} result`, toolCallId: name, content: 'ok' });

function talk(...replies) {
  const followed = follow(agUi);
  const { run, wait } = followed;
  const agent = new HttpAgent({ url: 'http://127.0.0.1/agent', fetch: serve(...replies) });
  const disconnect = connectAgUi(run, agent);
  agent.subscribe({ onEvent: () => wait(400) });
  return { ...followed, agent, disconnect };
}

it('succeeds', async () => {
  const { agent, story } = talk([started, ...text, finished()]);
  await agent.runAgent();
  expect(story()).toBe('thinking composing celebrate idle');
});

it('works until the last parallel tool has its result', async () => {
  const chunk = { type: 'TOOL_CALL_CHUNK', toolCallId: 'sum', toolCallName: 'sum', delta: '{}' };
  const { agent, story } = talk([started, ...call('grep'), chunk, result('sum'), result('grep'), ...text, finished()]);
  await agent.runAgent();
  expect(story()).toBe('thinking searching working searching thinking composing celebrate idle');
});

it.each([
  [undefined, ''],
  [{ type: 'success', pendingToolCallIds: ['sum'] }, ''],
  [{ type: 'success', pendingToolCallIds: [] }, ''],
  [{ type: 'cancelled' }, ' idle'],
])('ends a run with an open tool by its outcome %j', async (outcome, after) => {
  const { agent, story } = talk([started, ...call('sum'), finished(outcome)]);
  await agent.runAgent();
  expect(story()).toBe(`thinking working${after}`);
});

it.each([
  [true, [result('edit')], 'thinking writing thinking'],
  [false, [], 'thinking'],
])('waits at an interrupt that is approved: %s', async (approved, next, after) => {
  const interrupts = [{ id: 'ask', reason: 'tool_call', toolCallId: 'edit' }];
  const { agent, run, story } = talk(
    [started, ...call('edit'), finished({ type: 'interrupt', interrupts })],
    [started, ...next, ...text, finished()],
  );
  await agent.runAgent();
  expect(story()).toBe('thinking writing waiting');
  if (!approved) run.answer(false);
  await agent.runAgent({ resume: [{ interruptId: 'ask', status: 'resolved', payload: { approved } }] });
  expect(story()).toBe(`thinking writing waiting ${after} composing ${approved ? 'celebrate ' : ''}idle`);
});

it('stops', async () => {
  const { agent, story } = talk([started, ...text, HANG]);
  await agent.runAgent({}, { onTextMessageEndEvent: () => agent.abortRun() });
  expect(story()).toBe('thinking composing idle');
});

it.each([
  ['an error event', [started, { type: 'RUN_ERROR', message: 'Overloaded' }]],
  ['a refused request', 500],
  ['a cut-off stream', [started]],
])('alerts on %s', async (_, reply) => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => logged.mockRestore());
  const { agent, story } = talk(reply);
  await agent.runAgent().catch(() => {});
  expect(story()).toBe('thinking alerting idle');
});

it('rests when a run is detached, but not when there is none to detach', async () => {
  const { agent, story } = talk([started, ...text, HANG], [started, ...call('sum'), finished()]);
  await agent.runAgent({}, { onTextMessageEndEvent: () => void agent.detachActiveRun() });
  expect(story()).toBe('thinking composing idle');
  await agent.runAgent();
  await agent.detachActiveRun();
  expect(story()).toBe('thinking composing idle thinking working');
});

it('does not alert for a run that is detached under plain push, but does for a wrapped one that is cut off', async () => {
  const { run, read, story } = follow(agUi);
  const agent = new HttpAgent({ url: 'http://127.0.0.1/agent', fetch: serve([started, ...text, HANG]) });
  agent.subscribe({ onEvent: ({ event }) => run.push(event), onRunFinalized: () => run.end() });
  await agent.runAgent({}, { onTextMessageEndEvent: () => void agent.detachActiveRun() });
  expect(story()).toBe('thinking idle');
  await read(run.wrap(ReadableStream.from([started])));
  expect(story()).toBe('thinking idle thinking alerting idle');
});

it('hears no more once it is disconnected', async () => {
  const { agent, disconnect, story } = talk([started, ...text, finished()], [started, finished()]);
  await agent.runAgent({}, { onTextMessageEndEvent: disconnect });
  await agent.runAgent();
  expect(story()).toBe('thinking composing idle');
});

it('shows a subagent', async () => {
  const [begins, ends] = ['SUBAGENT_STARTED', 'SUBAGENT_FINISHED'].map((type) => ({ type, subagentRunId: 's' }));
  const { agent, story } = talk([started, { ...begins, name: 'researcher' }, ends, finished()]);
  await agent.runAgent();
  expect(story()).toBe('thinking delegating thinking celebrate idle');
});
