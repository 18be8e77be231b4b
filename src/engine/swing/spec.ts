import { check } from '../../check';
import type { KeyShapes, Pendulum, Swing, SwingKind, SwingMotion, SwingPhysics, SwingPreset } from '../../ports/swing';
import { bendAngle, reachOf } from './bend';
import { checkDistinct, type Fields, fieldsOf, readList, readName } from './fields';
import { suffixOf } from './pendulum';
import { GENERIC_PHYSICS, presetPhysics, presetShape } from './presets';
import { readPendulum, readRanges } from './read-pendulum';

/** The least and the most of each number in a swing. */
export const LIMITS = {
  tilt: [-75, 75],
  offset_along: [-1, 1],
  offset_across: [-1, 1],
  magnitude: [0, 0.7],
  lift: [-0.5, 0.5],
  softness: [0, 1],
  zoom: [-0.5, 0.5],
  parallel: [0, 1],
  length: [0.001, 1000],
  mobility: [0, 1],
  delay: [0.001, 100],
  acceleration: [0, 100],
  output_scale: [-1000, 1000],
} as const;

export const KINDS = ['lateral', 'vertical'] as const;
export const PRESET_NAMES = ['hair', 'accessory', 'cloth'] as const;
export const FULCRUMS = ['auto', 'top', 'bottom', 'left', 'right'] as const;
export const MOST_KEYED_PARAMETERS = 6;
const MOST_SWINGS = 64;
const MOST_TARGETS = 256;

export const automaticNames = (id: string, kind: SwingKind, directions: number, segments: number): string[] =>
  Array.from(
    { length: segments },
    (_, k) => `ParamSwing${id}${suffixOf(kind, directions)}${segments > 1 ? `_${k + 1}` : ''}`,
  );

function readNumbers<K extends keyof typeof LIMITS>(fields: Fields, fallbacks: Record<K, number>): Record<K, number> {
  const keys = Object.keys(fallbacks) as K[];
  return Object.fromEntries(keys.map((key) => [key, fields.number(key, LIMITS[key], fallbacks[key])])) as Record<
    K,
    number
  >;
}

function readOverride({ path, raw }: Fields): Pendulum {
  const pendulum = readPendulum(`${path}.pendulum`, raw.pendulum);
  pendulum.Vertices.forEach(({ Mobility }, i) => {
    check(Mobility <= 1, `${path}.pendulum.Vertices[${i}].Mobility`, 'at most 1, or it would never settle', Mobility);
  });
  return pendulum;
}

function readMotion(fields: Fields, id: string, preset: SwingPreset, directions: number, saved: boolean): SwingMotion {
  const { path, raw, has } = fields;
  const kind = fields.oneOf('kind', KINDS);
  const named = has('parameters') ? fields.list('parameters', [1, 3], readName) : undefined;
  const segments = fields.oneOf<number>('segments', [1, 2, 3], named?.length ?? 1);
  check(!named || named.length === segments, `${path}.parameters.length`, `${segments}, one a segment`, named?.length);
  const { flip, ...shape } = presetShape(preset, kind);
  const physics: SwingPhysics = has('physics')
    ? readNumbers(fieldsOf(`${path}.physics`, raw.physics), GENERIC_PHYSICS)
    : presetPhysics(preset, kind);
  return {
    kind,
    segments,
    parameters: named ?? automaticNames(id, kind, directions, segments),
    // What was saved without `parallel` keeps the look it had.
    ...readNumbers(fields, saved ? { ...shape, parallel: 0 } : shape),
    flip: fields.oneOf('flip', [true, false], flip),
    physics,
    ...(has('pendulum') && { pendulum: readOverride(fields) }),
  };
}

