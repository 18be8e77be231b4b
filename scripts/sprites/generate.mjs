import { readdirSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { ACCESSORIES } from '../../art/source/accessories.mjs';
import { PALETTES } from '../../art/source/colors.mjs';
import { EMOTIONS } from '../../art/source/emotions.mjs';
import { PHASES } from '../../art/source/phases.mjs';
import { STATUSES } from '../../art/source/statuses.mjs';
import { composePack, GRID } from './compose.mjs';
import { boundsOf, readParts, rowsOf } from './parts.mjs';

export const PACK_FOLDER = 'art/pip';
const SOURCE = new URL('../../art/source/', import.meta.url);

export function composePip() {
  const files = readdirSync(SOURCE).filter((name) => name.endsWith('.txt'));
  const text = files.map((name) => readFileSync(new URL(name, SOURCE), 'utf8')).join('\n');
  return composePack({
    name: 'Pip',
    partOf: readParts(text, Object.keys(PALETTES.violet)),
    palettes: PALETTES,
    acting: { ...STATUSES, ...EMOTIONS, ...PHASES },
    accessories: ACCESSORIES,
  });
}

function toPng({ width, height, cells }, colors) {
  const png = new PNG({ width: width * cells.length * GRID, height: height * GRID });
  cells.forEach((layers, cell) => {
    for (const { x, y, ink } of layers.flat()) {
      for (let row = y * GRID; row < (y + 1) * GRID; row++) {
        const start = 4 * (row * png.width + (cell * width + x) * GRID);
        png.data.fill(`${colors[ink].slice(1)}ff`, start, start + 4 * GRID, 'hex');
      }
    }
  });
  return PNG.sync.write(png, { deflateStrategy: 0, filterType: 0 });
}

/** The pack as source code, with each drawing once. Its stills are frames of its sheets, so they are left out. */
function toModule({ manifest, images }) {
  const drawings = new Map();
  function place(pixels) {
    const box = boundsOf(pixels);
    const rows = rowsOf(pixels, box).map((row) => row.replace(/\.+$/, ''));
    if (!drawings.has(rows.join('/'))) drawings.set(rows.join('/'), drawings.size);
    return [drawings.get(rows.join('/')), box.x, box.y];
  }
  const sheets = [...images]
    .filter(([path]) => !path.endsWith('.still.png'))
    .map(([path, { width, height, cells }]) => [path, [width, height, cells.map((layers) => layers.map(place))]]);
  const animations = Object.entries(manifest.animations).map(([name, spec]) => [name, { ...spec, still: undefined }]);
  const { sheet, origin } = manifest.animations.idle;
  const pack = {
    manifest: { ...manifest, animations: Object.fromEntries(animations) },
    crown: (100 * (boundsOf(images.get(sheet).cells[0].flat()).y * GRID - origin[1])) / manifest.size,
    colors: PALETTES,
    drawings: [...drawings.keys()],
    images: Object.fromEntries(sheets),
  };
  return `// Generated from art/source/ by scripts/sprites.mjs.
import type { EmbeddedPack } from './embedded';

// biome-ignore format: generated
export const PIP: EmbeddedPack = ${JSON.stringify(pack)};
`;
}

/** Every generated file's contents, by its path from the project's root. */
export function generate() {
  const pack = composePip();
  const files = new Map([
    [`${PACK_FOLDER}/pack.json`, JSON.stringify({ $schema: '../../schema/sprite-pack.schema.json', ...pack.manifest })],
    ['src/adapters/renderers/sprite/pip.generated.ts', toModule(pack)],
  ]);
  for (const [palette, colors] of Object.entries(PALETTES)) {
    for (const [name, image] of pack.images) {
      const path = `${PACK_FOLDER}/${name.replace('{palette}', palette)}`;
      if (!files.has(path)) files.set(path, toPng(image, colors));
    }
  }
  return files;
}
