import type { Character, Rig } from '../../ports/character';
import type { Key } from '../../ports/curve';
import type { Curves } from '../animation/curve';
import { advanceSwings, offsetsOf, startSwings } from './state';

/** The pendulums start from rest this long before the first key. With less, the loop would show a seam. */
const RUN_UP_MS = 2000;
const KEY_MS = 40;

/** How far each swing parameter is from its default, while the joints repeat a movement. A `period` of 0 is a still. */
export function bakeSwings(character: Character, period: number, rigAt: (time: number) => Rig): Curves {
  const swings = startSwings(character, -RUN_UP_MS);
  const drive = (time: number) => ({ rig: rigAt(time), position: { x: 0, y: 0 }, size: 100, rotation: 0 });
  const count = Math.max(1, Math.round(period / KEY_MS));
  const curves: Record<string, { keys: Key[]; period: number }> = {};
  for (let index = 0; index < count; index++) {
    const at = (index * period) / count;
    const offsets = offsetsOf(advanceSwings(swings, character, drive, at), character);
    for (const [name, value] of Object.entries(offsets)) {
      curves[name] ??= { keys: [], period };
      curves[name].keys.push({ at, value, ease: 'linear' });
    }
  }
  return curves;
}
