// What recording and time travel cost, on ten busy minutes: a pointer that never rests, work, taps and throws.
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const BUDGET_MS = 100;
const LENGTH_MS = 600_000;
const SEEKS = 500;

const contents = `
  export { createPet } from 'statepet';
  export { toShapes } from 'statepet/render';
  export { createTestClock, record, replay } from 'statepet/testing';
  export { lightsOf } from './src/tools/inspect/panel/lights';
  export { createSession } from './src/tools/inspect/session';
  export { probeOf } from './src/runtime/probe';
`;
const resolveDir = fileURLToPath(new URL('..', import.meta.url));
const [code] = buildSync({ stdin: { contents, resolveDir }, bundle: true, format: 'esm', write: false }).outputFiles;
const sdk = await import(`data:text/javascript;base64,${Buffer.from(code.text).toString('base64')}`);

/** The result, and the milliseconds of CPU time that it took. */
async function timed(work) {
  const start = process.cpuUsage();
  const result = await work();
  const { user, system } = process.cpuUsage(start);
  return [result, (user + system) / 1000];
}

/** Gives `watch` a new pet, and then plays with that pet for ten minutes. */
function live(watch) {
  const clock = sdk.createTestClock();
  const pet = sdk.createPet({ seed: 1, clock });
  const watcher = watch(pet);
  for (let tick = 0; tick < LENGTH_MS / 16; tick++) {
    const point = { x: 400 + 350 * Math.sin(tick / 40), y: 300 + 200 * Math.cos(tick / 55) };
    const beat = tick % 700;
    if (beat === 0) pet.setStatus('thinking');
    if (beat === 100) pet.setStatus('idle');
    if (beat === 120) pet.input({ type: 'key', key: 'Enter' });
    if (beat < 300 || beat > 400) pet.input({ type: 'gaze', ...point });
    else pet.input({ type: { 300: 'pointerdown', 400: 'pointerup' }[beat] ?? 'pointermove', id: 1, ...point });
    clock.advance(16);
  }
  return watcher;
}

/** Each seek includes all that the panel works out for a moment, short of writing it to the DOM. */
async function scrub(name, session) {
  const costs = [];
  for (let i = 1; i <= SEEKS; i++) {
    const [, ms] = await timed(() => {
      session.seek(((i * 0.618034) % 1) * LENGTH_MS);
      const view = session.view();
      sdk.toShapes(view.moment.frame);
      view.probe.explain();
      for (const chart of view.journal.charts) sdk.lightsOf(chart, view);
    });
    costs.push(ms);
  }
  costs.sort((a, b) => a - b);
  console.log(`Seek, ${name}: median ${costs[SEEKS / 2].toFixed(1)} ms, worst ${costs.at(-1).toFixed(1)} ms`);
  if (costs.at(-1) >= BUDGET_MS) {
    console.error(`That is over the budget of ${BUDGET_MS} ms.`);
    process.exitCode = 1;
  }
}

const inspect = (pet) => sdk.createSession(sdk.probeOf(pet), LENGTH_MS);
await scrub('live pet', live(inspect));

const file = Buffer.from(JSON.stringify(live(sdk.record).stop()));
const [{ states }, replayMs] = await timed(() => sdk.replay(file));
const { inputs } = JSON.parse(file);
console.log(`${inputs.length} inputs, ${states.length} states, ${(file.length / 1e6).toFixed(1)} MB`);
console.log(`Replay: ${replayMs.toFixed(0)} ms`);

const session = inspect(sdk.createPet());
const [, loadMs] = await timed(() => session.load('bench.json', file));
console.log(`Load into the inspector: ${loadMs.toFixed(0)} ms`);
await scrub('loaded file', session);
