import { check, list, range, where } from '../../check';
import { fields } from '../../engine/swing/fields';
import { readPendulum } from '../../engine/swing/read-pendulum';
import type { Pendulum } from '../../ports/swing';

const MOST_SETTINGS = 1024;
const HIGHEST_FPS = 1000;

const header = fields(
  {},
  {
    Version: where('3, the only version that statepet reads', (version) => version === 3),
    Meta: fields(
      {},
      { Fps: range(0, HIGHEST_FPS), PhysicsDictionary: (_, names) => (Array.isArray(names) ? names : []) },
    ),
  },
);
const settings = fields({ PhysicsSettings: list(0, MOST_SETTINGS, readPendulum) }, {});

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
  const { Fps = 0, PhysicsDictionary = [] } = header('physics3', json).Meta ?? {};
  return {
    fps: Fps,
    pendulums: settings('physics3', json).PhysicsSettings,
    names: new Map(PhysicsDictionary.map((entry) => [entry?.Id, entry?.Name])),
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
