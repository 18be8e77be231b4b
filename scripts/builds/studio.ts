import { resolve } from 'node:path';
import type { Options } from 'tsup';

/** The package's studio is the playground's own build, so that the two cannot differ. */
async function buildStudio(outDir: string): Promise<void> {
  // tsup's PostCSS loader sets this to `development`, and Vite would then put each source file's path in the page.
  process.env.NODE_ENV = 'production';
  const { build } = await import('vite');
  await build({
    configFile: 'examples/playground/vite.config.ts',
    logLevel: 'warn',
    build: { outDir: resolve(outDir, 'studio') },
  });
}

/** A tsup plugin for a build that has one format. It puts the studio's page in `studio/`, beside that build's output. */
export const studioPage: NonNullable<Options['plugins']>[number] = {
  name: 'studio-page',
  buildEnd() {
    return buildStudio(this.options.outDir);
  },
};
