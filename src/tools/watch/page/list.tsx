import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Character } from '../../../ports/character';
import type { SessionView } from '../session-view';
import { Card } from './card';
import { tell } from './use-sessions';

/** For how long after the last dismissal all of them can be undone. */
const UNDO_MS = 60_000;

/** Among more sessions than `CROWD`, only the first pets move, so that a frame stays short. */
const CROWD = 12;
const MOVING_IN_CROWD = 4;

interface ListProps {
  sessions: readonly SessionView[];
  character: Character;
  size: number;
  hidden: boolean;
}

/** The cards, and the way to undo a dismissal. The focus stays in the list through both. */
export function List({ sessions, ...shared }: ListProps) {
  const isCrowd = sessions.length > CROWD;
  const list = useRef<HTMLUListElement>(null);
  const [dismissed, setDismissed] = useState<readonly SessionView[]>([]);
  const last = dismissed.findLast(({ id }) => !sessions.some((session) => session.id === id));
  useEffect(() => {
    const timer = dismissed.length ? setTimeout(() => setDismissed([]), UNDO_MS) : undefined;
    return () => clearTimeout(timer);
  }, [dismissed]);
  const restoring = useRef<string>(undefined);

  // A browser drops the focus of a card that is moved, as when it starts to wait, or that leaves.
  const focused = list.current?.contains(document.activeElement) ? (document.activeElement as HTMLElement) : undefined;
  useLayoutEffect(() => {
    const restored = list.current?.children[sessions.findIndex(({ id }) => id === restoring.current)];
    if (restored) {
      restoring.current = undefined;
      focusCard(restored);
    } else if (focused && document.activeElement === document.body)
      (focused.isConnected ? focused : list.current)?.focus({ preventScroll: true });
  });

  const focusCard = (card: Element | null) => (card?.querySelector<HTMLElement>('.dismiss') ?? list.current)?.focus();

  function onDismiss(session: SessionView, card: Element) {
    focusCard(card.nextElementSibling ?? card.previousElementSibling);
    setDismissed((before) => [...before.filter(({ id }) => id !== session.id), session]);
    tell('dismiss', session);
  }

  function undo(session: SessionView) {
    restoring.current = session.id;
    focusCard(null);
    setDismissed(dismissed.filter((each) => each !== session));
    tell('restore', session);
  }

  return (
    <>
      <ul ref={list} tabIndex={-1} aria-label="Sessions" class={isCrowd ? 'crowd' : undefined}>
        {sessions.map((session, place) => (
          <Card
            key={session.id}
            {...shared}
            {...{ session, onDismiss, isCrowd }}
            still={isCrowd && place >= MOVING_IN_CROWD}
          />
        ))}
      </ul>
      <div role="status" class="undo">
        {last && (
          <p>
            <span>
              Dismissed <bdi>{last.label}</bdi>
            </span>
            <button type="button" onClick={() => undo(last)}>
              Undo
            </button>
          </p>
        )}
      </div>
    </>
  );
}
