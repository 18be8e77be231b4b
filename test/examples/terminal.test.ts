import { execFile } from 'node:child_process';
import { build } from 'esbuild';
import { expect, it } from 'vitest';

async function run(...args) {
  const { outputFiles } = await build({
    entryPoints: ['examples/terminal/main.mjs'],
    bundle: true,
    platform: 'node',
    format: 'esm',
    write: false,
    tsconfig: 'tsconfig.json',
  });
  return new Promise<string>((resolve, reject) => {
    const done = (error, stdout) => (error ? reject(error) : resolve(stdout));
    const child = execFile(process.execPath, ['--input-type=module', '-', ...args], { maxBuffer: 2 ** 26 }, done);
    child.stdin.end(outputFiles[0].text);
  });
}

it('runs a pet in Node as text and as pixels, and exits by itself', async () => {
  const [text, pixels] = await Promise.all([run(), run('--pixel')]);
  const poses = text.split('\n').map((line) => line.slice(15));
  expect(poses).toEqual(expect.arrayContaining(['thinking', 'searching', 'working', 'progress', 'celebrate']));
  expect(text).not.toContain('\x1b');
  expect(pixels).toContain('\x1b[21F');
  expect(pixels).toContain('m▀');
});
