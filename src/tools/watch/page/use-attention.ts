import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { playChime } from '../../../adapters/hosts/extras/tab/chime';
import { markIcon } from '../../../adapters/hosts/extras/tab/icon';
import { ENGLISH, NEWS, type News } from '../../../adapters/hosts/extras/tab/news';
import { markTitle } from '../../../adapters/hosts/extras/tab/title';
import type { SessionView } from '../session-view';
import { type Connection, tell } from './use-sessions';

/** For how long a result is in front of the user before it counts as seen. */
const SEEING_MS = 1000;

export function useHidden(): boolean {
  const [hidden, setHidden] = useState(document.hidden);
  useLayoutEffect(() => {
    const update = () => setHidden(document.hidden);
    document.addEventListener('visibilitychange', update);
    return () => document.removeEventListener('visibilitychange', update);
  }, []);
  return hidden;
}

function newsOf({ standing, unseen }: SessionView): News | undefined {
  if (standing === 'waiting') return 'needsYou';
  if (unseen) return standing === 'done' ? 'done' : 'failed';
}

/** While the tab is hidden, its title and its icon carry the most urgent news. Each new piece may chime. */
export function useTab(sessions: Connection, hidden: boolean, sound: boolean): void {
  const isLost = sessions === 'lost';
  const pieces = new Map(
    typeof sessions === 'string'
      ? []
      : sessions.map((each) => [`${each.id} ${each.standing} ${each.since}`, newsOf(each)]),
  );
  if (isLost) pieces.set('lost', 'failed');
  const mostUrgent = (keys: string[]) => NEWS.find((news) => keys.some((key) => pieces.get(key) === news));

  const news = hidden ? mostUrgent([...pieces.keys()]) : undefined;
  useLayoutEffect(() => {
    if (!news) return;
    const undo = [markTitle(isLost ? 'watcher stopped' : ENGLISH[news]), markIcon(news)];
    return () => {
      for (const each of undo) each();
    };
  }, [news, isLost]);

  const heard = useRef<string[]>([]);
  useLayoutEffect(() => {
    const fresh = mostUrgent([...pieces.keys()].filter((key) => !heard.current.includes(key)));
    heard.current = [...pieces.keys(), ...(isLost ? heard.current.filter((key) => key !== 'lost') : [])];
    if (fresh && hidden && sound) playChime(fresh);
  });
}

/** A window on a second screen is visible while nobody is there, so it also needs the focus or the pointer. */
export function useSeen(card: { readonly current: Element | null }, session: SessionView, hidden: boolean): void {
  useEffect(() => {
    if (!session.unseen || hidden) return;
    const timer = setInterval(() => {
      if (!card.current || !(document.hasFocus() || document.documentElement.matches(':hover'))) return;
      const { top, bottom } = card.current.getBoundingClientRect();
      if (bottom > 0 && top < innerHeight) tell('seen', session);
    }, SEEING_MS);
    return () => clearInterval(timer);
  }, [card, session, hidden]);
}
