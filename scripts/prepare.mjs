// Builds the package unless `dist` is newer than all that goes into it. In an install from git, npm runs this twice.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';

const FOLDERS = ['src', 'scripts', 'examples/playground'];
const FILES = ['package.json', 'tsconfig.json', 'tsup.config.ts', 'node_modules/.package-lock.json'];
/** Of a full build's parts, these two are finished last. */
const OUTPUTS = ['dist/index.d.ts', 'dist/studio/index.html'];

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const allOf = (folder) => [folder, ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name))];

const builtAt = Math.min(...OUTPUTS.map(changedAt));
if ([...FILES, ...FOLDERS.flatMap(allOf)].some((path) => changedAt(path) >= builtAt))
  execSync('tsup', { stdio: 'inherit' });
