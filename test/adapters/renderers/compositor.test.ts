import { PNG } from 'pngjs';
import { expect, it, onTestFinished } from 'vitest';
import { launchBrowser } from '../../../scripts/browser.mjs';
import { useBrowser } from '../../support/browser';

const open = useBrowser(`
  import { createPet } from 'statepet';
  import { mountPet } from 'statepet/dom';
  import { svgRenderer, toSvg } from 'statepet/svg';

  const add = () => document.body.appendChild(document.createElement('div'));
  window.pets = [];
  /** Real time, until a test holds it, so that a slow machine cannot move the pet between two readings. */
  const clock = {
    now: () => window.heldAt ?? performance.now(),
    setTimeout(callback, ms) {
      const due = clock.now() + ms;
      return setTimeout(() => due <= (window.heldAt ?? Infinity) + 2 && callback(), ms);
    },
    clearTimeout: clearTimeout.bind(window),
    requestFrame: requestAnimationFrame.bind(window),
    cancelFrame: cancelAnimationFrame.bind(window),
  };
  window.addPet = (status = 'idle', mode = 'idle', options = {}) => {
    const pet = createPet({ seed: 1, clock, sleepAfterMs: Infinity, expression: 'dot' });
    pet.setStatus(status);
    pet.configureMotion({ mode, params: { [mode]: { boneToggles: { blink: false } } } });
    const svg = svgRenderer();
    const entry = { pet, journeys: [] };
    const renderer = {
      ...svg,
      draw(frame) {
        svg.draw(frame);
        entry.onDraw?.(frame);
      },
      loop: (...args) => [(entry.loop = args), svg.loop(...args)],
      travel: (journey) => [journey && entry.journeys.push(journey), svg.travel(journey)],
    };
    entry.nextDraw = () => new Promise((drawn) => (entry.onDraw = drawn));
    entry.view = mountPet(pet, add(), { size: 100, renderer, ...options });
    pets.push(entry);
  };
  window.loops = () => document.getAnimations().filter(({ effect }) => effect.getTiming().iterations === Infinity);

  const ends = new Map();
  /** Two points of each path, relative to the box, in pixels. */
  const pointsOf = (svg) => {
    const box = svg.getBoundingClientRect();
    const opacityOf = (node) => (node === svg ? 1 : getComputedStyle(node).opacity * opacityOf(node.parentNode));
    return [...svg.querySelectorAll('path')].map((path) => {
      const data = path.getAttribute('d');
      if (!ends.has(data)) ends.set(data, [0, path.getTotalLength() / 2].map((at) => path.getPointAtLength(at)));
      const [near, far] = ends.get(data).map((point) => point.matrixTransform(path.getScreenCTM()));
      return { opacity: opacityOf(path), at: [near.x - box.x, near.y - box.y, far.x - box.x, far.y - box.y] };
    });
  };

  const plain = svgRenderer();
  let plainHost;
  /** The furthest that any point of a plain draw of the frame is from the same point of the live pet. */
  window.errorAgainst = (frame) => {
    if (!plainHost) plain.mount((plainHost = Object.assign(add(), { className: 'plain' })));
    plain.draw(frame);
    const shown = pointsOf(document.querySelector('button svg')).filter(({ opacity }) => opacity > 0.02);
    const wanted = pointsOf(plainHost.firstChild).filter(({ opacity }) => opacity > 0.1);
    const gap = (a, b) => Math.max(...a.at.map((value, i) => Math.abs(value - b.at[i])));
    return Math.max(...wanted.map((path) => Math.min(...shown.map((other) => gap(path, other)))));
  };

  /** The error in each frame of the loop. */
  window.errorsInLoop = () => {
    const [loop] = pets[0].loop;
    const { face } = pets[0].pet.getFrame();
    const animations = loops();
    return loop.frames().map((frame) => {
      for (const animation of animations) animation.currentTime = frame.time - loop.start + 0.5;
      return errorAgainst({ ...frame, face });
    });
  };

  window.showStill = () => {
    const frame = pets[0].pet.getFrame();
    pets[0].view.unmount();
    document.querySelector('div').innerHTML = toSvg(frame).replace('<svg', '<svg style="margin:-16px -10px"');
  };
`);

const SITE = {
  css: `body { margin: 20px } div { display: inline-block; vertical-align: top }
    .plain { position: relative; width: 100px; height: 100px }`,
};
const loopCount = (page) => page.evaluate(() => loops().length);

async function looping(status, mode, site) {
  const page = await open({ ...SITE, ...site });
  await page.evaluate((args) => addPet(...args), [status, mode]);
  await expect.poll(() => loopCount(page)).toBeGreaterThan(0);
  return page;
}

it.each([
  ['idle', 'idle', 0.5],
  ['working', 'idle', 3],
  ['idle', 'autodance', 5],
])(
  "shows the engine's pose in every frame while %s, with motion %s, to within %d px in 100",
  async (status, mode, tolerance) => {
    const page = await looping(status, mode);
    const { errors, period } = await page.evaluate(() => ({ errors: errorsInLoop(), period: pets[0].loop[0].period }));
    expect((1000 * errors.length) / period).toBeGreaterThanOrEqual(status === 'idle' ? 12 : 24);
    expect(Math.max(...errors)).toBeLessThan(tolerance);
  },
);

