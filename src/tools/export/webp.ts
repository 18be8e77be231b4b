import createEncoder, { type WebPModule } from '@jsquash/webp/codec/enc/webp_enc.js';
import { defaultOptions } from '@jsquash/webp/meta.js';
import { joinBytes } from '../pictures/png';
import type { Pixels } from '../pictures/resvg';
import { webpEncoderWasm } from '../pictures/wasm-files';

/** Flat colours beside dark lines show every shortcut, so the quality is high. */
const OPTIONS = { ...defaultOptions, quality: 92, method: 2, use_sharp_yuv: 1 };
/** "RIFF", a length and "WEBP". */
const FILE_HEAD_BYTES = 12;
/** A chunk that describes the whole file, which a still has if it has alpha. */
const VP8X_BYTES = 18;
const [HAS_ALPHA, IS_ANIMATED, REPLACES] = [0x10, 0x02, 0x02];

let started: Promise<WebPModule> | undefined;

/** Gives a function that encodes one still. */
export async function loadWebpEncoder(): Promise<(picture: Pixels) => Uint8Array> {
  // Without `locateFile` the encoder works out a URL for its wasm, which fails in a bundle.
  started ??= webpEncoderWasm().then((wasmBinary) => createEncoder({ wasmBinary, locateFile: String } as never));
  const encoder = await started;
  return ({ data, width, height }) => {
    const bytes = encoder.encode(new Uint8Array(data), width, height, OPTIONS);
    if (!bytes) throw new Error(`statepet: a picture of ${width} × ${height} could not be encoded as WebP`);
    return bytes;
  };
}

/** A number in `count` bytes, the lowest first. */
const little = (value: number, count: number) => Uint8Array.from({ length: count }, (_, i) => value >>> (8 * i));

function chunk(type: string, ...data: Uint8Array[]): Uint8Array {
  const body = joinBytes(data);
  return joinBytes([new TextEncoder().encode(type), little(body.length, 4), body, new Uint8Array(body.length % 2)]);
}

/** Joins square stills into one WebP that plays them for ever. */
export function joinWebps(stills: readonly Uint8Array[], side: number, frameMs: number): Uint8Array {
  const size = joinBytes([little(side - 1, 3), little(side - 1, 3)]);
  const frames = stills.map((still) => {
    const chunks = still.subarray(FILE_HEAD_BYTES);
    const picture = String.fromCharCode(...chunks.subarray(0, 4)) === 'VP8X' ? chunks.subarray(VP8X_BYTES) : chunks;
    return chunk('ANMF', new Uint8Array(6), size, little(frameMs, 3), little(REPLACES, 1), picture);
  });
  const head = [chunk('VP8X', little(HAS_ALPHA | IS_ANIMATED, 4), size), chunk('ANIM', new Uint8Array(6))];
  return chunk('RIFF', new TextEncoder().encode('WEBP'), ...head, ...frames);
}
