import { readFileSync } from 'node:fs';
import axe from 'axe-core';
import { build } from 'esbuild';
import { defaultCharacter } from 'statepet/characters';
import { beforeAll, expect, it } from 'vitest';
import { useBrowser } from '../support/browser';

const openPage = useBrowser("await import(new URL('/editor.js', location).href);");
const files = {};

beforeAll(async () => {
  const contents = `import { h, render } from 'preact';
    import { createPet } from 'statepet';
    import './src/tools/studio/app/style.css';
    import { section } from './src/tools/studio/app/sections/swing';
    window.pet = createPet();
    render(h(section.Component, { pet }), document.body);`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    format: 'esm',
    write: false,
    outfile: 'editor.js',
  });
  [files['editor.js'], files['page.css']] = outputFiles.map(({ text }) => text);
});

async function open() {
  const page = await openPage({ files, viewport: { width: 1100, height: 950 } });
  const button = (name) => page.getByRole('button', { name, exact: !name.startsWith('Edit ') });
  const handle = (name) => page.locator(`[data-handle="${name}"]`);
  const painted = () =>
    page.evaluate(() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))));
  async function centre(name) {
    await painted();
    return handle(name).evaluate((element) => ({ x: element.getScreenCTM().e, y: element.getScreenCTM().f }));
  }
  /** Holds a handle at a place, and says how many pixels it is from the pointer. */
  async function hold(name, to) {
    const from = await centre(name);
    const { x, y } = to(from);
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(x, y, { steps: 3 });
    const now = await centre(name);
    return Math.hypot(now.x - x, now.y - y);
  }
  async function download(name) {
    const [file] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
    return JSON.parse(readFileSync(await file.path(), 'utf8'));
  }
  const upload = (label, text) =>
    page
      .locator(`[data-opens="${label}"]`)
      .setInputFiles({ name: 'mine.json', mimeType: 'application/json', buffer: Buffer.from(text) });
  const field = async (name) => (await page.locator(`[data-field="${name}"]`).textContent()).replace('↺', '').trim();
  const worn = () => page.evaluate(() => window.pet.getFrame().character.swings);
  return { page, button, handle, centre, hold, download, upload, field, worn };
}

const by =
  (dx, dy) =>
  ({ x, y }) => ({ x: x + dx, y: y + dy });

it('keeps each handle of a tilted bend under the pointer', async () => {
  const { page, button, handle, hold, centre, field } = await open();
  await button('Edit earRight').click();
  await button('hair').click();
  for (const [name, to] of [
    ['tip', by(20, -25)],
    ['cornerEnd', by(12, 10)],
    ['cornerStart', by(8, 10)],
    ['root', by(-20, 25)],
    ['tilt', by(-50, 20)],
    ['tip', by(-200, 60)],
  ]) {
    expect(await hold(name, to), name).toBeLessThan(1);
    await page.mouse.up();
  }
  expect(await field('flip')).toBe('yes');

  // This one runs along a curve, so it is dragged back to a place that it has been.
  const before = await centre('softness');
  await handle('softness').press('Shift+ArrowLeft');
  expect(await field('softness')).toBe('0.35');
  expect(await hold('softness', () => before)).toBeLessThan(1);
  await page.mouse.up();
  expect(await field('softness')).toBe('0.60');
  expect(page.errors).toEqual([]);
});

it('drags a stretch along its axis, snaps the tilt, and pins another edge', async () => {
  const { page, button, hold, field } = await open();
  await button('Edit antenna').click();
  await page.getByLabel('Vertical').check();
  await button('vertical').click();
  for (const [name, to] of [
    ['tip', by(0, -70)],
    ['cornerEnd', by(10, 0)],
    ['tilt', by(60, 0)],
  ]) {
    expect(await hold(name, to), name).toBeLessThan(1);
    await page.mouse.up();
  }
  await hold('tilt', by(-52, 0));
  await page.mouse.up();
  expect(await field('tilt')).toBe('0°');
  await hold('root', by(10, 10));
  await page.mouse.up();
  await button('Pin the left edge').click();
  expect([await field('offset'), await button('Pin the bottom edge').count()]).toEqual(['0.00, 0.00', 1]);
});

