import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { buildSync } from 'esbuild';
import { expect, it, onTestFinished } from 'vitest';
import { LIMITS, TRAPS } from './limit-cases';

const HEAP_MB = 512;

const contents = `
  import { parentPort, workerData as name } from 'node:worker_threads';
  import { LIMITS, TRAPS } from './test/faults/limit-cases';

  const attempt = async (run) => run();
  const outcomeOf = (run) => attempt(run).then(() => 'accepted', (error) => error.message);
  const [limit, use] = LIMITS[name] ?? [];
  const runs = use ? [() => use(limit), () => use(limit + 1)] : [TRAPS[name]];
  (async () => {
    const outcomes = [];
    for (const run of runs) outcomes.push(await outcomeOf(run));
    parentPort.postMessage(outcomes);
  })();
`;
const stdin = { contents, resolveDir: process.cwd() };
const [code] = buildSync({
  stdin,
  bundle: true,
  platform: 'node',
  mainFields: ['module', 'main'],
  write: false,
}).outputFiles;

/** Runs a case in a thread with a capped heap, which the test's time limit can stop even in a busy loop. */
async function capped(name) {
  const worker = new Worker(code.text, {
    eval: true,
    workerData: name,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
  });
  onTestFinished(() => worker.terminate());
  const [outcomes] = await once(worker, 'message');
  return outcomes;
}

const refusal = expect.stringMatching(/^statepet: .{10,1000}$/);

it.each(Object.entries(LIMITS).map(([name, [limit]]) => [limit, name]))(
  'takes %d %s, and refuses one more',
  async (_, name) => {
    expect(await capped(name)).toEqual(['accepted', refusal]);
  },
);

it.each(Object.keys(TRAPS))('refuses %s', async (name) => {
  expect(await capped(name)).toEqual([refusal]);
});
