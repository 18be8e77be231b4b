// What 500 avatars in a scrolling list cost, five of them busy, beside five inline pets. Usage: node bench/avatars.mjs
// Figures are milliseconds of the main thread's CPU time, but for the one marked as wall time.
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';
import { launchBrowser } from '../scripts/browser.mjs';

const REST_MS = 5000;
const contents = `
  import { createPet } from 'statepet';
  import { mountPet } from 'statepet/dom';
  const rows = [...document.querySelectorAll('li > span')];
  window.create = (count) => {
    window.pets = Array.from({ length: count }, () => createPet());
    for (const pet of pets.slice(0, 5)) pet.setStatus('thinking');
  };
  window.mount = (placement) => {
    const start = performance.now();
    pets.forEach((pet, i) => mountPet(pet, rows[i], { placement, size: 32 }));
    return performance.now() - start;
  };
  window.painted = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));`;
const resolveDir = fileURLToPath(new URL('..', import.meta.url));
const [{ text }] = buildSync({ stdin: { contents, resolveDir }, bundle: true, minify: true, write: false }).outputFiles;
const row = '<li style="display:flex;gap:8px;height:40px"><span></span>A message</li>';

/** Milliseconds of the main thread's CPU time, in a fresh page. */
async function measure(browser, placement, count) {
  const page = await browser.newPage();
  await page.setContent(`<!doctype html><ul style="height:600px;overflow:auto">${row.repeat(500)}</ul>`);
  await page.addScriptTag({ content: text });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable');
  const now = async () =>
    (await cdp.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;
  async function cost(work) {
    const before = await now();
    await work();
    return 1000 * ((await now()) - before);
  }
  await page.evaluate('painted()');
  const create = await cost(() => page.evaluate(`create(${count})`));
  // The whole has the first frame too, and the timers in which idle avatars are put to rest.
  let call;
  const whole = await cost(async () => {
    call = await page.evaluate(`mount('${placement}')`);
    await page.evaluate('painted().then(painted)');
  });
  await sleep(4000);
  const rest = await cost(() => sleep(REST_MS));
  await page.close();
  const each = (ms) => Number((ms / count).toFixed(3));
  return {
    'createPet, each': each(create),
    'mountPet, each (wall)': each(call),
    'until painted, each': each(whole),
    'at rest, a second': Number(((1000 * rest) / REST_MS).toFixed(1)),
  };
}

const browser = await launchBrowser();
try {
  console.table({
    '500 avatars, 5 busy': await measure(browser, 'avatar', 500),
    '5 busy inline pets': await measure(browser, 'inline', 5),
  });
} finally {
  await browser.close();
}
