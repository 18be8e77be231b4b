// Makes the built-in pack's sheets, stills, atlases and module from art/source/.
import { execSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { runnerImport } from 'vite';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const { generate, PACK_FOLDER } = (await runnerImport('./scripts/sprites/generate.mjs')).module;
const files = generate();

rmSync(PACK_FOLDER, { recursive: true, force: true });
for (const [path, contents] of files) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}
execSync(`npx biome format --write ${PACK_FOLDER}`);
console.log(`Wrote ${files.size} files.`);
