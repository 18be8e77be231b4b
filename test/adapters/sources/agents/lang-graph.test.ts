import { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { AIMessageChunk } from '@langchain/core/messages';
import { tool } from '@langchain/core/tools';
import { Command, interrupt, MemorySaver, MessagesAnnotation, StateGraph } from '@langchain/langgraph';
import { ToolNode, toolsCondition } from '@langchain/langgraph/prebuilt';
import { langGraph } from 'statepet/agents';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { follow } from './support';

/** Calls `edit`, and then answers. */
class Model extends BaseChatModel {
  _llmType() {
    return 'scripted';
  }
  async _generate(messages) {
    const call = { content: '', tool_calls: [{ id: 'a', name: 'edit', args: {} }] };
    const answer = { content: 'Hi', response_metadata: { finish_reason: messages[0].content } };
    return { generations: [{ text: '', message: new AIMessageChunk(messages.length === 1 ? call : answer) }] };
  }
}

function graphOf(edit = () => 'ok', options = {}) {
  const model = new Model({});
  const tools = new ToolNode([tool(async () => edit(), { name: 'edit', schema: z.object({}) })], {
    handleToolErrors: false,
  });
  return new StateGraph(MessagesAnnotation)
    .addNode('agent', async ({ messages }) => ({ messages: [await model.invoke(messages)] }))
    .addNode('tools', tools)
    .addEdge('__start__', 'agent')
    .addConditionalEdges('agent', toolsCondition)
    .addEdge('tools', 'agent')
    .compile({ checkpointer: new MemorySaver(), ...options });
}

const THREAD = { configurable: { thread_id: 't' } };
/** The prompt is the reason that the model will give for its end. */
const asking = (reason = 'stop') => ({ messages: [reason] });
const QUIET = 'thinking writing thinking';
const WORDY = `${QUIET} composing`;

describe.each([
  [{ streamMode: 'values' }, QUIET, 'waiting'],
  [{ streamMode: 'updates' }, QUIET, 'waiting'],
  [{ streamMode: 'updates', subgraphs: true }, QUIET, 'waiting'],
  [{ streamMode: 'tasks' }, QUIET, 'waiting'],
  [{ streamMode: 'debug' }, QUIET, 'waiting'],
  [{ streamMode: 'messages' }, WORDY, 'idle'],
  [{ streamMode: 'tools' }, QUIET, 'idle'],
  [{ streamMode: 'checkpoints' }, 'thinking', 'idle'],
  [{ streamMode: ['messages', 'updates', 'custom'] }, WORDY, 'waiting'],
  [{ streamMode: ['messages', 'updates'], subgraphs: true }, WORDY, 'waiting'],
  [{ version: 'v2' }, WORDY, 'waiting'],
  [{ version: 'v3' }, WORDY, 'waiting'],
])('%j', (options, work, atInterrupt) => {
  function talk(graph) {
    const followed = follow(langGraph);
    const method = options.version ? 'streamEvents' : 'stream';
    const turn = (input) => followed.read(followed.run.wrap(graph[method](input, { ...THREAD, ...options })));
    return { ...followed, turn };
  }

  it('celebrates at the end of the stream', async () => {
    const { turn, story, driver } = talk(graphOf());
    await turn(asking());
    expect(story()).toBe(`${work} celebrate idle`);
    expect(driver.errors).toEqual([]);
  });

  it('does not celebrate an interrupt, but does once it is resumed', async () => {
    const { turn, story, base } = talk(graphOf(() => interrupt('May I?')));
    await turn(asking());
    expect(story()).not.toContain('celebrate');
    expect(base()).toBe(atInterrupt);
    await turn(new Command({ resume: 'yes' }));
    expect(story()).toMatch(/celebrate idle$/);
  });

  if (options.streamMode !== 'tools' && options.streamMode !== 'checkpoints')
    it('does not celebrate an answer that ran out of tokens', async () => {
      const { turn, story } = talk(graphOf());
      await turn(asking('length'));
      expect(story()).toBe(`${work} idle`);
    });

  it('alerts on an error', async () => {
    const { turn, story } = talk(graphOf(() => Promise.reject(new Error('Broken'))));
    await turn(asking()).catch((error) => expect(error.message).toContain('Broken'));
    expect(story()).toMatch(/^[^c]*(composing )?alerting idle$/);
  });
});

it('waits at a breakpoint', async () => {
  const { run, read, story } = follow(langGraph);
  await read(run.wrap(graphOf(undefined, { interruptBefore: ['tools'] }).stream(asking(), THREAD)));
  expect(story()).toBe('thinking writing waiting');
});

it("keeps the stream's own methods, and rests when it is cancelled", async () => {
  const { run, story } = follow(langGraph);
  const stream = await run.wrap(graphOf().stream(asking(), THREAD));
  expect((await stream.next()).value).toHaveProperty('agent');
  await stream.cancel();
  expect(stream.signal.aborted).toBe(true);
  expect(story()).toBe('thinking idle');
});
