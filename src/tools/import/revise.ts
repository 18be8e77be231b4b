// A drawing is imported many times: after each pin, and whenever the artist revises it. A character therefore records
// what the importer made of it, and whatever differs from that record is the user's own work.
import { pathBounds } from '../../engine/path';
import { causeOf } from '../../formats/cause';
import { defineCharacter } from '../../formats/character/define';
import type { Character, Part } from '../../ports/character';
import type { Swing } from '../../ports/swing';
import { middleOf } from './boxes';
import { importCharacter } from './import-character';
import { filesIn, isBundle } from './moods/bundle';
import { castOver } from './moods/casting';
import type { ImportCharacterOptions, Imported } from './options';
import { hashOfBytes, type Made, madeOf, optionsOf } from './record';

export interface Revised extends Imported {
  /** The user's work that was carried over, as phrases. */
  readonly kept: readonly string[];
  /** The user's work that no longer applies, as sentences. */
  readonly lost: readonly string[];
}

type Account = { kept: string[]; lost: string[] };

/** A part that has moved further than this, in art units, is taken for another shape that has come by its id. */
const FURTHEST_MOVE = 20;

const defined = <T extends object>(fields: T) =>
  Object.fromEntries(Object.entries(fields).filter(([, field]) => field !== undefined)) as T;

/** Imports with the earlier options under the given ones. An earlier pin or role that the drawing refuses is left out. */
async function importWith(bytes: Uint8Array, earlier: ImportCharacterOptions, given: ImportCharacterOptions) {
  const files = isBundle(bytes) ? filesIn(bytes) : undefined;
  const as = castOver(earlier.as, given.as, files?.map(({ name }) => name) ?? []);
  const lost: string[] = [];
  const left = { pins: { ...earlier.pins }, parts: { ...earlier.parts } };
  const isOverruled = (key: 'pins' | 'parts', id: string) => Object.hasOwn(given[key] ?? {}, id);
  const joined = <T extends object>(fields: T) => (Object.keys(fields).length ? fields : undefined);
  for (;;) {
    const [pins, parts] = [joined(defined({ ...left.pins, ...given.pins })), joined({ ...left.parts, ...given.parts })];
    const options = defined({ ...earlier, ...defined(given), pins, parts, as });
    try {
      const kept = (['pins', 'parts'] as const).flatMap((key) =>
        Object.keys(left[key]).flatMap((id) => (isOverruled(key, id) ? [] : `${nounFor(key)} ${id}`)),
      );
      return { ...(await importCharacter(files ?? bytes, options)), options, kept, lost };
    } catch (error) {
      const cause = causeOf(error);
      const isBlamed = {
        pins: (id: string) => `${cause} `.includes(`pin ${id} `) || cause.endsWith(`got "${id}"`),
        parts: (id: string) => cause.includes(`no layer ${JSON.stringify(id)}`) || cause.includes('no layers'),
      };
      const count = lost.length;
      for (const key of ['pins', 'parts'] as const) {
        for (const id of Object.keys(left[key]).filter((each) => isBlamed[key](each) && !isOverruled(key, each))) {
          delete left[key][id];
          lost.push(`${nounFor(key)} ${id}: ${cause.replace(/; it has .*/, '')}.`);
        }
      }
      if (lost.length === count) throw error;
    }
  }
}

const nounFor = (key: 'pins' | 'parts') => (key === 'pins' ? 'the pin' : 'the role of');

function counterpartOf(old: Part | undefined, { parts }: Character): Part | undefined {
  const part = parts.find(({ id }) => id === old?.id);
  if (!old || !part) return;
  const [a, b] = [middleOf(pathBounds(old.path)), middleOf(pathBounds(part.path))];
  return Math.hypot(a.x - b.x, a.y - b.y) <= FURTHEST_MOVE ? part : undefined;
}

/** What the importer now calls the colour of a part that had one of the importer's own names. */
function nameOnSamePart(name: string, old: Character, fresh: Character): string | undefined {
  if (!/^(body|color\d+)$/.test(name)) return;
  const inks = old.parts.flatMap((part) =>
    (['fill', 'stroke'] as const).flatMap((ink) => (part[ink] === name && counterpartOf(part, fresh)?.[ink]) || []),
  );
  return inks[0];
}

/** Colours are named by their area, which a revision changes, so a colour is followed by what the drawing had. */
function withColors(fresh: Character, old: Character, made: Made | undefined, { kept, lost }: Account): Character {
  const palette = { ...fresh.palette };
  const added = new Set<string | undefined>();
  for (const [name, color] of Object.entries(old.palette)) {
    const drawn = made?.[`color ${name}`];
    if (drawn === color) continue;
    if (!made && Object.values(fresh.palette).includes(color)) continue;
    // With no record, as in version 2, a colour that the drawing lacks is taken for the user's, and follows its parts.
    const paintedAs = made ? undefined : nameOnSamePart(name, old, fresh);
    if (paintedAs) {
      palette[paintedAs] = color;
      kept.push(`the colour ${name}, ${color}, where the drawing has ${fresh.palette[paintedAs]}`);
      continue;
    }
    const isSame = fresh.palette[name] === drawn;
    const heirs = isSame ? [name] : Object.keys(fresh.palette).filter((each) => fresh.palette[each] === drawn);
    if (drawn ? !heirs.length : Object.hasOwn(palette, name) || (!made && /^color\d+$/.test(name))) {
      if (!Object.values(fresh.palette).includes(color))
        lost.push(`the colour ${name}, ${color}: the drawing has ${drawn ? `no ${drawn} to replace` : 'another'}.`);
      continue;
    }
    for (const heir of drawn ? heirs : [name]) palette[heir] = color;
    if (!drawn) added.add(name);
    kept.push(`the colour ${name}`);
  }
  const painted = new Map<Part, Part>();
  for (const part of old.parts) {
    const ink = added.has(part.fill) ? 'fill' : added.has(part.stroke) ? 'stroke' : undefined;
    const heir = ink && counterpartOf(part, fresh);
    if (heir) painted.set(heir, { ...heir, [ink]: part[ink], [`${ink}Gradient`]: undefined });
    else if (ink) lost.push(`the colour of ${part.id}: the drawing no longer has that part.`);
  }
  return { ...fresh, palette, parts: fresh.parts.map((part) => painted.get(part) ?? part) };
}

