import * as z from 'zod/mini';
import { type Animation, type Cell, standing } from '../../render/sprite/art';
import { castByName } from './casting';
import { baseName, fault, LARGEST_IMAGE_FILE, pathInside } from './files';
import { checkSize, findImage, type ImageFile, LARGEST_SIDE, readImageHeader, sizeText } from './image';
import { numeric, type Reading, type Source, shaped, whole } from './shape';

const MOST_FRAMES = 4096;
const MOST_TAGS = 256;

function schemas() {
  const side = numeric(whole(0, LARGEST_SIDE));
  const offset = numeric(whole(-LARGEST_SIDE, LARGEST_SIDE));
  const size = z.object({ w: side, h: side });
  const frame = z.object({
    frame: z.object({ x: side, y: side, w: side, h: side }),
    rotated: z.nullish(z.literal(false)),
    spriteSourceSize: z.nullish(z.object({ x: offset, y: offset })),
    sourceSize: z.nullish(size),
    duration: z.nullish(numeric(z.number().check(z.gte(1), z.lte(65_535)))),
  });
  const tag = z.object({
    name: z.string(),
    from: numeric(whole(0, 65_535)),
    to: numeric(whole(0, 65_535)),
    direction: z.nullish(
      z.pipe(
        z.string().check(z.trim(), z.toLowerCase()),
        z.enum(['forward', 'reverse', 'pingpong', 'pingpong_reverse']),
      ),
    ),
    repeat: z.nullish(numeric(whole(0, 65_535))),
  });
  return {
    frames: z.array(frame).check(z.minLength(1), z.maxLength(MOST_FRAMES)),
    meta: z.object({
      image: z.nullish(z.string()),
      size: z.nullish(size),
      frameTags: z.nullish(z.array(tag).check(z.maxLength(MOST_TAGS))),
    }),
  };
}

type Tag = NonNullable<z.infer<ReturnType<typeof schemas>['meta']>['frameTags']>[number];

/** The frames in the order of the file. JavaScript would put keys that look like integers in numeric order. */
function framesInOrder({ text, json }: Source): unknown {
  const { frames } = json;
  if (!frames || typeof frames !== 'object' || Array.isArray(frames)) return frames;
  const marked = text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?/g, (token) => token.replace(/^"(\d+"\s*:)/, '"#$1'));
  return Object.values(JSON.parse(marked).frames);
}

function play(cells: readonly Cell[], { direction, repeat }: Pick<Tag, 'direction' | 'repeat'>) {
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
  const frames = shaped(file, schema.frames, framesInOrder(source), ['frames']);
  const meta = shaped(file, schema.meta, json.meta ?? {}, ['meta']);
  const image = await findSheet(source, meta.image?.trim() ?? '');
  if (meta.size) checkSize(image, { width: meta.size.w, height: meta.size.h }, `meta.size in ${file}`);

  const cells = frames.map(({ frame: { x, y, w, h }, spriteSourceSize, duration }, i): Cell => {
    if (x + w > image.width || y + h > image.height) {
      throw fault(
        image.path,
        `has the wrong dimensions: it is ${sizeText(image)}, but frame ${i} reaches ${x + w}x${y + h}`,
      );
    }
    const to = spriteSourceSize ?? { x: 0, y: 0 };
    return { image: image.path, from: { x, y, width: w, height: h }, to, duration: duration ?? 100 };
  });
  const width = Math.max(...frames.map(({ sourceSize, frame }) => (sourceSize ?? frame).w));
  const height = Math.max(...frames.map(({ sourceSize, frame }) => (sourceSize ?? frame).h));
  if (!width || !height) throw fault(file, 'is not valid: its frames have no size');

  const warnings: string[] = [];
  const animations = new Map<string, Animation>();
  const last = cells.length - 1;
  for (const tag of meta.frameTags?.length ? meta.frameTags : [{ name: 'idle', from: 0, to: last }]) {
    const { name, from, to } = tag;
    if (from > to || to > last) {
      throw fault(
        file,
        `is not valid: tag "${name}" runs from frame ${from} to ${to}, but the frames are 0 to ${last}; export every frame, with layers merged`,
      );
    }
    if (animations.has(name)) warnings.push(`${file} has several tags named "${name}"; the first is used`);
    else animations.set(name, { ...standing(width, height), ...play(cells.slice(from, to + 1), tag) });
  }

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
