import type { Status } from '../../vocabulary';

/** What a session asks of the user. A `silent` one was at work, and has not been heard from for long. */
export type Standing = 'waiting' | 'failed' | 'done' | 'busy' | 'silent' | 'ready';

/** One session of an agent, as the watcher sends it to the page. */
export interface SessionView {
  readonly id: string;
  readonly label: string;
  readonly standing: Standing;
  /** When that standing began, as `Date.now()` gives it. */
  readonly since: number;
  readonly status: Status;
  readonly variant?: string;
  /** The tool that waits for the user, where the agent names it. */
  readonly tool?: string;
}
