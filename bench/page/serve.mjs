import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, extname, join, resolve, sep } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const TYPES = { '.js': 'text/javascript', '.wasm': 'application/wasm', '.html': 'text/html' };
const LIB = here('../node_modules');

const page = (module, scene, count, machine) => `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">
<style>body{margin:0;display:flex;flex-wrap:wrap;width:960px}div{width:96px;height:96px}</style>
<body>${'<div></div>'.repeat(count)}<script type="module">
import { ${scene} as scene } from '/${module}.js';
window.ready = Promise.all([...document.querySelectorAll('div')].map((cell) => scene(cell, ${JSON.stringify({ machine })})));
</script>`;

/** Serves the scenes on loopback, gzipped. Ours are bundled as an app's would be, from the built package or the source. */
export async function serve({ dist, source, riv, lottie, character, machine }) {
  const { outputFiles } = await build({
    entryPoints: [here('ours.js'), here('lazy.js')],
    bundle: true,
    minify: true,
    splitting: true,
    format: 'esm',
    outdir: 'out',
    write: false,
    logLevel: 'error',
    ...(source
      ? { tsconfig: here('../../tsconfig.json') }
      : {
          tsconfigRaw: {},
          nodePaths: [here('../../node_modules')],
          alias: Object.fromEntries(
            ['', '/dom', '/sprite', '/lazy'].map((entry) => [
              `statepet${entry}`,
              resolve(dist, `${entry.slice(1) || 'index'}.js`),
            ]),
          ),
        }),
  });
  const files = new Map([
    ...outputFiles.map(({ path, contents }) => [`/${basename(path)}`, gzipSync(contents)]),
    ...Object.entries({
      '/peers.js': here('peers.js'),
      '/assets/riv': riv,
      '/assets/lottie': lottie,
      '/assets/character': character,
    })
      .filter(([, path]) => path)
      .map(([url, path]) => [url, gzipSync(readFileSync(path))]),
  ]);

  const server = createServer(({ url }, response) => {
    const lib = join(LIB, url.slice('/lib'.length));
    if (!files.has(url) && url.startsWith('/lib/') && lib.startsWith(LIB + sep) && existsSync(lib))
      files.set(url, gzipSync(readFileSync(lib)));
    if (!files.has(url)) return response.writeHead(404).end();
    response
      .writeHead(200, { 'content-type': TYPES[extname(url)] ?? 'application/octet-stream', 'content-encoding': 'gzip' })
      .end(files.get(url));
  });
  await new Promise((listening) => server.listen(0, '127.0.0.1', listening));

  return {
    close: () => server.close(),
    urlOf({ module, scene, count }) {
      const path = `/${module}-${scene}-${count}.html`;
      files.set(path, gzipSync(page(module, scene, count, machine)));
      return `http://127.0.0.1:${server.address().port}${path}`;
    },
  };
}
