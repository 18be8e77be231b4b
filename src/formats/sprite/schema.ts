import * as z from 'zod/mini';
import { STANCES } from '../../render/sprite/art';
import { USES } from '../../render/sprite/cast';
import { LARGEST_SIDE } from './image';
import { whole } from './shape';

const MOST_FRAMES = 1024;

/** Our own format. `schema/sprite-pack.schema.json` is generated from this. */
export function manifestSchema() {
  const about = <T extends z.ZodMiniType>(description: string, schema: T): T => schema.check(z.describe(description));
  const maybe = <T extends z.ZodMiniType>(description: string, schema: T) => about(description, z.optional(schema));
  const side = whole(1, LARGEST_SIDE);
  const offset = whole(-LARGEST_SIDE, LARGEST_SIDE);
  const pair = z.tuple([offset, offset]);
  const path = z.string().check(z.minLength(1));

  const span = z.object({
    frames: maybe('How many frames this covers. The last span runs to the end. Default: 1.', whole(1, MOST_FRAMES)),
    stance: maybe('The atlas column; airborne uses upright. Default: upright.', z.enum([...STANCES, 'airborne'])),
    head: maybe('The middle of the top of the head.', pair),
    eyes: maybe('The top left corners of the left and the right eye.', z.tuple([pair, pair])),
    eyeMode: maybe(
      'Live eyes track and blink, only blink, or stay open. Default: drawn.',
      z.enum(['track', 'blink', 'open', 'drawn']),
    ),
    hide: maybe('Accessory slots to leave off.', z.array(z.enum(['head', 'eye']))),
    mirrored: maybe('The sheet shows the body turned left on these frames.', z.boolean()),
    antennae: maybe('What coversAntennae hides: x, y, width, height.', z.tuple([offset, offset, side, side])),
  });
  const animation = z.object({
    sheet: about("Frames side by side, facing right. {palette} stands for each palette's name.", z.clone(path)),
    durations: about(
      'Milliseconds for each frame.',
      z.array(z.number().check(z.gte(1), z.lte(600_000))).check(z.minLength(1), z.maxLength(MOST_FRAMES)),
    ),
    play: maybe('once and reverse stop on their last frame. Default: loop.', z.enum(['loop', 'once', 'reverse'])),
    width: maybe("A frame's width. Default: size.", side),
    height: maybe("A frame's height. Default: size.", side),
    origin: maybe("The top left corner of the body's box in a frame. Default: the box is at the bottom left.", pair),
    still: maybe('One frame, for reduced motion. Default: stillFrame of the sheet.', path),
    stillFrame: maybe('The frame of the sheet that the still stands for. Default: 0.', whole(0, MOST_FRAMES - 1)),
    track: maybe(
      'Where eyes and accessories go, from the first frame of the sheet.',
      z.array(span).check(z.maxLength(MOST_FRAMES)),
    ),
    decoration: maybe(
      'A second sheet with as many frames, which is never mirrored.',
      z.object({ sheet: path, at: pair, width: side, height: side }),
    ),
    ownEffect: maybe("The art shows its pose's effect, so none is drawn over it.", z.boolean()),
    voice: maybe(
      'The frames that follow a voice, from silent to loud. Default: the whole picture stretches.',
      z.array(whole(0, MOST_FRAMES - 1)).check(z.minLength(2), z.maxLength(MOST_FRAMES)),
    ),
  });
  const accessory = z.object({
    atlas: about('Columns: upright, sleeping, impact, splat. Rows: back, front, eye.', z.clone(path)),
    cellSize: maybe('Default: 64.', z.literal([64, 96])),
    coversAntennae: maybe('Hides the antennae while it is worn.', z.boolean()),
    sameEye: maybe('Keeps the eye piece on the same eye when the pet turns.', z.boolean()),
  });
  const palette = z.object({
    eye: maybe('The colour of live eyes.', z.string().check(z.regex(/^#([0-9a-fA-F]{3}){1,2}$/))),
  });

  return z.object({
    format: z.literal('statepet-sprite'),
    version: z.literal(1),
    name: z.optional(z.string()),
    size: maybe("The side of the body's square box, in source pixels like every length here. Default: 96.", side),
    grid: maybe('The side of a logical pixel. Default: 8.', side),
    smooth: maybe('An illustration, and not pixel art. Default: false.', z.boolean()),
    palettes: maybe(
      'Colour variants of one geometry. The first is the default.',
      z.record(z.string().check(z.regex(/^[a-zA-Z][\w-]*$/)), palette),
    ),
    liveEyes: maybe(
      'An open eye and a shut one, side by side, and the size of each. Default: blocks of 1x2 logical pixels.',
      z.object({ sheet: path, width: side, height: side }),
    ),
    animations: about(
      'By name. One that is named after a pose or a variant plays for it. There must be one for idle.',
      z.record(z.string(), animation),
    ),
    poses: maybe(
      'Animation names by pose, by one of our variants, or for walking or calling, where the two differ.',
      z.partialRecord(z.enum(USES), z.string()),
    ),
    accessories: maybe('By name.', z.record(z.string(), accessory)),
  });
}
