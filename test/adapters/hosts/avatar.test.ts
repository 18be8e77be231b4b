import axe from 'axe-core';
import { expect, it } from 'vitest';
import { usePetPage } from '../../support/page';

const open = usePetPage();
const AVATAR = { target: 'a', placement: 'avatar', size: 20, manual: true };
const LINK = { body: '<main><h1>Chat</h1><a href="#opened"></a></main>' };

it('is one labelled image, which leaves a click to the link around it and never sleeps', async () => {
  const { page, events, wait } = await open(LINK, { ...AVATAR, labels: { name: 'Helper' } });
  expect(await page.locator('[data-statepet]').ariaSnapshot()).toBe('- img "Helper"');
  expect(await page.locator('button, [tabindex], [aria-live]').count()).toBe(0);
  await page.evaluate(axe.source);
  expect((await page.evaluate(() => window.axe.run())).violations).toEqual([]);
  await page.getByRole('img').click();
  await wait(60_000);
  expect([await page.evaluate(() => [location.hash, pet.getState().base]), await events()]).toEqual([
    ['#opened', 'idle'],
    [],
  ]);
});

it('says its status by a badge of its own shape and colour, and in its label', async () => {
  const { page } = await open(LINK, { ...AVATAR, labels: { failed: 'en panne' } });
  const seen = await page.evaluate(() =>
    ['reading', 'waiting', 'alerting', { name: 'done', extends: 'idle' }, 'idle'].map((status) => {
      pet.setStatus(status);
      const outline = view.element.querySelector('[data-statepet-badge] path');
      return [view.element.ariaLabel, outline?.getAttribute('d'), outline && getComputedStyle(outline).fill];
    }),
  );
  expect(seen.map(([label]) => label)).toEqual(['Pip, busy', 'Pip, needs you', 'Pip, en panne', 'Pip, done', 'Pip']);
  for (const part of [1, 2]) expect(new Set(seen.map((each) => each[part])).size).toBe(5);
});

it('moves only while it works and is on screen, and is then a still with no timer', async () => {
  const { page } = await open({ ...LINK, css: 'body { height: 3000px }' }, { ...AVATAR, manual: false });
  const animations = () => page.evaluate(() => document.getAnimations().length > 0);
  await page.evaluate(() => pet.setStatus('thinking'));
  await expect.poll(animations).toBe(true);
  await page.evaluate(() => scrollTo(0, 2000));
  await expect.poll(animations).toBe(false);
  const work = await page.evaluate(async () => {
    scrollTo(0, 0);
    pet.setStatus('idle');
    await displayFrames(6);
    const asked = [];
    for (const name of ['setTimeout', 'requestAnimationFrame']) window[name] = () => asked.push(name);
    dispatchEvent(new PointerEvent('pointermove', { clientX: 5, clientY: 5 }));
    await displayFrames(30);
    return [...asked, ...document.getAnimations()];
  });
  expect([work, await page.locator('[role=img] path').count()]).toEqual([[], expect.toSatisfy((paths) => paths > 5)]);
});

it('redraws its still for new colours, and becomes a button and back', async () => {
  const { page } = await open({ body: '<p></p>' }, { ...AVATAR, target: 'p' });
  const seen = await page.evaluate(() => {
    pet.configure({ colors: { body: 'teal' } });
    const log = [view.element.innerHTML.includes('teal')];
    for (const placement of ['inline', 'avatar']) {
      view.update({ placement });
      log.push(view.element.localName, document.querySelector('p').children.length);
    }
    pet.dispose();
    return [...log, document.querySelector('p').children.length];
  });
  expect(seen).toEqual([true, 'button', 1, 'span', 1, 0]);
});

it('leaves the stage and the sleep of a perched view of the same pet alone', async () => {
  const { page, feet, wait, shows } = await open({}, { manual: true });
  await page.evaluate(() => void mountPet(pet, document.querySelector('h1'), { placement: 'avatar', size: 24 }));
  await wait(21_000);
  await shows('sleeping');
  expect([await feet(), await page.getByRole('img').getAttribute('data-pose')]).toEqual([[544, 400], 'idle']);
});

