// What following an agent costs for a token that changes nothing: CPU time, and state emissions.
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const BUDGET_NS = 1000;
const TOKENS = 1_000_000;

const { outputFiles } = buildSync({
  stdin: {
    contents: "export * from 'statepet/agents'; export { createPet } from 'statepet';",
    resolveDir: fileURLToPath(new URL('..', import.meta.url)),
  },
  bundle: true,
  format: 'esm',
  write: false,
});
const sdk = await import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString('base64')}`);

const CASES = [
  ['aiSdk', 'text', { type: 'text-delta', id: 't', delta: 'word' }],
  ['agUi', 'text', { type: 'TEXT_MESSAGE_CONTENT', messageId: 'm', delta: 'word' }],
  ['agUi', 'tool arguments', { type: 'TOOL_CALL_CHUNK', toolCallId: 'c', toolCallName: 'grep', delta: '{' }],
  ['anthropic', 'text', { type: 'content_block_delta', index: 0, delta: { type: 'text_delta', text: 'word' } }],
  ['openAi', 'text', { type: 'response.output_text.delta', item_id: 'i', delta: 'word' }],
  ['chatCompletions', 'text', { id: 'c', choices: [{ index: 0, delta: { content: 'word' } }] }],
  ['gemini', 'text', { candidates: [{ content: { parts: [{ text: 'word' }] } }] }],
  ['langGraph', 'text', [{ content: 'word', tool_calls: [], tool_call_chunks: [] }, {}]],
  [
    'claudeAgent',
    'text',
    { type: 'stream_event', event: { type: 'content_block_delta', delta: { type: 'text_delta' } } },
  ],
  ['acp', 'text', { method: 'session/update', params: { update: { sessionUpdate: 'agent_message_chunk' } } }],
  ['hooks', 'text', { hook_event_name: 'MessageDisplay' }],
  ['openAiRealtime', 'audio', { type: 'response.output_audio.delta' }],
];

for (const [protocol, kind, event] of CASES) {
  const pet = sdk.createPet();
  const run = sdk.followAgent(pet, sdk[protocol]);
  // Parsed one by one, as from a network.
  const events = Array.from({ length: 1024 }, () => JSON.parse(JSON.stringify(event)));
  if (protocol === 'openAiRealtime') run.push({ type: 'response.created' });
  run.push(event);
  let emissions = -1;
  pet.subscribe(() => emissions++);
  const costs = Array.from({ length: 5 }, () => {
    const start = process.cpuUsage();
    for (let i = 0; i < TOKENS; i++) run.push(events[i % events.length]);
    const { user, system } = process.cpuUsage(start);
    return ((user + system) * 1000) / TOKENS;
  });
  const median = costs.sort((a, b) => a - b)[2];
  console.log(`${protocol}, ${kind}: ${median.toFixed(0)} ns a token, ${emissions} emissions`);
  if (median >= BUDGET_NS || emissions) process.exitCode = 1;
  pet.dispose();
}
