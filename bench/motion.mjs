// What one pet's motion costs: CPU time for a frame, and the beat detector's accuracy.
import { fileURLToPath } from 'node:url';
import { buildSync } from 'esbuild';

const FRAMES = 10_000;

const bundle = (contents) =>
  buildSync({
    stdin: { contents, resolveDir: fileURLToPath(new URL('..', import.meta.url)) },
    bundle: true,
    format: 'esm',
    write: false,
  }).outputFiles[0].text;

const source = bundle(`
  export { createTestClock } from './src/entries/testing';
  export { createPet } from './src/index';
  export { detectBeats } from './src/entries/motion';
  export * from './test/engine/motion/tracks';
`);
const sdk = await import(`data:text/javascript;base64,${Buffer.from(source).toString('base64')}`);

/** The median of five runs, in microseconds of CPU time for each call. */
function cost(calls, call) {
  const runs = Array.from({ length: 5 }, () => {
    const start = process.cpuUsage();
    for (let i = 0; i < calls; i++) call(i);
    const { user, system } = process.cpuUsage(start);
    return (user + system) / calls;
  });
  return runs.sort((a, b) => a - b)[2];
}

for (const mode of ['off', 'idle', 'autodance']) {
  const clock = sdk.createTestClock();
  const pet = sdk.createPet({ seed: 1, clock, sleepAfterMs: Infinity });
  pet.setMotion(mode);
  const us = cost(FRAMES, () => {
    clock.advance(16);
    pet.getFrame();
  });
  pet.dispose();
  console.log(`${mode}: ${us.toFixed(1)} µs a frame`);
}

const track = sdk.makeTrack({ sampleRate: 48_000 });
console.log(`detectBeats on 8 s at 48 kHz: ${(cost(5, () => sdk.detectBeats(track, 48_000)) / 1000).toFixed(0)} ms`);

for (const [name, sound] of [
  ['light noise', { noise: 0.1 }],
  ['heavy noise, hits up to 8 ms out', { noise: 0.3, chord: 0.1, jitter: 0.008 }],
]) {
  const errors = Object.keys(sdk.STYLES)
    .filter((style) => style !== 'hiss')
    .flatMap((style) =>
      Array.from({ length: 111 }, (_, i) => {
        const found = sdk.detectBeats(
          sdk.makeTrack({ ...sound, style, bpm: 70 + i, seed: 1000 + i, offset: (i % 9) / 20 }),
          22_050,
        );
        return Math.abs(found.bpm - 70 - i);
      }),
    );
  const hits = errors.filter((error) => error <= 2);
  console.log(
    `${name}: ${hits.length} of ${errors.length} tracks within 2 BPM, the worst of those ${Math.max(...hits).toFixed(1)} out`,
  );
}
