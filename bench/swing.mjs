// What three swings cost in one frame at 60 Hz: stepping their pendulums, and writing their parts' paths.
import { build } from 'esbuild';

const BUDGET_US = 40;
const FRAMES = 20_000;
const RUNS = 7;

const { outputFiles } = await build({
  stdin: {
    contents: `export { defaultCharacter } from 'statepet/characters';
      export * from './src/engine/swing/state';
      export * from './src/render/swing';`,
    resolveDir: `${import.meta.dirname}/..`,
  },
  bundle: true,
  format: 'esm',
  write: false,
});
const source = `data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString('base64')}`;
const { defaultCharacter: character, startSwings, advanceSwings, swingPath } = await import(source);

/** Carried about without a pause, so that no frame is at rest or like the last. */
const drive = (time) => ({
  rig: { body: { rotation: 8 * Math.sin(time / 170) }, head: { y: 3 * Math.sin(time / 110) } },
  position: { x: 60 * Math.sin(time / 230), y: 30 * Math.cos(time / 310) },
  size: 72,
  rotation: 0,
  facing: 'right',
});

function microseconds(draws) {
  const swings = startSwings(character, 0);
  const start = process.cpuUsage();
  for (let i = 1; i <= FRAMES; i++) {
    const frame = { character, swings: { ...advanceSwings(swings, character, drive, (i * 1000) / 60).values } };
    // Reading a character makes the engine join the string, as a renderer would.
    if (draws) for (const part of character.parts) swingPath(frame, part).charCodeAt(0);
  }
  const { user, system } = process.cpuUsage(start);
  return (user + system) / FRAMES;
}

const median = (draws) => Array.from({ length: RUNS }, () => microseconds(draws)).sort((a, b) => a - b)[RUNS >> 1];
const [pendulums, whole] = [median(false), median(true)];
const parts = character.swings.flatMap(({ targets }) => targets).length;
console.log(`${character.swings.length} swings on ${parts} parts, CPU time a frame, median of ${RUNS} runs`);
console.log(`pendulums            ${pendulums.toFixed(1)} µs`);
console.log(`pendulums and paths  ${whole.toFixed(1)} µs (budget ${BUDGET_US})`);
process.exitCode = whole < BUDGET_US ? 0 : 1;