/** A star of our own with eyes in its middle, as the importer would give it. */
const STAR = {
  version: 2,
  name: 'Twinkle',
  outline: 'M50 0L63 36L100 38L70 62L81 100L50 78L19 100L30 62L0 38L37 36Z',
  palette: { skin: '#ff0000', eye: '#000' },
  joints: [{ id: 'root', role: 'root', pivot: { x: 50, y: 100 } }],
  parts: [
    { id: 'star', path: 'M50 0L63 36L100 38L70 62L81 100L50 78L19 100L30 62L0 38L37 36Z', fill: 'skin' },
    { id: 'left', path: 'M40 60L48 60L48 74L40 74Z', fill: 'eye', feature: 'eyeLeft' },
    { id: 'right', path: 'M62 70L74 70L74 90L62 90Z', fill: 'eye', feature: 'eyeRight' },
  ].map((part) => ({ ...part, joint: 'root' })),
  face: { joint: 'root', x: 40, y: 60, width: 34, height: 30, own: true },
};
const star = (options) => open(LINK, { ...AVATAR, manual: false, pet: { character: STAR }, ...options });
const boxOf = (page, selector) => page.locator(selector).first().boundingBox();
const middlePixel = (page) =>
  page.locator('canvas').evaluate((canvas) => {
    const { data } = canvas.getContext('2d').getImageData(canvas.width / 2, canvas.height * 0.4, 1, 1);
    return data.join();
  });

it('keeps the points of a figure with no head inside its disc, and takes a framing', async () => {
  const { page } = await star({ size: 100 });
  await page.evaluate(() => pet.setStatus('thinking'));
  const body = '[role=img] path[style*=skin]';
  const [disc, whole] = [await boxOf(page, '[role=img]'), await boxOf(page, body)];
  expect([whole.x > disc.x, whole.y > disc.y, whole.x + whole.width < disc.x + disc.width]).toEqual([true, true, true]);
  await page.evaluate(() => view.update({ framing: { x: 25, y: 40, width: 50, height: 50 } }));
  expect((await boxOf(page, body)).width).toBeGreaterThan(190);
  await expect(page.evaluate(() => view.update({ framing: 'face' }))).rejects.toThrow(/options.framing/);
});

it.each([24, 32])('keeps its badge off the eyes at %d px, in the colours of the app', async (size) => {
  const { page } = await star({ size });
  await page.evaluate(() => {
    pet.configure({ colors: { ask: 'teal' } });
    pet.setStatus({ name: 'approving', extends: 'waiting', label: 'Approve the refund' });
  });
  const badge = await boxOf(page, '[data-statepet-badge]');
  await expect.poll(() => page.locator('path[style*=statepet-eye]').count()).toBe(2);
  for (const eye of await page.locator('path[style*=statepet-eye]').all()) {
    const { x, y, width, height } = await eye.boundingBox();
    expect(x + width <= badge.x || y + height <= badge.y || y >= badge.y + badge.height).toBe(true);
  }
  const fill = await page
    .locator('[data-statepet-badge] path')
    .first()
    .evaluate((path) => getComputedStyle(path).fill);
  expect([fill, await page.getByRole('img').getAttribute('aria-label')]).toEqual([
    'rgb(0, 128, 128)',
    'Twinkle, needs you, Approve the refund',
  ]);
});

it("is a bitmap while an imported drawing rests, which still follows the page's colours", async () => {
  const { page } = await star({ size: 40 });
  await expect.poll(() => middlePixel(page)).toBe('255,0,0,255');
  expect(await page.locator('path').count()).toBe(0);
  await page.evaluate(() => document.body.style.setProperty('--statepet-skin', '#00f'));
  await expect.poll(() => middlePixel(page)).toBe('0,0,255,255');
});

it('takes one accent for its badge, and lightens it on a dark page', async () => {
  const { page } = await open({ ...LINK, css: ':root { --statepet-accent: #063 }' }, AVATAR);
  await page.evaluate(() => pet.setStatus('working'));
  const fillIn = (scheme) =>
    page
      .locator('[data-statepet-badge] path')
      .first()
      .evaluate((path, colorScheme) => {
        Object.assign(document.documentElement.style, { colorScheme });
        const context = Object.assign(new OffscreenCanvas(1, 1).getContext('2d'), {
          fillStyle: getComputedStyle(path).fill,
        });
        context.fillRect(0, 0, 1, 1);
        return [...context.getImageData(0, 0, 1, 1).data];
      }, scheme);
  const [light, dark] = [await fillIn('light'), await fillIn('dark')];
  expect(light).toEqual([0, 102, 51, 255]);
  expect([dark[1] > 130, dark[1] > 2 * dark[0]]).toEqual([true, true]);
});
