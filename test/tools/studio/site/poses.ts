import { expect, it } from 'vitest';

export function testPoses(visitor) {
  it('keeps a status under an emotion, says why it is refused, and clears a mood', async () => {
    const { page, tab, click, shows, says, setting, field } = visitor;
    await tab('Poses');
    await click('deploying');
    await shows('working');
    expect(await field('variant')).toBe('deploying');
    await click('proud');
    await says(/refused “proud”, as it is busy/);
    expect(await field('base')).toBe('working');
    await click('Clear the status and play it');
    await shows('proud');
    await says(/^$/);
    await expect
      .poll(() => page.locator('.section:not([hidden]) pre').textContent())
      .toContain("await pet.react('proud'); // 'completed'");

    await setting('Hold as a mood').check();
    await click('shy');
    await shows('shy');
    await click('Clear the mood');
    await shows('idle');
    await click('Send it away');
    await click('reading');
    await says(/“reading” is set, but does not show while/);
  });

  it('follows an agent through its approval', async () => {
    const { page, stage, shows, click } = visitor;
    await stage('Message').fill('Delete my drafts');
    await shows('typing');
    await page.keyboard.press('Enter');
    await shows('waiting');
    await click('Allow');
    await shows('working');
    await click('Stop');
  });

  it('stops an answer only with Stop, says so, and keeps the place in the log', async () => {
    const { page, stage, click, button } = visitor;
    const log = page.getByRole('log');
    const stops = async () => (await log.textContent()).match(/stopped/gi)?.length ?? 0;
    const before = await stops();
    await stage('Message').fill(`Research penguins. ${'Then some more. '.repeat(40)}`);
    await button('Send').dblclick();
    await stage('Message').press('Enter');
    await log.evaluate((element) => element.scrollTo(0, 5));
    await visitor.shows('searching');
    expect(await stops()).toBe(before);
    await click('Stop');
    await expect.poll(stops).toBe(before + 1);
    expect(await log.evaluate((element) => element.scrollTop)).toBe(5);
  });
}
