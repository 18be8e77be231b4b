import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';
import { entries } from '../../../scripts/entries.mjs';

/** Pastes each source into a test file of an empty project, and gives Vitest's report on them. */
export function runVitest(sources) {
  const cwd = mkdtempSync(join(tmpdir(), 'pasted-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [i, source] of sources.entries()) writeFileSync(join(cwd, `${i}.test.ts`), source);
  const alias = { 'statepet/testing': entries.testing, statepet: entries.index };
  writeFileSync(join(cwd, 'vitest.config.mjs'), `export default ${JSON.stringify({ resolve: { alias } })};`);
  const args = [resolve('node_modules/vitest/vitest.mjs'), 'run', '--reporter=json', '--testTimeout=60000'];
  return JSON.parse(spawnSync(process.execPath, args, { cwd, encoding: 'utf8' }).stdout);
}