it('works by keyboard alone, in one undoable step', async () => {
  const { page, button, handle, field, download } = await open();
  for (const part of ['armLeft', 'armRight']) await page.getByLabel(part, { exact: true }).press('Space');
  await page.keyboard.press('Enter');
  await expect.poll(() => page.locator('.swing-plus').count()).toBe(2);
  await button('Pin the bottom edge').press('Enter');
  for (const [name, key, changed] of [
    ['tip', 'ArrowRight', 'magnitude'],
    ['softness', 'ArrowLeft', 'softness'],
    ['cornerEnd', 'ArrowRight', 'zoom'],
    ['cornerStart', 'ArrowUp', 'parallel'],
    ['root', 'ArrowUp', 'offset'],
    ['tilt', 'ArrowRight', 'tilt'],
  ]) {
    const before = await field(changed);
    await handle(name).press(key);
    expect(await field(changed), name).not.toBe(before);
  }
  await page.keyboard.press('Enter');
  const saved = await download('Save');
  expect(saved.swings.at(-1)).toMatchObject({ targets: ['armLeft', 'armRight'], fulcrum: 'bottom', tilt: 1 });
  await page.keyboard.press('Control+z');
  expect(await download('Save')).toEqual(defaultCharacter);
  expect(await button('Undo').isDisabled()).toBe(true);
  await button('Redo').click();
  expect(await download('Save')).toEqual(saved);
});

it('leaves nothing after Esc, even in the middle of a drag', async () => {
  const { page, button, hold, worn, download } = await open();
  await page.locator('[data-part="earRight"]').dblclick();
  await hold('tip', by(-30, 30));
  await expect.poll(worn).not.toEqual(defaultCharacter.swings);
  await page.keyboard.press('Escape');
  await page.mouse.up();
  await expect.poll(worn).toEqual(defaultCharacter.swings);
  expect([await button('Undo').isDisabled(), await download('Save')]).toEqual([true, defaultCharacter]);
});

it('takes back a drag that is interrupted', async () => {
  const { page, button, handle, hold, field } = await open();
  await button('Edit antenna').click();
  const before = await field('magnitude');
  await hold('tip', by(-60, 0));
  expect(await field('magnitude')).not.toBe(before);
  await handle('tip').evaluate((element) => element.releasePointerCapture(1));
  await page.mouse.move(5, 5);
  await expect.poll(() => field('magnitude')).toBe(before);
});

it('previews, folds, imports a pendulum, bakes and exports', async () => {
  const { page, button, upload, download } = await open();
  await button('Edit antenna').click();
  const picture = () => page.locator('.swing-art').innerHTML();
  const held = await picture();
  await button('Preview').click();
  await expect.poll(picture).not.toBe(held);
  await button('Preview').click();
  await page.locator('summary').click();
  expect(await button('hair').isVisible()).toBe(false);
  await page.locator('summary').click();

  await page.evaluate(axe.source);
  expect(await page.evaluate(async () => (await window.axe.run('.swing')).violations.map(({ id }) => id))).toEqual([]);

  await upload('Import…', readFileSync('test/formats/live2d/fixtures/reflected-chained-60fps.physics3.json'));
  await button('Cord').click();
  await page.getByLabel('Length 1').fill('13');
  await button('Bake to keys').click();
  expect((await download('Save')).parts[0].keys.paths).toHaveLength(9);
  const antenna = async () => (await download('Download physics3.json')).PhysicsSettings.at(-1);
  expect(await antenna()).toMatchObject({ Id: 'PhysicsSwing_antenna', Vertices: [{}, { Radius: 13 }] });

  await button('Edit antenna').click();
  await button('Restore generated').click();
  await page.keyboard.press('Enter');
  expect((await antenna()).Vertices).toHaveLength(3);
  await button('Edit antenna').click();
  await button('Delete').click();
  expect((await download('Save')).parts).toEqual(defaultCharacter.parts);
  expect(page.errors).toEqual([]);
});

it('opens a file and saves it with its unknown keys, and says why it cannot open another', async () => {
  const { page, button, upload, download } = await open();
  await upload('Open…', JSON.stringify({ ...defaultCharacter, author: 'me', swings: [] }));
  await page.getByText('Nothing swings yet').waitFor();
  await upload('Open…', JSON.stringify({ ...defaultCharacter, parts: '<b>' }));
  await expect
    .poll(() => page.getByRole('alert').textContent())
    .toContain('character.parts must be an array; got "<b>"');
  await page.getByLabel('bulb', { exact: true }).check();
  await button('Swing the picked parts').click();
  await page.getByLabel('bulbShine').check();
  await button('Apply').click();
  expect(await download('Save')).toMatchObject({ author: 'me', swings: [{ targets: ['bulb', 'bulbShine'] }] });
});
