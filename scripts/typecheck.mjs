// Type-checks the source, the pure layers without the DOM, and each example that has a tsconfig.json.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const examples = readdirSync('examples').map((name) => `examples/${name}/tsconfig.json`);
for (const project of ['tsconfig.json', 'tsconfig.pure.json', ...examples.filter(existsSync)]) {
  const { status } = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc', '-p', project], {
    stdio: 'inherit',
  });
  console.log(`${status === 0 ? 'ok  ' : 'FAIL'}  ${project}`);
  if (status !== 0) process.exitCode = 1;
}
