import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { usePetPage } from '../../support/page';

const open = usePetPage();
const LONG = 'Refund 120.00 to the card that ends in 4242, and tell the customer that it is on its way. '.repeat(4);
const chat = (messages, { dir = 'ltr', css = '', width = 375 } = {}) => ({
  body: `<main dir="${dir}"><div id="log">${messages}</div><textarea id="composer" placeholder="Message"></textarea></main>`,
  css: `main { position: fixed; inset: 0; display: flex; flex-direction: column; font: 16px/1.4 sans-serif }
    #log { flex: 1; display: flex; flex-direction: column; justify-content: end; overflow: hidden; padding: 0 8px 4px }
    p { margin: 2px 0 } .user { align-self: end }
    #composer { position: static; width: auto; margin: 0 8px 8px; padding: 8px } ${css}`,
  viewport: { width, height: 400 },
});

/** How many pixels of the log's lines of text differ from those of the same page with no pet. */
async function coveredPixels(page) {
  const lines = await page.evaluate(() =>
    [...log.querySelectorAll('p')].flatMap((paragraph) => {
      const range = new Range();
      range.selectNodeContents(paragraph);
      return [...range.getClientRects()].map((line) => line.toJSON());
    }),
  );
  const shoot = async (style) => PNG.sync.read(await page.screenshot({ style }));
  const [withPet, without] = [await shoot(), await shoot('[data-statepet] { filter: opacity(0) !important }')];
  let count = 0;
  for (const { left, right, top, bottom } of lines)
    for (let y = Math.max(0, Math.ceil(top) + 1); y < bottom - 1; y++)
      for (let x = Math.ceil(left); x < right - 1; x++) {
        const at = 4 * (y * withPet.width + x);
        count += Number(Math.abs(withPet.data[at] - without.data[at]) > 24);
      }
  return count;
}
const standsClear = (page) => expect.poll(() => coveredPixels(page), { timeout: 10_000 }).toBe(0);
const isSunk = (page) => page.evaluate(() => pet.getFrame().sink > 0);

it.each(['ltr', 'rtl'])('keeps its body and its effects off the newest message, %s', async (dir) => {
  const { page, feet } = await open(chat('<p class="user">What is <b>the total</b>?</p>', { dir }), { avoid: false });
  await page.evaluate(() => pet.setStatus('thinking'));
  expect([(await feet())[0], await page.evaluate(() => pet.getState().facing)]).toEqual(
    dir === 'rtl' ? [64, 'left'] : [311, 'right'],
  );
  expect(await coveredPixels(page)).toBeGreaterThan(50);
  await page.evaluate(() => view.update({ avoid: true }));
  await standsClear(page);
  await expect.poll(() => isSunk(page)).toBe(false);
  expect(await coveredPixels(page)).toBe(0);
});

it('sinks where text fills the width, shows its status as a badge, and comes up when there is room', async () => {
  const { page, feet } = await open(chat(`<p>${LONG}</p>`));
  for (const [status, news] of [
    ['waiting', 'needsYou'],
    ['working', 'busy'],
  ]) {
    await page.evaluate((name) => pet.setStatus(name), status);
    await page.locator(`[data-statepet-badge=${news}]`).waitFor();
    expect(await coveredPixels(page)).toBe(0);
  }
  await page.evaluate(() => [pet.setStatus('idle'), log.replaceChildren()].length);
  await expect.poll(async () => [await isSunk(page), (await feet())[0]], { timeout: 10_000 }).toEqual([false, 311]);
  expect([await page.locator('[data-statepet-badge]').count(), page.errors]).toEqual([0, []]);
});

it('makes way at most once while an answer streams', async () => {
  const { page } = await open(chat('<p id="answer">So</p>', { width: 700 }));
  const walks = await page.evaluate(async (text) => {
    pet.setStatus('working');
    let [count, walked] = [0, false];
    for (const word of text.split(' ')) {
      answer.firstChild.appendData(` ${word}`);
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      const { walking = false } = pet.getFrame();
      count += Number(walking && !walked);
      walked = walking;
    }
    return count;
  }, LONG);
  expect(walks).toBeLessThanOrEqual(1);
  expect([await isSunk(page), await coveredPixels(page)]).toEqual([true, 0]);
});

it('stands in the room that a margin gives it, whatever is scrolled out of sight there', async () => {
  const css = '#composer { margin-top: 58px } #log { display: block }';
  const { page, feet } = await open(chat(`<p>${LONG.repeat(5)}</p>`, { css }));
  await page.evaluate(() => {
    // Stepping off this mark shows when the pet has looked at the page.
    view.update({ position: 0.5, avoid: '#mark' });
    const mark = Object.assign(document.createElement('div'), { id: 'mark' });
    mark.style.cssText = 'position: fixed; left: 170px; bottom: 70px; width: 30px; height: 20px';
    document.body.append(mark);
  });
  await expect.poll(async () => Math.abs((await feet())[0] - 188)).toBeGreaterThan(40);
  expect(await isSunk(page)).toBe(false);
});

it('moves to its other home when the page changes direction', async () => {
  const { page, feet } = await open(chat(''));
  await page.evaluate(() => document.querySelector('main').setAttribute('dir', 'rtl'));
  await expect.poll(async () => (await feet())[0]).toBe(64);
});

it('shows the top of its head in a low gap, where it can be tapped', async () => {
  const { page, feet, events } = await open(
    chat(`<p>${LONG}</p>`, {
      css: '#log { padding-bottom: 26px } p { word-break: break-all; text-align-last: justify }',
    }),
  );
  await expect.poll(() => isSunk(page)).toBe(true);
  expect(await coveredPixels(page)).toBe(0);
  const [x, y] = await feet();
  await page.mouse.click(x, y - 34);
  await page.mouse.click(x, y - 6);
  expect(await events()).toEqual(['tap']);
});
