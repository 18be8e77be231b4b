import { useEffect, useState } from 'preact/hooks';
import type { Pet } from 'statepet';
import { usePetState } from 'statepet/preact';

export function LiveState({ pet }: { pet: Pet }) {
  const state = usePetState(pet);
  const [events, setEvents] = useState<string[]>([]);
  useEffect(() => pet.onEvent(({ type }) => setEvents((before) => [...before.slice(-3), type])), [pet]);
  return (
    <section class="card live" aria-label="Live state">
      <dl>
        {Object.entries(state).map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd data-field={name}>{String(value)}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">Events: {events.join(' → ') || 'none yet'}</p>
    </section>
  );
}
