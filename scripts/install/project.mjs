import { execFile } from 'node:child_process';
import { cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { entries } from '../entries.mjs';

export const root = fileURLToPath(new URL('../..', import.meta.url));
export const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

/** Each entry as an app names it. */
export const SPECIFIERS = Object.keys(entries).map((name) => (name === 'index' ? 'statepet' : `statepet/${name}`));

/** The optional peer of each entry that has one. */
export const PEERS = {
  'statepet/rxjs': 'rxjs',
  'statepet/react': 'react',
  'statepet/preact': 'preact',
  'statepet/react/lazy': 'react',
  'statepet/preact/lazy': 'preact',
  'statepet/inspect': 'preact',
};

/** Only for catching hangs. */
const TIMEOUT_MS = 15 * 60_000;

/** Runs a program, and resolves to its output. A failure's message holds both of its streams. */
export function run(cwd, [program, ...args], { input = '', env } = {}) {
  return new Promise((resolve, reject) => {
    const options = { cwd, env: { ...process.env, NO_COLOR: '1', ...env }, timeout: TIMEOUT_MS, maxBuffer: 2 ** 26 };
    const child = execFile(program, args, options, (error, stdout) =>
      error ? reject(new Error(`${error.message}\n${stdout}`)) : resolve(stdout),
    );
    // A program may exit before it reads.
    child.stdin.on('error', () => {}).end(input);
  });
}

/** The path of one of the checkout's own tools. */
export const tool = (name) => join(root, 'node_modules/.bin', name);

export function write(folder, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), typeof text === 'string' ? text : JSON.stringify(text));
  }
}

/** A package at the version in our lockfile, so that a new release of it cannot change the result. */
export const locked = (name) =>
  `${name}@${readJson(root, 'package-lock.json').packages[`node_modules/${name}`].version}`;

/** In the environment, so that it also holds for the install that npm runs in the clone of a git dependency. */
const FROM_CACHE = { npm_config_prefer_offline: 'true' };

const install = (project, specs) =>
  run(project, ['npm', 'install', '--no-audit', '--no-fund', ...specs], { env: FROM_CACHE });

export async function createProject(project, specs) {
  write(project, { 'package.json': { name: 'app', private: true, type: 'module' } });
  await install(project, specs);
  return project;
}

/** Without scripts, or npm might build a git dependency again. */
export const addPeers = (project) =>
  install(project, ['--ignore-scripts', ...[...new Set(Object.values(PEERS)), '@types/react'].map(locked)]);

/** Packs the build that is in `dist`. Resolves to the tarball's path. */
export async function pack(folder) {
  await run(root, ['npm', 'pack', '--ignore-scripts', '--pack-destination', folder]);
  const { name, version } = readJson(root, 'package.json');
  return join(folder, `${name}-${version}.tgz`);
}

/** Copies the work tree, uncommitted changes included, into a new repository. Resolves to its URL. */
export async function commitWorkTree(repository) {
  const files = await run(root, ['git', 'ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  for (const file of files.split('\0')) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(repository, file));
  }
  const settings = ['user.name=check', 'user.email=check@example.invalid', 'commit.gpgsign=false'];
  const git = (...args) => run(repository, ['git', ...settings.flatMap((setting) => ['-c', setting]), ...args]);
  await git('init', '--quiet');
  await git('add', '--all');
  await git('commit', '--quiet', '--message', 'Copy the work tree');
  return `git+${pathToFileURL(repository)}`;
}
