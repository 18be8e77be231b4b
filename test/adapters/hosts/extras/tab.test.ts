import { expect, it } from 'vitest';
import { useBrowser } from '../../../support/browser';

const open = useBrowser(`
  import { createPet, VARIANTS } from 'statepet';
  import { chineseLabels, showInTab } from 'statepet/extras';
  import { createTestClock } from 'statepet/testing';

  const clock = createTestClock();
  const [pet, other] = [1, 2].map((seed) => createPet({ seed, clock }));
  clock.advance(3000);
  Object.assign(window, { VARIANTS, chineseLabels, showInTab, clock, pet, other });
  // A headless page is never hidden.
  window.hide = (hidden = true) => {
    Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  };
  window.icons = () => [...document.querySelectorAll('link[rel~=icon]')].map((link) => link.outerHTML);
`);

it('shows the news only while the page is hidden, and the most urgent of several pets', async () => {
  const page = await open();
  const titles = await page.evaluate(() => {
    const stop = showInTab(pet);
    showInTab(other, { labels: chineseLabels });
    return [
      () => pet.setStatus('waiting'),
      () => hide(),
      () => other.setStatus('alerting'),
      () => pet.setStatus(VARIANTS.done),
      () => other.dispose(),
      () => pet.setStatus('thinking'),
      () => pet.setStatus('alerting'),
      () => stop(),
    ].map((step) => [step(), document.title][1]);
  });
  expect(titles).toEqual([
    'Test',
    '(needs you) Test',
    '(needs you) Test',
    '(失败了) Test',
    '(done) Test',
    'Test',
    '(failed) Test',
    'Test',
  ]);
  expect([await page.evaluate(() => icons()), page.errors]).toEqual([[], []]);
});

it('keeps a celebration that began unseen until the user returns, or new work begins', async () => {
  const page = await open();
  const titles = await page.evaluate(() => {
    showInTab(pet);
    const celebrate = () => [pet.react('celebrate'), clock.advance(60_000)];
    return [
      () => [pet.react('celebrate'), hide(), clock.advance(10_000)],
      celebrate,
      () => [hide(false), hide()],
      celebrate,
      () => [pet.setStatus('reading'), pet.setStatus('idle')],
    ].map((step) => [step(), document.title][1]);
  });
  expect(titles).toEqual(['Test', '(done) Test', 'Test', '(done) Test', 'Test']);
});

it("keeps the app's own changes of title and icon", async () => {
  const page = await open();
  await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement('link'), { rel: 'shortcut icon', href: 'data:,old' }));
    showInTab(pet);
    hide();
    pet.setStatus('waiting');
    document.title = 'Inbox';
    document.querySelector('link[rel~=icon]').href = 'data:,new';
  });
  await expect.poll(() => page.title()).toBe('(needs you) Inbox');
  expect(await page.evaluate(() => icons())).toEqual([expect.stringContaining('data:image/svg+xml')]);
  await page.evaluate(() => {
    document.title = `3 new: ${document.title}`;
  });
  await page.evaluate(() => hide(false));
  expect(await page.title()).toBe('3 new: Inbox');
  expect(await page.evaluate(() => icons())).toEqual(['<link rel="shortcut icon" href="data:,new">']);
});

it('does not freeze a page that guards its own title', async () => {
  const page = await open();
  await page.evaluate(() => {
    const guard = () => document.title === 'Test' || Object.assign(document, { title: 'Test' });
    new MutationObserver(guard).observe(document.head, { subtree: true, childList: true });
    showInTab(pet);
    hide();
    pet.setStatus('waiting');
  });
  await page.evaluate(() => hide(false));
  expect(await page.title()).toBe('Test');
});

it('chimes once for news that comes while hidden, and can leave the title and icon alone', async () => {
  const page = await open();
  const chimes = await page.evaluate(() => {
    let count = 0;
    window.AudioContext = class extends AudioContext {
      number = ++count;
    };
    showInTab(pet, { sound: true, title: false, favicon: false });
    return [
      () => pet.setStatus('alerting'),
      () => hide(),
      () => pet.setStatus('waiting'),
      () => pet.setMood('happy'),
    ].map((step) => [step(), count][1]);
  });
  expect(chimes).toEqual([0, 0, 1, 1]);
  expect([await page.title(), await page.evaluate(() => icons()), page.errors]).toEqual(['Test', [], []]);
});
