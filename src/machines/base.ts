import type { Source } from './types';

/** A repeated status keeps its place, so that two sources which both repeat do not flicker. */
export function withSource(sources: readonly Source[], next: Source): Source[] {
  const isRepeat = (held: Source) => held.source === next.source && held.status === next.status;
  if (sources.some(isRepeat)) return sources.map((held) => (isRepeat(held) ? next : held));
  const others = sources.filter((held) => held.source !== next.source);
  return next.status === 'idle' ? others : [...others, next];
}

const rank = ({ status }: Source): number => ({ waiting: 3, alerting: 2, typing: 0 })[status as string] ?? 1;

/** Waiting, then alerting, then the latest other work, then typing. */
export const leadingSource = (sources: readonly Source[]): Source | undefined =>
  sources.reduce<Source | undefined>((best, next) => (best && rank(best) > rank(next) ? best : next), undefined);

export const statusOf = (sources: readonly Source[]) => leadingSource(sources)?.status ?? 'idle';
