// The published builds replace this file with one module that carries the wasm itself: see `scripts/builds/embed-wasm.mjs`.
// This version serves the tests and the playground, which run from the source.

/** In a variable, so that a bundler for the browser does not try to resolve it. */
const NODE_FILES = 'node:fs/promises';

async function read(url: URL): Promise<BufferSource> {
  if (url.protocol === 'file:') return (await import(/* @vite-ignore */ NODE_FILES)).readFile(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`statepet: could not load ${url}: the server answered ${response.status}`);
  return response.arrayBuffer();
}

export const resvgWasm = () => read(new URL('../../../node_modules/@resvg/resvg-wasm/index_bg.wasm', import.meta.url));

export const webpWasm = () =>
  read(new URL('../../../node_modules/@jsquash/webp/codec/dec/webp_dec.wasm', import.meta.url));

export const webpEncoderWasm = () =>
  read(new URL('../../../node_modules/@jsquash/webp/codec/enc/webp_enc.wasm', import.meta.url));
