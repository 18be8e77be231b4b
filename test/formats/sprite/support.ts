import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import encodeWebp, { init } from '@jsquash/webp/encode.js';
import { PNG } from 'pngjs';
import { onTestFinished, vi } from 'vitest';
import { check } from '../../../src/tools/cli/check';

/** A clear PNG with rectangles painted on it, each as `[x, y, width, height, 'rrggbb' or 'rrggbbaa']`. */
export function png(width, height, ...rects) {
  const image = new PNG({ width, height });
  for (const [left, top, w, h, color] of rects) {
    const pixel = Buffer.from(color.padEnd(8, 'f'), 'hex');
    for (let y = top; y < top + h; y++) image.data.fill(pixel, 4 * (y * width + left), 4 * (y * width + left + w));
  }
  return PNG.sync.write(image, { filterType: 0, deflateLevel: 1 });
}

const hex = (...values) => Buffer.from(values).toString('hex');

/** The colour that marks a cell of a generated sheet. */
export const cellColor = (column, row = 0) => hex(20 * column + 10, 20 * row + 10, 0);

/** A Codex sheet with every cell of the first `filled` rows painted. By default it is at one eighth scale. */
export function codexSheet(rows = 9, { scale = 1 / 8, filled = rows } = {}) {
  const [w, h] = [192 * scale, 208 * scale];
  const cells = Array.from({ length: 8 * filled }, (_, i) => [i % 8, Math.floor(i / 8)]);
  const oneClearPixel = [0, 0, 1, 1, '00000000'];
  return png(8 * w, rows * h, ...cells.map(([x, y]) => [x * w, y * h, w, h, cellColor(x, y)]), oneClearPixel);
}

/** The start of a WebP file, which is all that is read before decoding. */
export function webpHeader(chunk, width, height) {
  const bytes = Buffer.alloc(40);
  bytes.write(`RIFF\x20\0\0\0WEBP${chunk}`, 'latin1');
  if (chunk === 'VP8L') bytes.writeUInt32LE(width - 1 + (height - 1) * 2 ** 14, 21);
  else if (chunk === 'VP8X') bytes.writeUIntLE(height - 1, bytes.writeUIntLE(width - 1, 24, 3), 3);
  else bytes.writeUInt16LE(height, bytes.writeUInt16LE(width, 26));
  return bytes;
}

let encoder;

/** A PNG as a WebP, lossless unless the options say otherwise. */
export async function webp(pngBytes, options = { lossless: 1 }) {
  const wasm = createRequire(import.meta.url).resolve('@jsquash/webp/codec/enc/webp_enc_simd.wasm');
  encoder ??= init(await WebAssembly.compile(readFileSync(wasm)));
  await encoder;
  return Buffer.from(await encodeWebp(PNG.sync.read(pngBytes), { method: 0, ...options }));
}

/** An Aseprite export of 16 px frames, as an array. */
export function aseprite(durations, frameTags = [], meta = {}) {
  const size = { w: 16, h: 16 };
  const frames = durations.map((duration, i) => ({
    filename: `pet ${i}.aseprite`,
    frame: { x: 16 * i, y: 0, ...size },
    rotated: false,
    trimmed: false,
    spriteSourceSize: { x: 0, y: 0, ...size },
    sourceSize: size,
    duration,
  }));
  return {
    'cat.json': { frames, meta: { image: 'cat.png', size: { w: 16 * frames.length, h: 16 }, frameTags, ...meta } },
    'cat.png': png(16 * frames.length, 16, ...frames.map((_, i) => [16 * i, 0, 16, 16, cellColor(i)])),
  };
}

/** The frozen sample of our format, with images. Each frame has its colour in the bottom left of its body. */
export function blockPack() {
  const files = { 'pack.json': JSON.parse(readFileSync(new URL('fixtures/pack-v1.json', import.meta.url), 'utf8')) };
  for (const [palette, color] of Object.entries({ red: 'ff0000', blue: '00aaff' })) {
    const frame = (i, left, top) => [
      [left + 8, top + 32, 80, 64, color],
      [left + 40, top, 16, 32, 'ffff00'],
      [left + 8, top + 88, 8, 8, cellColor(i)],
    ];
    files[`${palette}/idle.png`] = png(288, 96, ...[0, 1, 2].flatMap((i) => frame(i, 96 * i, 0)));
    files[`${palette}/idle.still.png`] = png(96, 96, ...frame(9, 0, 0));
    files[`${palette}/stretch.png`] = png(384, 104, ...[0, 1, 2].flatMap((i) => frame(i, 128 * i, 8)));
  }
  files['note.png'] = png(48, 8, ...[0, 16, 32].map((x) => [x, 0, 4, 8, 'aa00aa']));
  const cell = (x) => [
    [x + 8, 0, 48, 40, '005500'],
    [x + 40, 64 + 24, 16, 8, '00ff00'],
    [x + 40, 128 + 32, 8, 8, 'ffffff'],
  ];
  files['cap.png'] = png(256, 192, ...cell(0), ...cell(64));
  return files;
}

/** Files as bytes or text: objects become JSON, and undefined ones are left out. */
export const serialise = (files) =>
  Object.fromEntries(
    Object.entries(files)
      .filter(([, content]) => content !== undefined)
      .map(([path, content]) => [
        path,
        typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
      ]),
  );

/** Runs `statepet check` and gives what it printed. A thrown error is what the bin prints before exiting with 1. */
export async function runCheck(...args) {
  const [log, error] = ['log', 'error'].map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  const code = await check(args).catch(({ message }) => console.error(message) ?? 1);
  const [out, err] = [log, error].map(({ mock }) => mock.calls.join('\n'));
  vi.restoreAllMocks();
  return { code, out, err };
}

export function writeFolder(files) {
  const folder = mkdtempSync(join(tmpdir(), 'statepet-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, content] of Object.entries(serialise(files))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

/** Writes the files to a folder, and checks it or a path in it with `--json`. */
export async function checkFiles(files, path = '') {
  const { code, out, err } = await runCheck(join(writeFolder(files), path), '--json');
  return { code, err, ...JSON.parse(out) };
}
