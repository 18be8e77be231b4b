import { closeSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isText, type Loose } from '../../../adapters/sources/agents/signal';
import type { TranscriptKind } from '../hook/origin';

/** All that is taken from a transcript. None of its text is. */
export interface Findings {
  /** The latest ending that no hook reports. */
  readonly ending?: { readonly how: 'stopped' | 'failed'; readonly at: number };
  /** Whether a turn has begun and not ended. */
  readonly isInTurn?: boolean;
  /** The ids of the latest calls that have begun to run. */
  readonly started?: readonly string[];
  /** The id of the latest command that has failed. Codex's hook gives a command's output, and not how it ended. */
  readonly failedCall?: string;
  /** The ids of the commands that run on, though the model has been given their first output. */
  readonly running?: readonly { readonly id: string; readonly process: string }[];
  /** Whether a model answers the permission requests, and no person is asked. */
  readonly hasReviewer?: boolean;
}

interface Format {
  /** A pattern for each folder on the way to a transcript. */
  readonly folders: readonly RegExp[];
  fileEnding(sessionId: string): string;
  /** A line can be megabytes long, so it is parsed only if it matches this. */
  readonly telling: RegExp;
  read(line: Loose, before: Findings): Findings | undefined;
}

const MOST_CALLS = 50;
/** Of what was written since the last look, only this much of the end is read. */
const MOST_BYTES = 4 * 2 ** 20;
/** A transcript appears only with its first line. The search for it is repeated after this time, and ever more rarely. */
const SEARCH_AGAIN_MS = 500;

/** The head that Codex puts before the output of a command that has not ended. */
const RUNS_ON = /^Chunk ID: .*\nWall time: .*\nProcess running with session ID (\d+)/;

const ended = (how: 'stopped' | 'failed', { timestamp }: Loose) => ({ ending: { how, at: Date.parse(timestamp) } });

const FORMATS: Record<TranscriptKind, Format> = {
  claude: {
    folders: [/./],
    fileEnding: (id) => `${id}.jsonl`,
    telling: /"call-started"/,
    read: ({ type, toolUseId }, { started = [] }) =>
      type === 'call-started' && isText(toolUseId)
        ? { started: [...started, toolUseId].slice(-MOST_CALLS) }
        : undefined,
  },
  codex: {
    folders: [/^\d+$/, /^\d+$/, /^\d+$/],
    fileEnding: (id) => `-${id}.jsonl`,
    telling: /"(turn_context|task_started|task_complete|turn_aborted|CommandExecution)"|Process running/,
    read(line, { running = [] }) {
      const { type, error, item, call_id, output, approvals_reviewer } = line.payload ?? {};
      if (line.type === 'turn_context')
        return { hasReviewer: /^(auto_review|guardian_subagent)$/.test(approvals_reviewer) };
      const [, process] = (type === 'function_call_output' && isText(call_id) && RUNS_ON.exec(output)) || [];
      // Each later look at a command has the same head, under the id of another call.
      if (process && !running.some((each) => each.process === process))
        return { running: [...running, { id: call_id, process }].slice(-MOST_CALLS) };
      if (type === 'item_completed' && isText(item?.id))
        return {
          running: running.filter(({ id }) => id !== item.id),
          ...(item.status === 'failed' && { failedCall: item.id }),
        };
      if (type === 'task_started') return { isInTurn: true };
      if (type === 'turn_aborted') return { isInTurn: false, ...ended('stopped', line) };
      if (type === 'task_complete') return { isInTurn: false, ending: undefined, ...(error && ended('failed', line)) };
    },
  },
  gemini: {
    folders: [/./, /^chats$/],
    fileEnding: (id) => `-${id.slice(0, 8)}.jsonl`,
    telling: /"(info|error)"/,
    read(line) {
      if (line.type === 'info' && line.content === 'Request cancelled.') return ended('stopped', line);
      if (line.type === 'error' && /^\[API Error/.test(line.content)) return ended('failed', line);
    },
  },
};

/** Names with dates are tried from the latest. */
function find(folder: string, [pattern, ...deeper]: readonly RegExp[], ending: string): string | undefined {
  for (const entry of readdirSync(folder, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? 1 : -1))) {
    const path = join(folder, entry.name);
    if (!pattern && entry.isFile() && entry.name.endsWith(ending)) return path;
    const found = entry.isDirectory() && pattern?.test(entry.name) && find(path, deeper, ending);
    if (found) return found;
  }
}

function readBetween(file: string, start: number, end: number): Buffer {
  const bytes = Buffer.alloc(end - start);
  const handle = openSync(file, 'r');
  try {
    return bytes.subarray(0, readSync(handle, bytes, 0, bytes.length, start));
  } finally {
    closeSync(handle);
  }
}

/** Follows a session's transcript. Each call of the result reads what is new, and gives all that was found so far. */
export function followTranscript(kind: TranscriptKind, folder: string, sessionId: string): () => Findings {
  const { folders, fileEnding, telling, read } = FORMATS[kind];
  let file: string | undefined;
  let searchAt = 0;
  let searches = 0;
  let offset = 0;
  let findings: Findings = {};

  function readLine(line: string) {
    try {
      findings = { ...findings, ...read(JSON.parse(line), findings) };
    } catch {
      // The first line of a part may be cut off.
    }
  }

  function readOn() {
    if (!file && Date.now() >= searchAt) {
      searchAt = Date.now() + SEARCH_AGAIN_MS * ++searches;
      file = find(folder, folders, fileEnding(sessionId));
    }
    if (!file) return;
    const { size } = statSync(file);
    if (size === offset) return;
    const start = Math.max(size < offset ? 0 : offset, size - MOST_BYTES);
    const bytes = readBetween(file, start, size);
    const whole = bytes.subarray(0, bytes.lastIndexOf('\n') + 1);
    offset = start + whole.length;
    for (const line of whole.toString().split('\n')) if (telling.test(line)) readLine(line);
  }

  return () => {
    try {
      readOn();
    } catch {
      // A transcript that has moved, or cannot be read, is no evidence.
      [file, offset] = [undefined, 0];
    }
    return findings;
  };
}
