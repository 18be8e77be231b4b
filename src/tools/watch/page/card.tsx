import { useEffect, useState } from 'preact/hooks';
import { showInTab } from '../../../adapters/hosts/extras/tab/show-in-tab';
import { Pet, usePet } from '../../../adapters/hosts/preact';
import type { Character } from '../../../ports/character';
import type { SessionView } from '../session-view';
import { showSession } from './show-session';
import { dismiss } from './use-sessions';
import { headlineOf, timeOf } from './words';

function Elapsed({ session }: { session: SessionView }) {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  return <p class="time">{timeOf(session, now)}</p>;
}

interface CardProps {
  session: SessionView;
  character: Character;
  sound: boolean;
  floating: boolean;
}

export function Card({ session, character, sound, floating }: CardProps) {
  const { id, label, standing, status, variant } = session;
  const labels = { name: label, waiting: `${label} needs you.`, alerting: `${label} has failed.` };
  const pet = usePet({ character });
  useEffect(() => showSession(pet, status, variant), [pet, status, variant]);
  useEffect(() => showInTab(pet, { sound }), [pet, sound]);

  return (
    <li data-standing={standing}>
      <Pet pet={pet} size={floating ? 56 : 104} className="pet" labels={labels} />
      <div class="words">
        <h2 dir="auto" title={label}>
          {label}
        </h2>
        <p class="headline">{headlineOf(session)}</p>
        <Elapsed session={session} />
      </div>
      <button type="button" class="dismiss" aria-label={`Dismiss ${label}`} title="Dismiss" onClick={() => dismiss(id)}>
        ×
      </button>
    </li>
  );
}
