// A model for all three agents, which does what the latest `play-NAME` in a conversation says.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';

/** The replies of each play, in order. After the last one the model says that it is done. */
const PLAYS = {
  plain: [],
  read: [{ calls: [['read']] }],
  ask: [{ calls: [['guarded', 'touch made.txt && sleep 9']] }],
  two: [{ calls: [['guarded', 'touch made.txt'], ['read']] }],
  broken: [{ calls: [['missing']] }],
  error: [{ status: 400 }],
  slow: [{ pauseMs: 60_000 }],
  server: [{ calls: [['background', 'sleep 600']] }],
  delegate: [{ calls: [['subagent', 'play-helper']] }],
  entrust: [{ calls: [['subagent', 'play-ask']] }],
  exit: [{ calls: [['guarded', 'touch made.txt && false']] }],
  helper: [{ pauseMs: 6000 }],
  doomed: [{ calls: [['subagent', 'play-error']] }],
};

const sse = (event) => `${event.type ? `event: ${event.type}\n` : ''}data: ${JSON.stringify(event)}\n\n`;
let ids = 0;

const APIS = [
  {
    path: /\/messages(\?|$)/,
    turns: (body) => body.messages.map((turn) => [turn.role === 'assistant', turn]),
    tools: (project) => ({
      read: () => ['Read', { file_path: `${project}/notes.txt` }],
      missing: () => ['Read', { file_path: `${project}/missing.txt` }],
      guarded: (command) => ['Bash', { command }],
      background: (command) => ['Bash', { command, run_in_background: true }],
      subagent: (prompt) => ['Agent', { description: 'Help', prompt, subagent_type: 'general-purpose' }],
    }),
    events(calls, text) {
      const usage = { input_tokens: 9, output_tokens: 9 };
      const blocks = calls.map(([name, input]) => [
        { type: 'tool_use', id: `toolu_${++ids}`, name, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(input) },
      ]);
      if (!calls.length)
        blocks.push([
          { type: 'text', text: '' },
          { type: 'text_delta', text },
        ]);
      return [
        {
          type: 'message_start',
          message: { id: `msg_${++ids}`, role: 'assistant', model: 'mock', content: [], usage },
        },
        ...blocks.flatMap(([content_block, delta], index) => [
          { type: 'content_block_start', index, content_block },
          { type: 'content_block_delta', index, delta },
          { type: 'content_block_stop', index },
        ]),
        { type: 'message_delta', delta: { stop_reason: calls.length ? 'tool_use' : 'end_turn' }, usage },
        { type: 'message_stop' },
      ];
    },
  },
  {
    path: /\/responses$/,
    turns: (body) => body.input.map((item) => [item.role === 'assistant' || item.type === 'function_call', item]),
    tools: () => ({
      read: () => ['exec_command', { cmd: 'cat notes.txt' }],
      missing: () => ['exec_command', { cmd: 'cat missing.txt' }],
      guarded: (cmd) => ['exec_command', { cmd, sandbox_permissions: 'require_escalated', justification: 'May I?' }],
      background: (cmd) => ['exec_command', { cmd, yield_time_ms: 500 }],
      subagent: (message) => ['spawn_agent', { message }, 'multi_agent_v1'],
    }),
    events(calls, text) {
      const items = calls.map(([name, input, namespace]) => ({
        type: 'function_call',
        call_id: `call_${++ids}`,
        name,
        namespace,
        arguments: JSON.stringify(input),
      }));
      if (!calls.length) items.push({ type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] });
      const response = { id: `resp_${++ids}` };
      return [
        { type: 'response.created', response },
        ...items.map((item) => ({ type: 'response.output_item.done', item })),
        { type: 'response.completed', response },
      ];
    },
  },
  {
    path: /:streamGenerateContent/,
    turns: (body) => body.contents.map((turn) => [turn.role === 'model', turn]),
    tools: (project) => ({
      read: () => ['read_file', { file_path: `${project}/notes.txt` }],
      missing: () => ['read_file', { file_path: `${project}/missing.txt` }],
      guarded: (command) => ['run_shell_command', { command }],
    }),
    events(calls, text) {
      const parts = calls.length ? calls.map(([name, args]) => ({ functionCall: { name, args } })) : [{ text }];
      return [{ candidates: [{ content: { role: 'model', parts }, finishReason: 'STOP' }] }];
    },
  },
];

function replyTo(turns) {
  const playOf = ([isModel, turn]) => (isModel ? undefined : JSON.stringify(turn).match(/.*play-([a-z]+)/)?.[1]);
  const at = turns.findLastIndex(playOf);
  if (at < 0) return {};
  return PLAYS[playOf(turns[at])]?.[turns.slice(at).filter(([isModel]) => isModel).length] ?? {};
}

/** Setting `model.next` replaces the next reply, for a request that holds no prompt of ours, such as a compaction. */
export async function startModel(project) {
  const model = { next: undefined };
  const server = createServer(async (request, response) => {
    const body = await readText(request);
    const api = APIS.find(({ path }) => path.test(request.url));
    if (!api) return response.writeHead(404).end('{}');
    const {
      status,
      calls = [],
      pauseMs = 700,
      text = 'All done.',
    } = model.next?.(body) ?? replyTo(api.turns(JSON.parse(body)));
    if (status) {
      const error = { type: 'invalid_request_error', code: status, message: 'The mock model refuses.' };
      return response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify({ error }));
    }
    const tools = api.tools(project);
    const events = api.events(
      calls.map(([kind, input]) => tools[kind](input)),
      text,
    );
    response.writeHead(200, { 'content-type': 'text/event-stream' }).flushHeaders();
    await sleep(pauseMs, undefined, { ref: false });
    response.end(events.map(sse).join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  server.unref();
  return Object.assign(model, { url: `http://127.0.0.1:${server.address().port}` });
}
