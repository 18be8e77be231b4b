import { defineConfig } from 'tsup';
import { entries } from './scripts/entries.mjs';

export default defineConfig([
  {
    entry: entries,
    format: ['esm', 'cjs'],
    target: 'es2022',
    platform: 'neutral',
    splitting: true,
    dts: true,
  },
  {
    // The bin carries all that it needs.
    entry: { cli: 'src/adapters/cli/main.ts' },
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
]);
