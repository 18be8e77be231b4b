import { basename } from 'node:path';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { useBrowser } from '../../support/browser';

const SCRIPT = `
  import { createPet } from 'statepet';
  import { catCharacter } from 'statepet/characters';
  import { mountPet } from 'statepet/dom';

  const { transferToImageBitmap } = OffscreenCanvas.prototype;
  window.bitmaps = [];
  OffscreenCanvas.prototype.transferToImageBitmap = function () {
    bitmaps.push(transferToImageBitmap.call(this));
    return bitmaps.at(-1);
  };

  window.pets = [];
  window.add = (count, { cat, ...options } = {}) => {
    for (let i = 0; i < count; i++) {
      const pet = createPet({ sleepAfterMs: Infinity, ...options, ...(cat && { character: catCharacter }) });
      mountPet(pet, document.body.appendChild(document.createElement('div')), { size: 100 });
      pets.push(pet);
    }
  };

  /** The colour low on each pet's body. */
  window.bodies = () =>
    [...document.querySelectorAll('canvas')].map((canvas) => {
      const { data } = canvas.getContext('2d').getImageData(50 - canvas.offsetLeft, 82 - canvas.offsetTop, 1, 1);
      return data.join();
    });
`;
const open = useBrowser(SCRIPT);

const SITE = { css: 'div { display: inline-block }' };
const count = (page, tag) => page.locator(`button ${tag}`).count();
const made = (page) => page.evaluate(() => bitmaps.length);
const WAIT = { timeout: 15_000 };

it('draws a crowd on canvases that go on moving, and the last few in SVG again', async () => {
  const page = await open(SITE);
  await page.evaluate(() => add(12));
  await expect.poll(() => count(page, 'canvas'), WAIT).toBe(12);
  await expect.poll(() => made(page), WAIT).toBeGreaterThan(0);
  const picture = () => page.evaluate(() => document.querySelector('canvas').toDataURL());
  const first = await picture();
  await expect.poll(picture).not.toBe(first);
  expect(await count(page, 'svg')).toBe(0);

  await page.evaluate(() => pets.splice(3).map((pet) => pet.dispose()));
  await expect.poll(() => count(page, 'svg'), WAIT).toBe(3);
  expect(await count(page, 'canvas')).toBe(0);
  expect(await page.evaluate(() => bitmaps.filter(({ width }) => width).length)).toBe(0);
  expect(page.errors).toEqual([]);
});

it('shares no picture between pets that look different, and leaves an odd one in SVG', async () => {
  const page = await open({ css: `${SITE.css} div:last-of-type { --statepet-body: #00f }` });
  await page.evaluate(() => {
    add(8, { colors: { body: '#f00' } });
    add(4, { colors: { body: '#0f0' } });
    add(4, { colors: { body: '#f00', bib: '#ff0' }, cat: true });
    add(1, { colors: { body: '#0ff' } });
    add(1, { colors: { body: '#f00' } });
  });
  await expect.poll(() => count(page, 'canvas'), WAIT).toBe(17);
  await expect.poll(() => made(page), WAIT).toBeGreaterThan(60);
  expect(await count(page, 'svg')).toBe(1);
  expect(await page.evaluate(() => bodies())).toEqual([
    ...Array(8).fill('255,0,0,255'),
    ...Array(4).fill('0,255,0,255'),
    ...Array(4).fill('255,255,0,255'),
    '0,0,255,255',
  ]);
});

it('shows a change of status in a crowd', async () => {
  const page = await open(SITE);
  await page.evaluate(() => add(12, { expression: 'dot' }));
  await expect.poll(() => count(page, 'canvas'), WAIT).toBe(12);
  const inkAboveHead = () =>
    page.evaluate(() => {
      const canvas = document.querySelector('canvas');
      const { data } = canvas.getContext('2d').getImageData(75 - canvas.offsetLeft, -canvas.offsetTop, 25, 20);
      return data.some(Boolean);
    });
  expect(await inkAboveHead()).toBe(false);
  await page.evaluate(() => pets.map((pet) => pet.setStatus('thinking')));
  await expect.poll(inkAboveHead).toBe(true);
});

it('asks for the canvas code only in a crowd, and stays in SVG when it does not come', async () => {
  const { outputFiles } = await build({
    stdin: { contents: SCRIPT, resolveDir: process.cwd() },
    entryNames: 'page',
    bundle: true,
    splitting: true,
    format: 'esm',
    outdir: 'out',
    write: false,
  });
  const served = outputFiles.filter(({ path }) => !basename(path).startsWith('crowd'));
  const page = await open({
    ...SITE,
    files: Object.fromEntries(served.map(({ path, text }) => [basename(path), text])),
  });
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.evaluate(() => add(8));
  await expect.poll(() => page.evaluate(() => document.getAnimations().length), WAIT).toBeGreaterThan(40);
  expect(asked.filter((url) => url.endsWith('.js'))).toEqual([]);

  await page.evaluate(() => add(4));
  await expect.poll(() => page.errors, WAIT).toEqual([expect.stringContaining('404')]);
  const picture = () => page.locator('button').last().innerHTML();
  const first = await picture();
  await expect.poll(picture).not.toBe(first);
  expect([await count(page, 'svg'), page.errors.length]).toEqual([12, 1]);
});
