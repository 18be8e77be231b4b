import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { catCharacter } from 'statepet/characters';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { launchBrowser } from '../../../scripts/browser.mjs';
import { folder, hook, newHome, payload, useBuild, viewsAt, watch } from './built';

useBuild();

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser.close());

const soon = (read) => expect.poll(read, { timeout: 15_000 });

async function open(...args) {
  const home = newHome();
  const watcher = await watch(home, ...args);
  const page = await browser.newPage();
  const errors = [];
  page.on('pageerror', (error) => errors.push(error.message));
  onTestFinished(async () => {
    await page.close();
    expect(errors).toEqual([]);
  });
  await page.goto(watcher.url);
  await page.getByText('--install claude').waitFor();
  const read = (all) =>
    all.map((card) => [card.querySelector('h2').textContent, card.querySelector('[data-pose]')?.dataset.pose]);
  return {
    ...{ ...watcher, home, page },
    send: (...event) => hook(home, payload(...event)),
    cards: () => soon(() => page.locator('li').evaluateAll(read)),
    hide: (hidden) =>
      page.evaluate((value) => {
        Object.defineProperty(document, 'hidden', { value, configurable: true });
        document.dispatchEvent(new Event('visibilitychange'));
      }, hidden),
  };
}

it('shows a pet for each session, in every tab and in the floating window', async () => {
  const character = join(folder, 'teal.json');
  writeFileSync(character, JSON.stringify({ ...catCharacter, palette: { ...catCharacter.palette, body: '#008080' } }));
  const { page, send, cards } = await open('--character', character);
  await send('UserPromptSubmit');
  await send('PermissionRequest', { session_id: 'b', cwd: '/<img src=x>', tool_name: '<b>' });
  const both = [
    ['<img src=x>', 'waiting'],
    ['shop', 'thinking'],
  ];
  await cards().toEqual(both);
  await page.reload();
  await cards().toEqual(both);
  expect(await page.locator('li').first().textContent()).toMatch(/Needs you: <b>.*asked \d+ s ago/);
  expect(await page.locator('li').first().innerHTML()).toContain('#008080');

  await page.getByRole('button', { name: 'Float' }).click();
  await soon(() =>
    page.evaluate(() => documentPictureInPicture.window?.frames[0]?.document.querySelectorAll('[data-pose]').length),
  ).toBe(2);
});

it('carries news in a hidden tab, also through a restart, and celebrates when it is seen', async () => {
  const { page, send, cards, hide, stop, home, url } = await open();
  const title = () => soon(() => page.title());
  await hide(true);
  await send('PermissionRequest');
  await title().toBe('(needs you) statepet watch');
  await stop();
  await title().toBe('(watcher stopped) statepet watch');
  for (const event of ['UserPromptSubmit', 'Stop', 'SessionEnd']) await send(event);
  await watch(home);
  await title().toBe('(done) statepet watch');
  expect(await viewsAt(url)).toMatchObject([{ unseen: true }]);
  await hide(false);
  await cards().toEqual([['shop', 'celebrate']]);
  await soon(() => viewsAt(url)).toMatchObject([{ standing: 'done', unseen: false }]);
  await hide(true);
  await title().toBe('statepet watch');
});

it('shows long names whole, removes one card on a double click, and undoes that', async () => {
  const { page, send } = await open();
  await page.setViewportSize({ width: 360, height: 700 });
  const names = ['customer-portal-frontend-web', 'customer-portal-frontend-admin', 'shop'];
  for (const name of names) await send('SessionStart', { session_id: name, cwd: `/${name}` });
  const labels = () => soon(() => page.locator('li h2').allTextContents());
  const focus = () => soon(() => page.evaluate(() => document.activeElement.ariaLabel));
  await labels().toEqual(names);
  expect(
    await page.locator('li h2').evaluateAll((all) => all.some((each) => each.scrollWidth > each.clientWidth)),
  ).toBe(false);

  await page.getByRole('button', { name: `Dismiss ${names[0]}` }).click();
  await labels().toEqual(names.slice(1));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await focus().toBe(`Dismiss ${names[1]}`);
  await page.getByRole('button', { name: 'Undo' }).click();
  await labels().toEqual(names);
  await focus().toBe(`Dismiss ${names[0]}`);
});
