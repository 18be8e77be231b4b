import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, preview } from 'vite';
import { afterAll, beforeAll, expect } from 'vitest';
import { launchBrowser } from '../../scripts/browser.mjs';

/** Does to a page what a visitor would. */
function drive(page) {
  const errors = [];
  page.setDefaultTimeout(20_000);
  page.on('pageerror', (error) => errors.push(error.message));
  page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  const button = (name, within = page) => within.getByRole('button', { name, exact: typeof name === 'string' });
  const pet = page.locator('[data-statepet] button[data-pose]').first();
  const notice = page.locator('.notices').first();
  const handle = (name) => page.locator(`[data-handle="${name}"]`);

  async function centre(name) {
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(done)));
    return handle(name).evaluate((element) => ({ x: element.getScreenCTM().e, y: element.getScreenCTM().f }));
  }

  async function download(name, within = page) {
    const [file] = await Promise.all([page.waitForEvent('download'), button(name, within).click()]);
    return readFileSync(await file.path());
  }

  return {
    page,
    errors,
    pet,
    button,
    handle,
    centre,
    download,
    /** A second tab of the same browser, at the same address. */
    async openTab() {
      const [other] = await Promise.all([
        page.context().waitForEvent('page'),
        page.evaluate(() => void window.open(location.href, '_blank', 'noopener')),
      ]);
      return drive(other);
    },
    click: (name, within = page) => button(name, within).click(),
    card: (name) => page.getByRole('region', { name, exact: true }),
    setting: (label) => page.locator('.section:not([hidden])').getByLabel(label, { exact: true }),
    stage: (label) => page.locator('.stage').getByLabel(label, { exact: true }),
    shows: (pose) => expect.poll(() => pet.getAttribute('data-pose')).toBe(pose),
    says: (text) => expect.poll(() => notice.textContent()).toMatch(text),
    /** What Download gives, caught before the browser's own download, which is slow. */
    character: () =>
      page.getByTitle('Download', { exact: true }).evaluate((tool) => {
        let address;
        HTMLAnchorElement.prototype.click = function () {
          address = this.href;
        };
        tool.click();
        delete HTMLAnchorElement.prototype.click;
        return fetch(address).then((response) => response.json());
      }),
    field: async (name) => (await page.locator(`[data-field="${name}"]`).textContent()).replace('↺', '').trim(),
    async tab(name) {
      await page.locator('nav a', { hasText: name }).dispatchEvent('click');
      await page.locator('[aria-current=page]', { hasText: name }).waitFor();
    },
    /** Chooses files, given as contents by name, with the button that has this label. */
    pick: (files, label = 'Open…') =>
      page
        .locator(`[data-opens="${label}"]`)
        .setInputFiles(
          Object.entries(files).map(([name, contents]) => ({ name, mimeType: '', buffer: Buffer.from(contents) })),
        ),
    /** Holds a handle at a place, and says how many pixels it is from the pointer. */
    async hold(name, to) {
      const from = await centre(name);
      const { x, y } = to(from);
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(x, y, { steps: 2 });
      const now = await centre(name);
      return Math.hypot(now.x - x, now.y - y);
    },
  };
}

export const by =
  (dx, dy) =>
  ({ x, y }) => ({ x: x + dx, y: y + dy });

/** Serves the site that is in the folder `STUDIO_BUILD`, or else builds it. Call it once: the build is the slow part. */
export function usePlayground() {
  const folder = mkdtempSync(join(tmpdir(), 'statepet-site-'));
  let browser;
  let server;
  beforeAll(async () => {
    const configFile = 'examples/playground/vite.config.ts';
    const config = { configFile, logLevel: 'error', build: { outDir: folder }, preview: { port: 0 } };
    const built = process.env.STUDIO_BUILD;
    [browser] = await Promise.all([
      launchBrowser(),
      built ? cpSync(built, folder, { recursive: true }) : build(config),
    ]);
    server = await preview(config);
  });
  afterAll(async () => {
    await Promise.all([browser?.close(), server?.close()]);
    rmSync(folder, { recursive: true, force: true });
  });

  return {
    folder,
    /** A visitor with empty storage. Motion is reduced unless asked for, as a still pet costs no time. */
    async visit({ address = '', before = async (_page) => {}, ...options } = {}) {
      const page = await browser.newPage({
        viewport: { width: 1200, height: 860 },
        reducedMotion: 'reduce',
        ...options,
      });
      const visitor = drive(page);
      await before(page);
      await page.goto(new URL(address, server.resolvedUrls.local[0]).href);
      await visitor.pet.waitFor();
      return visitor;
    },
  };
}
