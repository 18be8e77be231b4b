import type { Status } from '../vocabulary';
import type { Source } from './types';

/** A repeated status keeps its place, so that two sources which both repeat do not flicker. */
export function withSource(sources: readonly Source[], next: Source): Source[] {
  const isRepeat = ({ source, status, variant }: Source) =>
    source === next.source && status === next.status && variant?.name === next.variant?.name;
  if (sources.some(isRepeat)) return sources.map((held) => (isRepeat(held) ? next : held));
  const others = sources.filter((held) => held.source !== next.source);
  return clearsSource(next) ? others : [...others, next];
}

/** Plain `idle` clears its source. A variant of `idle` is held like any other status. */
export const clearsSource = ({ status, variant }: Source): boolean => status === 'idle' && !variant;

const WORK = 2;
const RANKS: Partial<Record<Status, number>> = { waiting: 4, alerting: 3, typing: 1, idle: 0 };
const rank = ({ status }: Source): number => RANKS[status] ?? WORK;

/** Waiting, then alerting, other work, typing and variants of idle. Among equals, the latest comes first. */
export const byPriority = (sources: readonly Source[]): Source[] =>
  [...sources].reverse().sort((a, b) => rank(b) - rank(a));

/** The first of `byPriority`, without the cost of sorting. */
export const leadingSource = (sources: readonly Source[]): Source | undefined =>
  sources.reduce<Source | undefined>((best, next) => (best && rank(best) > rank(next) ? best : next), undefined);

export const statusOf = (sources: readonly Source[]): Status => leadingSource(sources)?.status ?? 'idle';
