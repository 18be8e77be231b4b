import { check, flag, list, mapValues, oneOf, type Reader, range, reader, record, where } from '../../check';
import type { KeyShapes, Swing, SwingKind, SwingMotion, SwingPreset } from '../../ports/swing';
import { bendAngle, reachOf } from './bend';
import { checkDistinct, fields, readName } from './fields';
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

const numbers = <Key extends keyof typeof LIMITS>(...keys: Key[]) =>
  Object.fromEntries(keys.map((key) => [key, range(LIMITS[key][0], LIMITS[key][1])])) as Record<Key, Reader<number>>;

const KIND = { kind: oneOf(KINDS) };
const DIRECTION = {
  segments: oneOf([1, 2, 3]),
  parameters: list(1, 3, readName),
  ...numbers('magnitude', 'lift', 'softness', 'zoom', 'parallel'),
  flip: flag,
  physics: fields({}, numbers('length', 'mobility', 'delay', 'acceleration', 'output_scale')),
  pendulum: readPendulum,
};
const directionFields = fields(KIND, DIRECTION);

/** A swing as it is written. With no `motions`, the fields of its one direction stand beside the others. */
export const swingFields = fields(
  {
    id: where('at most 64 characters long', (id) => id.length <= 64, readName),
    targets: list(1, MOST_TARGETS, readName),
  },
  {
    name: readName,
    preset: oneOf(PRESET_NAMES),
    fulcrum: oneOf(FULCRUMS),
    ...numbers('tilt', 'offset_along', 'offset_across'),
    physics_enabled: flag,
    motions: list(1, 2, directionFields),
    ranges: readRanges,
    baked: flag,
    // These are read later, or not at all, so here they are only described.
    ...mapValues({ version: oneOf([1]), ...KIND, ...DIRECTION }, ({ schema }: Reader) => reader(schema, () => {})),
  },
);

function fillDirection(
  path: string,
  { kind, parameters, segments: count, physics, pendulum, ...shape }: ReturnType<typeof directionFields>,
  swing: { id: string; preset: SwingPreset; directions: number; saved: boolean },
): SwingMotion {
  const segments = count ?? parameters?.length ?? 1;
  const named = parameters ?? automaticNames(swing.id, kind, swing.directions, segments);
  check(named.length === segments, `${path}.parameters.length`, `${segments}, one a segment`, named.length);
  pendulum?.Vertices.forEach(({ Mobility }, i) => {
    check(Mobility <= 1, `${path}.pendulum.Vertices[${i}].Mobility`, 'at most 1, or it would never settle', Mobility);
  });
  return {
    kind,
    segments,
    parameters: named,
    ...presetShape(swing.preset, kind),
    // What was saved without `parallel` keeps the look it had.
    ...(swing.saved && { parallel: 0 }),
    ...shape,
    physics: physics ? { ...GENERIC_PHYSICS, ...physics } : presetPhysics(swing.preset, kind),
    ...(pendulum && { pendulum }),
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
  const version = (value as Partial<Swing> | null)?.version;
  check((version ?? 1) === 1, `${path}.version`, '1 (a later one needs a newer statepet)', version);
  const given = swingFields(path, value);
  const { id, name, targets, preset = 'hair', fulcrum = 'auto', ranges } = given;
  checkDistinct(`${path}.targets`, targets);
  const directions = given.motions ?? [directionFields(path, value)];
  const swing = { id, preset, directions: directions.length, saved: saved || !!version };
  const motions = directions.map((one, i) => fillDirection(given.motions ? `${path}.motions[${i}]` : path, one, swing));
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
    ...(name && { name }),
    targets,
    preset,
    fulcrum,
    tilt: given.tilt ?? 0,
    offset_along: given.offset_along ?? 0,
    offset_across: given.offset_across ?? 0,
    physics_enabled: given.physics_enabled ?? true,
    motions,
    ...(ranges && { ranges }),
    ...(given.baked && { baked: true }),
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
  const swings = list(0, MOST_SWINGS, (at, item) => {
    const swing = readSwing(at, item, true);
    checkTargets(at, swing, ids);
    return swing;
  })(path, raw ?? []);
  checkDistinct(
    `${path}[].id`,
    swings.map(({ id }) => id),
  );
  return [...swings];
}

/** Checks a part's `keys`. `readPath` checks one path as the part's own is checked, and returns it. */
export function checkKeyShapes(
  path: string,
  raw: unknown,
  readPath: (path: string, value: unknown) => string,
): KeyShapes {
  const { parameters } = record({ parameters: list(1, MOST_KEYED_PARAMETERS, readName) })(path, raw);
  checkDistinct(`${path}.parameters`, parameters);
  const count = 3 ** parameters.length;
  const { paths } = record({ paths: list(count, count, readPath) })(path, raw);
  const commands = paths.map((shape) => shape.replace(/-?[\d.]+/g, '0').replace(/[\s,]/g, ''));
  const odd = commands.findIndex((shape) => shape !== commands[0]);
  check(odd < 0, `${path}.paths[${odd}]`, 'made of the same commands as the first', paths[odd]);
  return { parameters, paths };
}
