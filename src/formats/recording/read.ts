import { check, checkObject } from '../../check';
import { type Checkpoint, currentLayouts, digest, fromOutline } from '../../runtime/probe';
import { defaultSettings } from '../../runtime/settings';
import { causeOf } from '../cause';
import { encodingOf } from '../encoding';
import { parseBy } from '../schema-error';
import { readCommand, settingsReader } from './commands';
import { isReleased, migrate } from './migrate';
import { FORMAT } from './recording';
import { recordingSchema } from './schema';
import { LONGEST_WINDOW_MS, MOST_INPUTS, type Tape, type TimedCommand } from './tape';

const LARGEST_FILE = 64 * 2 ** 20;

export function checkRecordingSize(bytes: number): void {
  if (bytes > LARGEST_FILE) throw new Error(`statepet: the recording is over the limit of ${LARGEST_FILE >> 20} MB`);
}

/** Runs a check, and says of its error which part of the recording was at fault. */
function within<T>(part: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    throw new Error(`statepet: the recording is damaged${part && ` at ${part}`}: ${causeOf(cause)}`, { cause });
  }
}

/** Takes UTF-8, or UTF-16 with a byte order mark. */
function parse(file: string | Uint8Array): unknown {
  checkRecordingSize(file.length);
  const text = typeof file === 'string' ? file : new TextDecoder(encodingOf(file)).decode(file);
  try {
    return JSON.parse(text.trim());
  } catch (cause) {
    throw new Error(`statepet: the recording is not JSON, or was cut short: ${causeOf(cause)}`, { cause });
  }
}

function checkHeader(data: unknown): void {
  checkObject('recording', data);
  const { format, version } = data as Record<string, unknown>;
  if (format !== FORMAT) throw new Error(`statepet: this is not a recording: its "format" is not "${FORMAT}"`);
  if (typeof version === 'number' && version > 2) {
    throw new Error(
      `statepet: the recording is version ${version}, and this release reads versions 1 and 2; update statepet`,
    );
  }
  within('', () => check(version === 1 || version === 2, 'recording.version', '1 or 2', version));
}

function unseal(part: string, { data, checksum }: { checksum: string; data: string }): string {
  if (digest(data) === checksum) return data;
  throw new Error(`statepet: the recording is damaged at checkpoint.${part}: the data does not match its checksum`);
}

/** Checks a recording, or a file's text or bytes. It is `exact` unless only the outline of its start could be read. */
export function readRecording(given: unknown): { tape: Tape; exact: boolean } {
  const data = typeof given === 'string' || ArrayBuffer.isView(given) ? parse(given as string | Uint8Array) : given;
  checkHeader(data);
  const stored = within('', () => parseBy(recordingSchema(), 'recording', data));
  const { seed, start, end } = stored;
  const count = Math.max(stored.inputs.length, stored.checkpoint.outline.inputs.length);
  if (count > MOST_INPUTS || end - start > LONGEST_WINDOW_MS + 1) {
    throw new Error(`statepet: the recording is over the limit of six hours or of ${MOST_INPUTS} inputs`);
  }
  within('', () => check(end >= start, 'recording.end', `at least its start, ${start}`, end));

  const readOptions = settingsReader(stored.assets);
  const settings = { ...defaultSettings(), ...within('options', () => readOptions('options', stored.options)) };
  let latest = start;
  const inputs = stored.inputs.map((input, i) =>
    within(`inputs[${i}]`, (): TimedCommand => {
      const command = readCommand(input, readOptions);
      const { time } = input as TimedCommand;
      check(typeof time === 'number' && time >= latest && time <= end, 'time', `from ${latest} to ${end}`, time);
      latest = time;
      return { time, command };
    }),
  );

  const { outline, core, looks } = stored.checkpoint;
  const setup = outline.inputs.map((input, i) =>
    within(`checkpoint.outline.inputs[${i}]`, () => readCommand(input, readOptions)),
  );
  const known = { time: start, seed, settings, outline: { ...outline, inputs: setup } };
  const layouts = currentLayouts();
  const startingAt = (checkpoint: Checkpoint, exact: boolean) => ({
    tape: { start, end, segments: [{ checkpoint, inputs }] } as const,
    exact,
  });
  if (core?.layout === layouts.core) {
    const kept = looks?.layout === layouts.looks ? unseal('looks', looks) : null;
    return startingAt({ ...known, core: unseal('core', core), looks: kept }, true);
  }
  if (!core || !isReleased(core.layout)) return startingAt(fromOutline(known), false);
  return startingAt(migrate(fromOutline(known), core.layout, unseal('core', core)), true);
}
