import type { PetSettings } from '../../ports/pet';
import { type Command, currentLayouts, digest } from '../../runtime/probe';
import { defaultSettings } from '../../runtime/settings';
import type { Segment } from './tape';

export const FORMAT = 'statepet-recording';

/** A stretch of a pet's life, as JSON-safe data. Times are in ms since the pet was created. */
export interface Recording {
  readonly format: typeof FORMAT;
  readonly version: 1 | 2;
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

export function writeRecording({ checkpoint, inputs }: Segment, start: number, end: number): Recording {
  const defaults = defaultSettings();
  // Assets are compared by their text, because the pet may come from another copy of the package.
  const names = new Map<string, number | 'default'>([
    [JSON.stringify(defaults.character), 'default'],
    [JSON.stringify(defaults.face), 'default'],
  ]);
  const assets: object[] = [];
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

  const options = named(checkpoint.settings);
  const storedInputs = inputs.map(({ time, command }) => ({ time, ...stored(command) }));

  const recording: Recording = {
    format: FORMAT,
    version: 2,
    seed: checkpoint.seed,
    start,
    end,
    options,
    assets,
    inputs: storedInputs,
    checkpoint: { outline: checkpoint.outline, core: sealed('core'), looks: sealed('looks') },
  };
  return JSON.parse(JSON.stringify(recording));
}
