import { BaseChatModel } from '@langchain/core/language_models/chat_models';
import { AIMessageChunk } from '@langchain/core/messages';
import { tool } from '@langchain/core/tools';
import { Annotation, Command, interrupt, MemorySaver, MessagesAnnotation, StateGraph } from '@langchain/langgraph';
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
  [{ streamMode: 'checkpoints' }, 'thinking', 'waiting'],
  [{ streamMode: ['messages', 'updates', 'custom'] }, WORDY, 'waiting'],
  [{ streamMode: ['messages', 'updates'], subgraphs: true }, WORDY, 'waiting'],
  [{ version: 'v2' }, WORDY, 'waiting'],
  [{ version: 'v3' }, WORDY, 'waiting'],
])('%j', (options, work, atInterrupt) => {
  // In these modes a graph that is paused looks just like one that is done.
  const ending = ['tasks', 'messages', 'tools'].includes(options.streamMode) ? 'idle' : 'celebrate idle';

  function talk(graph) {
    const followed = follow(langGraph);
    const method = options.version ? 'streamEvents' : 'stream';
    const turn = (input) => followed.read(followed.run.wrap(graph[method](input, { ...THREAD, ...options })));
    return { ...followed, turn };
  }

  it('celebrates at the end of the stream, if the mode would have shown a pause', async () => {
    const { turn, story, driver } = talk(graphOf());
    await turn(asking());
    expect(story()).toBe(`${work} ${ending}`);
    expect(driver.errors).toEqual([]);
  });

  it('does not celebrate an interrupt, but does once it is resumed', async () => {
    const { turn, story, base } = talk(graphOf(() => interrupt('May I?')));
    await turn(asking());
    expect(story()).not.toContain('celebrate');
    expect(base()).toBe(atInterrupt);
    await turn(new Command({ resume: 'yes' }));
    expect(story().match(/(celebrate )?idle$/)[0]).toBe(ending);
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

describe('a graph with no model and no tools', () => {
  function plain(last, options = {}) {
    const first = (_, { writer }) => {
      writer?.({ progress: 1 });
      return { count: 1 };
    };
    return new StateGraph(Annotation.Root({ count: Annotation() }))
      .addSequence({ first, last })
      .addEdge('__start__', 'first')
      .compile({ checkpointer: new MemorySaver(), ...options });
  }

  it.each([
    ['updates', 'celebrate idle', 'waiting', 'waiting'],
    [['values'], 'celebrate idle', 'waiting', 'waiting'],
    ['debug', 'celebrate idle', 'waiting', 'waiting'],
    ['checkpoints', 'celebrate idle', 'waiting', 'waiting'],
    [['custom', 'updates'], 'celebrate idle', 'waiting', 'waiting'],
    ['values', 'idle', 'waiting', 'waiting'],
    ['tasks', 'idle', 'waiting', 'idle'],
    ['custom', 'idle', 'idle', 'idle'],
    [['custom', 'messages'], 'idle', 'idle', 'idle'],
    ['messages', 'idle', 'idle', 'idle'],
    ['tools', 'idle', 'idle', 'idle'],
  ])(
    'in mode %j ends in "%s", at an interrupt in "%s", and at a breakpoint in "%s"',
    async (streamMode, ...endings) => {
      const count = () => ({ count: 2 });
      const graphs = [plain(count), plain(() => interrupt('May I?')), plain(count, { interruptBefore: ['last'] })];
      for (const [i, graph] of graphs.entries()) {
        const { run, read, story, driver } = follow(langGraph);
        await read(run.wrap(graph.stream({ count: 0 }, { ...THREAD, streamMode })));
        expect([story(), driver.errors]).toEqual([`thinking ${endings[i]}`, []]);
      }
    },
  );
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
