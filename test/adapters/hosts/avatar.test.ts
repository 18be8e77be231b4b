import axe from 'axe-core';
import { expect, it } from 'vitest';
import { usePetPage } from '../../support/page';

const open = usePetPage();
const AVATAR = { target: 'a', placement: 'avatar', size: 20, manual: true };
const LINK = { body: '<main><h1>Chat</h1><a href="#opened"></a></main>' };

it('is one labelled image, which leaves a click to the link around it and never sleeps', async () => {
  const { page, events, wait } = await open(LINK, { ...AVATAR, labels: { name: 'Pip' } });
  expect(await page.locator('[data-statepet]').ariaSnapshot()).toBe('- img "Pip"');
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
  expect(seen.map(([label]) => label)).toEqual(['Pet, busy', 'Pet, needs you', 'Pet, en panne', 'Pet, done', 'Pet']);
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
    const sleep = (
      (timer) => (ms) =>
        new Promise((done) => timer(done, ms))
    )(setTimeout.bind(window));
    await sleep(100);
    const asked = [];
    for (const name of ['setTimeout', 'requestAnimationFrame']) window[name] = () => asked.push(name);
    dispatchEvent(new PointerEvent('pointermove', { clientX: 5, clientY: 5 }));
    await sleep(500);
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
