import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { imageSize } from 'image-size';
import { PNG } from 'pngjs';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { sheet } from '../../../src/tools/cli/sheet';
import { exportCommand } from '../../../src/tools/export/command';

let folder;
const at = (name) => join(folder, name);
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'statepet-own-'));
  for (const stream of ['log', 'error']) vi.spyOn(console, stream).mockImplementation(() => {});
});
afterEach(() => {
  vi.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

const widthOf = (bytes) => imageSize(bytes).width;

it.each([
  ['png', (bytes) => PNG.sync.read(bytes).width],
  ['gif', widthOf],
  ['webp', (bytes) => bytes.readUInt32LE(4) === bytes.length - 8 && widthOf(bytes)],
  ['svg', widthOf],
  ['json', (bytes) => JSON.parse(bytes).w],
  ['lottie', (bytes) => JSON.parse(Buffer.from(Object.values(unzipSync(bytes))[1])).w],
])('replaces its own .%s unasked, which stays readable', async (ending, width) => {
  const out = at(`new/pet.${ending}`);
  for (const size of ['32', '40']) await exportCommand(['ghost', '-o', out, '--size', size]);
  expect([width(readFileSync(out)), readdirSync(at('new'))]).toEqual([40, [`pet.${ending}`]]);
});

it.each([
  ['export', exportCommand],
  ['sheet', sheet],
])('%s replaces a drawing, or its own output that was edited, only with --force', async (_, command) => {
  const out = at('mascot.svg');
  await command(['ghost', '-o', out]);
  await command(['ghost', '-o', out]);
  for (const mine of [readFileSync(out, 'utf8').replace('<path', '<path id="mine"'), '<svg/>']) {
    writeFileSync(out, mine);
    await expect(command(['ghost', '-o', out])).rejects.toThrow(/mascot.svg exists; --force/);
    expect(readFileSync(out, 'utf8')).toBe(mine);
  }
  await command(['ghost', '-o', out, '--force']);
  expect(readFileSync(out, 'utf8')).toContain('<path');
});

it("replaces a Codex pet with the same pet's, and not with another's", async () => {
  const codex = (name) => exportCommand([name, '--format', 'codex', '--codex-version', '1', '-o', folder]);
  await codex('ghost');
  await codex('ghost');
  await expect(codex('cat')).rejects.toThrow(/pet.json exists; --force/);
  expect(JSON.parse(readFileSync(at('pet.json'), 'utf8')).displayName).toBe('Wisp');
});
