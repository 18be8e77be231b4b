import * as z from 'zod/mini';
import { type Animation, type Cell, standing } from '../../render/sprite/art';
import { unreadFields } from './codex-fields';
import { CELL, COLUMNS, castRows, findRow, rowName, standardRows } from './codex-rows';
import { fault, pathInside } from './files';
import { checkSize, findImage, type ImageFile, LARGEST_SIDE, type Size, sizeText } from './image';
import { numeric, type Reading, type Source, shaped, whole } from './shape';

const MOST_CELLS = 256;
const STANDARD_ROWS = 9;
const ROWS_WITH_LOOKS = 11;
const DEFAULT_FPS = 8;

function schemas() {
  const text = z.nullish(z.string());
  const side = numeric(whole(1, LARGEST_SIDE));
  const count = numeric(whole(1, MOST_CELLS));
  const index = numeric(whole(0, MOST_CELLS - 1));
  const pace = {
    fps: z.nullish(numeric(z.number().check(z.gte(0.01), z.lte(60)))),
    loop: z.nullish(z.boolean()),
    fallback: text,
  };
  const indices = z.array(index).check(z.minLength(1), z.maxLength(4 * MOST_CELLS));
  return {
    manifest: z.object({
      id: text,
      displayName: text,
      description: z.optional(z.unknown()),
      name: z.optional(z.unknown()),
      spritesheetPath: text,
      spritesheet: text,
      spriteVersionNumber: z.nullish(numeric(whole(1, 1e6))),
      frame: z.nullish(z.object({ width: side, height: side, columns: count, rows: count })),
      frameWidth: z.nullish(side),
      frameHeight: z.nullish(side),
      framesPerRow: z.nullish(count),
    }),
    map: z.record(z.string(), z.object({ frames: indices, ...pace })),
    list: z.array(z.object({ name: z.string(), row: index, frames: count, ...pace })),
  };
}

type Manifest = z.infer<ReturnType<typeof schemas>['manifest']>;

interface Grid extends Size {
  readonly columns: number;
  readonly rows: number;
}

/** Without a word in the manifest, the grid comes from the image: it may be scaled, and have rows to spare. */
function gridOf(file: string, { frame, frameWidth, frameHeight, framesPerRow }: Manifest, image: ImageFile): Grid {
  if (frame) {
    const { width, height, columns, rows } = frame;
    checkSize(image, { width: width * columns, height: height * rows }, `"frame" in ${file}`);
    return frame;
  }
  const width = frameWidth ?? image.width / (framesPerRow ?? COLUMNS);
  const height = frameHeight ?? (width * CELL.height) / CELL.width;
  const grid = { width, height, columns: image.width / width, rows: image.height / height };
  const declared = frameWidth || frameHeight || framesPerRow;
  if (Object.values(grid).every(Number.isInteger) && (declared || grid.rows >= STANDARD_ROWS)) return grid;
  const expected = declared
    ? `frames of ${sizeText(grid)} do not tile it`
    : 'a Codex sheet is 1536x1872 (v1) or 1536x2288 (v2), or the same shape at another scale';
  throw fault(image.path, `has the wrong dimensions: it is ${sizeText(image)}, but ${expected}`);
}

/** The manifest's own animations, in either dialect, with cells counted row by row. */
function declaredAnimations({ file, json }: Source, { columns }: Grid) {
  const { map, list } = schemas();
  if (!Array.isArray(json.animations)) {
    return Object.entries(shaped(file, map, json.animations ?? {}, 'animations')).map(([name, spec]) => ({
      name,
      ...spec,
    }));
  }
  return shaped(file, list, json.animations, 'animations').map((spec) => ({
    ...spec,
    frames: Array.from({ length: spec.frames }, (_, i) => spec.row * columns + i),
  }));
}

