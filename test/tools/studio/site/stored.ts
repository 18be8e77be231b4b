import { catCharacter } from 'statepet/characters';
import { expect, it, onTestFinished } from 'vitest';

export function testStored(site) {
  it("opens the first release's draft, and keeps replaced work within reach of Undo over a reload", async () => {
    const text = JSON.stringify({ ...catCharacter, name: 'Mine' });
    const kept = JSON.stringify({ version: 1, name: 'mine.json', text, originalPalette: catCharacter.palette });
    const before = (page) =>
      page.addInitScript((value) => {
        if (!sessionStorage.length) localStorage.setItem('statepet.playground.character', value);
      }, kept);
    const { page, character, click } = await site.visit({ address: '#looks', before });
    onTestFinished(() => page.close());
    expect((await character()).name).toBe('Mine');
    await click('Bolt');
    await page.reload();
    expect((await character()).name).toBe('Bolt');
    await click('Undo');
    expect((await character()).name).toBe('Mine');
  });

  it("starts while a remembered pack's host hangs, and clears every status at Reset", async () => {
    const { page, pet, tab, click, shows, says } = await site.visit({ address: '#sprites' });
    onTestFinished(() => page.close());
    const atlas = await page.evaluate(() =>
      Object.assign(document.createElement('canvas'), { width: 8, height: 8 }).toDataURL(),
    );
    const frames = [{ filename: 'moth 0.aseprite', frame: { x: 0, y: 0, w: 8, h: 8 }, duration: 100 }];
    await page.route('**/moth.png', (route) => route.fulfill({ body: Buffer.from(atlas.split(',')[1], 'base64') }));
    await page.route('**/moth.json', (route) => route.fulfill({ json: { frames, meta: { image: 'moth.png' } } }));
    await page.getByLabel('Manifest URL').fill('moth.json');
    await click('Load');
    await says(/Loaded/);
    await page.route('**/moth.json', () => {});
    await Promise.all([page.waitForRequest('**/moth.json'), page.reload()]);
    await pet.waitFor({ timeout: 10_000 });

    await tab('Inspector');
    await click('Send', page.locator('statepet-inspector'));
    await click('Set status');
    await expect.poll(() => pet.getAttribute('data-pose')).not.toBe('idle');
    await page.getByTitle('Reset', { exact: true }).click();
    await shows('idle');
  });
}
