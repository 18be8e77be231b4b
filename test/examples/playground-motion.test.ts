import { readFileSync } from 'node:fs';
import { Parser } from 'mmd-parser';
import { expect, test } from 'vitest';
import { makeTrack, toWav } from '../engine/motion/tracks';
import { usePlayground } from '../support/playground';

const openTab = usePlayground();

async function open() {
  const page = await openTab('motion');
  return { page, card: (name) => page.getByRole('region', { name, exact: true }) };
}

test("each mode's card keeps its settings across a reload, and its download obeys them", async () => {
  const { page, card } = await open();
  await card('Autodance settings').getByLabel('Intensity').fill('0.8');
  await card('Autodance settings').getByLabel('arm', { exact: true }).uncheck();
  await page.reload();
  await expect.poll(() => card('Autodance settings').getByLabel('Intensity').inputValue()).toBe('0.8');
  expect(await card('Idle settings').getByLabel('Intensity').inputValue()).toBe('0.5');

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    card('Autodance settings').getByText('Download VMD').click(),
  ]);
  const { motions } = new Parser().parseVmd(new Uint8Array(readFileSync(await download.path())).buffer, false);
  expect(['センター', '左腕'].map((name) => motions.some((key) => key.boneName === name))).toEqual([true, false]);
});

test('the pet hears the built-in beat, then a song', async () => {
  const { card } = await open();
  const status = () => card('Music').getByRole('status').textContent();
  await card('Music').getByText('Play a beat').click();
  await expect.poll(status, { timeout: 40_000 }).toMatch(/Heard (119|120|121) BPM/);
  const buffer = toWav(makeTrack({ bpm: 95, seconds: 60, sampleRate: 8000 }), 8000);
  await card('Music').locator('[type=file]').setInputFiles({ name: 'song.wav', mimeType: 'audio/wav', buffer });
  await expect.poll(status, { timeout: 40_000 }).toMatch(/Heard 9[456] BPM/);
  expect(await card('Mode').getByRole('button', { pressed: true }).textContent()).toBe('autodance');
});

test('a pose is mixed in, and a foreign file is explained', async () => {
  const { card } = await open();
  const status = () => card('MMD pose').getByRole('status').textContent();
  await card('MMD pose').getByText('Try a sample').click();
  await expect.poll(status).toBe('wink.vpd: 2 bones, 2 morphs');
  expect(await card('Idle settings').getByLabel('Mix in the VPD pose').isChecked()).toBe(true);
  await card('MMD pose')
    .locator('[type=file]')
    .setInputFiles({ name: 'a.vpd', mimeType: 'text/plain', buffer: Buffer.from('hello') });
  await expect.poll(status).toMatch(/VPD line 1/);
});
