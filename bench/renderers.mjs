// The CPU time of 1 and 50 working pets in each renderer, in headless Chromium.
import { cpus } from 'node:os';
import { build } from 'esbuild';
import { launchBrowser } from '../scripts/browser.mjs';

const SETTLE_MS = 2500;
const MEASURE_MS = 6000;
const RENDERERS = ['svg', 'canvas', 'pixel', 'kaomoji'];

const { outputFiles } = await build({
  stdin: {
    resolveDir: process.cwd(),
    contents: `
      import { createPet } from 'statepet';
      import { mountPet } from 'statepet/dom';
      ${RENDERERS.map((name) => `import { ${name}Renderer as ${name} } from 'statepet/${name}';`).join('\n')}
      window.start = (name, count) => {
        for (let seed = 0; seed < count; seed++) {
          const pet = createPet({ seed });
          pet.setStatus('working');
          mountPet(pet, document.body, { renderer: { ${RENDERERS} }[name]() });
        }
      };`,
  },
  bundle: true,
  minify: true,
  write: false,
});

async function measure(browser, name, count) {
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0].text });
  await page.evaluate((args) => window.start(...args), [name, count]);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const system = await browser.newBrowserCDPSession();
  const read = async (after) => {
    await page.waitForTimeout(after);
    const { metrics } = await session.send('Performance.getMetrics');
    const { processInfo } = await system.send('SystemInfo.getProcessInfo');
    const all = processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
    return { all, ...Object.fromEntries(metrics.map((metric) => [metric.name, metric.value])) };
  };
  const [before, after] = [await read(SETTLE_MS), await read(MEASURE_MS)];
  await page.close();
  const rate = (key) => Math.round((1000 * (after[key] - before[key])) / (after.Timestamp - before.Timestamp));
  return { [`${count}: main thread`]: rate('TaskDuration'), [`${count}: whole browser`]: rate('all') };
}

const browser = await launchBrowser();
const results = {};
for (const name of process.argv[2] ? process.argv.slice(2) : RENDERERS) {
  results[name] = { ...(await measure(browser, name, 1)), ...(await measure(browser, name, 50)) };
}
console.log(`Milliseconds of CPU a second. Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}`);
console.table(results);
await browser.close();
