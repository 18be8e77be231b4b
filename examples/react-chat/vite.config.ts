import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { alias } from '../../scripts/entries.mjs';

export default defineConfig({
  root: fileURLToPath(new URL('.', import.meta.url)),
  base: './',
  resolve: { alias },
  oxc: { jsx: { runtime: 'automatic', importSource: 'react' } },
  server: { host: '127.0.0.1' },
});
