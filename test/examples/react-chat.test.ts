import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { useBrowser } from '../support/browser';

const open = useBrowser(`
  import('./examples/react-chat/src/main');

  window.poses = [];
  new MutationObserver(() => {
    const pose = document.querySelector('button[data-pose]')?.dataset.pose;
    if (pose && pose !== poses.at(-1)) poses.push(pose);
  }).observe(document.body, { subtree: true, attributeFilter: ['data-pose'] });
`);

async function start(prompt, options = {}) {
  const files = { 'fennec.json': readFileSync('examples/react-chat/src/fennec.json') };
  const page = await open({
    body: '<div id="root"></div>',
    css: readFileSync('examples/react-chat/src/style.css'),
    files,
    ...options,
  });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const poses = async () => (await page.evaluate(() => poses)).join(' ');
  await page.locator('button[data-pose]').waitFor();
  await page.locator('[aria-keyshortcuts]').waitFor();
  await page.getByLabel('Message').fill(prompt);
  await press('Send');
  return { page, press, poses, shows: (pattern) => expect.poll(poses).toMatch(pattern) };
}

it('types, thinks, searches, answers and celebrates', async () => {
  const { page, shows } = await start('Search my notes');
  await shows(/typing (idle )?thinking searching (thinking )?composing celebrate/);
  expect(await page.getByRole('log').textContent()).toContain('moves it to Friday');
  expect([await page.locator('button[data-pose]').count(), page.errors]).toEqual([1, []]);
});

it.each([
  ['Approve', /(clapping|waiting) sending (thinking )?composing celebrate/, 'on its way'],
  ['Deny', /(clapping|waiting) thinking composing idle/, 'not refunded anything'],
])('waits for %s', async (choice, story, answer) => {
  const { page, press, shows, poses } = await start('Refund order 1042');
  await shows(/clapping/);
  expect(await poses()).not.toContain('celebrate');
  await press(choice);
  await shows(story);
  expect(await page.getByRole('log').textContent()).toContain(answer);
  expect(page.errors).toEqual([]);
});

it('stops with the agent', async () => {
  const { page, shows } = await start('Hello');
  // In the page, since a loaded machine could miss the moment.
  await page.waitForFunction(() => poses.includes('composing') && !document.querySelector('form').requestSubmit());
  await shows(/composing idle$/);
});

it('alerts when the model fails', async () => {
  const { shows } = await start('Fail');
  await shows(/thinking alerting$/);
});

it('shows on a phone that a chat needs the user while the other is on screen', async () => {
  const { page, press } = await start('Refund order 1042', { viewport: { width: 375, height: 553 } });
  await page.getByRole('button', { name: 'Refunds' }).click();
  await page.getByRole('button', { name: 'Fennec, needs you' }).click();
  await press('Approve');
  await page.getByText('on its way').waitFor();
  expect(page.errors).toEqual([]);
});

it('keeps the pet hidden in both chats once the user has hidden it, and offers the way back', async () => {
  const { page, press } = await start('');
  const pet = page.locator('button[data-pose]');
  await pet.press('ArrowDown');
  await page.getByRole('menuitem', { name: 'Hide' }).click();
  await page.getByRole('button', { name: 'Refunds' }).click();
  await page.getByRole('button', { name: 'Show Fennec' }).waitFor();
  expect(await pet.isVisible()).toBe(false);
  await press('Show Fennec');
  await pet.waitFor();
});
