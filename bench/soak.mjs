// A seeded soak: random commands, inputs, clock jumps and throwing renderers must never leave a pet stuck, off stage,
// at NaN, or hiding work. Usage: node bench/soak.mjs [--steps 1000000] [--seed 1]
import { parseArgs } from 'node:util';
import { importSource } from './source.mjs';

const STEPS_A_PET = 1000;

const { values } = parseArgs({
  options: { steps: { type: 'string', default: '1000000' }, seed: { type: 'string', default: '1' } },
});
const [wanted, firstSeed] = [values.steps, values.seed].map(Number);
if (!(wanted > 0) || !Number.isInteger(firstSeed)) throw new Error('--steps and --seed take whole numbers.');

const { soak, POSES } = await importSource(`
  export { POSES } from 'statepet';
  export { soak } from './test/faults/soak';
`);

const poses = new Set();
let steps = 0;
let pets = 0;
let faults = 0;
for (; steps < wanted; pets++) {
  steps += await soak(firstSeed + pets, STEPS_A_PET, poses).catch(({ message }) => {
    faults++;
    console.error(`${message}\n`);
    return STEPS_A_PET;
  });
  if (pets % 100 === 99) console.log(`${steps} steps…`);
}
const seconds = (process.cpuUsage().user / 1e6).toFixed(0);
console.log(
  `${steps} steps on ${pets} pets in ${seconds} s of CPU time showed ${poses.size} of ${POSES.length} poses.`,
);
console.log(`Faults: ${faults}`);
if (faults) process.exitCode = 1;
