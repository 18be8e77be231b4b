import { checkNumber, checkObject } from '../../check';
import { clamp, lerp } from '../../engine/math';
import { UNIT_RANGE } from '../../engine/swing/parameters';
import { readRanges } from '../../engine/swing/read-pendulum';
import { hang, outputOf, stepChain } from '../../engine/swing/solver';
import type { ParameterRange, ParameterRanges, Pendulum } from '../../ports/swing';
import { readPhysics3 } from './read-physics3';

/** A running physics3.json. */
export interface Physics {
  /**
   * Moves on by `seconds` and returns the outputs by parameter id. An input that is left out is at its default.
   * With 0 seconds or less, nothing moves.
   */
  evaluate(inputs: Readonly<Record<string, number>>, seconds: number): Record<string, number>;
}

type Values = Map<string, number>;

/** Cubism skips a gap longer than this many seconds. */
const LONGEST_GAP = 5;
const SNAP = 0.001;

function standardRange(id: string): ParameterRange {
  const limit = /^ParamAngle[XYZ]$/.test(id) ? 30 : /^ParamBodyAngle[XYZ]$/.test(id) ? 10 : 0;
  return limit ? { min: -limit, max: limit, default: 0 } : UNIT_RANGE;
}

/**
 * Runs a parsed physics3.json as Cubism 5 does. The file holds no parameter ranges, so give the model's in `ranges`.
 * Without one, `ParamAngle*` is ±30, `ParamBodyAngle*` is ±10, and any other parameter is ±1.
 */
export function createPhysics(json: unknown, ranges: ParameterRanges = {}): Physics {
  const { fps, pendulums } = readPhysics3(json);
  const given = readRanges('ranges', ranges);
  const rangeOf = (id: string): ParameterRange => given[id] ?? standardRange(id);
  const groups = pendulums.map((pendulum) => ({
    pendulum,
    chain: hang(pendulum),
    outputs: pendulum.Output.map((output) => ({ output, previous: 0, current: 0 })),
  }));
  const outputIds = pendulums.flatMap(({ Output }) => Output.map(({ Destination }) => Destination.Id));
  const ids = new Set([...pendulums.flatMap(({ Input }) => Input.map(({ Source }) => Source.Id)), ...outputIds]);
  const get = (values: Values, id: string) => values.get(id) as number;
  let remainder = 0;
  /** The parameters as they were at the last step. */
  let held: Values | undefined;

  function write(values: Values, { Destination: { Id }, Weight }: Pendulum['Output'][number], value: number): void {
    const { min, max } = rangeOf(Id);
    values.set(Id, lerp(get(values, Id), clamp(value, min, max), Math.min(1, Weight / 100)));
  }

  /** Outputs are written into `values`, where later groups read them within the same step. */
  function step(values: Values, seconds: number): void {
    const read = (id: string): number => {
      const { min, max } = rangeOf(id);
      return max > min ? (2 * clamp(get(values, id), min, max) - min - max) / (max - min) : 0;
    };
    for (const { pendulum, chain, outputs } of groups) {
      stepChain(chain, pendulum, read, seconds, 1, SNAP);
      for (const state of outputs) {
        state.previous = state.current;
        state.current = outputOf(chain, state.output);
        write(values, state.output, state.current);
      }
    }
  }

  let shown = 0;
  return {
    evaluate(inputs, seconds) {
      checkObject('inputs', inputs);
      checkNumber('seconds', seconds);
      const live: Values = new Map();
      for (const id of ids) {
        const value = inputs[id] ?? rangeOf(id).default;
        checkNumber(`inputs.${id}`, value);
        live.set(id, value);
      }
      if (seconds > 0) {
        held ??= new Map(live);
        remainder = remainder + seconds > LONGEST_GAP ? 0 : remainder + seconds;
        const interval = fps ? 1 / fps : seconds;
        for (; remainder >= interval; remainder -= interval) {
          for (const id of ids) held.set(id, lerp(get(held, id), get(live, id), interval / remainder));
          step(new Map(held), interval);
        }
        shown = remainder / interval;
      }
      for (const { outputs } of groups) {
        for (const { output, previous, current } of outputs) write(live, output, lerp(previous, current, shown));
      }
      return Object.fromEntries(outputIds.map((id) => [id, get(live, id) || 0]));
    },
  };
}
