import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { catCharacter } from 'statepet/characters';
import { beforeAll, describe, expect, it } from 'vitest';
import { pure } from '../../../scripts/builds/pure.mjs';
import { useBrowser } from '../../support/browser';

const open = useBrowser("await import(String('/app.js'));");

/** Split as an app's bundler would, so that the rest is a request of its own. */
async function split(contents, external = []) {
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: process.cwd() },
    entryNames: 'app',
    outdir: 'out',
    bundle: true,
    splitting: true,
    plugins: [pure],
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
    external,
    define: { 'process.env.NODE_ENV': '"development"' },
  });
  const files = Object.fromEntries(outputFiles.map(({ path, text }) => [path.split(/[\\/]/).at(-1), text]));
  const needs = (path) => [
    path.slice(4),
    ...metafile.outputs[path].imports.flatMap((each) =>
      each.kind === 'dynamic-import' || each.external ? [] : needs(each.path),
    ),
  ];
  return { files, first: [...new Set(needs('out/app.js'))] };
}

const ROOTS = {
  react: `import { createElement as h, StrictMode } from 'react';
    import { createRoot } from 'react-dom/client';
    import { flushSync } from 'react-dom';
    const root = createRoot(app);
    const render = (node) => flushSync(() => root.render(h(StrictMode, null, node)));`,
  preact: `import { h, render as draw } from 'preact';
    const render = (node) => draw(node, app);`,
};

describe.each(['react', 'preact'])('statepet/%s/lazy', (name) => {
  let files;
  beforeAll(async () => {
    ({ files } = await split(`${ROOTS[name]}
      import { Pet, petTransport, usePet, usePetChat, usePetState } from 'statepet/${name}/lazy';
      window.faults = [];
      const onError = (error) => faults.push(error.message);
      function App({ character, status = 'ready', parts, avatars = 0 }) {
        window.pet = usePet({ character, onError });
        const messages = parts ? [{ id: 'answer', role: 'assistant', parts }] : [];
        usePetChat(pet, { id: 'chat', status, messages, stop() {} });
        const list = Array.from({ length: avatars }, (_, key) => h(Pet, { key, placement: 'avatar', character, onError() {} }));
        return h('div', null, h(Pet, { pet }), h('output', null, usePetState(pet, ({ base }) => base)), list);
      }
      Object.assign(window, { petTransport, show: (props) => render(h(App, props)) });`));
  });

  /** Requests for the rest wait until `release` is called, with `false` for a failure. */
  async function start(props = {}) {
    const page = await open({
      body: '<div id="app"></div>',
      files: { ...files, 'cat.json': JSON.stringify(catCharacter) },
    });
    await page.waitForFunction('window.show');
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    await page.route('**/live-*.js', async (route) => ((await released) === false ? route.abort() : route.continue()));
    const show = (next) => page.evaluate((given) => show(given), { ...props, ...next });
    const shows = (pose) => page.locator(`button[data-pose=${pose}]`).waitFor();
    await show();
    return { page, release, show, shows, faults: () => page.evaluate(() => faults) };
  }

  it('adds under 8 kB until it loads the rest', async () => {
    const { files: own, first } = await split(`export * from 'statepet/${name}/lazy';`, ['react', 'preact']);
    expect(first.reduce((sum, file) => sum + gzipSync(own[file], { level: 9 }).length, 0)).toBeLessThan(8000);
  });

  it('keeps its room, and then shows all that the pet was told meanwhile', async () => {
    const { page, release, show, shows } = await start();
    const room = await page.locator('output').boundingBox();
    await page.evaluate(() => {
      Object.assign(window, { first: pet, bases: [] });
      pet.subscribe(({ base }) => bases.push(base));
      pet.setMood('happy');
      pet.setStatus('reading', { source: 'files' });
    });
    await show({ status: 'submitted' });
    const parts = [{ type: 'tool-refund', toolCallId: 'call', state: 'approval-requested', approval: { id: 'ask' } }];
    await show({ status: 'streaming', parts });
    await show({ parts });
    release();
    await shows('waiting');
    const seen = await page.evaluate(() => [
      first === pet,
      bases[0],
      bases[2],
      pet.getState().mood,
      pet.getSources().length,
    ]);
    expect(seen).toEqual([true, 'idle', 'reading', 'happy', 2]);
    const now = await page.locator('output').boundingBox();
    expect([now.x, now.y]).toEqual([room.x, room.y]);
    expect([await page.textContent('output'), await page.locator('[data-statepet]').count(), page.errors]).toEqual([
      'waiting',
      1,
      [],
    ]);
  });

  it('celebrates a turn that ended through petTransport before the rest came', async () => {
    const { page, release, show, shows } = await start();
    await show({ status: 'submitted' });
    await page.evaluate(async () => {
      const sendMessages = async () =>
        new ReadableStream({ start: (out) => out.enqueue({ type: 'finish', finishReason: 'stop' }) });
      await (await petTransport(pet, { sendMessages }).sendMessages({ chatId: 'chat' })).getReader().read();
    });
    await show({ parts: [{ type: 'text', text: 'Done', state: 'done' }] });
    release();
    await shows('celebrate');
  });

  it('fetches a character once for a whole list, and shows no other pet first', async () => {
    const { page, release, shows } = await start({ character: 'cat.json', avatars: 5 });
    const requests = [];
    page.on('request', (request) => request.url().endsWith('.json') && requests.push(request));
    expect(await page.locator('path').count()).toBe(0);
    release();
    await shows('idle');
    await expect.poll(() => page.getByRole('img', { name: 'Miso' }).count()).toBe(5);
    expect([requests.length, await page.evaluate(() => pet.getFrame().character.name)]).toEqual([1, 'Miso']);
  });

  it('shows the status and tells the app while a character hangs, and takes it when it comes', async () => {
    const { page, release, shows, faults } = await start({ character: 'cat.json', status: 'submitted' });
    const hung = new Promise((caught) => page.route('**/cat.json', caught));
    release();
    await shows('thinking');
    expect(await faults()).toEqual([expect.stringContaining('cat.json has not arrived')]);
    await (await hung).continue();
    await page.waitForFunction(() => pet.getFrame().character.name === 'Miso');
  });

  it('shows the status and tells the app when a character fails', async () => {
    const { release, shows, faults } = await start({ character: 'gone.json', status: 'submitted' });
    release();
    await shows('thinking');
    expect(await faults()).toEqual([expect.stringContaining('404')]);
  });

  it('reports a chunk that fails once', async () => {
    const { page, release, show, faults } = await start();
    release(false);
    await expect.poll(faults).toHaveLength(1);
    for (const status of ['submitted', 'streaming', 'ready']) await show({ status, avatars: status.length });
    await page.waitForLoadState('networkidle');
    expect(await faults()).toHaveLength(1);
  });
});
