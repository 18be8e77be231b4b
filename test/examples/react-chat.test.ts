import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { useBrowser } from '../support/browser';

const open = useBrowser(`
  import('./examples/react-chat/src/main');

  window.poses = [];
  new MutationObserver(() => {
    const pose = document.querySelector('[data-pose]')?.dataset.pose;
    if (pose && pose !== poses.at(-1)) poses.push(pose);
  }).observe(document.body, { subtree: true, attributeFilter: ['data-pose'] });
`);

async function start(prompt) {
  const page = await open({ body: '<div id="root"></div>', css: readFileSync('examples/react-chat/src/style.css') });
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const poses = async () => (await page.evaluate(() => poses)).join(' ');
  await page.locator('[data-pose]').waitFor();
  await page.getByLabel('Message').fill(prompt);
  await press('Send');
  return { page, press, poses, shows: (pattern) => expect.poll(poses).toMatch(pattern) };
}

it('types, thinks, searches, answers and celebrates', async () => {
  const { page, shows } = await start('Search my notes');
  await shows(/typing (idle )?thinking searching (thinking )?composing celebrate/);
  expect(await page.getByRole('log').textContent()).toContain('moves it to Friday');
  expect([await page.locator('[data-pose]').count(), page.errors]).toEqual([1, []]);
});

it.each([
  ['Approve', /(clapping|waiting) sending (thinking )?composing celebrate/, 'on its way'],
  ['Deny', /(clapping|waiting) thinking composing idle/, 'not sent anything'],
])('waits for %s', async (choice, story, answer) => {
  const { page, press, shows, poses } = await start('Email the team');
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
