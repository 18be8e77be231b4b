import type { Options } from 'tsup';
import { bin } from '../entries.mjs';
import { shareWasm } from './embed-wasm.mjs';
import { studioPage } from './studio';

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
    // The command carries all that it needs.
    noExternal: [/./],
    esbuildPlugins: [shareWasm('..')],
    plugins: [studioPage],
    // write-file-atomic names its copies by a hash of this, which an ES module does not have.
    define: { __filename: 'import.meta.url' },
    banner: {
      js: "import { createRequire as __createRequire } from 'node:module'; const require = __createRequire(import.meta.url);",
    },
  },
  {
    // The hook as one file, which `statepet watch --install` copies out of the package.
    entry: { hook: 'src/tools/watch/hook/main.ts' },
    format: 'esm',
    target: 'node20',
    platform: 'node',
    splitting: false,
    noExternal: [/./],
  },
  {
    // The page of `statepet watch`.
    entry: Object.fromEntries(
      ['index.html', 'icon.svg', 'style.css', 'main.tsx'].map((file) => [
        `watch/${file.split('.')[0]}`,
        `src/tools/watch/page/${file}`,
      ]),
    ),
    loader: { '.html': 'copy', '.svg': 'copy' },
    format: 'esm',
    target: 'es2022',
    platform: 'browser',
    splitting: false,
    minify: true,
    noExternal: [/./],
  },
];
