// Runs the built `statepet check` on every pet in FOLDER/codex and FOLDER/aseprite, then draws each in a browser.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { launchBrowser } from './browser.mjs';

const [samples, dist = fileURLToPath(new URL('../dist', import.meta.url))] = process.argv.slice(2);
if (!samples) throw new Error('Usage: node scripts/check-samples.mjs FOLDER [DIST]');

const pets = ['codex', 'aseprite']
  .filter((format) => existsSync(join(samples, format)))
  .flatMap((format) =>
    readdirSync(join(samples, format), { withFileTypes: true })
      .filter((entry) => entry.isDirectory())
      .map(({ name }) => ({ format, folder: join(samples, format, name) })),
  );
if (!pets.length) throw new Error(`${samples} has no pets under codex/ or aseprite/.`);

const { outputFiles } = await build({
  stdin: {
    contents: "export * from './index.js'; export * from './dom.js'; export * from './sprite.js';",
    resolveDir: dist,
  },
  bundle: true,
  globalName: 'statepet',
  write: false,
  logLevel: 'error',
});

/** Runs in the page. Gives the statuses in which nothing was drawn. */
async function blankStatuses(input) {
  const { createPet, mountPet, loadSpritePack, spriteRenderer, STATUSES } = window.statepet;
  const pack = await loadSpritePack(input.files);
  return STATUSES.filter((status) => {
    const pet = createPet();
    pet.setStatus(status);
    const { element } = mountPet(pet, document.body, { renderer: spriteRenderer(pack) });
    const canvas = element.querySelector('canvas');
    const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
    pet.dispose();
    return !data.some(Boolean);
  });
}

const browser = await launchBrowser();
try {
  const page = await browser.newPage();
  await page.setContent('<input type="file" multiple>');
  await page.addScriptTag({ content: outputFiles[0].text });
  for (const { format, folder } of pets) {
    const run = spawnSync(process.execPath, [join(dist, 'cli.js'), 'check', folder, '--json'], { encoding: 'utf8' });
    let problem = run.stderr.trim();
    if (run.status === 0) {
      const told = JSON.parse(run.stdout).format;
      await page.setInputFiles(
        'input',
        readdirSync(folder).map((name) => join(folder, name)),
      );
      const blank = await page.$eval('input', blankStatuses);
      problem = told !== format ? `read as ${told}` : blank.length ? `blank in ${blank.join(', ')}` : '';
    }
    const failed = run.status !== 0 || problem;
    console.log(failed ? `FAIL ${folder}: ${problem}` : `ok   ${folder}`);
    if (failed) process.exitCode = 1;
  }
} finally {
  await browser.close();
}
