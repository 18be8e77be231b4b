import * as z from 'zod/mini';
import { FULCRUMS, KINDS, LIMITS, PRESET_NAMES } from '../../../engine/swing/spec';

export const optional = <T extends z.ZodMiniType>(schema: T, description: string) =>
  z.optional(schema).check(z.describe(description));

export const state = optional(
  z.string(),
  'From inspect or the last change. The call is refused if the file has changed since.',
);

const figure = (name: keyof typeof LIMITS, description: string) =>
  optional(z.number().check(z.gte(LIMITS[name][0]), z.lte(LIMITS[name][1])), description);

const physics = z.strictObject({
  length: figure('length', 'Longer is slower. Usually 3 to 16.'),
  mobility: figure('mobility', 'Higher swings for longer.'),
  delay: figure('delay', 'Higher responds sooner. Usually near 1.'),
  acceleration: figure('acceleration', 'The pull back to rest. Usually near 1.'),
  output_scale: figure('output_scale', 'Parameter units for each radian. Usually near 1.5.'),
});

const direction = {
  kind: optional(
    z.enum(KINDS),
    'Needed for put. Which way the tip moves: across the axis it bends, along it it stretches.',
  ),
  segments: optional(z.int().check(z.gte(1), z.lte(3)), 'More segments whip more. Default 1.'),
  parameters: optional(z.array(z.string()), 'One name a segment, root first. Default: ParamSwing<id>.'),
  magnitude: figure('magnitude', 'How far the tip moves, as a share of the length.'),
  lift: figure('lift', 'Draws a bent tip back to the root, or lets it droop.'),
  softness: figure('softness', '0 bends evenly; 1 moves mostly the tip.'),
  zoom: figure('zoom', 'Widens or narrows the tip.'),
  parallel: figure('parallel', "0 turns the tip's edge with the bend; 1 keeps it level."),
  flip: optional(z.boolean(), 'Swaps +1 and -1.'),
  physics: optional(physics, "The pendulum. Default: the preset's, with a length estimated from the targets."),
  pendulum: optional(
    z.nullable(z.looseObject({})),
    'A physics3.json setting that wins over physics. Null restores the generated one.',
  ),
};

export const swingInput = z.strictObject({
  action: z.enum(['put', 'delete']),
  id: z.string(),
  state,
  task_id: optional(z.string(), 'A label of your own, returned with the result.'),
  bake: optional(z.boolean(), 'For delete: turn the swing into editable key shapes, and keep its pendulum.'),
  targets: optional(z.array(z.string()), 'Needed for put. Part ids; those on one joint bend as one piece.'),
  name: optional(z.string(), 'A name to show. Default: the id.'),
  preset: optional(z.enum(PRESET_NAMES), 'Fills in what is left out. Default hair.'),
  fulcrum: optional(z.enum(FULCRUMS), 'The edge that stays put. Auto never picks bottom, which upright ears need.'),
  tilt: figure('tilt', 'Degrees that the axis is turned, to the right or down.'),
  offset_along: figure('offset_along', 'Moves the root towards the tip, in lengths.'),
  offset_across: figure('offset_across', 'Moves the root right or down, in widths.'),
  physics_enabled: optional(z.boolean(), 'False makes no pendulum. Default true.'),
  ...direction,
  motions: optional(
    z.array(z.strictObject(direction)),
    'One entry a kind, in place of the fields from kind to pendulum.',
  ),
  ranges: optional(
    z.record(z.string(), z.object({ min: z.number(), max: z.number(), default: z.number() })),
    'The ranges of parameters that exist already. Others run from -1 to 1.',
  ),
  baked: optional(z.boolean(), 'Needed to put over a baked swing: true keeps its key shapes, false discards them.'),
  version: optional(z.literal(1), 'Only on a swing that inspect gave, which is then stored as it is sent.'),
  warnings: optional(z.array(z.string()), 'As inspect gave them. They are worked out afresh.'),
});

export const inspectInput = z.strictObject({ scope: optional(z.enum(['swings', 'parts']), 'Default: swings.') });

export const previewInput = z.strictObject({ id: optional(z.string(), 'The swing to show. Default: all at once.') });
