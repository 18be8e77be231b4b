import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { PNG } from 'pngjs';
import { beforeAll, expect, it } from 'vitest';
import { pure } from '../../../scripts/builds/pure.mjs';
import { useBrowser } from '../../support/browser';
import { CHAT, CHAT_CSS } from '../../support/page';

const open = useBrowser("Object.assign(window, await import(String('/lazy.js')));");
let files;
let first;

/** Split as an app's bundler would, so that the rest is a request of its own. */
beforeAll(async () => {
  const { outputFiles, metafile } = await build({
    entryPoints: ['src/entries/lazy.ts'],
    outdir: 'out',
    bundle: true,
    splitting: true,
    plugins: [pure],
    minify: true,
    format: 'esm',
    write: false,
    metafile: true,
  });
  files = Object.fromEntries(outputFiles.map(({ path, text }) => [path.split(/[\\/]/).at(-1), text]));
  const needs = (path) => [
    path,
    ...metafile.outputs[path].imports.flatMap((each) => (each.kind === 'dynamic-import' ? [] : needs(each.path))),
  ];
  first = [...new Set(needs('out/lazy.js'))].map((path) => path.slice(4));
});

/** The rest of the library waits until `release` is called, with `false` for a failure. */
async function start(options, { target = 'p', css = '' } = {}) {
  const page = await open({ body: `${CHAT}<p>Before</p>`, css: CHAT_CSS + css, files });
  await page.waitForFunction('window.mountLazyPet');
  const requests = [];
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route('**/live-*.js', async (route) => {
    requests.push(route.request().url());
    await ((await released) === false ? route.abort() : route.continue());
  });
  await page.evaluate(
    ([selector, given]) => {
      const clock = { now: () => 0, setTimeout() {}, clearTimeout() {} };
      window.lazy = mountLazyPet(document.querySelector(selector), { clock, ...given });
    },
    [target, options],
  );
  return { page, release, requests };
}

it('is at most 5 kB until it loads the rest', () => {
  const sizes = first.map((name) => gzipSync(files[name], { level: 9 }).length);
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(5000);
});

it.each([
  ['inline', { size: 160, colors: { body: 'pink' } }, 'p'],
  ['perched', { size: 160, placement: 'perch' }, '#composer'],
  ['as an avatar', { size: 160, placement: 'avatar' }, 'p'],
])('paints a still that the first live frame matches, %s', async (_, options, target) => {
  const { page, release } = await start(options, { target });
  const shoot = async () => PNG.sync.read(await page.screenshot()).data;
  const still = await shoot();
  expect(await page.locator('[data-statepet=still] path').count()).toBeGreaterThan(5);
  release();
  await page.evaluate(() => lazy.ready.then(() => {}));
  const live = await shoot();
  const changed = still.filter((value, i) => Math.abs(value - live[i]) > 128).length / 3;
  expect(changed / 160 ** 2, 'After a change to Pip, run `node scripts/lazy-still.mjs`.').toBeLessThan(0.005);
  expect([await page.locator('[data-statepet]').count(), page.errors]).toEqual([1, []]);
});

it('loads nothing until it is on screen, and keeps the statuses that were set meanwhile', async () => {
  const { page, release, requests } = await start({}, { css: 'p { margin-top: 2000px }' });
  release();
  await page.evaluate(async () => {
    lazy.setStatus('thinking');
    lazy.setStatus('waiting', { source: 'a' });
    lazy.setStatus('pondering', { source: 'b' });
    lazy.setStatus({ name: 'deploying', extends: 'working' });
    lazy.setStatus('idle', { source: 'a' });
    for (let i = 0; i < 5; i++) await new Promise(requestAnimationFrame);
  });
  expect(requests).toEqual([]);
  const seen = await page.evaluate(async () => {
    scrollTo(0, 2000);
    const { pet, view } = await lazy.ready;
    const kept = pet.getSources().map(({ variant }) => variant);
    lazy.setStatus('reading');
    const { pose } = view.element.dataset;
    lazy.unmount();
    return [kept, pose, view.element.isConnected];
  });
  expect(seen).toEqual([['deploying'], 'reading', false]);
  expect(page.errors).toEqual([expect.stringContaining('pondering')]);
});

it.each([
  ['the load fails', {}, false, /fetch/i],
  ['an option is bad', { zIndex: 'top' }, true, /zIndex/],
])('keeps the still and rejects when %s', async (_, options, loads, message) => {
  const { page, release } = await start(options);
  release(loads);
  await expect(page.evaluate(() => lazy.ready)).rejects.toThrow(message);
  expect(
    await page.locator('[data-statepet]').evaluateAll((all) => all.map(({ dataset }) => dataset.statepet)),
  ).toEqual(['still']);
});

it('leaves nothing when it is unmounted while it loads', async () => {
  const { page, release, requests } = await start({});
  await expect.poll(() => requests.length).toBe(1);
  await page.evaluate(() => lazy.unmount());
  release();
  await page.evaluate(`import('${requests[0]}').then(() => {})`);
  expect([await page.locator('[data-statepet]').count(), page.errors]).toEqual([0, []]);
  await expect(page.evaluate(() => lazy.ready)).rejects.toThrow(/abort/i);
});
