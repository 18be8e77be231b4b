import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';

const FILES = {
  resvgWasm: '@resvg/resvg-wasm/index_bg.wasm',
  webpWasm: '@jsquash/webp/codec/dec/webp_dec.wasm',
  webpEncoderWasm: '@jsquash/webp/codec/enc/webp_enc.wasm',
};

const INFLATE = `function inflate(base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}`;

let contents;

function embedded() {
  const { resolve } = createRequire(`${process.cwd()}/`);
  const exports = Object.entries(FILES).map(
    ([name, file]) =>
      `export const ${name} = () => inflate('${gzipSync(readFileSync(resolve(file))).toString('base64')}');`,
  );
  return [INFLATE, ...exports].join('\n');
}

/**
 * An esbuild plugin that puts the tools' wasm into the bundle, in place of `src/tools/pictures/wasm-files.ts`.
 * It then works in Node and under any bundler, with no file to serve and no request.
 */
export const embedWasm = {
  name: 'embed-wasm',
  setup(build) {
    build.onLoad({ filter: /pictures[\\/]wasm-files\.ts$/ }, () => {
      contents ??= embedded();
      return { contents, loader: 'js' };
    });
    // The WebP codecs assign to `import.meta.url`, which CommonJS and script bundles cannot express.
    build.onLoad({ filter: /webp_(dec|enc)\.js$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replaceAll('import.meta.url', 'decoderUrl').concat('\nvar decoderUrl = "";'),
      loader: 'js',
    }));
  },
};