it("starts its loop at the engine's time, and takes it back in the next draw without a jump", async () => {
  const page = await open(SITE);
  const { lagMs, jump, left } = await page.evaluate(async () => {
    addPet('idle', 'autodance');
    const [entry] = pets;
    let frame;
    while (!loops().length) frame = await entry.nextDraw();
    const lagMs = frame.time - entry.loop[0].start - loops()[0].currentTime;
    await new Promise(requestAnimationFrame);
    window.heldAt = performance.now();
    const before = entry.pet.getFrame();
    entry.pet.configure({ colors: { body: 'pink' } });
    const after = await entry.nextDraw();
    const turns = Object.keys(before.swings).map((name) => Math.abs(before.swings[name] - after.swings[name]));
    return { lagMs, jump: Math.max(...turns), left: loops().length };
  });
  expect(Math.abs(lagMs)).toBeLessThan(2);
  expect(jump).toBeLessThan(0.35);
  expect(left).toBe(0);
});

it('lays the gaze and a turn over the running loop, and rewrites no path for them', async () => {
  const page = await looping();
  await page.evaluate(() => {
    window.before = loops();
    window.rewritten = 0;
    const observer = new MutationObserver((records) => (rewritten += records.length));
    observer.observe(document.querySelector('svg'), { subtree: true, attributeFilter: ['d'], childList: true });
  });
  for (const [x, facing] of [
    [700, 'right'],
    [2, 'left'],
  ]) {
    await page.mouse.move(x, 70);
    await expect.poll(() => page.evaluate(() => pets[0].pet.getState().facing)).toBe(facing);
    await expect.poll(() => page.evaluate(() => Math.abs(pets[0].pet.getFrame().face.gaze.x))).toBeGreaterThan(0.6);
    await expect.poll(() => page.evaluate(() => errorAgainst(pets[0].pet.getFrame()))).toBeLessThan(1);
  }
  const after = await page.evaluate(() => [before.every(({ playState }) => playState === 'running'), rewritten]);
  expect(after).toEqual([true, 0]);
});

it('plays a throw from keyframes, and plans again when the stage changes', async () => {
  const page = await open({ css: 'div { position: fixed; inset: auto 0 0; height: 20px }' });
  const { journeys, moved, gap } = await page.evaluate(async () => {
    window.heldAt = performance.now();
    addPet('idle', 'idle', { placement: 'perch' });
    const [{ pet, view, journeys, nextDraw }] = pets;
    pet.input({ type: 'key', key: 'ArrowLeft', shift: true });
    await nextDraw();
    const [first] = journeys;
    const [animation] = view.element.getAnimations();
    const places = first.frames().map(({ time }) => {
      animation.currentTime = time - first.start;
      return view.element.getBoundingClientRect().x + 50;
    });
    const gap = Math.max(...first.frames().map(({ position }, i) => Math.abs(position.x - places[i])));
    pet.input({ type: 'stage', bounds: { x: 100, y: 0, width: 700, height: 600 } });
    await nextDraw();
    return { journeys: journeys.length, moved: places[0] - places.at(-1), gap };
  });
  expect(moved).toBeGreaterThan(200);
  expect(gap).toBeLessThan(1);
  expect([journeys, page.errors]).toEqual([2, []]);
});

it('stops its animations off screen', async () => {
  const page = await looping('working', 'idle');
  await page.evaluate(() => document.body.style.setProperty('margin-top', '2000px'));
  await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
});

it('gives each pet of an idle crowd one layer, and its full detail back when the crowd thins', async () => {
  const page = await open(SITE);
  await page.evaluate(() => Array.from({ length: 10 }, () => addPet()));
  await expect
    .poll(() => page.evaluate(() => [loops().length, pets.every(({ loop }) => loop?.[1])]))
    .toEqual([10, true]);
  expect(await page.evaluate(() => Math.max(...errorsInLoop()))).toBeLessThan(4);
  await page.evaluate(() => {
    for (const { pet } of pets.splice(1)) pet.dispose();
    // It finds that it is alone when it is next drawn, and this pet does not blink.
    pets[0].pet.configure({ expression: 'arch' });
  });
  await expect.poll(() => loopCount(page)).toBeGreaterThan(3);
  expect(page.errors).toEqual([]);
});

/** The sum of the squared steps in brightness between neighbouring pixels, which any blur lowers. */
async function sharpness(page) {
  const { data, width } = PNG.sync.read(await page.screenshot());
  let sum = 0;
  for (let i = 4 * width + 5; i < data.length; i += 4)
    sum += (data[i] - data[i - 4]) ** 2 + (data[i] - data[i - 4 * width]) ** 2;
  return sum;
}

it.each([1, 1.5, 2])('is as sharp as the still at a pixel ratio of %d', async (deviceScaleFactor) => {
  const page = await looping('idle', 'idle', { deviceScaleFactor, viewport: { width: 400, height: 300 } });
  const live = await sharpness(page);
  await page.evaluate(() => showStill());
  expect(live / (await sharpness(page))).toBeGreaterThan(0.93);
});

it('is as sharp, and on the compositor, on a screen that really is dense', async () => {
  const browser = await launchBrowser(['--force-device-scale-factor=1.5', '--window-size=500,400']);
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: null });
  const url = (await open(SITE)).url();
  await browser.startTracing(page, { categories: ['blink.animations', 'devtools.timeline'] });
  await page.goto(url);
  await page.evaluate(() => addPet());
  await expect.poll(() => loopCount(page)).toBeGreaterThan(0);
  const live = await sharpness(page);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  expect(traceEvents.filter(({ name }) => name === 'Animation').length).toBeGreaterThan(0);
  expect(traceEvents.flatMap(({ args }) => args?.data?.compositeFailed || [])).toEqual([]);
  expect(Math.max(...(await page.evaluate(() => errorsInLoop())))).toBeLessThan(0.5);
  await page.evaluate(() => [document.querySelector('.plain').remove(), showStill()]);
  expect(live / (await sharpness(page))).toBeGreaterThan(0.93);
});
