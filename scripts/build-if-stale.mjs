// Builds the package unless `dist` is newer than all that goes into it. It is the `postprepare` script, which npm runs
// in the clone of an install from git. As `prepare` it would make npm warn everyone who installs the tarball.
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
