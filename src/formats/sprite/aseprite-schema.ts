import * as z from 'zod/mini';
import { LARGEST_SIDE } from './image';
import { numeric, type Source, whole } from './shape';

const MOST_FRAMES = 4096;
const MOST_TAGS = 256;
const MOST_LAYERS = 256;

export function schemas() {
  const side = numeric(whole(0, LARGEST_SIDE));
  const offset = numeric(whole(-LARGEST_SIDE, LARGEST_SIDE));
  const size = z.object({ w: side, h: side });
  const frame = z.object({
    filename: z.nullish(z.coerce.string()),
    frame: z.object({ x: side, y: side, w: side, h: side }),
    rotated: z.nullish(z.literal(false)),
    spriteSourceSize: z.nullish(z.object({ x: offset, y: offset, w: z.nullish(side), h: z.nullish(side) })),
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
  const layer = z.object({ name: z.string(), blendMode: z.nullish(z.string()) });
  return {
    frames: z.array(frame).check(z.minLength(1), z.maxLength(MOST_FRAMES)),
    meta: z.object({
      image: z.nullish(z.string()),
      size: z.nullish(size),
      frameTags: z.nullish(z.array(tag).check(z.maxLength(MOST_TAGS))),
      layers: z.nullish(z.array(layer).check(z.maxLength(MOST_LAYERS))),
      slices: z.nullish(z.array(z.unknown())),
    }),
  };
}

export type Meta = z.infer<ReturnType<typeof schemas>['meta']>;
export type Tag = NonNullable<Meta['frameTags']>[number];
export type Frame = z.infer<ReturnType<typeof schemas>['frames']>[number];

/**
 * A hash of frames as a list. Each name gets a prefix before it is parsed, since JavaScript would put names that look
 * like integers in numeric order, and keep only the last of two that are the same.
 */
export function framesInOrder({ text, json }: Source): unknown {
  const { frames } = json;
  if (!frames || typeof frames !== 'object' || Array.isArray(frames)) return frames;
  let count = 0;
  const marked = text.replace(/"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:\s*\{)?/g, (token, key, opens) =>
    opens && !/^(frames?|spriteSourceSize|sourceSize)$/.test(key) ? `"${count++}:${token.slice(1)}` : token,
  );
  return Object.entries(JSON.parse(marked).frames).map(([key, frame]) =>
    frame && typeof frame === 'object' ? { ...frame, filename: key.replace(/^\d+:/, '') } : frame,
  );
}
