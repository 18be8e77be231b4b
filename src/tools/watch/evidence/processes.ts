import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { promisify } from 'node:util';

export interface Process {
  readonly pid: number;
  readonly parent: number;
  /** The earliest time at which it can have started. */
  readonly startedAfter: number;
  readonly commandLine: string;
}

export function isAlive(pid: number): boolean {
  try {
    // Signal 0 only asks whether the process exists.
    process.kill(pid, 0);
    // In a container, a process that has died may never be removed from the list.
    return !(existsSync(`/proc/${pid}/stat`) && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')));
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

const ROW = /^ *(\d+) +(\d+) +(?:(?:(\d+)-)?(\d+):)?(\d+):(\d+) (.*)$/gm;

/** It is empty where there is no `ps`, as on Windows. */
export async function listProcesses(): Promise<Process[]> {
  const now = Date.now();
  const columns = ['pid=', 'ppid=', 'etime=', 'args='].flatMap((column) => ['-o', column]);
  const { stdout } = await promisify(execFile)('ps', ['-A', '-ww', ...columns], {
    maxBuffer: 2 ** 25,
    timeout: 5000,
  }).catch(() => ({ stdout: '' }));
  return [...stdout.matchAll(ROW)].map(([, pid, parent, days = 0, hours = 0, minutes, seconds, line = '']) => {
    const age = ((Number(days) * 24 + Number(hours)) * 60 + Number(minutes)) * 60 + Number(seconds);
    return {
      pid: Number(pid),
      parent: Number(parent),
      startedAfter: now - (age + 1) * 1000,
      // macOS prints a line break as its octal code.
      commandLine: line.replaceAll('\\012', ' '),
    };
  });
}

export const descendantsOf = (all: readonly Process[], pid: number): Process[] =>
  all
    .filter((each) => each.parent === pid && each.pid !== pid)
    .flatMap((child) => [child, ...descendantsOf(all, child.pid)]);
