import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { bundle, useBrowser } from '../support/browser';

const open = useBrowser(`
  import { checkRenderer } from 'statepet/testing';
  import { blobRenderer } from './examples/core-poses/renderer';
  import { cubeRenderer } from './examples/css-clips/renderer';
  Object.assign(window, { checkRenderer, blobRenderer, cubeRenderer });
`);

const read = (path) => readFileSync(`examples/${path}`, 'utf8');

async function openExample(name) {
  const files = {
    'index.html': read(`${name}/index.html`).replace('main.ts', 'main.js'),
    'style.css': read(`${name}/style.css`),
    'main.js': await bundle(read(`${name}/main.ts`).replace('./renderer', `./examples/${name}/renderer`)),
  };
  return open({ files });
}

it('makes a whole pet from eight drawings in under 50 lines', async () => {
  expect(read('core-poses/renderer.ts').split('\n').length).toBeLessThan(50);
  const page = await openExample('core-poses');
  const picture = () => page.evaluate(() => document.querySelector('canvas').toDataURL());
  const idle = await picture();
  await page.selectOption('select', 'searching');
  await expect.poll(picture).not.toBe(idle);
  const working = await picture();
  await page.selectOption('select', 'alerting');
  await expect.poll(picture).not.toBe(working);
  await page.selectOption('select', 'uploading');
  await expect.poll(picture).toBe(working);
  expect(page.errors).toEqual([]);
});

it('ends a clip on animationend, and clears it when work interrupts', async () => {
  const page = await openExample('css-clips');
  const report = () => page.evaluate(() => document.querySelector('output').value);
  // All in one task, so that neither the engine's timer nor the watchdog can be what ends it.
  const results = await page.evaluate(async () => {
    const cube = document.querySelector('.cube');
    const said = async () => {
      for (let i = 0; i < 10; i++) await null;
      return [cube.dataset.clip ?? null, document.querySelector('output').value.split(' after')[0]];
    };
    document.querySelector('[value=celebrate]').click();
    const playing = await said();
    cube.dispatchEvent(new AnimationEvent('animationend'));
    const ended = await said();
    document.querySelector('[value=refusing]').click();
    document.querySelector('input').click();
    return [playing, ended, await said()];
  });
  expect(results).toEqual([
    ['celebrate', ''],
    [null, 'celebrate: completed'],
    [null, 'refusing: interrupted'],
  ]);

  await page.uncheck('input');
  await page.evaluate(() => addEventListener('animationend', (event) => (document.title = event.animationName)));
  await page.click('[value=celebrate]');
  await expect.poll(report).toMatch(/^celebrate: completed/);
  expect(await page.title()).toBe('somersault');
  expect(page.errors).toEqual([]);
});

it.each(['blobRenderer', 'cubeRenderer'])('%s passes the conformance check', async (name) => {
  const page = await open({ css: read('css-clips/style.css') });
  await expect(page.evaluate((create) => checkRenderer(window[create]), name)).resolves.toBeUndefined();
});
