import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { useBrowser } from '../../support/browser';
import { bring, FENNEC } from './support';

const open = useBrowser(`
  import { defineCharacter } from 'statepet';
  import { canvasRenderer } from 'statepet/canvas';
  import { importCharacter } from 'statepet/import';
  import { svgRenderer, toSvg } from 'statepet/svg';
  import { posePreview } from 'statepet/testing';

  Object.assign(window, { defineCharacter, importCharacter, posePreview, toSvg, renderers: { svgRenderer, canvasRenderer } });
`);

it('imports in a browser as it does in Node, with no request', async () => {
  const page = await open();
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const file = FENNEC.replace('</svg>', '<image href="/outside.png" width="9" height="9"/></svg>');
  const imported = await page.evaluate((text) => importCharacter(new TextEncoder().encode(text)), file);
  expect(imported).toEqual(await bring(file));
  expect(requests.filter((url) => !url.endsWith('favicon.ico'))).toEqual([]);
});

it.each(['svgRenderer', 'canvasRenderer'])('%s draws version 2 as toSvg does, from a single frame', async (name) => {
  const page = await open({
    body: '<img width="200"><div></div>',
    css: 'img, div { position: absolute; top: 0; left: 0; width: 200px; height: 200px } div { left: 250px }',
  });
  const data = JSON.parse(readFileSync('test/formats/character/fixtures/character-v2.json', 'utf8'));
  await page.evaluate(
    ([data, name]) => {
      const frame = posePreview('idle', { character: defineCharacter(data), size: 200 });
      const markup = toSvg(frame, { viewBox: { x: 0, y: 0, width: 100, height: 100 } });
      document.querySelector('img').src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
      const renderer = renderers[name]();
      renderer.mount(document.querySelector('div'));
      renderer.draw(frame);
    },
    [data, name],
  );
  async function differingPixels() {
    const { data } = PNG.sync.read(await page.screenshot({ clip: { x: 0, y: 0, width: 450, height: 200 } }));
    const differs = (at) => [0, 1, 2].some((i) => Math.abs(data[at + i] - data[at + 1000 + i]) > 40);
    return Array.from({ length: 200 * 200 }, (_, i) => 4 * (Math.floor(i / 200) * 450 + (i % 200))).filter(differs)
      .length;
  }
  await expect.poll(differingPixels, { timeout: 5000 }).toBeLessThan(100);
  expect(page.errors).toEqual([]);
});
