// Measures how far the mouth lags real speech in headless Chromium, and what a speaking 96 px pet costs the page.
//
//   node bench/voice.mjs [--seconds 12]
//
// It needs espeak-ng. The lag runs from the moment that a word leaves its audio node, by the audio clock, to the first
// animation frame in which the pet has a voice. A loudspeaker's own delay, which hides part of that, is left out.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { cpus, loadavg } from 'node:os';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { build } from 'esbuild';
import { launchBrowser } from '../scripts/browser.mjs';

const { values } = parseArgs({ options: { seconds: { type: 'string', default: '12' } } });
const seconds = Number(values.seconds);
const speak = (text) => execFileSync('espeak-ng', ['-v', 'en-us', '--stdout', text]);

const PAGE = `
  import { createPet } from 'statepet';
  import { mountPet } from 'statepet/dom';
  import { followVoice } from 'statepet/voice';

  const context = new AudioContext();
  const output = context.createGain();
  const { stream } = output.connect(context.createMediaStreamDestination());
  const load = async (name) => context.decodeAudioData(await (await fetch(name)).arrayBuffer());
  const nextFrame = () => new Promise(requestAnimationFrame);
  const pet = createPet({ seed: 1, sleepAfterMs: null });
  mountPet(pet, document.body, { size: 96 });

  function play(buffer, at, loop) {
    const player = new AudioBufferSourceNode(context, { buffer, loop });
    player.connect(output);
    player.start(at);
    return player;
  }

  window.lags = async (kind, count) => {
    const stop = followVoice(pet, { agent: { node: output, stream }[kind] });
    const word = await load('word.wav');
    const onset = word.getChannelData(0).findIndex((sample) => Math.abs(sample) > 0.02) / word.sampleRate;
    const lags = [];
    for (let i = 0; i < count; i++) {
      // Each word meets the readings at another phase.
      const at = context.currentTime + 0.15 + ((i * 0.017) % 0.04);
      const player = play(word, at);
      while (!(pet.getFrame().voice?.level > 0.1)) await nextFrame();
      lags.push(1000 * (context.currentTime - at - onset));
      await new Promise((ended) => player.addEventListener('ended', ended));
    }
    stop();
    return lags.sort((a, b) => a - b);
  };
  window.follow = () => void followVoice(pet, { agent: stream });
  window.talk = async () => void play(await load('speech.wav'), 0, true);`;

const { outputFiles } = await build({
  stdin: { contents: PAGE, resolveDir: fileURLToPath(new URL('..', import.meta.url)) },
  bundle: true,
  minify: true,
  format: 'esm',
  write: false,
});
const files = {
  '/': `<!doctype html><body><script type="module">${outputFiles[0].text}</script>`,
  '/word.wav': speak('apple'),
  '/speech.wav': speak('I found three flights to Paris, and the first one leaves early on Monday morning.'),
};
const server = createServer(({ url }, response) => response.end(files[url]));
await once(server.listen(0, '127.0.0.1'), 'listening');
const browser = await launchBrowser(['--autoplay-policy=no-user-gesture-required']);

try {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Performance.enable');
  const metrics = async () =>
    Object.fromEntries((await cdp.send('Performance.getMetrics')).metrics.map(({ name, value }) => [name, value]));

  async function reportCost(name) {
    await page.waitForTimeout(3000);
    const before = await metrics();
    await page.waitForTimeout(1000 * seconds);
    const after = await metrics();
    const cost = (1000 * (after.ThreadTime - before.ThreadTime)) / (after.Timestamp - before.Timestamp);
    console.log(`Main thread, ${name}: ${cost.toFixed(1)} ms a second`);
  }

  for (const kind of ['node', 'stream']) {
    const lags = await page.evaluate((source) => window.lags(source, 20), kind);
    const [median, ninthTenth, worst] = [10, 17, 19].map((index) => lags[index].toFixed(0));
    console.log(`Lag behind a ${kind}, 20 words: median ${median} ms, 9 in 10 within ${ninthTenth}, worst ${worst}`);
  }
  await reportCost('idle, with no followVoice');
  await page.evaluate('follow()');
  await reportCost('in silence');
  await page.evaluate('talk()');
  await reportCost('speaking');
  console.log(`Chromium ${browser.version()}, ${cpus().length} × ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`);
} finally {
  await browser.close();
  server.close();
}
