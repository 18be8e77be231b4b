import type { SessionView } from '../session-view';

const HEADLINES = {
  waiting: 'Needs you',
  failed: 'Failed',
  done: 'Done',
  ended: 'Ended mid-turn',
  silent: 'No news',
  ready: 'Ready',
};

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
  if (standing === 'ready') return '';
  if (standing === 'busy') return `at work for ${length}`;
  if (standing === 'silent') return `for ${length}`;
  // An answer may leave no trace until its call ends, so the card tells only when the question came.
  return `${standing === 'waiting' ? 'asked ' : ''}${length} ago`;
}

export function noteOf({ running, closed }: SessionView): string | undefined {
  if (closed) return 'The session is over';
  if (running) return running === 1 ? '1 command left running' : `${running} commands left running`;
}
