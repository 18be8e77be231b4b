import assert from 'node:assert/strict';
import { mkdtempSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build, createServer, preview } from 'vite';
import { launchBrowser } from '../browser.mjs';
import { write } from './project.mjs';

/** Without it the browser asks for an icon, and reports that there is none as an error. */
export const NO_ICON = '<link rel="icon" href="data:,">';
const HEAD = `<!doctype html><meta charset="utf-8">${NO_ICON}`;
export const LOOPBACK = { host: '127.0.0.1', port: 0 };

/** Opens a page, waits for a drawn pet, hands the page to `use`, and fails on any error that the page reports. */
export async function visit(url, use) {
  const browser = await launchBrowser();
  const errors = [];
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(120_000);
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await page.goto(url);
    await page.locator('button[data-pose] svg path').filter({ visible: true }).first().waitFor();
    await use?.(page);
  } catch (error) {
    errors.push(error.message);
  } finally {
    await browser.close();
  }
  assert.deepEqual(errors, []);
}

/**
 * Each server has a cache of its own. With the cache of an earlier page, Vite would find the new page's imports only
 * while serving it, and refuse the requests that were then under way.
 */
export const viteIn = (project) => ({
  root: project,
  cacheDir: mkdtempSync(join(project, 'node_modules/.vite-')),
  configFile: false,
  logLevel: 'silent',
});

function writeApp(project, code) {
  write(project, {
    'main.ts': code,
    'index.html': `${HEAD}<div id="app"><div id="pet"></div></div>
      <textarea id="composer" style="margin-top: 200px; width: 400px"></textarea>
      <script type="module" src="/main.ts"></script>`,
  });
}

export async function checkReadme(project) {
  const readme = readFileSync(join(project, 'node_modules/statepet/README.md'), 'utf8');
  const sample = /^```[jt]s\r?\n(.*?)^```/ms.exec(readme)?.[1];
  assert.ok(sample, 'The README has no sample.');
  writeApp(project, sample);

  const development = async () => (await createServer({ ...viteIn(project), server: LOOPBACK })).listen();
  const production = async () => {
    await build(viteIn(project));
    return preview({ ...viteIn(project), preview: LOOPBACK });
  };
  for (const start of [development, production]) {
    const server = await start();
    await visit(server.resolvedUrls.local[0]).finally(() => server.close());
  }
}

export async function checkMissingPeerInVite(project) {
  writeApp(project, "import { petState$ } from 'statepet/rxjs'; console.log(petState$);");
  await assert.rejects(build(viteIn(project)), /optional-peer-dep:rxjs|"rxjs"/);
}

export async function checkScriptTag(project) {
  write(project, {
    'tag.html': `${HEAD}<script src="node_modules/statepet/dist/state-pet.js"></script>
      <state-pet status="thinking"></state-pet>`,
  });
  await visit(pathToFileURL(join(project, 'tag.html')).href, (page) => page.locator('[data-pose=thinking]').waitFor());
}
