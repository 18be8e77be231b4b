import type { VariantName } from '../../engine/poses/variants';
import type { Status } from '../../vocabulary';

/**
 * What a session asks of the user. A `silent` one was at work, and has not been heard from for long. The agent of an
 * `ended` one has gone in the middle of a turn.
 */
export const STANDINGS = ['waiting', 'failed', 'done', 'ended', 'busy', 'silent', 'ready'] as const;
export type Standing = (typeof STANDINGS)[number];

/** One session of an agent, as the watcher sends it to the page. */
export interface SessionView {
  readonly id: string;
  readonly label: string;
  readonly standing: Standing;
  /** When that standing began, as `Date.now()` gives it. */
  readonly since: number;
  readonly status: Status;
  readonly variant?: VariantName;
  /** The tool that waits for the user, where the agent names it. */
  readonly tool?: string;
  /** Whether this is a result that nobody has seen yet. */
  readonly unseen?: boolean;
  /** Whether a turn that is done goes uncelebrated, as when its last call was denied. */
  readonly quiet?: boolean;
  /** How many commands a turn has left running. */
  readonly running?: number;
  /** Whether the agent has quit. */
  readonly closed?: boolean;
}
