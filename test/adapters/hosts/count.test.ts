import { expect, it } from 'vitest';
import { usePetPage } from '../../support/page';

const open = usePetPage();

it('wears a count of its busy sources, and lists them on hover, on focus and in its description', async () => {
  const { page, button } = await open({}, { manual: true, labels: { tasks: '{count} tâches' } });
  const [badge, list] = ['count', 'sources'].map((name) => page.locator(`[data-statepet-${name}]`));
  await page.evaluate(() => {
    pet.setStatus('reading', { source: 'a', label: '<b>Docs</b>' });
    pet.setStatus('typing', { source: 'user' });
    pet.setStatus('dictating', { source: 'voice:1' });
  });
  expect(await badge.count()).toBe(0);
  await page.evaluate(() => {
    pet.setStatus('alerting', { source: 'b' });
    pet.setStatus('waiting', { source: 'c', label: 'Deploy' });
  });
  const lines = ['3 tâches', 'Deploy: needs you', 'Task: failed', '<b>Docs</b>: busy'];
  expect([await badge.textContent(), await list.count()]).toEqual(['3', 0]);
  const description = await button.evaluate(
    (each) => document.getElementById(each.getAttribute('aria-describedby')).textContent,
  );
  expect(description).toContain(`${lines.join('. ')}. Enter pets it.`);

  await button.hover();
  expect(await list.innerText()).toBe(lines.join('\n'));
  await page.mouse.move(5, 5);
  expect(await list.count()).toBe(0);
  await button.focus();
  expect(await list.isVisible()).toBe(true);
  await page.keyboard.press('Escape');
  expect(await list.count()).toBe(0);
  await page.evaluate(() => ['a', 'b'].map((source) => pet.setStatus('idle', { source })));
  expect(await badge.count()).toBe(0);
});

it('keeps a long list short and inside a narrow window', async () => {
  const site = { viewport: { width: 320, height: 700 }, css: '#composer { left: 0; top: 70px; width: 320px }' };
  const { page, button } = await open(site, { manual: true });
  await page.evaluate(() => {
    for (let i = 0; i < 120; i++) pet.setStatus('working', { source: `s${i}`, label: 'word'.repeat(40) });
  });
  expect(await page.textContent('[data-statepet-count]')).toBe('99+');
  await button.focus();
  const list = page.locator('[data-statepet-sources]');
  const { x, y, width, height } = await list.boundingBox();
  expect([x >= 0, y >= 0, x + width <= 320, y + height <= 700]).toEqual([true, true, true, true]);
  expect(await list.innerText()).toMatch(/…: busy\nand 112 more$/);
});
