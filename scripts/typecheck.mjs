// Type-checks the source, the pure layers without the DOM, each example that has a tsconfig.json, and the
// lists of the agents' events that we have decided on, against their providers' types.
// TypeScript 7 does this six times as fast as 5, which the build and the tests that read types still need.
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const PROTOCOLS = 'test/adapters/sources/agents/types/tsconfig.json';
const examples = readdirSync('examples').map((name) => `examples/${name}/tsconfig.json`);
for (const project of ['tsconfig.json', 'tsconfig.pure.json', PROTOCOLS, ...examples.filter(existsSync)]) {
  const { status } = spawnSync(process.execPath, ['node_modules/typescript7/bin/tsc', '-p', project], {
    stdio: 'inherit',
  });
  console.log(`${status === 0 ? 'ok  ' : 'FAIL'}  ${project}`);
  if (status !== 0) process.exitCode = 1;
}
