import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** When Claude Code came back to its prompt, if it is there now. It keeps a status file beside its transcripts. */
export function idleSince(transcripts: string, pid: number, sessionId: string): number | undefined {
  try {
    const status = JSON.parse(readFileSync(join(transcripts, '..', 'sessions', `${pid}.json`), 'utf8'));
    return status.sessionId === sessionId && status.status === 'idle' ? status.statusUpdatedAt : undefined;
  } catch {
    // Older releases keep no such file.
    return undefined;
  }
}
