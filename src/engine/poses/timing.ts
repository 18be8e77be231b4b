import type { Key, KeyedCurve } from '../../ports/curve';
import type { BodyClip } from '../../ports/pose';

// Short ways to write the curves of our own poses.

export const loop = (period: number, ...keys: Key[]): KeyedCurve => ({ keys, period });

export const once = (...keys: Key[]): KeyedCurve => ({ keys });

/** The whole body at one time. A channel that it leaves out is at rest. */
type KeyPose = Omit<Key, 'value'> & { readonly [Channel in keyof BodyClip]?: number };

/** A clip that goes once from one key pose to the next. It begins at rest, unless it has a key pose at 0. */
export function keyPoses(...poses: KeyPose[]): BodyClip {
  const all = poses[0]?.at ? [{ at: 0 }, ...poses] : poses;
  const channels = poses.flatMap(({ at, ease, hold, ...moves }) => Object.keys(moves) as (keyof BodyClip)[]);
  const curveOf = (channel: keyof BodyClip): KeyedCurve => ({
    keys: all.map(({ at, ease, hold, [channel]: value = 0 }: KeyPose) => ({
      at,
      value,
      ...(ease && { ease }),
      ...(hold && { hold }),
    })),
  });
  return Object.fromEntries(channels.map((channel) => [channel, curveOf(channel)]));
}

/** Keys that rise from 0 to 1 at each of some times, and fall back. Rising and falling each take `ms`. */
export const pulses = (ms: number, ...times: number[]): Key[] =>
  times.flatMap((at, i) => [
    ...(times[i - 1] === at - 2 * ms ? [] : [{ at: at - ms, value: 0 }]),
    { at, value: 1 },
    { at: at + ms, value: 0 },
  ]);