function readAnimations(source: Source, grid: Grid, cell: (index: number, duration: number) => Cell) {
  const animation = (cells: Cell[], steps = Infinity): Animation => ({
    ...standing(grid.width, grid.height),
    cells,
    steps,
    still: cells[0] as Cell,
  });
  const declared = declaredAnimations(source, grid);
  if (declared.length > MOST_CELLS) throw fault(source.file, `has more than ${MOST_CELLS} animations`);
  const animations = new Map<string, Animation>();
  // The list dialect names all of its rows; the map only overrides some.
  const standard = Array.isArray(source.json.animations) && declared.length ? [] : standardRows();
  standard.forEach(([name, durations], row) => {
    if (row >= grid.rows || declared.some((spec) => rowName(spec.name) === name)) return;
    animations.set(name, animation(durations.slice(0, grid.columns).map((ms, i) => cell(row * grid.columns + i, ms))));
  });

  const names = [...animations.keys(), ...declared.map(({ name }) => name)];
  for (const { name, frames, fps, loop, fallback } of declared) {
    const beyond = frames.find((index) => index >= grid.columns * grid.rows);
    if (beyond !== undefined) {
      throw fault(
        source.file,
        `is not valid: animation "${name}" uses cell ${beyond}, but the sheet has ${grid.columns * grid.rows} cells`,
      );
    }
    const next = findRow(names, fallback || 'idle');
    if (fallback && !next)
      throw fault(source.file, `is not valid: animation "${name}" falls back to "${fallback}", which it lacks`);
    const cells = frames.map((index) => cell(index, 1000 / (fps ?? DEFAULT_FPS)));
    animations.set(name, loop === false ? { ...animation(cells, cells.length), next } : animation(cells));
  }
  return animations;
}

export async function readCodex(source: Source): Promise<Reading> {
  const { file, json, folder } = source;
  const manifest = shaped(file, schemas().manifest, json);
  const version = manifest.spriteVersionNumber;
  if (version && version > 2) throw fault(file, `is a Codex pet of version ${version}; this statepet reads 1 and 2`);

  const written = (manifest.spritesheetPath || manifest.spritesheet)?.trim();
  const wanted = written || 'spritesheet.webp';
  const image = await findImage(folder, pathInside(wanted) ? [wanted, wanted.replace(/\.webp$/i, '.png')] : [wanted]);
  const grid = gridOf(file, manifest, image);
  const { width, height, columns, rows } = grid;
  if (columns * rows > MOST_CELLS) throw fault(file, `has ${columns * rows} cells; the limit is ${MOST_CELLS}`);

  const cell = (index: number, duration: number): Cell => ({
    image: image.path,
    from: { x: (index % columns) * width, y: Math.floor(index / columns) * height, width, height },
    to: { x: 0, y: 0 },
    duration,
  });
  const animations = readAnimations(source, grid, cell);
  const names = [...animations.keys()];
  const poses = castRows(names);

  const warnings = unreadFields(source);
  const ownLayout = manifest.frame || json.animations;
  const unmarked = !version && !ownLayout && rows === ROWS_WITH_LOOKS;
  const looks = columns === COLUMNS && rows >= ROWS_WITH_LOOKS && (version === 2 || unmarked);
  if (written && written !== image.path) warnings.push(`${written} is missing; ${image.path} is used`);
  if (unmarked)
    warnings.push(`${file} gives no spriteVersionNumber, but the sheet has 11 rows; it is read as version 2`);
  else if (version === 2 && !looks) warnings.push(`${file} says version 2, but ${image.path} has no look rows`);
  else if (!ownLayout && rows > (looks ? ROWS_WITH_LOOKS : STANDARD_ROWS)) {
    warnings.push(
      `${image.path} has ${rows} rows; those past the first ${looks ? ROWS_WITH_LOOKS : STANDARD_ROWS} are not used`,
    );
  }
  if (!poses.idle) warnings.push(`${file} has no animation named idle; "${names[0]}" stands in`);

  return {
    warnings,
    images: new Map([[image.path, image]]),
    art: {
      format: 'codex',
      name: manifest.displayName || (typeof manifest.name === 'string' && manifest.name) || manifest.id || folder.name,
      description: typeof manifest.description === 'string' ? manifest.description : undefined,
      frame: { width, height },
      size: Math.max(width, height),
      grid: 1,
      smooth: true,
      animations,
      poses: { idle: { right: names[0] as string, left: names[0] }, ...poses },
      looks: looks ? Array.from({ length: 16 }, (_, i) => cell(STANDARD_ROWS * COLUMNS + i, Infinity)) : [],
      palettes: new Map(),
      accessories: new Map(),
    },
  };
}
