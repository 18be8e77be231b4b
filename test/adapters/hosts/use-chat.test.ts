import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../support/browser';

// The real useChat, on a fetch whose streams the test writes.
const open = useBrowser(`
  import { useChat } from '@ai-sdk/react';
  import { DefaultChatTransport, lastAssistantMessageIsCompleteWithToolCalls } from 'ai';
  import { createElement as h, StrictMode } from 'react';
  import { createRoot } from 'react-dom/client';
  import { createPet } from 'statepet';
  import { petTransport } from 'statepet/agents';
  import { usePetChat } from 'statepet/react';

  window.pet = createPet();
  window.story = [];
  pet.subscribe(({ pose, base }) => {
    const name = pose === 'celebrate' ? pose : base;
    if (name !== 'idle' && name !== story.at(-1)) story.push(name);
  });
  const fetch = async () => {
    const body = new ReadableStream({ start: (controller) => void (window.stream = controller) });
    return new Response(body.pipeThrough(new TextEncoderStream()));
  };
  const transport = new DefaultChatTransport({ fetch });
  function App({ auto, ownStop, tapped, ...options }) {
    const plain = useChat({ transport: tapped ? petTransport(pet, transport) : transport, sendAutomaticallyWhen: auto && lastAssistantMessageIsCompleteWithToolCalls, ...options });
    const bound = usePetChat(pet, plain);
    window.chat = ownStop ? plain : { ...bound };
    return null;
  }
  window.root = createRoot(document.body.appendChild(document.createElement('div')));
  window.show = (props) => root.render(h(StrictMode, null, h(App, props)));
`);

const TEXT = [
  { type: 'start' },
  { type: 'start-step' },
  { type: 'text-start', id: 't' },
  { type: 'text-delta', id: 't', delta: 'Hi' },
];
const END = [{ type: 'text-end', id: 't' }, { type: 'finish' }, null];
const call = (name) => ({ type: 'tool-input-available', toolCallId: name, toolName: name, input: {} });
const output = (name) => ({ type: 'tool-output-available', toolCallId: name, output: 'ok' });

async function start(props = {}) {
  const page = await open();
  await page.evaluate((given) => show(given), props);
  await page.waitForFunction(() => window.chat);
  const becomes = (base) => expect.poll(() => page.evaluate(() => pet.getState().base)).toBe(base);
  return {
    page,
    becomes,
    story: async () => (await page.evaluate(() => story)).join(' '),
    async ask() {
      await page.evaluate(() => void chat.sendMessage({ text: 'Hello' }));
      await becomes('thinking');
    },
    /** Sends chunks, where null closes the stream, and waits for a base. */
    async send(chunks, base) {
      await page.waitForFunction(() => window.stream);
      await page.evaluate((list) => {
        for (const chunk of list) chunk ? stream.enqueue(`data: ${JSON.stringify(chunk)}\n\n`) : stream.close();
        if (list.includes(null)) window.stream = undefined;
      }, chunks);
      await becomes(base);
    },
  };
}

