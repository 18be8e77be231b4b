import axe from 'axe-core';
import { POSES } from 'statepet';
import { robotCharacter } from 'statepet/characters';
import { expect, it } from 'vitest';
import { usePlayground } from '../support/playground';

const open = usePlayground();
const petOf = (page) => page.locator('body > [data-statepet] button[data-pose]');
const shows = (page, pose) => expect.poll(() => petOf(page).getAttribute('data-pose')).toBe(pose);

it('shows every pose, and the state and the code for the one that is picked', async () => {
  const page = await open();
  await page.getByRole('button', { name: 'searching' }).click();
  await shows(page, 'searching');
  expect(await page.locator('.tile svg').count()).toBe(POSES.length);
  expect(await page.locator('[data-field=base]').textContent()).toBe('searching');
  expect(await page.locator('pre').textContent()).toContain("pet.setStatus('searching');");
  await page.getByRole('button', { name: 'proud' }).click();
  await expect.poll(() => page.locator('pre').textContent()).toContain("await pet.react('proud'); // 'completed'");
});

it('follows typing, then an agent through its approval', async () => {
  const page = await open();
  await page.getByLabel('Message', { exact: true }).fill('Delete my drafts');
  await shows(page, 'typing');
  await page.keyboard.press('Enter');
  await shows(page, 'waiting');
  await page.getByRole('button', { name: 'Allow' }).click();
  await shows(page, 'celebrate');
});

it('changes the character and the renderer while the state goes on', async () => {
  const page = await open('looks');
  await petOf(page).waitFor();
  await page.getByLabel('Message', { exact: true }).fill('Hi');
  await page.getByRole('button', { name: robotCharacter.name }).click();
  await page.getByRole('button', { name: /pixel/i }).click();
  await petOf(page).locator('canvas').waitFor();
  await shows(page, 'typing');
});

it.each([
  ['light', 1280],
  ['dark', 360],
])('has no error, overflow or axe finding on any tab: %s, %i px wide', async (colorScheme, width) => {
  const page = await open('', { colorScheme, viewport: { width, height: 800 }, reducedMotion: 'reduce' });
  await petOf(page).waitFor();
  await page.evaluate(axe.source);
  const findings = [];
  for (const tab of await page.getByRole('navigation', { name: 'Playground' }).getByRole('link').all()) {
    await tab.click();
    await expect.poll(() => tab.getAttribute('aria-current')).toBe('page');
    const name = await tab.textContent();
    const { violations } = await page.evaluate(() => window.axe.run());
    findings.push(...violations.map(({ id, nodes }) => `${name}: ${id} ${nodes[0].html}`));
    if ((await page.evaluate(() => document.documentElement.scrollWidth)) > width) findings.push(`${name}: overflows`);
  }
  expect([findings, page.errors]).toEqual([[], []]);
});
