import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { alias } from '../../scripts/entries.mjs';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

/** The playground is the studio's app, served with no file behind it. */
export default defineConfig({
  root: path('../../src/tools/studio/app'),
  base: './',
  resolve: { alias },
  oxc: { jsx: { runtime: 'automatic', importSource: 'preact' } },
  worker: { format: 'es' },
  server: { host: '127.0.0.1' },
  build: {
    outDir: path('../../site'),
    emptyOutDir: true,
    rolldownOptions: { checks: { bundlerTimings: false } },
    // The first chunk holds the whole library, with every renderer and protocol.
    chunkSizeWarningLimit: 900,
    // For older browsers the build rewrites `light-dark()` into rules that follow only the system's theme.
    cssTarget: ['chrome123', 'firefox120', 'safari17.5'],
  },
});
