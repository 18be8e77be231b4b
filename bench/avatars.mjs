// What a hundred resting avatars of a character cost the main thread, beside a hundred images of it.
// Usage: node bench/avatars.mjs [character.json]
import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { launchBrowser } from '../scripts/browser.mjs';

const RUNS = 5;
const file = process.argv[2] ?? 'examples/react-chat/src/fennec.json';
const contents = `
  import { createElement as h } from 'react';
  import { createRoot } from 'react-dom/client';
  import { createPet, defineCharacter } from 'statepet';
  import { mountPet } from 'statepet/dom';
  import { Pet } from 'statepet/react';
  import { toSvg } from 'statepet/svg';

  const character = defineCharacter(${readFileSync(file, 'utf8')});
  const look = { placement: 'avatar', size: 32 };
  const frame = createPet({ character, reducedMotion: true }).getFrame();
  const src = URL.createObjectURL(new Blob([toSvg(frame)], { type: 'image/svg+xml' }));
  const hundred = (make) => Array.from({ length: 100 }, (_, key) => make(key));
  const inReact = (type, props) => () => createRoot(list).render(hundred((key) => h(type, { key, ...props })));
  window.ways = {
    '<img> in React': inReact('img', { src, width: 32, height: 32 }),
    '<Pet> in React': inReact(Pet, { character, ...look }),
    'mountPet, one pet for all': (pet = createPet({ character })) => hundred(() => mountPet(pet, list, look)),
    'mountPet, a pet each': () => hundred(() => mountPet(createPet({ character }), list, look)),
  };`;
const { outputFiles } = await build({
  stdin: { contents, resolveDir: process.cwd() },
  bundle: true,
  minify: true,
  write: false,
  define: { 'process.env.NODE_ENV': '"production"' },
});

const browser = await launchBrowser();
async function measure(index) {
  const page = await browser.newPage();
  await page.setContent('<div id="list"></div>');
  await page.addScriptTag({ content: outputFiles[0].text });
  const session = await page.context().newCDPSession(page);
  // The thread's own time, which other work on the machine does not lengthen.
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
  await page.waitForTimeout(300);
  const before = await spent();
  const name = await page.evaluate((at) => {
    const [name, run] = Object.entries(window.ways)[at];
    setTimeout(() => run());
    return name;
  }, index);
  await page.waitForTimeout(2000);
  const ms = (await spent()) - before;
  await page.close();
  return { name, ms };
}

for (const index of [0, 1, 2, 3]) {
  const runs = [];
  while (runs.length < RUNS) runs.push(await measure(index));
  const { name, ms } = runs.sort((a, b) => a.ms - b.ms)[RUNS >> 1];
  console.log(`${ms.toFixed(0).padStart(5)} ms  ${name}`);
}
await browser.close();
