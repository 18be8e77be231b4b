import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { entries } from '../entries.mjs';

/**
 * Writes a declaration file for each source file into a folder, with the native TypeScript 7, which is several times as
 * fast as 5. Gives each entry's file, and the `paths` that resolve `statepet` among them.
 */
export function emitDeclarations(folder, flags = []) {
  // `npm run typecheck` has the job of finding errors.
  const emit = ['--noEmit', 'false', '--declaration', '--emitDeclarationOnly', '--noCheck', ...flags];
  const tsc = ['node_modules/typescript7/bin/tsc', '-p', 'tsconfig.json', '--rootDir', '.', '--outDir', folder];
  execFileSync(process.execPath, [...tsc, ...emit], { stdio: 'inherit' });
  const declarationOf = (path) => join(folder, relative('.', path)).replace(/\.ts$/, '.d.ts');
  return {
    files: Object.fromEntries(Object.entries(entries).map(([name, path]) => [name, declarationOf(path)])),
    paths: { statepet: [declarationOf('src/index.ts')], 'statepet/*': [declarationOf('src/entries/*.ts')] },
  };
}

/** tsup's `dts` option. Given declarations, it has only to bundle them. */
export function bundledDeclarations() {
  const folder = mkdtempSync(join(tmpdir(), 'statepet-types-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true }));
  const { files, paths } = emitDeclarations(folder);
  return { entry: files, compilerOptions: { paths } };
}
