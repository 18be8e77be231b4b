import type { Casting, Use } from '../../render/sprite/art';
import { USES } from '../../render/sprite/cast';

export const CELL = { width: 192, height: 208 };
export const COLUMNS = 8;

const row = (count: number, each: number, last: number) => [...Array<number>(count - 1).fill(each), last];

/** Each row's durations in ms, from the top. Sheets may fill more cells than these, which are not frames. */
export const standardRows = (): [name: string, durations: number[]][] => [
  // Codex plays idle six times slower than its published table, and pets are drawn to suit that.
  ['idle', [280, 110, 110, 140, 140, 320].map((ms) => 6 * ms)],
  ['running-right', row(8, 120, 220)],
  ['running-left', row(8, 120, 220)],
  ['waving', row(4, 140, 280)],
  ['jumping', row(5, 140, 280)],
  ['failed', row(8, 140, 240)],
  ['waiting', row(6, 150, 260)],
  ['running', row(6, 120, 220)],
  ['review', row(6, 150, 280)],
];

const ALIASES = new Map([
  ['move_right', 'running-right'],
  ['move_left', 'running-left'],
  ['wave', 'waving'],
  ['bounce', 'jumping'],
]);

/** The standard row that a manifest's name for an animation stands for. */
export function rowName(name: string): string {
  const lower = name.toLowerCase();
  return ALIASES.get(lower) ?? lower.replace(/[_ ]/g, '-');
}

/**
 * The animation of a name. `sad` and `failed` stand in for each other, but are not aliases here: a pet that has both
 * shows one as a feeling and the other when work fails.
 */
export function findRow(names: readonly string[], wanted = ''): string | undefined {
  const named = (row: string) => names.find((name) => rowName(name) === row);
  const row = rowName(wanted);
  return named(row) ?? (row === 'sad' ? named('failed') : row === 'failed' ? named('sad') : undefined);
}

const ROW_FOR: Partial<Record<Use, string>> = {
  idle: 'idle',
  working: 'running',
  reading: 'review',
  searching: 'review',
  waiting: 'waiting',
  notifying: 'waving',
  clapping: 'waving',
  alerting: 'failed',
  happy: 'waving',
  excited: 'jumping',
  celebrate: 'jumping',
  surprised: 'jumping',
  proud: 'review',
  curious: 'review',
  done: 'review',
};

/** No row shows these, so they borrow one and keep their own length. */
const BORROWED: Partial<Record<Use, string>> = {
  dizzy: 'failed',
  playful: 'idle',
  held: 'travel',
  hopping: 'travel',
  airborne: 'travel',
  walking: 'travel',
};

/** Codex pets face the viewer and have their own art for each way of travel, so they are never mirrored. */
export function castRows(names: readonly string[]): Partial<Record<Use, Casting>> {
  const find = (wanted?: string) => (wanted ? findRow(names, wanted) : undefined);
  const poses: Partial<Record<Use, Casting>> = {};
  for (const pose of USES) {
    const own = find(pose) ?? find(ROW_FOR[pose]);
    const travels = !own && BORROWED[pose] === 'travel';
    const right = own ?? find(travels ? 'running-right' : BORROWED[pose]);
    if (right) poses[pose] = { right, left: travels ? find('running-left') : right, borrowed: !own };
  }
  return poses;
}
