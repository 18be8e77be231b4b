import { type Animation, type Cell, standing } from '../../render/sprite/art';
import { type NamedCell, type Run, runsOf } from './aseprite-frames';
import { type Frame, framesInOrder, type Meta, schemas, type Tag } from './aseprite-schema';
import { framesOfTags, untagged } from './aseprite-tags';
import { castByName } from './casting';
import { baseName, fault, LARGEST_IMAGE_FILE, pathInside } from './files';
import { checkSize, findImage, type ImageFile, readImageHeader, type Size, sizeText } from './image';
import { type Reading, type Source, shaped } from './shape';

/** Where each picture is in the image, and where it goes in a frame of `size`, which the largest sprite fills. */
function picturesOf(frames: readonly Frame[], image: ImageFile, size: Size): NamedCell[] {
  return frames.map(({ filename, frame: { x, y, w, h }, spriteSourceSize: part, sourceSize, duration }, i) => {
    if (x + w > image.width || y + h > image.height) {
      throw fault(
        image.path,
        `has the wrong dimensions: it is ${sizeText(image)}, but frame ${i} reaches ${x + w}x${y + h}`,
      );
    }
    // Inner padding makes `frame` larger than the picture, by the same on every side.
    const padding = Math.max(0, Math.min(w - (part?.w ?? w), h - (part?.h ?? h)) >> 1);
    const sprite = sourceSize ?? { w, h };
    const cell: Cell = {
      image: image.path,
      from: { x: x + padding, y: y + padding, width: w - 2 * padding, height: h - 2 * padding },
      to: { x: (part?.x ?? 0) + ((size.width - sprite.w) >> 1), y: (part?.y ?? 0) + size.height - sprite.h },
      duration: duration ?? 100,
    };
    return { name: filename ?? '', cell };
  });
}

/** What an export may hold that cannot be honoured. */
function warningsOf(file: string, { layers, slices }: Meta, pictures: readonly NamedCell[], runs: readonly Run[]) {
  const isLayered = runs.some(({ frames }) => [...frames.values()].some((cell) => cell.layers));
  const blended = (layers ?? []).filter(({ blendMode }) => isLayered && blendMode && blendMode !== 'normal');
  const repeated = pictures.find(({ name }, i) => /\d|\.ase/.test(name) && name === pictures[i - 1]?.name);
  // A sprite's frames count up from 0 once, unless a tool has sorted the file's keys.
  const isShuffled = runs.some(
    ({ stem, frames }, i) => stem && stem === runs[i - 1]?.stem && Math.min(...frames.keys()) > 0,
  );
  const hasGaps = runs.length === 1 && runs.some(({ frames }) => frames.size <= Math.max(...frames.keys()));
  return [
    ...blended.map(
      ({ name, blendMode }) =>
        `the blend mode of layer "${name}" (${blendMode}) is not used; export without Split Layers`,
    ),
    ...(repeated
      ? [`several frames are named "${repeated.name}", as in an export of a grid or a tileset; each plays as a frame`]
      : []),
    ...(isShuffled
      ? ['its frames are not in the order of their numbers, and play in the order of the file; were its keys sorted?']
      : []),
    ...(hasGaps ? ['some frames are left out, as by Ignore Empty; the rest play without a pause'] : []),
    ...(slices?.length
      ? ['its slices and their pivots are not used; a frame stands on the middle of its bottom edge']
      : []),
  ].map((warning) => `${file}: ${warning}`);
}

function play(cells: readonly Cell[], { direction, repeat }: Pick<Tag, 'name' | 'direction' | 'repeat'>) {
  const pass = direction?.endsWith('reverse') ? [...cells].reverse() : cells;
  const bounces = direction?.startsWith('pingpong') && pass.length > 1;
  // Each one-way pass of a ping-pong is one repeat, and the frames at its ends are not doubled.
  const steps = !repeat ? Infinity : bounces ? 1 + repeat * (pass.length - 1) : repeat * pass.length;
  return { cells: bounces ? [...pass, ...pass.slice(1, -1).reverse()] : pass, steps, still: pass[0] as Cell };
}

/** `meta.image` is often a path on the artist's own machine. */
async function findSheet({ file, folder }: Source, written: string): Promise<ImageFile> {
  const inside = pathInside(written);
  const allowed = written && !inside && (await folder.readOutside?.(written, LARGEST_IMAGE_FILE));
  if (allowed) return readImageHeader(written, allowed);
  const stem = baseName(file).replace(/\.json$/i, '');
  const guesses = [pathInside(baseName(written)), inside, `${stem}.png`, `${stem.replace(/\.ase(prite)?$/i, '')}.png`];
  return findImage(
    folder,
    guesses.filter((guess) => guess !== null),
  );
}

export async function readAseprite(source: Source): Promise<Reading> {
  const { file, json } = source;
  const schema = schemas();
  const frames = shaped(file, schema.frames, framesInOrder(source), 'frames');
  const meta = shaped(file, schema.meta, json.meta ?? {}, 'meta');
  const image = await findSheet(source, meta.image?.trim() ?? '');
  if (meta.size) checkSize(image, { width: meta.size.w, height: meta.size.h }, `meta.size in ${file}`);

  const width = Math.max(...frames.map(({ sourceSize, frame }) => (sourceSize ?? frame).w));
  const height = Math.max(...frames.map(({ sourceSize, frame }) => (sourceSize ?? frame).h));
  if (!width || !height) throw fault(file, 'is not valid: its frames have no size');

  const pictures = picturesOf(frames, image, { width, height });
  const runs = runsOf(pictures, meta.layers?.map(({ name }) => name) ?? []);
  const warnings = warningsOf(file, meta, pictures, runs);
  const tags = meta.frameTags ?? [];
  const tagged = tags.length
    ? framesOfTags(file, tags, runs).map((cells, i) => ({ ...(tags[i] as Tag), cells }))
    : untagged(runs).map(([name, cells]) => ({ name, cells }));
  const animations = new Map<string, Animation>();
  for (const tag of tagged) {
    const { name, cells } = tag;
    if (!cells.length) warnings.push(`${file} holds no frames of the tag "${name}", so it is left out`);
    else if (animations.has(name)) warnings.push(`${file} has several tags named "${name}"; the first is used`);
    else animations.set(name, { ...standing(width, height), ...play(cells, tag) });
  }
  if (!animations.size) throw fault(file, 'holds no frames of any of its tags');

  const names = [...animations.keys()];
  const poses = castByName(names);
  if (!poses.idle) warnings.push(`${file} has no tag named idle; "${names[0]}" stands in`);
  return {
    warnings,
    images: new Map([[image.path, image]]),
    art: {
      format: 'aseprite',
      name: baseName(file).replace(/(\.ase(prite)?)?\.json$/i, ''),
      frame: { width, height },
      size: Math.max(width, height),
      grid: 1,
      smooth: false,
      animations,
      poses: { idle: { right: names[0] as string }, ...poses },
      looks: [],
      palettes: new Map(),
      accessories: new Map(),
    },
  };
}
