// What a pet costs with nothing drawing it: heap, creation, crowds, a day of use, and waking from a day's sleep.
// Usage: node bench/headless.mjs [creation] [sleep] [heap] [scaling] [day]
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { cpuMs, importSource } from './source.mjs';

const DAY_MS = 86_400_000;

const { createPet, createTestClock, jumpClock } = await importSource(`
  export { createPet } from 'statepet';
  export { createTestClock } from 'statepet/testing';
  export { jumpClock } from './test/faults/jump-clock';
`);

setFlagsFromString('--expose-gc');
const collect = runInNewContext('gc');

function heapKb() {
  collect();
  collect();
  return process.memoryUsage().heapUsed / 1000;
}

const median = (count, measure) => Array.from({ length: count }, measure).sort((a, b) => a - b)[count >> 1];

function report(name, value, unit, budget) {
  const over = value >= budget;
  console.log(`${name}: ${value.toFixed(2)} ${unit} (${over ? 'OVER the budget' : 'budget'}: ${budget})`);
  if (over) process.exitCode = 1;
}

const crowd = (count, clock) => Array.from({ length: count }, (_, seed) => createPet({ seed, clock }));
const dismiss = (pets) => pets.map((pet) => pet.dispose());
const press = (pet, key, shift) => pet.input({ type: 'key', key, shift });

/** Thirty seconds of an app and its user, as `[call, milliseconds until the next]`. */
const ROUND = [
  [(pet) => pet.setStatus('typing', { source: 'user' }), 2000],
  [(pet) => pet.setStatus('idle', { source: 'user' }), 0],
  [(pet, round) => pet.setStatus('thinking', { source: `run ${round}` }), 3000],
  [(pet, round) => pet.setStatus('waiting', { source: `run ${round}` }), 3000],
  [(pet, round) => pet.setStatus('idle', { source: `run ${round}` }), 0],
  [(pet) => pet.react('celebrate'), 3000],
  [(pet) => press(pet, 'Enter'), 3000],
  [(pet, round) => press(pet, round % 2 ? 'ArrowLeft' : 'ArrowRight', true), 16_000],
];

function play(pets, advance, round) {
  for (const [call, ms] of ROUND) {
    for (const pet of pets) call(pet, round);
    advance(ms);
  }
}

function creation() {
  console.log(`The first pet, with cold code: ${cpuMs(() => createPet().dispose()).toFixed(1)} ms`);
  const pets = [];
  report('Creating a pet', median(9, () => cpuMs(() => pets.push(...crowd(200)))) / 200, 'ms', 1);
  dismiss(pets);
}

function heap() {
  const clock = createTestClock();
  const before = heapKb();
  const pets = crowd(200, clock);
  report('Heap of a new pet', (heapKb() - before) / pets.length, 'kB', 100);
  play(pets, clock.advance, 0);
  report('Heap of a used pet', (heapKb() - before) / pets.length, 'kB', 100);
  dismiss(pets);
}

/** Each pet has a clock of its own, so that a test clock's long queue is not what is measured. */
function scaling() {
  const costOf = (count) => {
    const clocks = Array.from({ length: count }, createTestClock);
    const pets = clocks.map((clock, seed) => createPet({ seed, clock }));
    const advance = (ms) => {
      for (let passed = 0; passed < ms; passed += 100) for (const clock of clocks) clock.advance(100);
    };
    const ms = cpuMs(() => play(pets, advance, 0));
    dismiss(pets);
    return ms;
  };
  const [few, many] = [median(9, () => costOf(50)), median(3, () => costOf(500))];
  console.log(`Thirty busy seconds: ${few.toFixed(0)} ms for 50 pets, ${many.toFixed(0)} ms for 500`);
  report('Cost of each of 500 pets over each of 50, allowing 20% for noise', many / 500 / (few / 50), 'times', 1.2);
}

/** V8 counts compiled code as heap, and its compilers go on making more for hours, so they are turned off here. */
async function day() {
  for (const flag of ['--no-opt', '--no-maglev', '--no-sparkplug']) setFlagsFromString(flag);
  const clock = createTestClock();
  const pets = crowd(1, clock);
  const heaps = [];
  for (let round = 1; clock.now() < DAY_MS; round++) {
    play(pets, clock.advance, round);
    await null;
    if (clock.now() % (DAY_MS / 6) === 0) heaps.push(heapKb());
  }
  console.log(`Heap every four hours of use: ${heaps.map(Math.round).join(', ')} kB`);
  report('Growth from the lowest of those to the last', heaps.at(-1) - Math.min(...heaps), 'kB', 100);
  dismiss(pets);
}

const BEFORE_SLEEP = {
  idle: () => {},
  'never sleeping': (pet) => pet.configure({ sleepAfterMs: Infinity }),
  busy: (pet) => pet.setStatus('thinking'),
  waiting: (pet) => pet.setStatus('waiting'),
  reacting: (pet) => pet.react('celebrate'),
  dancing: (pet) => pet.setMotion('autodance'),
  held: (pet) => ['pointerdown', 'pointermove'].map((type, i) => pet.input({ type, id: 1, x: 0, y: -90 * i })),
  'in mid-throw': (pet) => press(pet, 'ArrowLeft', true),
  peeking: (pet) => [pet.configure({ peek: true }), pet.setAway(true)],
};

/** The pet is on screen and has a renderer, so its first frame after the sleep counts too. */
function sleep() {
  for (const [name, prepare] of Object.entries(BEFORE_SLEEP)) {
    const ms = median(5, () => {
      const clock = jumpClock({ frames: true });
      const pet = createPet({ seed: 1, clock });
      pet.attach({ draw() {} });
      prepare(pet);
      for (let i = 0; i < 6; i++) clock.jump(16);
      const cost = cpuMs(() => [DAY_MS, 16].map(clock.jump));
      pet.dispose();
      return cost;
    });
    report(`Waking after a day, ${name}`, ms, 'ms', 50);
  }
}

const parts = { creation, sleep, heap, scaling, day };
const chosen = process.argv.slice(2);
for (const name of chosen.length ? chosen : Object.keys(parts)) {
  if (!Object.hasOwn(parts, name)) throw new Error(`There is no part "${name}"; choose from ${Object.keys(parts)}.`);
  await parts[name]();
}