describe('usePetChat', () => {
  it('works until the last parallel tool ends', async () => {
    const { ask, send, story, page } = await start({ tapped: true });
    await ask();
    await send([call('grep'), call('sum')], 'working');
    await send([output('sum')], 'searching');
    await send([output('grep'), ...TEXT], 'composing');
    await send(END, 'idle');
    expect(await story()).toMatch(/^thinking (searching )?working searching (thinking )?composing celebrate$/);
    expect(page.errors).toEqual([]);
  });

  it.each([true, false])("follows a tool of the app's, with automatic resending: %s", async (auto) => {
    const { ask, send, story, page, becomes } = await start({ auto: auto || undefined, tapped: auto });
    await ask();
    await send([call('sum'), { type: 'finish' }, null], 'working');
    await page.waitForFunction(() => chat.status === 'ready');
    await page.evaluate(() => chat.addToolOutput({ tool: 'sum', toolCallId: 'sum', output: 3 }));
    if (auto) await send(TEXT, 'composing').then(() => send(END, 'idle'));
    await becomes('idle');
    expect(await story()).toMatch(auto ? /^thinking working (thinking )?composing celebrate$/ : /working( thinking)?$/);
  });

  it.each([
    ['in the text', {}, TEXT, 'composing'],
    ['in a tool', {}, [call('sum')], 'working'],
    ["with useChat's own stop", { ownStop: true }, TEXT, 'composing'],
  ])('stops %s, with no celebration', async (_, props, chunks, base) => {
    const { ask, send, story, page, becomes } = await start(props);
    await ask();
    await send(chunks, base);
    await page.evaluate(() => chat.stop());
    await becomes('idle');
    expect(await story()).toBe(`thinking ${base}`);
  });

  it.each([
    ['an error', { type: 'error', errorText: 'Overloaded' }],
    ['a cut-off stream', null],
  ])('alerts on %s', async (_, last) => {
    const { ask, send, story } = await start();
    await ask();
    await send(TEXT, 'composing');
    await send([last], 'alerting');
    expect(await story()).toBe('thinking composing alerting');
  });

  it('celebrates no ending without petTransport, since the messages look the same after each', async () => {
    const { ask, send, story } = await start();
    for (const finishReason of ['error', 'length', 'content-filter', undefined, 'stop']) {
      await ask();
      await send(TEXT, 'composing');
      await send([END[0], ...(finishReason ? [{ type: 'finish', finishReason }] : []), null], 'idle');
    }
    expect(await story()).toMatch(/^(thinking composing ?){5}$/);
  });

  it('ends quietly when the last call threw', async () => {
    const { ask, send, story } = await start({ tapped: true });
    await ask();
    await send([call('sum'), { type: 'tool-output-error', toolCallId: 'sum', errorText: 'No' }, ...TEXT], 'composing');
    await send(END, 'idle');
    expect(await story()).not.toContain('celebrate');
  });

  it.each([{}, { tapped: true }, { tapped: true, ownStop: true }])(
    'goes on waiting for an approval after Stop: %j',
    async (props) => {
      const { ask, send, story, page, becomes } = await start(props);
      await ask();
      await send([call('sum'), { type: 'tool-approval-request', toolCallId: 'sum', approvalId: 'ask' }], 'waiting');
      await page.evaluate(() => chat.stop());
      await page.waitForFunction(() => chat.status === 'ready');
      expect(await page.evaluate(() => new Promise((done) => setTimeout(() => done(pet.getState().base))))).toBe(
        'waiting',
      );
      await page.evaluate(() => chat.addToolApprovalResponse({ id: 'ask', approved: false }));
      await becomes('idle');
      expect(await story()).toMatch(/^thinking (working )?waiting thinking$/);
    },
  );

  it('shows each ending as followAgent does, through petTransport', async () => {
    const { ask, send, story, page, becomes } = await start({ tapped: true, ownStop: true });
    const ending = (finishReason) => [END[0], { type: 'finish', finishReason }, null];
    for (const [chunks, base] of [
      [ending('length'), 'idle'],
      [ending('content-filter'), 'idle'],
      [[{ type: 'abort' }, null], 'idle'],
      [ending('error'), 'alerting'],
      [[END[0], null], 'alerting'],
      [ending('stop'), 'idle'],
    ]) {
      await ask();
      await send(TEXT, 'composing');
      await send(chunks, base);
    }
    await ask();
    await send([call('sum')], 'working');
    await page.evaluate(() => chat.stop());
    await becomes('idle');
    const turn = 'thinking composing';
    expect(await story()).toBe(
      `${turn} ${turn} ${turn} ${turn} alerting ${turn} alerting ${turn} celebrate thinking working`,
    );
    expect(page.errors).toEqual([]);
  });

  it.each([true, false])('rests after a denial that no request follows, through petTransport: %s', async (tapped) => {
    const { ask, send, story, page, becomes } = await start({ tapped });
    await ask();
    const request = { type: 'tool-approval-request', toolCallId: 'sum', approvalId: 'ask' };
    await send([call('sum'), request, { type: 'finish', finishReason: 'tool-calls' }, null], 'waiting');
    await page.waitForFunction(() => chat.status === 'ready');
    await page.evaluate(() => chat.addToolApprovalResponse({ id: 'ask', approved: false }));
    await becomes('idle');
    expect(await story()).toMatch(/^thinking (working )?waiting thinking$/);
  });

  it('waits for an approval in a restored chat, until the chat is changed or unmounted', async () => {
    const part = {
      type: 'tool-edit',
      toolCallId: 'a',
      state: 'approval-requested',
      input: {},
      approval: { id: 'ask' },
    };
    const asking = { id: 'asking', messages: [{ id: 'm', role: 'assistant', parts: [part] }] };
    const { page, becomes, story } = await start(asking);
    await becomes('waiting');
    await page.evaluate(() =>
      show({ id: 'other', messages: [{ id: 'n', role: 'assistant', parts: [{ type: 'text', text: 'Old' }] }] }),
    );
    await becomes('idle');
    await page.evaluate((props) => show(props), asking);
    await becomes('waiting');
    await page.evaluate(() => root.unmount());
    await becomes('idle');
    expect(await story()).toBe('waiting');
  });
});
