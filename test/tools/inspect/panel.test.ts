import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { replay } from 'statepet/testing';
import { expect, it } from 'vitest';
import { useBrowser } from '../../support/browser';
import { untilHandIsStill } from '../../support/page';
import { posesOf } from '../testing/replay/support';

const open = useBrowser(`
  import { createPet } from 'statepet';
  import { followAgent } from 'statepet/agents';
  import { mountPet } from 'statepet/dom';
  import { mountInspector } from 'statepet/inspect';
  import { createTestClock, record } from 'statepet/testing';
  Object.assign(window, { createPet, followAgent, mountPet, mountInspector, createTestClock, record });
`);

/** A pet on a test clock, with the inspector over a laptop's page that allows no connection and no inline style. */
async function inspect(options = {}, context = {}) {
  const headers = { 'content-security-policy': "default-src 'self'; connect-src 'none'" };
  const page = await open({ viewport: { width: 1366, height: 700 }, headers, ...context });
  await page.evaluate((given) => {
    window.clock = createTestClock();
    window.pet = createPet({ seed: 1, clock });
    window.inspector = mountInspector(pet, given);
  }, options);
  const click = (name) => page.getByRole('button', { name, exact: typeof name === 'string' }).click();
  const shown = () => page.locator('.preview').getAttribute('data-pose');
  const time = () => page.locator('.time').textContent();
  return { page, click, shown, time };
}

it('replays in Node what real drags and throws did in Chromium', async () => {
  const page = await open({ body: '<textarea></textarea>', css: 'textarea { margin: 400px 200px 0; width: 400px }' });
  await page.evaluate(() => {
    window.pet = createPet({ seed: 3 });
    mountPet(pet, document.querySelector('textarea'), { placement: 'perch' });
  });
  const standing = () => page.waitForFunction(() => pet.getState().body === 'grounded');
  async function carry(dx, dy, pause) {
    await standing();
    const { x, y } = await page.evaluate(() => pet.getFrame().position);
    await page.mouse.move(x, y - 25);
    await page.mouse.down();
    await page.mouse.move(x + dx, y + dy, { steps: 8 });
    if (pause) await untilHandIsStill(page);
    await page.mouse.up();
  }
  await carry(-50, -250, true);
  await page.evaluate(() => {
    window.seen = [];
    let first = true;
    // Inside a listener the pet's time stands still, so both start at the same moment.
    pet.subscribe((state) => {
      if (first) window.recorder = record(pet);
      first = false;
      seen.push({ time: pet.getFrame().time, state });
    });
  });
  for (let i = 0; i < 8 && !(await page.evaluate(() => window.thrown)); i++) {
    await page.evaluate(() => void pet.onEvent(({ type }) => (window.thrown ||= type === 'thrown')));
    await carry(-300, -200, false);
  }
  await standing();
  await page.keyboard.press('Shift+ArrowRight');
  await standing();
  const { recording, seen } = await page.evaluate(() => ({ recording: JSON.stringify(recorder.stop()), seen }));
  expect(posesOf(seen)).toEqual(expect.arrayContaining(['held', 'airborne', 'splat']));
  expect(replay(recording).states).toEqual(seen);
  expect(page.errors).toEqual([]);
});

it('lights the charts, says why, filters the log and sends commands', async () => {
  const { page, click, shown } = await inspect();
  await click('Send');
  await page.getByLabel('Status').selectOption('waiting');
  await page.getByLabel('Source').fill('<b>bot</b>');
  await click('Set status');
  const lit = page.locator('[aria-label$="activity"] [data-active]');
  await expect
    .poll(() => lit.evaluateAll((all) => all.map((g) => g.dataset.state)))
    .toEqual(['activity.busy', 'activity.busy.cue']);
  expect(await page.locator('[aria-label$="activity"] .arrow[data-mark=last]').count()).toBe(2);
  expect(await shown()).toBe('clapping');

  await click('React');
  await expect.poll(() => page.locator('output').textContent()).toMatch(/^refused, as it is busy/);
  await click('Why');
  expect(await page.locator('[data-answer="Last refusal"]').textContent()).toContain('source “<b>bot</b>” is waiting');
  expect(await page.locator('[data-answer="Waiting for"]').textContent()).toContain(
    'clapping ends on clip.done of run 1',
  );

  await click('Log');
  await page.getByLabel('Filter').fill('BUSY -refusal');
  await expect.poll(() => page.locator('.log b').allTextContents()).toEqual(['[waiting]', '[busy]']);

  await page.evaluate(() => followAgent(pet, (signal) => signal, { source: 'helper' }).push({ type: 'think' }));
  await click(/^helper/);
  await page.locator('[data-state="active.thinking"][data-active]').waitFor();
  expect(await page.locator('.diagram').count()).toBe(1);
  expect(page.errors).toEqual([]);
});

