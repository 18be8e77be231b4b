import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { defineConfig, type Options } from 'tsup';
import { bin, entries } from './scripts/entries.mjs';

/** Rollup drops directives, so this one is added to the finished files. */
const useClient: NonNullable<Options['plugins']>[number] = {
  name: 'use-client',
  buildEnd({ writtenFiles }) {
    for (const { name } of writtenFiles.filter(({ name }) => /[\\/]p?react\.c?js$/.test(name))) {
      writeFileSync(name, `'use client';\n${readFileSync(name, 'utf8')}`);
    }
  },
};

export default defineConfig(({ outDir }) => {
  // The three builds run at once, so with tsup's own `clean` one could delete another's output.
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
      dts: true,
      plugins: [useClient],
    },
    {
      // For a script tag: it carries all that it needs.
      entry: { 'state-pet': entries.element },
      format: 'iife',
      outExtension: () => ({ js: '.js' }),
      target: 'es2022',
      platform: 'browser',
      minify: true,
      noExternal: [/./],
      banner: { js: '/*! statepet, MIT licence. Includes XState: see THIRD-PARTY-NOTICES.md in the package. */' },
    },
    {
      // So does the bin.
      entry: { cli: bin },
      format: 'esm',
      target: 'node20',
      platform: 'node',
      splitting: false,
      minify: true,
      noExternal: [/./],
      banner: {
        js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
      },
    },
  ];
});
