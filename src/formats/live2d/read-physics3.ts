import { check } from '../../check';
import { fieldsOf } from '../../engine/swing/fields';
import { readPendulum } from '../../engine/swing/read-pendulum';
import type { Pendulum } from '../../ports/swing';

const MOST_SETTINGS = 1024;
const HIGHEST_FPS = 1000;

export interface PhysicsFile {
  /** Steps a second, or 0 to take one step for each of the host's frames. */
  readonly fps: number;
  readonly pendulums: readonly Pendulum[];
  /** The names shown in Cubism's editor, by group id. */
  readonly names: ReadonlyMap<unknown, unknown>;
}

/** Checks a parsed physics3.json. The counts in `Meta` are not needed, and Cubism itself ignores its forces. */
export function readPhysics3(json: unknown): PhysicsFile {
  check(typeof json !== 'string', 'physics3', 'parsed first, with JSON.parse', json);
  const { raw, list } = fieldsOf('physics3', json);
  check((raw.Version ?? 3) === 3, 'physics3.Version', '3, the only version that statepet reads', raw.Version);
  check(raw.PhysicsSettings, 'physics3.PhysicsSettings', 'an array', raw.PhysicsSettings);
  const meta = fieldsOf('physics3.Meta', raw.Meta ?? {});
  const dictionary = Array.isArray(meta.raw.PhysicsDictionary) ? meta.raw.PhysicsDictionary : [];
  return {
    fps: meta.number('Fps', [0, HIGHEST_FPS], 0),
    pendulums: list('PhysicsSettings', [0, MOST_SETTINGS], readPendulum),
    names: new Map(dictionary.map((entry) => [entry?.Id, entry?.Name])),
  };
}

/** What to call each group, by its id: its name, with the id where it has no name or shares one. */
export function labelsOf({ pendulums, names }: PhysicsFile): Map<string, string> {
  const all = pendulums.map(({ Id }) => names.get(Id));
  return new Map(
    pendulums.map(({ Id }, i) => {
      const name = all[i];
      if (typeof name !== 'string' || !name.trim() || name === Id) return [Id, Id];
      return [Id, all.indexOf(name) === all.lastIndexOf(name) ? name : `${name} (${Id})`];
    }),
  );
}
