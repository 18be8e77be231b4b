import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { readJson, root, run, SPECIFIERS, tool } from './project.mjs';

export async function lintPackage(tarball) {
  await run(root, [tool('publint'), 'run', tarball, '--strict']);
  // The script-tag files are no modules, so they have no types.
  await run(root, [
    tool('attw'),
    tarball,
    '--no-definitely-typed',
    '--exclude-entrypoints',
    'state-pet.js',
    'state-pet-agents.js',
  ]);
}

function digestsIn(project) {
  const folder = join(project, 'node_modules/statepet');
  const files = readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());
  const digestOf = (path) =>
    createHash('sha256')
      .update(readFileSync(join(folder, path)))
      .digest('hex');
  return Object.fromEntries(files.map((path) => [path, digestOf(path)]));
}

/** What holds for the package in one project then holds for the other. */
export const checkSameFiles = (project, other) => assert.deepEqual(digestsIn(project), digestsIn(other));

const leaves = (value) => (typeof value === 'string' ? [value] : Object.values(value).flatMap(leaves));

export function checkContents(project) {
  const folder = join(project, 'node_modules/statepet');
  const { exports, bin, main, types } = readJson(folder, 'package.json');
  const missing = leaves([exports, bin, main, types]).filter((file) => !existsSync(join(folder, file)));
  assert.deepEqual(missing, []);
  const modules = Object.keys(exports).filter((key) => exports[key].import);
  assert.deepEqual(modules.map((key) => key.replace('.', 'statepet')).sort(), SPECIFIERS.toSorted());
  assert.deepEqual(readdirSync(folder).sort(), [
    'CHANGELOG.md',
    'LICENSE',
    'README.md',
    'THIRD-PARTY-NOTICES.md',
    'dist',
    'docs',
    'examples',
    'llms.txt',
    'package.json',
    'schema',
  ]);
  for (const index of ['README.md', 'llms.txt']) {
    const links = [...readFileSync(join(folder, index), 'utf8').matchAll(/\]\((?!https?:)([^)#]+)/g)];
    for (const [, link] of links)
      assert.ok(existsSync(join(folder, link)), `${index} links to ${link}, which is missing`);
  }
  assert.deepEqual(
    readdirSync(join(project, 'node_modules')).filter((name) => name[0] !== '.'),
    ['statepet', 'xstate'],
  );
  for (const file of ['react', 'preact', 'react/lazy', 'preact/lazy'].flatMap((name) => [
    `${name}.js`,
    `${name}.cjs`,
  ])) {
    assert.match(readFileSync(join(folder, 'dist', file), 'utf8'), /^'use client';/, file);
  }
}

/** The built files are split in other places than the source, so their names and order compress a little differently. */
const SLACK_BYTES = 300;

export async function checkTreeShaking(project) {
  // An app's own XState may be newer than ours, so the two are compared without it.
  async function measure(resolveDir, contents) {
    const { outputFiles } = await build({
      stdin: { contents, resolveDir },
      absWorkingDir: resolveDir,
      bundle: true,
      minify: true,
      format: 'esm',
      write: false,
      external: ['xstate'],
      logLevel: 'error',
    });
    return gzipSync(outputFiles[0].contents, { level: 9 }).length;
  }
  const code = "export { createPet } from 'statepet'; export { mountPet } from 'statepet/dom';";
  const [built, source] = await Promise.all([measure(project, code), measure(root, code)]);
  console.log(`      createPet and mountPet without XState, gzipped: ${built} B installed, ${source} B from source`);
  assert.ok(built <= source + SLACK_BYTES, "A shared chunk brings other entries' code with it.");
}
