import { PNG } from 'pngjs';
import { POSES } from 'statepet';
import { describe, expect, it } from 'vitest';
import { bundle, useBrowser } from '../../support/browser';

const open = useBrowser(`
  import { createPet } from 'statepet';
  import { canvasRenderer, drawFrame } from 'statepet/canvas';
  import * as characters from 'statepet/characters';
  import { mountPet } from 'statepet/dom';
  import * as faces from 'statepet/faces';
  import { kaomojiRenderer, toKaomoji } from 'statepet/kaomoji';
  import { pixelRenderer } from 'statepet/pixel';
  import { svgRenderer } from 'statepet/svg';
  import { checkRenderer, createTestClock, posePreview } from 'statepet/testing';

  const renderers = { svg: svgRenderer, canvas: canvasRenderer, pixel: pixelRenderer, kaomoji: kaomojiRenderer };
  const bytes = (canvas) => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
  Object.assign(window, {
    renderers, characters, faces, canvasRenderer, drawFrame, toKaomoji, checkRenderer, posePreview, bytes,
    start(name, options = {}, size = 72) {
      window.clock = createTestClock();
      window.pet = createPet({ clock, seed: 1, ...options });
      window.view = mountPet(pet, document.querySelector('#home'), { renderer: renderers[name](), size });
    },
    /** Every colour on the canvas, as r,g,b,a. */
    colors(canvas = document.querySelector('canvas')) {
      const words = new Set(new Uint32Array(bytes(canvas).buffer));
      return [...words].map((word) => new Uint8Array(Uint32Array.of(word).buffer).join());
    },
  });
`);

const HOME = { body: '<div id="home"></div>', css: '#home { margin: 60px }' };
const RED = '255,0,0,255';
const BLUE = '0,0,255,255';
const CELL = 160;

/** A screenshot of every pose, ten to a row. */
async function contactSheet(page, renderer, variant) {
  await page.evaluate(
    ([poses, name, { character, face, ...rest }, cell]) => {
      document.body.replaceChildren();
      poses.forEach((pose, i) => {
        const box = document.body.appendChild(document.createElement('div'));
        box.style.cssText = `position:absolute;width:100px;height:100px;left:${(i % 10) * cell + 30}px;top:${Math.floor(i / 10) * cell + 40}px`;
        const renderer = renderers[name]();
        renderer.mount(box);
        renderer.draw(posePreview(pose, { character: characters[character], face: faces[face], ...rest }));
      });
    },
    [POSES, renderer, variant, CELL],
  );
  return PNG.sync.read(await page.screenshot());
}

/** How many pixels of a cell differ by more than antialiasing does. */
function differing(a, b, cell, other = cell) {
  let count = 0;
  const at = (index, x, y) => 4 * ((Math.floor(index / 10) * CELL + y) * a.width + (index % 10) * CELL + x);
  for (let y = 0; y < CELL; y++) {
    for (let x = 0; x < CELL; x++) {
      const [i, j] = [at(cell, x, y), at(other, x, y)];
      if ([0, 1, 2].some((channel) => Math.abs(a.data[i + channel] - b.data[j + channel]) > 80)) count++;
    }
  }
  return count;
}

