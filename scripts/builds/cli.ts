import type { Options } from 'tsup';
import { bin } from '../entries.mjs';

export const cliBuilds: Options[] = [
  {
    entry: { cli: bin },
    format: 'esm',
    target: 'node20',
    platform: 'node',
    // Each command loads only its own chunks. An agent runs `statepet hook` at every step, so that must start fast.
    splitting: true,
    esbuildOptions(options) {
      options.chunkNames = 'cli/[name]-[hash]';
    },
    minify: true,
    // The command carries all that it needs but resvg, which npm installs with its wasm file.
    noExternal: [/^(?!@resvg\/resvg-wasm)/],
    external: ['@resvg/resvg-wasm'],
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
    },
  },
];
