// Measures what a 96 px pet costs a page in headless Chromium, beside Rive and Lottie players.
//
//   npm run bench -- [--assets DIR] [--repeats 3] [--seconds 12] [--dist dist | --source] [--character FILE] [case ...]
//
// DIR holds one .riv and one Lottie .json; --machine names the Rive state machine. Without it only our cases run.
// FILE is an imported mascot, for the case of that name.
import { execSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { launchBrowser } from '../scripts/browser.mjs';
import { measure } from './page/measure.mjs';
import { serve } from './page/serve.mjs';

const text = (value) => ({ type: 'string', default: value });
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    assets: { type: 'string' },
    machine: text('avatar'),
    repeats: text('3'),
    seconds: text('12'),
    dist: text('dist'),
    source: { type: 'boolean' },
    character: { type: 'string' },
  },
});

const PEERS = ['dotLottie', 'rive', 'lottieSvg', 'lottieCanvas'];
const ours = (scene, more) => ({ name: scene, module: 'ours', scene, count: 1, ...more });
const CASES = [
  { name: 'blank', module: 'peers', scene: 'blank', count: 1 },
  ...['idle', 'thinking', 'dancing', 'speaking', 'sprite', 'offscreen', 'reduced', 'thrown'].map((scene) =>
    ours(scene),
  ),
  ours('idle', { name: 'pointer', pointer: true }),
  { name: 'blank-pointer', module: 'peers', scene: 'blank', count: 1, pointer: true },
  ours('idle', { name: 'idle-50', count: 50 }),
  ours('idle', { name: 'loading-50', count: 50, warmUp: 1.5, seconds: 6.5 }),
  ...(options.character ? [ours('mascot'), ours('mascot', { name: 'mascot-30', count: 30 })] : []),
  ...['lazyStill', 'lazyLive'].map((scene) => ours(scene, { module: 'lazy', loadOnly: true })),
  ours('mixed', { name: 'mixed-50', count: 50 }),
  ...(options.assets ? [1, 50] : []).flatMap((count) =>
    PEERS.map((scene) => ({ name: count > 1 ? `${scene}-${count}` : scene, module: 'peers', scene, count })),
  ),
];

const unknown = positionals.filter((name) => !CASES.some((one) => one.name === name));
if (unknown.length)
  throw new Error(`Unknown case ${unknown}. The cases are ${CASES.map(({ name }) => name).join(', ')}.`);
const cases = CASES.filter(({ name }) => !positionals.length || positionals.includes(name));

function asset(ending) {
  if (!options.assets) return;
  const name = readdirSync(options.assets).find((file) => file.endsWith(ending));
  if (!name) throw new Error(`${options.assets} has no ${ending} file.`);
  return join(options.assets, name);
}

if (options.assets && !existsSync(new URL('node_modules', import.meta.url))) {
  console.error('Installing the other players…');
  execSync('npm ci --ignore-scripts', { cwd: new URL('.', import.meta.url), stdio: 'inherit' });
}

const server = await serve({ ...options, riv: asset('.riv'), lottie: asset('.json') });
const browser = await launchBrowser([], { full: true });
const samples = new Map(cases.map((one) => [one, []]));
try {
  // One unmeasured load of each page fills the server's cache and lets the browser finish starting.
  for (const one of cases.filter(({ count }) => count === 1)) {
    const page = await browser.newPage();
    await page.goto(server.urlOf(one));
    await page.evaluate('window.ready.then(() => {})');
    await page.close();
  }
  for (let round = 1; round <= Number(options.repeats); round++) {
    console.error(`Round ${round} of ${options.repeats}`);
    for (const one of cases)
      samples.get(one).push(await measure(browser, server.urlOf(one), { seconds: Number(options.seconds), ...one }));
  }
  console.log(
    `Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}\n`,
  );
} finally {
  await browser.close();
  server.close();
}

function median(one, key) {
  const sorted = samples
    .get(one)
    .map((sample) => sample[key])
    .sort((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

/** The figure, and for our cases its ratio to the cheapest peer with as many instances. */
function cost(one, key, digits, figure = median(one, key)) {
  const peers = cases.filter(({ scene, count }) => PEERS.includes(scene) && count === one.count);
  const ratio = figure / Math.min(...peers.map((peer) => median(peer, key)));
  return plain(figure, digits) + (one.module !== 'peers' && peers.length && figure ? ` (${ratio.toFixed(2)})` : '');
}

const plain = (figure, digits) => (Number.isNaN(figure) ? '' : figure.toFixed(digits));

const HEAD = [
  'Case',
  'Main thread CPU, ms/s',
  'Script, ms/s',
  'Whole browser CPU, ms/s',
  'Frames/s',
  'Layouts/s',
  'First frame, ms',
  'Longest task after it, ms',
];
const rows = cases.map((one) => [
  one.name,
  cost(one, 'main', 1),
  plain(median(one, 'script'), 1),
  cost(one, 'browser', 0),
  plain(median(one, 'fps'), 0),
  plain(median(one, 'layouts'), 0),
  cost(one, 'firstFrameMs', 0),
  plain(median(one, 'longestTaskMs'), 0),
]);
for (const row of [HEAD, HEAD.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);

const [pointer, blank] = ['pointer', 'blank-pointer'].map((name) => cases.find((one) => one.name === name));
if (pointer && blank) {
  const added = median(pointer, 'main') - median(blank, 'main');
  console.log(
    `\nWith the pointer moving, the pet adds ${cost(pointer, 'main', 1, added)} to a blank page's main thread.`,
  );
}