/** The character with one more of the user's poses or swings, if the format still takes it. */
function tryAdding(character: Character, changes: Partial<Character>, what: string, account: Account): Character {
  try {
    const changed = defineCharacter({ ...character, ...changes });
    account.kept.push(what);
    return changed;
  } catch (error) {
    account.lost.push(`${what}: ${causeOf(error)}.`);
    return character;
  }
}

function withSwing(fresh: Character, old: Character, swing: Swing, account: Account): Character {
  const what = `the swing ${swing.id}`;
  const others = fresh.swings?.filter(({ id }) => id !== swing.id) ?? [];
  // A skin does the bending of a joint that sways, so that swing's target is only a formality.
  if (swing.baked && old.skin?.weights[swing.id]) {
    const sway = fresh.swings?.find(({ id }) => id === swing.id);
    if (sway) return tryAdding(fresh, { swings: [...others, { ...swing, targets: sway.targets }] }, what, account);
    account.lost.push(`${what}: the drawing no longer has that joint.`);
    return fresh;
  }
  const before = (id: string) => old.parts.find((part) => part.id === id);
  const targets = swing.targets.filter((id) => counterpartOf(before(id), fresh));
  const gone = swing.targets.filter((id) => !targets.includes(id)).join(', ');
  if (gone) account.lost.push(`${what}${targets.length ? ' on some parts' : ''}: the drawing no longer has ${gone}.`);
  if (!targets.length) return fresh;
  const baked = swing.baked && targets.every((id) => counterpartOf(before(id), fresh)?.path === before(id)?.path);
  if (swing.baked && !baked) account.lost.push(`the baked keys of ${swing.id}: its shapes have changed.`);
  const parts = fresh.parts.map((part) =>
    baked && targets.includes(part.id) ? { ...part, keys: before(part.id)?.keys } : part,
  );
  return tryAdding(fresh, { parts, swings: [...others, { ...swing, targets, baked }] }, what, account);
}

function withWorkOf(old: Character, fresh: Character, account: Account): Character {
  const [made, now, next] = [old.imported?.made, madeOf(old), madeOf(fresh)];
  const isOwn = (key: string) => made?.[key] !== now[key];
  const wasDeleted = (key: string) => !!made?.[key] && !now[key];
  const isRigKept = isOwn('rig') && made?.art === next.art && made?.rig === next.rig && !isOwn('art');
  let character: Character = {
    ...withColors(fresh, old, made, account),
    mirror: made && isOwn('mirror') ? old.mirror : fresh.mirror,
    poses: fresh.poses?.filter(({ name }) => !wasDeleted(`pose ${name}`)),
    swings: fresh.swings?.filter(({ id }) => !wasDeleted(`swing ${id}`)),
  };
  if (isRigKept) {
    const { joints, face, skin } = old;
    const parts = character.parts.map((part, i) => ({
      ...part,
      joint: old.parts[i]?.joint ?? part.joint,
      feature: old.parts[i]?.feature,
    }));
    character = tryAdding(character, { joints, face, skin, parts }, 'the rig', account);
  } else if (isOwn('rig'))
    account.lost.push('the roles, pivots and face that were set by hand: the drawing is rigged afresh.');
  if (made && isOwn('art'))
    account.lost.push('the shapes that were changed in the character: the drawing replaces them.');
  if (old.imported?.files && old.drawings && !fresh.drawings)
    account.lost.push('its drawings for moods: they come only with their folder.');
  for (const pose of old.poses?.filter(({ name }) => isOwn(`pose ${name}`)) ?? []) {
    const poses = [...(character.poses?.filter(({ name }) => name !== pose.name) ?? []), pose];
    character = tryAdding(character, { poses }, `the pose ${pose.name}`, account);
  }
  for (const swing of old.swings?.filter(({ id }) => isOwn(`swing ${id}`)) ?? [])
    character = withSwing(character, old, swing, account);
  return character;
}

/**
 * Imports a drawing or a bundle of them, and carries over from `old` its name, its options and pins, and the poses, swings and colours
 * that the user gave it, where they still apply. A pin that is given as `undefined` is guessed afresh.
 */
export async function importOver(
  old: Character | undefined,
  drawing: { readonly name: string; readonly bytes: Uint8Array },
  given: ImportCharacterOptions,
): Promise<Revised> {
  const named = { ...given, name: given.name ?? old?.name };
  const { character: fresh, report, options, ...account } = await importWith(drawing.bytes, optionsOf(old), named);
  const { name: _name, fonts: _fonts, ...recorded } = options;
  const imported = {
    drawing: drawing.name,
    hash: hashOfBytes(drawing.bytes),
    files: isBundle(drawing.bytes) ? (report.drawings ?? []).map(({ file, poses }) => ({ file, poses })) : undefined,
    box: report.box,
    bones: report.bones,
    options: recorded,
    made: madeOf(fresh),
  };
  const character = defineCharacter({ ...(old ? withWorkOf(old, fresh, account) : fresh), imported });
  return { character, report, ...account };
}
