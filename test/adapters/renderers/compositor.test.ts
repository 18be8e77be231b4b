import { expect, it } from 'vitest';
import { useBrowser } from '../../support/browser';

const open = useBrowser(`
  import { createPet } from 'statepet';
  import { mountPet } from 'statepet/dom';
  import { svgRenderer } from 'statepet/svg';

  const add = () => document.body.appendChild(document.createElement('div'));
  window.pets = [];
  window.addPet = (status, mode) => {
    const pet = createPet({ seed: 1, sleepAfterMs: Infinity, expression: 'dot' });
    pet.setStatus(status);
    pet.setMotion(mode);
    const svg = svgRenderer();
    mountPet(pet, add(), { size: 100, renderer: { ...svg, loop: (...args) => [(entry.loop = args), svg.loop(...args)] } });
    const entry = { pet };
    pets.push(entry);
  };

  /** Two points of each path, relative to the box, in pixels. */
  const pointsOf = (svg) => {
    const box = svg.getBoundingClientRect();
    return [...svg.querySelectorAll('path')].map((path) => {
      const { x, y } = path.getPointAtLength(0).matrixTransform(path.getScreenCTM());
      const far = path.getPointAtLength(path.getTotalLength() / 2).matrixTransform(path.getScreenCTM());
      return [x - box.x, y - box.y, far.x - box.x, far.y - box.y];
    });
  };

  /** The furthest that the compositor puts any point from where a plain draw of the engine's frame puts it. */
  window.worstError = () => {
    const [loop] = pets[0].loop;
    const frames = loop.frames();
    const host = Object.assign(add(), { className: 'plain' });
    const plain = svgRenderer();
    plain.mount(host);
    const animations = document.getAnimations();
    return Math.max(...frames.flatMap((frame) => {
      for (const animation of animations) animation.currentTime = frame.time - loop.start + 0.5;
      plain.draw({ ...frame, face: frames[0].face });
      const [shown, wanted] = [document.querySelector('button svg'), host.firstChild].map(pointsOf);
      return shown.length === wanted.length ? shown.flat().map((value, i) => Math.abs(value - wanted.flat()[i])) : [];
    }), -1);
  };
`);

const SITE = { css: 'div { display: inline-block } .plain { position: relative; width: 100px; height: 100px }' };
const animations = (page) => page.evaluate(() => document.getAnimations().length);

async function looping(status, mode) {
  const page = await open(SITE);
  await page.evaluate((args) => addPet(...args), [status, mode]);
  await expect.poll(() => animations(page)).toBeGreaterThan(5);
  return page;
}

it.each([
  ['idle', 'idle', 0.5],
  ['thinking', 'idle', 0.8],
  ['idle', 'autodance', 5],
])("shows the engine's pose while %s, with motion %s, to within %d px in 100", async (status, mode, tolerance) => {
  const page = await looping(status, mode);
  let error = -1;
  await expect.poll(async () => (error = await page.evaluate(() => worstError()))).toBeGreaterThan(0);
  expect(error).toBeLessThan(tolerance);
});

it('is in step with the engine, and takes its loop back without a jump', async () => {
  const page = await looping('idle', 'autodance');
  const { lag, jump } = await page.evaluate(async () => {
    const [
      {
        pet,
        loop: [{ start, period }],
      },
    ] = pets;
    await new Promise(requestAnimationFrame);
    const before = pet.getFrame();
    const lag =
      before.time -
      start -
      document.getAnimations()[0].currentTime -
      (performance.now() - document.timeline.currentTime);
    pet.configure({ colors: { body: 'pink' } });
    const after = pet.getFrame();
    const turns = Object.keys(before.swings).map((name) => Math.abs(before.swings[name] - after.swings[name]));
    return { lag: Math.abs(lag) / period, jump: Math.max(...turns) };
  });
  expect(lag).toBeLessThan(0.05);
  expect(jump).toBeLessThan(0.35);
  await expect.poll(() => animations(page)).toBe(0);
});

it('stops its animations off screen', async () => {
  const page = await looping('working', 'idle');
  await page.evaluate(() => document.body.style.setProperty('margin-top', '2000px'));
  await expect.poll(() => animations(page)).toBe(0);
});

it('steps the loops by script in a crowd, when the app has named it', async () => {
  const page = await looping('idle', 'idle');
  await page.evaluate(() => Array.from({ length: 9 }, () => addPet('idle', 'idle')));
  await expect.poll(() => page.evaluate(() => pets.every(({ loop }) => loop?.[0] && loop[1]))).toBe(true);
  const picture = () => page.locator('button').last().innerHTML();
  const first = await picture();
  await expect.poll(picture).not.toBe(first);
  expect([await animations(page), page.errors]).toEqual([0, []]);
});