function warningsOf(fulcrum: Swing['fulcrum'], motion: SwingMotion): string[] {
  const { kind, magnitude, softness } = motion;
  const stretches = fulcrum !== 'auto' && (kind === 'lateral') === (fulcrum === 'left' || fulcrum === 'right');
  const reach = stretches ? magnitude : reachOf(motion)(bendAngle(motion));
  if (reach > magnitude - 1e-6) return [];
  return [
    `The ${kind} magnitude ${magnitude} is out of reach: a bend of softness ${softness} stops at ${reach.toFixed(3)}.`,
  ];
}

/** A checked swing with every default filled in. A swing that has a `version` was saved before. */
export function readSwing(path: string, value: unknown, saved = false): Swing {
  const fields = fieldsOf(path, value);
  const { raw, has } = fields;
  check((raw.version ?? 1) === 1, `${path}.version`, '1 (a later one needs a newer statepet)', raw.version);
  const id = fields.name('id');
  check(id.length <= 64, `${path}.id`, 'at most 64 characters long', id);
  const targets = fields.list('targets', [1, MOST_TARGETS], readName);
  checkDistinct(`${path}.targets`, targets);
  const preset = fields.oneOf('preset', PRESET_NAMES, 'hair');
  const fulcrum = fields.oneOf('fulcrum', FULCRUMS, 'auto');
  const directions = has('motions') ? fields.list('motions', [1, 2], fieldsOf) : [fields];
  const motions = directions.map((motion) =>
    readMotion(motion, id, preset, directions.length, saved || has('version')),
  );
  checkDistinct(
    `${path}.motions[].kind`,
    motions.map(({ kind }) => kind),
  );
  checkDistinct(
    `${path}.parameters`,
    motions.flatMap(({ parameters }) => parameters),
  );
  const warnings = motions.flatMap((motion) => warningsOf(fulcrum, motion));
  return {
    version: 1,
    id,
    ...(has('name') && { name: fields.name('name') }),
    targets,
    preset,
    fulcrum,
    ...readNumbers(fields, { tilt: 0, offset_along: 0, offset_across: 0 }),
    physics_enabled: fields.oneOf('physics_enabled', [true, false], true),
    motions,
    ...(has('ranges') && { ranges: readRanges(`${path}.ranges`, raw.ranges) }),
    ...(fields.oneOf('baked', [true, false], false) && { baked: true }),
    ...(warnings.length > 0 && { warnings }),
  };
}

export function checkTargets(path: string, { targets }: Swing, partIds: Iterable<string>): void {
  const ids = [...partIds];
  targets.forEach((target, i) => {
    check(ids.includes(target), `${path}.targets[${i}]`, `the id of a part (${ids.slice(0, 40).join(', ')})`, target);
  });
}

/** Checks a character's `swings` and returns them with every default filled in. */
export function checkSwings(raw: unknown, partIds: Iterable<string>, path = 'character.swings'): Swing[] {
  const ids = [...partIds];
  const swings = readList(path, raw ?? [], [0, MOST_SWINGS], (at, item) => {
    const swing = readSwing(at, item, true);
    checkTargets(at, swing, ids);
    return swing;
  });
  checkDistinct(
    `${path}[].id`,
    swings.map(({ id }) => id),
  );
  return swings;
}

/** Checks a part's `keys`. `readPath` checks one path as the part's own is checked, and returns it. */
export function checkKeyShapes(
  path: string,
  raw: unknown,
  readPath: (path: string, value: unknown) => string,
): KeyShapes {
  const fields = fieldsOf(path, raw);
  const parameters = fields.list('parameters', [1, MOST_KEYED_PARAMETERS], readName);
  checkDistinct(`${path}.parameters`, parameters);
  const count = 3 ** parameters.length;
  const paths = fields.list('paths', [count, count], readPath);
  const commands = paths.map((shape) => shape.replace(/-?[\d.]+/g, '0').replace(/[\s,]/g, ''));
  const odd = commands.findIndex((shape) => shape !== commands[0]);
  check(odd < 0, `${path}.paths[${odd}]`, 'made of the same commands as the first', paths[odd]);
  return { parameters, paths };
}
