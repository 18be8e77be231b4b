import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Pet, usePet } from '../../../adapters/hosts/preact';
import type { Character } from '../../../ports/character';
import type { SessionView } from '../session-view';
import { useSeen } from './use-attention';
import { useInTurn } from './use-in-turn';
import { headlineOf, noteOf, timeOf } from './words';

const SETTLE_MS = 200;

function Elapsed({ session }: { session: SessionView }) {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => tick(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return <p class="time">{timeOf(session, Date.now())}</p>;
}

interface PetProps {
  session: SessionView;
  character: Character;
  size: number;
  hidden: boolean;
  still: boolean;
}

/** A finish is celebrated once, when the page is first visible. After that the pet holds the variant `done`. */
function SessionPet({
  session,
  character,
  size,
  hidden,
  still,
  celebrated,
}: PetProps & { celebrated: { current?: number } }) {
  const { label, standing, status, variant, since, unseen, quiet } = session;
  const labels = { name: label, waiting: `${label} needs you.`, alerting: `${label} has failed.` };
  const pet = usePet({ character });
  useEffect(() => pet.setStatus(variant ?? status), [pet, status, variant]);
  useEffect(() => {
    if (standing !== 'done' || !unseen || quiet || hidden || celebrated.current === since) return;
    celebrated.current = since;
    pet.react('celebrate');
  }, [pet, standing, since, unseen, quiet, hidden, celebrated]);
  return <Pet pet={pet} size={size} labels={labels} reducedMotion={still || 'system'} />;
}

/** Whether an element has been on the screen for a moment, and is not just passing through. */
function useSettledOnScreen(element: { readonly current: Element | null }): boolean {
  const [isSettled, setSettled] = useState(false);
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    const observer = new IntersectionObserver((entries) => {
      clearTimeout(timer);
      if (entries.at(-1)?.isIntersecting) timer = setTimeout(() => setSettled(true), SETTLE_MS);
      else setSettled(false);
    });
    if (element.current) observer.observe(element.current);
    return () => {
      clearTimeout(timer);
      observer.disconnect();
    };
  }, [element]);
  return isSettled;
}

interface CardProps extends PetProps {
  /** In a crowd, only the cards on the screen have a pet. */
  isCrowd: boolean;
  onDismiss(session: SessionView, card: Element): void;
}

export function Card({ onDismiss, isCrowd, ...props }: CardProps) {
  const { session, character, size, hidden, still } = props;
  const { label, standing } = session;
  const card = useRef<HTMLLIElement>(null);
  useSeen(card, session, hidden);
  const celebrated = useRef<number>(undefined);
  const hasPet = useSettledOnScreen(card) || !isCrowd;
  const shown = useInTurn(useMemo(() => (hasPet ? { session, still } : undefined), [session, still, hasPet]));
  const pet = useMemo(
    () => hasPet && shown && <SessionPet {...{ ...shown, character, size, hidden, celebrated }} />,
    [hasPet, shown, character, size, hidden],
  );
  const note = noteOf(session);

  return (
    <li ref={card} data-standing={standing}>
      <div class="pet" style={{ width: `${size}px`, height: `${size}px` }}>
        {pet}
      </div>
      <div class="words">
        <h2 dir="auto">{label}</h2>
        <p class="headline">{headlineOf(session)}</p>
        <Elapsed session={session} />
        {note && <p class="time">{note}</p>}
      </div>
      <button
        type="button"
        class="dismiss"
        aria-label={`Dismiss ${label}`}
        title="Dismiss"
        // The next card moves under the pointer and takes the focus, so a double click or a held key would remove it too.
        onClick={({ detail }) => detail < 2 && card.current && onDismiss(session, card.current)}
        onKeyDown={(event) => event.repeat && event.key === 'Enter' && event.preventDefault()}
      >
        ×
      </button>
    </li>
  );
}
