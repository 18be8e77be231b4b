import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { importCharacter } from 'statepet/import';
import { beforeAll, describe, expect, it } from 'vitest';
import { loadSvgPainter } from '../../../src/tools/pictures/resvg';
import { useBrowser } from '../../support/browser';

const DRAWING = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 240">
  <path fill="#2a9d8f" stroke="#123" stroke-width="4" d="M100 20C140 20 150 60 148 110L190 80Q200 92 192 100L150 140
    L148 225H112V200H88V225H52L50 140L8 160Q0 148 8 140L52 110C50 60 60 20 100 20Z"/>
  <ellipse cx="100" cy="155" rx="30" ry="32" fill="#e9c46a"/>
  <circle cx="82" cy="70" r="8" fill="#123"/><circle cx="118" cy="70" r="8" fill="#123"/></svg>`;

const open = useBrowser(`
  import { createPet } from 'statepet';
  import { mountPet } from 'statepet/dom';
  import { svgRenderer, toSvg } from 'statepet/svg';

  window.pets = [];
  window.addPet = (character, status, settings) => {
    const pet = createPet({ seed: 1, character, sleepAfterMs: Infinity, ...settings });
    pet.setStatus(status);
    pet.configureMotion({ params: { idle: { boneToggles: { blink: false } } } });
    const svg = svgRenderer();
    const entry = { pet };
    const renderer = { ...svg, loop: (...args) => [([entry.loop] = args), svg.loop(...args)] };
    mountPet(pet, document.body.appendChild(document.createElement('div')), { size: 120, renderer });
    pets.push(entry);
  };
  window.loops = () => document.getAnimations().filter(({ effect }) => effect.getTiming().iterations === Infinity);
  window.showExact = (frame) => {
    document.querySelector('aside').innerHTML = toSvg(frame, { viewBox: { x: -25, y: -25, width: 150, height: 150 } });
  };
  window.holdLoopAt = (share) => {
    const [{ loop, pet }] = pets;
    const frame = loop.frames()[Math.floor(share * loop.steps)];
    for (const animation of loops()) {
      animation.pause();
      animation.currentTime = frame.time - loop.start + 0.5;
    }
    showExact({ ...frame, face: pet.getFrame().face });
  };
`);

const SITE = {
  body: '<aside></aside>',
  css: 'body { margin: 0 } div { display: inline-block; margin: 30px; vertical-align: top } aside { height: 180px }',
};

/** The share of the exact picture's ink that the live pet below it has in another colour. */
async function wrongShare(page) {
  const { data } = PNG.sync.read(await page.screenshot({ clip: { x: 0, y: 0, width: 180, height: 360 } }));
  const half = data.length / 2;
  let [ink, wrong] = [0, 0];
  for (let at = 0; at < half; at += 4) {
    if (Math.min(...data.subarray(at, at + 3)) < 240) ink++;
    if ([0, 1, 2].some((channel) => Math.abs(data[at + channel] - data[half + at + channel]) > 96)) wrong++;
  }
  return wrong / ink;
}

describe.each(['vector', 'bitmap'])('a %s skin in the SVG renderer', (kind) => {
  let character;
  beforeAll(async () => {
    const file = kind === 'vector' ? Buffer.from(DRAWING) : (await loadSvgPainter()).png(DRAWING, { width: 400 });
    ({ character } = await importCharacter(file));
    expect(character.skin).toBeDefined();
  });

  it.each(['thinking', 'waiting'])('is bent while the compositor plays %s', async (status) => {
    // A flourish would take the loop back.
    const steady = { name: 'steady', extends: status, flourish: null };
    const page = await open(SITE);
    await page.evaluate((args) => addPet(...args), [character, steady]);
    await expect.poll(() => page.evaluate(() => loops().length)).toBeGreaterThan(0);
    for (const share of [0.1, 0.35, 0.6]) {
      const held = () => page.evaluate((share) => holdLoopAt(share), share).then(() => wrongShare(page));
      await expect.poll(held).toBeLessThan(0.08);
    }
    expect(page.errors).toEqual([]);
  });

  it('is bent in a still, which gets no second frame', async () => {
    const page = await open(SITE);
    await page.evaluate((args) => addPet(...args), [character, 'thinking', { reducedMotion: true }]);
    await page.evaluate(() => showExact(pets[0].pet.getFrame()));
    await expect.poll(() => wrongShare(page)).toBeLessThan(0.02);
  });

  it('shows every pet of a crowd', async () => {
    const page = await open(SITE);
    await page.evaluate((character) => Array.from({ length: 12 }, () => addPet(character, 'working')), character);
    const animated = () => new Set(loops().map(({ effect }) => effect.target.ownerSVGElement)).size;
    await expect.poll(() => page.evaluate(animated)).toBe(12);
    expect(page.errors).toEqual([]);
  });
});

describe('a drawing for each mood in the SVG renderer', () => {
  let character;
  beforeAll(async () => {
    ({ character } = await importCharacter([
      { name: 'idle.svg', bytes: Buffer.from(DRAWING) },
      { name: 'work.svg', bytes: Buffer.from(DRAWING.replace('#2a9d8f', '#f0f')) },
      { name: 'think.gif', bytes: readFileSync('test/tools/import/fixtures/three.gif') },
    ]));
  });

  it.each(['working', 'thinking'])('is played by the compositor in %s', async (status) => {
    const page = await open(SITE);
    await page.evaluate((given) => addPet(...given), [character, status]);
    await page.waitForFunction(() => pets[0].loop && loops().length);
    for (const share of [0.02, 0.1, 0.22]) {
      await page.evaluate((at) => holdLoopAt(at), share);
      await expect.poll(() => wrongShare(page)).toBeLessThan(0.03);
    }
  });
});