it('scrubs, steps, plays, saves, loads and copies', async () => {
  const { page, click, shown, time } = await inspect({}, { permissions: ['clipboard-read', 'clipboard-write'] });
  await page.evaluate(() => {
    clock.advance(1000);
    pet.setStatus('reading');
    clock.advance(1000);
    pet.setStatus('alerting');
    clock.advance(60_000);
  });
  await expect.poll(time).toBe('1:02.000');
  const art = () => page.locator('.figure').innerHTML();
  const live = await art();
  await page.getByLabel('Time').fill('1500');
  await expect.poll(shown).toBe('reading');
  expect(await art()).not.toBe(live);
  await click('Previous event');
  await click('Back one frame');
  await expect.poll(time).toBe('0:00.984');
  expect(await shown()).toBe('idle');
  await page.getByLabel('Speed').selectOption('0.5');
  await click('Play');
  await expect.poll(shown).not.toBe('idle');

  await click('Copy as test');
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toContain('"pose":"alerting"');
  const [download] = await Promise.all([page.waitForEvent('download'), click('Save')]);
  const buffer = readFileSync(await download.path());
  expect(posesOf(replay(buffer).states)).toEqual(['idle', 'reading', 'alerting']);

  await click('Clear');
  const load = (file) =>
    page.locator('[type=file]').setInputFiles({ name: 'run.json', mimeType: 'text/plain', buffer: file });
  await load(buffer.subarray(0, 500));
  await expect.poll(() => page.getByRole('status').textContent()).toContain('not JSON, or was cut short');
  await load(buffer);
  await expect.poll(time).toBe('0:00.000');
  await click('Next event');
  await expect.poll(shown).toBe('reading');
  await click('Live');
  await expect.poll(shown).toBe('alerting');
  expect(page.errors).toEqual([]);
});

it('records while shut, docks and resizes, and leaves with its pet', async () => {
  const { page, click, shown } = await inspect({ open: false, dock: 'left' });
  await page.evaluate(() => {
    pet.setMood('shy');
    clock.advance(500);
    pet.setMood(null);
  });
  await click('Inspect pet');
  await click('Previous event');
  await expect.poll(shown).toBe('shy');
  await page.locator('.grip').dragTo(page.locator('html'), { force: true, targetPosition: { x: 600, y: 2 } });
  await expect.poll(() => page.locator('.panel').boundingBox()).toMatchObject({ x: 0, width: 600 });
  await page.getByLabel('Dock').selectOption('bottom');
  await expect.poll(() => page.locator('.panel').boundingBox()).toMatchObject({ y: 280, width: 1366 });
  await page.evaluate(() => pet.dispose());
  expect(await page.locator('statepet-inspector').count()).toBe(0);
  await page.evaluate(() => inspector.unmount());
  expect(page.errors).toEqual([]);
});

it("fills an element, and draws with the app's renderer", async () => {
  const page = await open({ body: '<main></main>' });
  await page.evaluate(() => {
    let box;
    const renderer = {
      mount: (element) => (box = element),
      draw: ({ pose }) => (box.textContent = `drawn ${pose}`),
      dispose: () => (window.disposed = true),
    };
    window.inspector = mountInspector(createPet(), { element: document.querySelector('main'), renderer });
  });
  await page.locator('main').getByText('drawn idle').waitFor();
  await page.evaluate(() => inspector.unmount());
  expect(await page.evaluate(() => [disposed, document.querySelector('main').children.length])).toEqual([true, 0]);
});

it.each(['light', 'dark'])('passes axe on each tab, in %s', async (colorScheme) => {
  const { page, click } = await inspect({}, { colorScheme, headers: {} });
  await page.evaluate(axe.source);
  await page.evaluate(() => pet.setStatus('waiting'));
  await click(/^eyes/);
  for (const tab of ['Why', 'Log', 'Send']) {
    await click(tab);
    const { violations } = await page.evaluate(() => window.axe.run('statepet-inspector'));
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
  }
});

it('fits its charts on a laptop, and keeps the active state in view at any zoom', async () => {
  const { page, click } = await inspect({}, { viewport: { width: 1280, height: 800 } });
  const isInView = (selector) =>
    page.locator(selector).evaluateAll((all) => {
      const view = all[0]?.closest('.sheet').getBoundingClientRect();
      const boxes = all.map((one) => one.getBoundingClientRect());
      const inside = (b) =>
        b.left >= view.left && b.right <= view.right + 1 && b.top >= view.top && b.bottom <= view.bottom + 1;
      return boxes.length > 0 && boxes.every(inside);
    });
  await expect.poll(() => isInView('[data-state="activity.awake.resting"][data-active]')).toBe(true);
  await click('All');
  await expect.poll(() => page.locator('.diagram').count()).toBeGreaterThan(5);
  expect(await isInView('.diagram')).toBe(true);
  await page.getByLabel('Zoom').selectOption('1.5');
  await page.evaluate(() => {
    pet.setAway(true);
    clock.advance(5000);
  });
  await expect.poll(() => isInView('.leaf[data-state^="body.away"][data-active]')).toBe(true);
});

it('steps to events that came after the pause', async () => {
  const { page, click, shown } = await inspect();
  await page.evaluate(() => clock.advance(3000));
  await click('Pause');
  await page.evaluate(() => {
    clock.advance(500);
    pet.setStatus('reading');
    clock.advance(3000);
  });
  await click('Next event');
  await expect.poll(shown).toBe('reading');
});
