import { replay } from 'statepet/testing';
import { beforeEach, expect, it } from 'vitest';

export function testInspector(visitor) {
  let panel;
  beforeEach(async () => {
    await visitor.tab('Inspector');
    panel = visitor.card('Pet inspector');
    await visitor.click('Clear', panel);
  });

  it('records behind another tab, and saves it all while paused', async () => {
    const { tab, click, stage, download, page } = visitor;
    await stage('Status').selectOption('reading');
    await tab('Rig');
    await stage('Status').selectOption('writing');
    await tab('Inspector');
    await click('Previous event');
    await stage('Status').selectOption('sending');
    const { states } = replay(await download('Save', panel));
    expect(states.map(({ state }) => state.pose)).toEqual(['idle', 'reading', 'writing', 'sending']);

    const notice = await panel.locator('.notice').boundingBox();
    const controls = await panel
      .getByRole('button')
      .evaluateAll((all) =>
        all.filter((each) => !each.closest('.notice')).map((each) => each.getBoundingClientRect().toJSON()),
      );
    expect(controls.filter(({ top, bottom }) => bottom > notice.y && top < notice.y + notice.height)).toEqual([]);

    await stage('Drawn as').selectOption('kaomoji');
    await expect.poll(() => page.locator('.figure').textContent()).toContain('(');
  });

  it('keeps the Send form, says why a command is refused, and shows the whole log', async () => {
    const { tab, click } = visitor;
    await click('Send', panel);
    await panel.getByLabel('Status').selectOption('radar');
    await panel.getByLabel('Source').fill('first');
    await click('Set status');
    await click('React', panel);
    await expect.poll(() => panel.locator('output').textContent()).toMatch(/refused, as it is busy/);
    await click('Why');
    await tab('Rig');
    await tab('Inspector');
    await click('Send', panel);
    expect([await panel.getByLabel('Status').inputValue(), await panel.getByLabel('Source').inputValue()]).toEqual([
      'radar',
      'first',
    ]);

    await visitor.button('Set idle').evaluate((button) => {
      for (let i = 0; i < 200; i++) button.click();
    });
    await click('Log');
    await expect
      .poll(() => panel.locator('.log').evaluate((log) => [log.scrollTo(0, log.scrollHeight), log.textContent][1]))
      .toContain('status: radar');
    await click('Why');
  });
}
