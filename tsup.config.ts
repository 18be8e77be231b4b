import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { transformSync } from 'esbuild';
import { defineConfig, type Options } from 'tsup';
import { cliBuilds } from './scripts/builds/cli';
import { bundledDeclarations } from './scripts/builds/declarations.mjs';
import { shareWasm } from './scripts/builds/embed-wasm.mjs';
import { privateZod } from './scripts/builds/private-zod.mjs';
import { pure } from './scripts/builds/pure.mjs';
import { scriptTagBuilds } from './scripts/builds/script-tag';
import { entries } from './scripts/entries.mjs';

/** Rollup drops directives, so this one is added to the finished files. */
const useClient: NonNullable<Options['plugins']>[number] = {
  name: 'use-client',
  buildEnd({ writtenFiles }) {
    for (const { name } of writtenFiles.filter(({ name }) => /[\\/]p?react([\\/]lazy)?\.c?js$/.test(name))) {
      writeFileSync(name, `'use client';\n${readFileSync(name, 'utf8')}`);
    }
  },
};

/** Our own code stays readable. This chunk is nearly all another's library, and twice the size with its comments and spaces. */
const minifyPsdReader: NonNullable<Options['plugins']>[number] = {
  name: 'minify-psd-reader',
  buildEnd({ writtenFiles }) {
    for (const { name } of writtenFiles.filter(({ name }) => name.includes('psd-drawing'))) {
      writeFileSync(name, transformSync(readFileSync(name), { minify: true }).code);
    }
  },
};

export default defineConfig(({ outDir, dts }) => {
  // The builds run at once, so with tsup's own `clean` one could delete another's output.
  if (!outDir) rmSync('dist', { recursive: true, force: true });

  return [
    {
      entry: entries,
      format: ['esm', 'cjs'],
      target: 'es2022',
      platform: 'neutral',
      splitting: true,
      // This has Rollup write the CommonJS. Sucrase, the default, turns `a ?? (yield b)` into a syntax error.
      treeshake: true,
      dts: dts !== false && bundledDeclarations(),
      plugins: [useClient, minifyPsdReader],
      esbuildPlugins: [shareWasm('.'), privateZod, pure],
    },
    ...scriptTagBuilds,
    ...cliBuilds,
  ];
});
