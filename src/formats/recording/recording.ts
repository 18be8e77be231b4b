import type { PetSettings } from '../../ports/pet';
import { type Command, currentLayouts, digest, takeCheckpoint } from '../../runtime/probe';
import { defaultSettings } from '../../runtime/settings';
import type { Segment, Tape } from '../../tools/testing/record-tape';
import { segmentAt, startRun } from '../../tools/testing/replay-run';

export const FORMAT = 'statepet-recording';

/** A stretch of a pet's life, as JSON-safe data. Times are in ms since the pet was created. */
export interface Recording {
  readonly format: typeof FORMAT;
  readonly version: 1;
  readonly seed: number;
  readonly start: number;
  readonly end: number;
  /** The settings at `start`. Here and in inputs, a character or a face is `'default'` or an index into `assets`. */
  readonly options: Readonly<Record<string, unknown>>;
  /** Each character and face, once. */
  readonly assets: readonly unknown[];
  /** In order. */
  readonly inputs: readonly { readonly time: number; readonly type: string; readonly [field: string]: unknown }[];
  /** The pet at `start`. Only `replay` reads it. */
  readonly checkpoint: unknown;
}

/** What happened from the tape's `start` on, with a checkpoint at exactly that time. */
function trim(tape: Tape): Segment {
  const first = tape.segments[0].checkpoint;
  const inputs = tape.segments.flatMap((segment) => segment.inputs);
  if (first.time === tape.start) return { checkpoint: first, inputs };
  const { runtime, advanceTo } = startRun(tape, segmentAt(tape, tape.start));
  advanceTo(tape.start);
  const checkpoint = takeCheckpoint(runtime);
  runtime.dispose();
  return { checkpoint, inputs: inputs.filter(({ time }) => time > tape.start) };
}

export function writeRecording(tape: Tape): Recording {
  const { checkpoint, inputs } = trim(tape);
  const defaults = defaultSettings();
  // By their text, as the pet may come from another copy of the package.
  const names = new Map<string, number | 'default'>([
    [JSON.stringify(defaults.character), 'default'],
    [JSON.stringify(defaults.face), 'default'],
  ]);
  const assets: unknown[] = [];
  const nameOf = (asset?: object) => {
    const text = asset && JSON.stringify(asset);
    if (text && !names.has(text)) names.set(text, assets.push(asset) - 1);
    return text && names.get(text);
  };
  const named = (given: PetSettings) => ({ ...given, character: nameOf(given.character), face: nameOf(given.face) });
  const stored = (command: Command) =>
    command.type === 'configure' ? { ...command, settings: named(command.settings) } : command;
  const sealed = (part: 'core' | 'looks') => {
    const data = checkpoint[part];
    return data && { layout: currentLayouts()[part], checksum: digest(data), data };
  };

  const recording: Recording = {
    format: FORMAT,
    version: 1,
    seed: checkpoint.seed,
    start: tape.start,
    end: tape.end,
    options: named(checkpoint.settings),
    assets,
    inputs: inputs.map(({ time, command }) => ({ time, ...stored(command) })),
    checkpoint: { outline: checkpoint.outline, core: sealed('core'), looks: sealed('looks') },
  };
  return JSON.parse(JSON.stringify(recording));
}
