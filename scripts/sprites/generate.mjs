import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import * as z from 'zod/mini';
import { composePack, GRID } from './compose.mjs';
import { readMaster } from './master.mjs';

export const PACK_FOLDER = 'art/pip';

function toPng({ scale, cells }, colors) {
  const rows = cells[0].map((_, y) => cells.map((cell) => cell[y]).join(''));
  const png = new PNG({ width: rows[0].length * scale, height: rows.length * scale });
  for (let i = 0; i < png.width * png.height; i++) {
    const color = colors[rows[Math.floor(i / png.width / scale)][Math.floor((i % png.width) / scale)]];
    if (color) png.data.write(`${color.slice(1)}ff`, 4 * i, 'hex');
  }
  return PNG.sync.write(png, { deflateStrategy: 0 });
}

/** The pack as source code. Its stills are frames of its sheets, so they are left out. */
function toModule({ manifest, images }, palettes) {
  const animations = Object.entries(manifest.animations).map(([name, spec]) => [name, { ...spec, still: undefined }]);
  const sheets = [...images]
    .filter(([path]) => !path.endsWith('.still.png'))
    .map(([path, { scale, cells }]) => {
      const width = cells[0][0].length;
      return [path, [scale, width * cells.length, cells[0].length, width, cells.flat().join('')]];
    });
  const topRow = images.get(manifest.animations.idle.sheet).cells[0].findIndex((row) => /[^.]/.test(row));
  const pack = {
    manifest: { ...manifest, animations: Object.fromEntries(animations) },
    crown: (100 * (topRow * GRID - manifest.animations.idle.origin[1])) / manifest.size,
    colors: Object.fromEntries(palettes),
    images: Object.fromEntries(sheets),
  };
  return `// Generated from art/pip.txt by scripts/sprites.mjs.
import type { EmbeddedPack } from './embedded';

// biome-ignore format: generated
export const PIP: EmbeddedPack = ${JSON.stringify(pack)};
`;
}

/** Every generated file's contents, by its path from the project's root. `schema` is the manifest's zod schema. */
export function generate(schema) {
  const master = readMaster(readFileSync(new URL('../../art/pip.txt', import.meta.url), 'utf8'));
  const pack = composePack(master, 'Pip');
  const { $schema, ...rules } = z.toJSONSchema(schema, { io: 'input', target: 'draft-7' });
  const files = new Map([
    ['schema/sprite-pack.schema.json', JSON.stringify({ $schema, title: 'statepet sprite pack', ...rules })],
    [`${PACK_FOLDER}/pack.json`, JSON.stringify({ $schema: '../../schema/sprite-pack.schema.json', ...pack.manifest })],
    ['src/adapters/renderers/sprite/pip.generated.ts', toModule(pack, master.palettes)],
  ]);
  for (const [palette, colors] of master.palettes) {
    for (const [name, image] of pack.images) {
      const path = `${PACK_FOLDER}/${name.replace('{palette}', palette)}`;
      if (!files.has(path)) files.set(path, toPng(image, colors));
    }
  }
  return files;
}
