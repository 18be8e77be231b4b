import type { Options } from 'tsup';
import { bin } from '../entries.mjs';

export const cliBuilds: Options[] = [
  {
    // The command carries all that it needs.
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
