import { writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Options } from 'tsup';
import type { Plugin } from 'vite';
import { codecWithoutUrl, WASM_FILES, WASM_MODULE, WEBP_CODECS, wasmLoader, wasmModule } from './embed-wasm.mjs';

/** Makes the page and its worker, which are in `studio/assets`, load the wasm that the package already has. */
const sharedWasm = (): Plugin => ({
  name: 'shared-wasm',
  enforce: 'pre',
  load(path) {
    if (WASM_FILES.test(path)) return wasmLoader("import.meta.url.replace(/assets\\/[^/]*$/, 'wasm.js')");
    return WEBP_CODECS.test(path) ? codecWithoutUrl(path) : undefined;
  },
});

/** The package's studio is the playground's own build, so that the two cannot differ. */
async function buildStudio(outDir: string): Promise<void> {
  // tsup's PostCSS loader sets this to `development`, and Vite would then put each source file's path in the page.
  process.env.NODE_ENV = 'production';
  const { build } = await import('vite');
  await build({
    configFile: 'examples/playground/vite.config.ts',
    logLevel: 'warn',
    plugins: [sharedWasm()],
    worker: { plugins: () => [sharedWasm()] },
    build: { outDir: resolve(outDir, 'studio') },
  });
  writeFileSync(resolve(outDir, WASM_MODULE), wasmModule());
}

/** A tsup plugin for a build that has one format. It puts the studio's page in `studio/`, beside that build's output. */
export const studioPage: NonNullable<Options['plugins']>[number] = {
  name: 'studio-page',
  buildEnd() {
    return buildStudio(this.options.outDir);
  },
};
