import type { SessionView } from '../session-view';

const HEADLINES = { waiting: 'Needs you', failed: 'Failed', done: 'Done', silent: 'No news', ready: 'Ready' };

export function headlineOf({ standing, status, variant, tool }: SessionView): string {
  if (standing !== 'busy') return HEADLINES[standing] + (tool ? `: ${tool}` : '');
  const doing = variant ?? status;
  return doing.charAt(0).toUpperCase() + doing.slice(1);
}

function duration(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const minutes = Math.floor(seconds / 60);
  if (minutes < 1) return `${seconds} s`;
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

export function timeOf({ standing, since }: SessionView, now: number): string {
  const length = duration(now - since);
  if (standing === 'done' || standing === 'failed') return `${length} ago`;
  return { waiting: `waiting for ${length}`, busy: `at work for ${length}`, silent: `for ${length}`, ready: '' }[
    standing
  ];
}
