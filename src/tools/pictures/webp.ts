import decode, { init } from '@jsquash/webp/decode.js';
import type { Pixels } from './resvg';
import { webpWasm } from './wasm-files';

let started: Promise<void> | undefined;

/** Decodes a still WebP, which resvg cannot, in Node or in a browser. */
export async function decodeWebp(bytes: Uint8Array): Promise<Pixels> {
  // Without `locateFile` the decoder works out a URL for its wasm, which fails in a bundle.
  started ??= webpWasm().then((wasmBinary) => init({ wasmBinary: wasmBinary as ArrayBuffer, locateFile: String }));
  await started;
  const { width, height, data } = await decode(new Uint8Array(bytes).buffer);
  return { width, height, data: new Uint8Array(data) };
}