describe('canvas', () => {
  it.each([
    { character: 'defaultCharacter', face: 'cuteFace', facing: 'right' },
    { character: 'catCharacter', face: 'lineFace', facing: 'left' },
    { character: 'robotCharacter', face: 'eyesFace', facing: 'right', time: 210 },
  ])('matches SVG in every pose of $character', async (variant) => {
    const page = await open({ viewport: { width: 10 * CELL, height: 6 * CELL } });
    const svg = await contactSheet(page, 'svg', variant);
    const canvas = await contactSheet(page, 'canvas', variant);
    const counts = POSES.map((pose, i) => [pose, differing(svg, canvas, i)]);
    expect(counts.filter(([, count]) => count > 12)).toEqual([]);
    // The same measure tells two poses apart.
    expect(differing(svg, canvas, 0, 1)).toBeGreaterThan(200);
  });

  it.each([1.5, 3])('has one canvas pixel for each device pixel at a ratio of %d', async (deviceScaleFactor) => {
    const page = await open({ ...HOME, deviceScaleFactor });
    const [ratio, height] = await page.evaluate(() => {
      start('canvas');
      const canvas = document.querySelector('canvas');
      return [canvas.width / canvas.getBoundingClientRect().width, canvas.height];
    });
    expect(ratio).toBeCloseTo(deviceScaleFactor, 2);
    expect(height).toBeGreaterThan(72 * deviceScaleFactor);
  });

  it('draws on an OffscreenCanvas in a worker as it does in the page', async () => {
    const worker = await bundle(`
      import { canvasRenderer } from 'statepet/canvas';
      onmessage = ({ data: frame }) => {
        const canvas = new OffscreenCanvas(120, 120);
        canvasRenderer({ canvas }).draw(frame);
        postMessage(canvas.getContext('2d').getImageData(0, 0, 120, 120).data);
      };`);
    const page = await open({ files: { 'worker.js': worker } });
    const [fromWorker, fromPage] = await page.evaluate(async () => {
      const frame = posePreview('happy');
      const thread = new Worker('/worker.js', { type: 'module' });
      thread.postMessage(frame);
      const { data } = await new Promise((resolve) => thread.addEventListener('message', resolve));
      const canvas = new OffscreenCanvas(120, 120);
      canvas.getContext('2d').translate(10, 16);
      drawFrame(canvas.getContext('2d'), frame);
      return [data, bytes(canvas)];
    });
    expect(fromWorker.filter(Boolean).length).toBeGreaterThan(10_000);
    expect(fromWorker.join()).toBe(fromPage.join());
  });

  it('leaves a context as it found it, and names a bad canvas', async () => {
    const page = await open();
    const state = await page.evaluate(() => {
      const context = new OffscreenCanvas(100, 100).getContext('2d');
      context.scale(0.5, 0.5);
      context.globalAlpha = 0.5;
      drawFrame(context, posePreview('peeking'));
      return [context.getTransform().a, context.globalAlpha, context.fillStyle];
    });
    expect(state).toEqual([0.5, 0.5, '#000000']);
    await expect(page.evaluate(() => canvasRenderer({ canvas: document.body }))).rejects.toThrow('options.canvas must');
  });
});

describe.each(['canvas', 'pixel'])('%s in a page', (name) => {
  it('follows custom properties while still, and keeps its transitions to itself', async () => {
    const css = `* { transition: none !important } #home { color: #00f } .red { --statepet-body: #f00 }`;
    const page = await open({ ...HOME, css });
    const colors = () => page.evaluate(() => colors());
    await page.evaluate((renderer) => {
      for (const type of ['transitionrun', 'transitionend']) addEventListener(type, () => console.error(type));
      start(renderer, { reducedMotion: true, colors: { body: '#0f0' } });
    }, name);
    expect(await colors()).toContain('0,255,0,255');
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    await page.evaluate(() => document.documentElement.classList.add('red'));
    await expect.poll(colors).toContain(RED);
    await page.evaluate(() => document.body.style.setProperty('--statepet-accent', 'currentColor'));
    await expect.poll(colors).toContain(BLUE);
    await page.evaluate(() => document.documentElement.classList.remove('red'));
    await expect.poll(colors).not.toContain(RED);
    expect(page.errors).toEqual([]);
  });

  it('reads no styles from frame to frame', async () => {
    const page = await open(HOME);
    const [reads, pictures] = await page.evaluate((renderer) => {
      start(renderer);
      pet.setStatus('working');
      let count = 0;
      const read = getComputedStyle;
      window.getComputedStyle = (...args) => ++count && read(...args);
      const seen = new Set();
      for (let i = 0; i < 20; i++) {
        clock.advance(100);
        seen.add(document.querySelector('canvas').toDataURL());
      }
      return [count, seen.size];
    }, name);
    expect(reads).toBe(0);
    expect(pictures).toBeGreaterThan(5);
  });

  it('follows a new size and a new pixel ratio while still', async () => {
    const page = await open(HOME);
    const width = () => page.evaluate(() => document.querySelector('canvas').width);
    await page.evaluate((renderer) => start(renderer, { reducedMotion: true }), name);
    const first = await width();
    await page.evaluate(() => view.update({ size: 144 }));
    await expect.poll(width).toBeGreaterThan(1.9 * first);
    const session = await page.context().newCDPSession(page);
    await session.send('Emulation.setDeviceMetricsOverride', {
      width: 700,
      height: 500,
      deviceScaleFactor: 2,
      mobile: false,
    });
    await expect.poll(width).toBeGreaterThan(3.8 * first);
  });
});

