// How often a sprite pet is woken and repainted in a minute, and what each way of using the entry adds to a bundle.
// Time comes from a test clock, so the counts are the same on every machine.
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { launchBrowser } from '../scripts/browser.mjs';

const resolveDir = fileURLToPath(new URL('..', import.meta.url));

async function bundle(contents, options) {
  const tsconfig = `${resolveDir}/tsconfig.json`;
  const stdin = { contents, resolveDir };
  const { outputFiles } = await build({ stdin, tsconfig, bundle: true, minify: true, write: false, ...options });
  return outputFiles[0].text;
}

const BASE = "export { createPet } from 'statepet'; export { mountPet } from 'statepet/dom';";
const gzipped = async (contents) => gzipSync(await bundle(contents, { format: 'esm' }), { level: 9 }).length;
for (const names of ['spriteRenderer, defaultPack', 'spriteRenderer, loadSpritePack']) {
  const added = (await gzipped(`${BASE} export { ${names} } from 'statepet/sprite';`)) - (await gzipped(BASE));
  console.log(`${names}: +${(added / 1000).toFixed(1)} kB minified and gzipped`);
}

/** Runs in the page. */
function count(status) {
  const { createPet, mountPet, spriteRenderer, defaultPack, createTestClock } = window.statepet;
  const clock = createTestClock();
  const pet = createPet({ seed: 1, clock, sleepAfterMs: Infinity });
  const renderer = spriteRenderer(defaultPack);
  const totals = { draws: 0, paints: 0 };
  const draw = (frame) => {
    totals.draws++;
    renderer.draw(frame);
  };
  const { element } = mountPet(pet, document.body, { renderer: { ...renderer, draw } });
  for (const canvas of element.querySelectorAll('canvas')) {
    const context = canvas.getContext('2d');
    const clear = context.clearRect.bind(context);
    context.clearRect = (...rect) => {
      totals.paints++;
      clear(...rect);
    };
  }
  pet.setStatus(status);
  clock.advance(3000);
  Object.assign(totals, { draws: 0, paints: 0 });
  clock.advance(60_000);
  pet.dispose();
  return totals;
}

const browser = await launchBrowser();
try {
  const page = await browser.newPage();
  const all = `${BASE} export * from 'statepet/sprite'; export { createTestClock } from 'statepet/testing';`;
  await page.addScriptTag({ content: await bundle(all, { globalName: 'statepet' }) });
  for (const status of ['idle', 'working', 'waiting']) {
    const { draws, paints } = await page.evaluate(count, status);
    console.log(`${status}: ${(draws / 60).toFixed(1)} draws and ${(paints / 60).toFixed(1)} canvas paints a second`);
  }
} finally {
  await browser.close();
}
