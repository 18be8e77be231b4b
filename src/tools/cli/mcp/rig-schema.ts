import * as z from 'zod/mini';
import { optional, state } from './schema';

const force = optional(z.boolean(), "Goes ahead though some of the user's work is lost. Ask the user first.");

export const importInput = z.strictObject({
  drawing: z
    .string()
    .check(
      z.describe(
        'The path of an SVG, a PSD, a PNG, a JPEG, a WebP or a GIF, or of a folder with a drawing for each mood.',
      ),
    ),
  as: optional(
    z.record(z.string(), z.array(z.string())),
    "For a folder: poses by a file's name, where the name chose wrongly. idle is the neutral drawing, and [] leaves one out.",
  ),
  name: optional(z.string(), "What the pet is called. Default: the drawing's name."),
  parts: optional(
    z.record(z.string(), z.string()),
    "Roles by a layer's id: a pin's role, or eyeLeft, eyeRight, pupil, mouth, none or remove.",
  ),
  rigid: optional(z.boolean(), 'Whether it keeps from bending. Default: a badge or a logo does.'),
  face: optional(z.enum(['own', 'cute']), 'cute draws a face on a shape that has none.'),
  facing: optional(z.enum(['front', 'left', 'right']), 'The way that a side view looks.'),
  mirror: optional(z.boolean(), 'Whether it is mirrored when it turns.'),
  remove_background: optional(z.boolean(), 'Takes away an opaque background, or keeps it.'),
  fresh: optional(z.boolean(), 'With force: keeps nothing of the character that the file holds.'),
  force,
  state,
});

const point = z.array(z.number().check(z.gte(0), z.lte(100))).check(z.length(2));

export const pinsInput = z.strictObject({
  pins: z
    .record(z.string(), z.union([z.strictObject({ root: point, tip: point }), z.enum(['none', 'guess'])]))
    .check(
      z.describe(
        'By role: body, head, eyes, armLeft, armRight, footLeft, footRight, earLeft, earRight, antenna or tail. Left and ' +
          'right are as seen in the picture. root is [x, y] on the grid where the joint turns (hips, neck, shoulder), and ' +
          'tip is its far end; for eyes they are the middles of the two eyes. "none" takes a joint away, also one named ' +
          'sway1 and so on, and "guess" takes a pin back.',
      ),
    ),
  force,
  state,
});

export const gridInput = z.strictObject({});

export const posesInput = z.strictObject({
  poses: optional(
    z.array(z.string()).check(z.minLength(1), z.maxLength(16)),
    'Names of poses. Default: eight usual ones.',
  ),
});
