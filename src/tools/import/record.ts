// What a character records of its import. This is apart from the importer, which is large.
import type { Character } from '../../ports/character';
import type { ImportCharacterOptions } from './options';

export type Made = Readonly<Record<string, string>>;

/** FNV-1a, which unlike Web Crypto needs no secure page. It tells things apart, and guards no secret. */
export function hashOfBytes(bytes: Uint8Array): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ (bytes[at] as number), 0x01000193);
  return (hash >>> 0).toString(36);
}

/** The same whatever the order of an object's keys. */
function hashOf(value: unknown): string {
  const sorted = (_: string, field: unknown) =>
    field?.constructor === Object
      ? Object.fromEntries(Object.entries(field).sort(([a], [b]) => (a < b ? -1 : 1)))
      : field;
  return hashOfBytes(new TextEncoder().encode(JSON.stringify(value, sorted)));
}

export function madeOf({ poses = [], swings = [], palette, joints, parts, face, mirror, skin }: Character): Made {
  return Object.fromEntries([
    ['art', hashOf(parts.map(({ path, image, clips }) => [path, image, clips]))],
    ['rig', hashOf([joints, face, skin, parts.map(({ joint, feature }) => [joint, feature])])],
    ['mirror', `${mirror}`],
    ...poses.map((pose) => [`pose ${pose.name}`, hashOf(pose)]),
    ...swings.map((swing) => [`swing ${swing.id}`, hashOf(swing)]),
    ...Object.entries(palette).map(([name, color]) => [`color ${name}`, color]),
  ]);
}

/** The options that a character was imported with. */
export const optionsOf = (character?: Character): ImportCharacterOptions => character?.imported?.options ?? {};
