import { Parser } from 'mmd-parser';
import { toVmd } from 'statepet/mmd';
import { beforeEach, expect, it } from 'vitest';
import { makeTrack, toWav } from '../../../engine/motion/tracks';

export function testMotion(visitor) {
  beforeEach(() => visitor.tab('Motion'));

  it('gives each mode its own settings, which its download obeys', async () => {
    const { card, download } = visitor;
    await card('Autodance settings').getByLabel('Intensity').fill('0.8');
    await card('Autodance settings').getByLabel('arm', { exact: true }).uncheck();
    expect(await card('Idle settings').getByLabel('Intensity').inputValue()).toBe('0.5');
    const bytes = await download('Download VMD', card('Autodance settings'));
    const { motions } = new Parser().parseVmd(new Uint8Array(bytes).buffer, false);
    expect(['センター', '左腕'].map((name) => motions.some((key) => key.boneName === name))).toEqual([true, false]);
  });

  it('hears the built-in beat, then a song, and exports the tempo that it heard', async () => {
    const { card, click, download, page } = visitor;
    const status = () => card('Music').getByRole('status').textContent();
    await click('Play a beat');
    await expect.poll(status, { timeout: 40_000, interval: 500 }).toMatch(/Heard (119|120|121) BPM/);
    const buffer = toWav(makeTrack({ bpm: 100, seconds: 60, sampleRate: 8000 }), 8000);
    await card('Music').locator('[type=file]').setInputFiles({ name: 'song.wav', mimeType: 'audio/wav', buffer });
    await expect.poll(status, { timeout: 40_000, interval: 500 }).toMatch(/Heard (99|100|101) BPM/);
    // On a beat, the pet rounds this to plain time, and so must the file.
    await card('Autodance settings').getByLabel('Speed').fill('1.2');
    await page.locator('audio').evaluate((player) => player.pause());
    const bytes = await download('Download VMD', card('Autodance settings'));
    expect(bytes.equals(toVmd('autodance', {}, { bpm: 100 }))).toBe(true);
    await click('Remove the song');
    await expect.poll(status).toBe('');
  });

  it('keeps the mode that was chosen when the music ends, and stops a song at Reset', async () => {
    const { card, click, button, field, pick, page } = visitor;
    await click('Play a beat');
    await expect.poll(() => field('motion'), { timeout: 40_000 }).toBe('autodance');
    await click('autodance');
    await pick({ 'silence.wav': toWav(new Float32Array(8000), 8000) });
    await expect.poll(() => card('Music').getByRole('status').textContent(), { timeout: 20_000 }).toMatch(/No steady/);
    expect(await field('motion')).toBe('autodance');
    await click('Reset');
    await button('Remove the song').waitFor({ state: 'detached' });
    expect(await page.locator('audio').count()).toBe(0);
  });

  it('says when a pose or a change cannot show', async () => {
    const { pick, says, stage, tab, click } = visitor;
    await pick({
      'hand.vpd': 'Vocaloid Pose Data file\n\na.osm;\n1;\n\nBone0{左親指１\n0,0,0;\n0,0,0.35,0.93675;\n}\n',
    });
    await says(/hand.vpd moves nothing/);
    await stage('Drawn as').selectOption('sprite');
    await tab('Looks');
    await click('mint');
    await says(/A sprite has its own colours/);
  });

  it('explains a foreign file, and forgets that once a pose is mixed in', async () => {
    const { card, click, says } = visitor;
    await card('MMD pose')
      .locator('[type=file]')
      .setInputFiles({ name: 'a.vpd', mimeType: 'text/plain', buffer: Buffer.from('hello') });
    await says(/VPD line 1/);
    await click('Try a sample');
    await says(/^wink.vpd: 2 bones, 2 morphsDismiss$/);
    expect(await card('Idle settings').getByLabel('Mix in the VPD pose').isChecked()).toBe(true);
  });
}
