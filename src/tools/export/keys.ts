/** What something is in one frame, as numbers that a player blends one by one. */
export type Value = readonly number[];

/** The heights of an ease's two handles, which stand at a third and at two thirds of its time. */
export type Handles = readonly [out: number, into: number];

export interface Key {
  readonly frame: number;
  /** How it goes on to the next key. Without any, it stays as it is and then jumps. */
  readonly handles?: Handles;
}

export interface Fit {
  /** How far any of a value's numbers may be from the true one. */
  readonly tolerance: number;
  /** Whether a key may have an ease of its own. Otherwise each is linear. */
  readonly eases: boolean;
  /** Whether the way from a frame to the next is a cut, which must not be blended. */
  jumps?(from: number, to: number): boolean;
}

export const LINEAR: Handles = [1 / 3, 2 / 3];
/** A key is looked for no further than this beyond the last frame that one could reach. */
const PATIENCE = 12;
/** Handles are rounded to this many steps, since the same few compress well. */
const HANDLE_STEPS = 6;

/**
 * The keys that a file must hold for a player to blend the other frames from. There is one if the value never changes.
 * Where a value is `undefined` nothing shows, so any will do.
 */
export function keysOf(values: readonly (Value | undefined)[], { tolerance, eases, jumps }: Fit): Key[] {
  const frames: number[] = [];
  for (let frame = 0; frame < values.length; frame++) if (values[frame]) frames.push(frame);
  const timeOf = (index: number) => frames[index] as number;
  const at = (index: number) => values[timeOf(index)] as Value;
  const isCut = (index: number) => !!jumps?.(timeOf(index), timeOf(index + 1));

  function isNear(index: number, from: Value, to: Value, share: number): boolean {
    const value = at(index);
    for (let i = 0; i < value.length; i++) {
      const start = from[i] as number;
      if (Math.abs(start + share * ((to[i] as number) - start) - (value[i] as number)) > tolerance) return false;
    }
    return true;
  }

  function spans(from: number, to: number, [out, into]: Handles): boolean {
    for (let index = from + 1; index < to; index++) {
      const t = (timeOf(index) - timeOf(from)) / (timeOf(to) - timeOf(from));
      if (!isNear(index, at(from), at(to), 3 * t * (1 - t) * ((1 - t) * out + t * into) + t * t * t)) return false;
    }
    return true;
  }

  /** The ease that comes nearest to the frames between two keys, by least squares. */
  function easeBetween(from: number, to: number): Handles | undefined {
    const [start, end] = [at(from), at(to)];
    let [outOut, outInto, intoInto, outMiss, intoMiss] = [0, 0, 0, 0, 0];
    for (let index = from + 1; index < to; index++) {
      const t = (timeOf(index) - timeOf(from)) / (timeOf(to) - timeOf(from));
      const value = at(index);
      for (let i = 0; i < value.length; i++) {
        const way = (end[i] as number) - (start[i] as number);
        const out = 3 * t * (1 - t) * (1 - t) * way;
        const into = 3 * t * t * (1 - t) * way;
        const miss = (value[i] as number) - (start[i] as number) - t * t * t * way;
        outOut += out * out;
        outInto += out * into;
        intoInto += into * into;
        outMiss += out * miss;
        intoMiss += into * miss;
      }
    }
    const area = outOut * intoInto - outInto * outInto;
    const height = (value: number) => Math.round((HANDLE_STEPS * value) / area) / HANDLE_STEPS;
    const handles = [height(outMiss * intoInto - intoMiss * outInto), height(intoMiss * outOut - outMiss * outInto)];
    // With one frame between the keys any ease fits, and a wild one would show in a player that draws between frames.
    const isTame = to - from > 2 && handles.every((each) => each >= -1 && each <= 2);
    return isTame ? (handles as unknown as Handles) : undefined;
  }

  const keys: Key[] = [];
  const last = frames.length - 1;
  for (let from = 0; from < last; ) {
    let held = from;
    while (held < last && !isCut(held) && isNear(held + 1, at(from), at(from), 0)) held++;
    if (held === last && !from) return [{ frame: timeOf(0) }];
    if (held < last && isCut(held)) {
      keys.push({ frame: timeOf(from) });
      from = held + 1;
      continue;
    }
    let [end, best] = [from + 1, LINEAR];
    // A value that holds all but still needs no look at each frame of that.
    if (held > end && spans(from, held, LINEAR)) end = held;
    for (let to = end + 1; to <= last && to <= end + PATIENCE && !isCut(to - 1); to++) {
      const handles = spans(from, to, LINEAR) ? LINEAR : eases && easeBetween(from, to);
      if (handles && (handles === LINEAR || spans(from, to, handles))) [end, best] = [to, handles];
    }
    keys.push({ frame: timeOf(from), handles: best });
    from = end;
  }
  return [...keys, { frame: timeOf(last) }];
}
