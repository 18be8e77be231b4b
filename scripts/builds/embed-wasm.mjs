import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';

const FILES = {
  resvgWasm: '@resvg/resvg-wasm/index_bg.wasm',
  webpWasm: '@jsquash/webp/codec/dec/webp_dec.wasm',
  webpEncoderWasm: '@jsquash/webp/codec/enc/webp_enc.wasm',
};

const INFLATE = `function inflate(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}`;

/** Where the package keeps its wasm, from `dist`. It is in the studio's folder so that the studio's server can serve it. */
export const WASM_MODULE = 'studio/wasm.js';
export const WASM_FILES = /pictures[\\/]wasm-files\.ts$/;
export const WEBP_CODECS = /webp_(dec|enc)\.js$/;

let contents;

/** A module that carries the tools' wasm. It works in Node and under any bundler, with no file to serve and no request. */
export function wasmModule() {
  const { resolve } = createRequire(`${process.cwd()}/`);
  const packed = (file) => gzipSync(readFileSync(resolve(file))).toString('base64');
  contents ??= [
    INFLATE,
    ...Object.entries(FILES).map(([name, file]) => `export const ${name} = () => inflate('${packed(file)}');`),
  ].join('\n');
  return contents;
}

/** A module with the same exports, which loads the first when one is called. `address` is an expression. */
export const wasmLoader = (address) =>
  Object.keys(FILES)
    .map((name) => `export const ${name} = async () => (await import(/* @vite-ignore */ ${address})).${name}();`)
    .join('\n');

/** The WebP codecs assign to `import.meta.url`, which CommonJS cannot express, and by it a bundler copies their wasm. */
export const codecWithoutUrl = (path) =>
  readFileSync(path, 'utf8').replaceAll('import.meta.url', 'decoderUrl').concat('\nvar decoderUrl = "";');

function replaceWasmFiles(build, contents) {
  build.onLoad({ filter: WASM_FILES }, () => ({ contents: contents(), loader: 'js' }));
  build.onLoad({ filter: WEBP_CODECS }, ({ path }) => ({ contents: codecWithoutUrl(path), loader: 'js' }));
}

/** An esbuild plugin that puts the wasm into the bundle, in place of `src/tools/pictures/wasm-files.ts`. */
export const embedWasm = { name: 'embed-wasm', setup: (build) => replaceWasmFiles(build, wasmModule) };

/** An esbuild plugin for the package's builds, which share one copy. `toDist` leads from a build's chunks to `dist`. */
export const shareWasm = (toDist) => ({
  name: 'share-wasm',
  setup(build) {
    const address = JSON.stringify(`${toDist}/${WASM_MODULE}`);
    // CommonJS cannot require an ES module, but it can import one.
    const isCommonJs = build.initialOptions.define?.TSUP_FORMAT === '"cjs"';
    const contents = isCommonJs ? wasmLoader(address) : `export { ${Object.keys(FILES)} } from ${address};`;
    replaceWasmFiles(build, () => contents);
    build.onResolve({ filter: /studio\/wasm\.js$/ }, ({ path }) => ({ path, external: true }));
  },
});
