import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { embedWasm } from './builds/embed-wasm.mjs';

/** The exports of some of the library's entries, straight from its source, for scripts that run with no build. */
export async function importSource(entries) {
  const contents = entries.map((entry) => `export * from '${entry}';`).join('');
  const resolveDir = fileURLToPath(new URL('..', import.meta.url));
  const { outputFiles } = await build({
    stdin: { contents, resolveDir },
    bundle: true,
    format: 'esm',
    write: false,
    plugins: [embedWasm],
  });
  return import(`data:text/javascript;base64,${Buffer.from(outputFiles[0].text).toString('base64')}`);
}
