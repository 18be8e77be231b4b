// The formats of the files in the watcher's folder.
import { existsSync, mkdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname } from 'node:path';
import * as z from 'zod/mini';
import { TURNS } from '../../adapters/sources/agents/hooks/record';
import { writeWhole } from '../files/write-whole';
import { explainWriteError, PRIVATE_FILE, PRIVATE_FOLDER } from './home';
import { TRANSCRIPT_KINDS } from './hook/origin';
import { STANDINGS } from './session-view';

const VERSION = 1;

const version = z.literal(VERSION);
const [text, number, flag] = [z.string(), z.number(), z.boolean()];
const pid = z.int().check(z.positive());
const command = z.optional(z.object({ words: number, sum: number }));
const origin = z.optional(z.object({ agent: z.enum(TRANSCRIPT_KINDS), transcripts: text, pid, pidSpace: number }));

const record = z.object({
  turn: z.enum(TURNS),
  turns: number,
  calls: z.array(
    z.object({
      id: text,
      name: z.optional(text),
      mark: z.optional(number),
      agent: text,
      asked: z.optional(z.enum(['waits', 'only', 'granted'])),
    }),
  ),
  subagents: z.array(text),
  background: z.array(text),
  lastCall: z.optional(text),
  quiet: flag,
  hasUnreadResult: flag,
  madeIds: number,
});

const session = z.object({
  id: text,
  label: text,
  record,
  asks: z.array(z.object({ id: text, at: number, command })),
  unstopped: z.optional(z.array(text)),
  heardAt: number,
  turnAt: number,
  standing: z.enum(STANDINGS),
  since: number,
  seenAt: z.optional(number),
  dismissedAt: z.optional(number),
  closed: z.optional(z.enum(['quit', 'midTurn'])),
  origin,
  pid: z.optional(pid),
});

/** `taken` names the letters that the sessions already hold, in case the watcher was killed before it removed them. */
export const SESSIONS_FILE = z.object({ version, sessions: z.array(session), taken: z.array(text) });

/** `pid` is there while a watcher runs, or after it was killed. A file with no version is of version 1. */
export const ADDRESS_FILE = z.object({
  version: z.optional(version),
  url: text.check(z.regex(/^http:\/\/127\.0\.0\.1:\d{1,5}\/[0-9a-f]{32}\/$/)),
  pid: z.optional(pid),
});

export const LETTER_FILE = z.object({ version, at: number, event: z.looseObject({ command }), origin });

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json.trimStart());
  } catch {
    return undefined;
  }
}

/** Gives nothing if there is no such file. A damaged one is set aside, and one of a later release is refused. */
export function readStored<Value>(file: string, schema: z.ZodMiniType<Value>): Value | undefined {
  if (!existsSync(file)) return;
  const value = parseJson(readFileSync(file, 'utf8'));
  if (Object(value).version > VERSION)
    throw new Error(
      `statepet: ${file} is from a later release. Upgrade statepet, or set STATEPET_HOME to another folder.`,
    );
  const { data } = schema.safeParse(value);
  if (data) return data;
  renameSync(file, `${file}.damaged`);
  console.error(
    `statepet: ${file} could not be read. It is kept as ${file}.damaged, and the watcher starts without it.`,
  );
}

export function writeStored(file: string, fields: object): void {
  try {
    mkdirSync(dirname(file), PRIVATE_FOLDER);
    writeWhole(file, JSON.stringify({ version: VERSION, ...fields }), PRIVATE_FILE);
  } catch (cause) {
    throw explainWriteError(file, cause);
  }
}