it('draws pixel art in whole device pixels with no partial alpha, whatever the colours', async () => {
  const page = await open({ ...HOME, deviceScaleFactor: 1.5 });
  const found = await page.evaluate(() => {
    start('pixel', { colors: { body: '#ff000080', accent: 'oklch(70% 0.1 200)' } }, 100);
    pet.setMood('happy');
    clock.advance(700);
    return colors();
  });
  expect(found.length).toBeGreaterThan(5);
  expect(found.length).toBeLessThanOrEqual(16);
  expect(found.filter((color) => !color.endsWith(',255'))).toEqual(['0,0,0,0']);
  const { data } = PNG.sync.read(await page.screenshot());
  expect(new Set(new Uint32Array(Uint8Array.from(data).buffer)).size).toBeLessThanOrEqual(found.length);
});

it('shows the kaomoji as text, in the colour of the page unless one is set', async () => {
  const page = await open({ ...HOME, css: '#home { color: #00f }' });
  const shown = () =>
    page.evaluate(() => {
      const [body, effect] = view.element.querySelector('[translate=no]').children;
      return [`${body.textContent} ${effect.textContent}` === toKaomoji(pet.getFrame()), getComputedStyle(body).color];
    });
  await page.evaluate(() => {
    start('kaomoji');
    pet.setStatus('thinking');
    clock.advance(1100);
  });
  expect(await shown()).toEqual([true, 'rgb(0, 0, 255)']);
  await page.evaluate(() => document.body.style.setProperty('--statepet-text', 'red'));
  expect(await shown()).toEqual([true, 'rgb(255, 0, 0)']);
});

it.each(['canvas', 'pixel', 'kaomoji'])('%s works under a strict policy and adds no scrollbars', async (name) => {
  const page = await open({
    body: HOME.body,
    css: '#home { position: absolute; right: 0; bottom: 0; display: flex } canvas { max-width: 10px; border: 9px solid }',
    headers: { 'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'" },
  });
  const sizes = await page.evaluate((renderer) => {
    start(renderer);
    pet.setStatus('progress');
    clock.advance(500);
    const { scrollWidth, scrollHeight } = document.documentElement;
    return [scrollWidth, scrollHeight, (document.querySelector('canvas')?.offsetWidth ?? 72) >= 72];
  }, name);
  expect(sizes).toEqual([800, 600, true]);
  expect(page.errors).toEqual([]);
});

it('changes renderer in the middle of a reaction, which goes on', async () => {
  const page = await open(HOME);
  const [tags, result] = await page.evaluate(async () => {
    start('svg');
    const reaction = pet.react('happy');
    const found = ['canvas', 'kaomoji', 'pixel', 'svg'].map((name) => {
      view.update({ renderer: renderers[name]() });
      clock.advance(100);
      return ['canvas', 'svg', '[translate=no]'].filter((selector) => view.element.querySelector(selector)).join();
    });
    clock.advance(3000);
    return [found, await reaction];
  });
  expect(tags).toEqual(['canvas', '[translate=no]', 'canvas', 'svg']);
  expect(result).toBe('completed');
});

describe('the conformance check', () => {
  it.each(['svg', 'canvas', 'pixel', 'kaomoji'])('is passed by %s', async (name) => {
    const page = await open();
    await page.evaluate((renderer) => checkRenderer(renderers[renderer]), name);
    expect(await page.locator('div').count()).toBe(0);
    expect(page.errors).toEqual([]);
  });

  it('lists each rule that a careless renderer breaks', async () => {
    const page = await open();
    const careless = () =>
      checkRenderer(() => ({
        mount: (element) => element.appendChild(document.createElement('button')).animate({ opacity: 0 }, 60_000),
        draw() {},
        dispose() {},
      }));
    await expect(page.evaluate(careless)).rejects.toThrow(
      /working looks like idle.*idle has a running animation.*it has a <button>.*it left a BUTTON behind/s,
    );
  });
});
