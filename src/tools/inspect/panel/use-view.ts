import { useLayoutEffect, useState } from 'preact/hooks';
import type { Session, View } from '../session';

/** How often the live countdowns move. */
const COUNTDOWN_MS = 250;
/** A page that was hidden goes on playing from where it was. */
const LONGEST_FRAME_MS = 100;

/** The session's view, drawn again at most once a display frame. It also moves playback on. */
export function useView(session: Session): View {
  const [, redraw] = useState({});
  const view = session.view();
  const live = !view.moment;

  useLayoutEffect(() => {
    let handle = 0;
    const request = () => {
      handle ||= requestAnimationFrame(() => {
        handle = 0;
        redraw({});
      });
    };
    const unsubscribe = session.subscribe(request);
    const countdown = live ? setInterval(request, COUNTDOWN_MS) : undefined;
    return () => {
      unsubscribe();
      clearInterval(countdown);
      cancelAnimationFrame(handle);
    };
  }, [session, live]);

  const replays = !live && view.playing;
  useLayoutEffect(() => {
    if (!replays) return;
    let last: number | undefined;
    let handle = requestAnimationFrame(function tick(now) {
      handle = requestAnimationFrame(tick);
      session.tick(Math.min(now - (last ?? now), LONGEST_FRAME_MS));
      last = now;
    });
    return () => cancelAnimationFrame(handle);
  }, [session, replays]);

  return view;
}
