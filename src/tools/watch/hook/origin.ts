import { existsSync, readFileSync, statSync } from 'node:fs';
import { relative } from 'node:path';

/** Where each agent keeps a session's transcript. The first group is the folder of all its transcripts. */
const TRANSCRIPT_PATHS = {
  claude: /^(.*[\\/]projects)[\\/][^\\/]+[\\/][^\\/]+\.jsonl$/,
  codex: /^(.*[\\/]sessions)(?:[\\/]\d+){3}[\\/]rollout-[^\\/]+\.jsonl$/,
  gemini: /^(.*[\\/]tmp)[\\/][^\\/]+[\\/]chats[\\/]session-[^\\/]+\.jsonl$/,
};

export type TranscriptKind = keyof typeof TRANSCRIPT_PATHS;
export const TRANSCRIPT_KINDS = Object.keys(TRANSCRIPT_PATHS) as TranscriptKind[];

/** Where the watcher can look for what an agent's hooks do not tell. */
export interface Origin {
  readonly agent: TranscriptKind;
  /**
   * The way from our folder to that of the agent's transcripts, such as `../../../.claude/projects`. A transcript's own
   * path would spell out the user's name and the project's path.
   */
  readonly transcripts: string;
  readonly pid: number;
  /** The same id means another process in a container. */
  readonly pidSpace: number;
}

export const ownPidSpace = (): number => statSync('/proc/self/ns/pid', { throwIfNoEntry: false })?.ino ?? 0;

/** The process that ran the hook. Only on Linux does a shell stay between the two, and there it can be looked past. */
function callerOf(pid: number): number {
  if (!existsSync(`/proc/${pid}/stat`)) return pid;
  const [, parent] = /^\d+ \((?:ba|da|z|a|fi)?sh\) \S (\d+)/.exec(readFileSync(`/proc/${pid}/stat`, 'utf8')) ?? [];
  return Number(parent ?? pid);
}

export function originOf(transcriptPath: unknown, home: string): Origin | undefined {
  if (typeof transcriptPath !== 'string') return;
  for (const agent of TRANSCRIPT_KINDS) {
    const [, folder] = TRANSCRIPT_PATHS[agent].exec(transcriptPath) ?? [];
    if (folder && existsSync(folder))
      return { agent, transcripts: relative(home, folder), pid: callerOf(process.ppid), pidSpace: ownPidSpace() };
  }
}
