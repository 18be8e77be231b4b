import { useEffect, useState } from 'preact/hooks';
import type { Pet } from 'statepet';
import { usePetState } from 'statepet/preact';

/** Always the same fields, so that the box keeps its height and the pet above it stays put. */
const FIELDS = ['pose', 'variant', 'base', 'body', 'gesture', 'motion'] as const;

export function LiveState({ pet }: { pet: Pet }) {
  const state = usePetState(pet);
  const [events, setEvents] = useState<string[]>([]);
  useEffect(() => pet.onEvent(({ type }) => setEvents((before) => [...before.slice(-3), type])), [pet]);
  return (
    <div class="live-state">
      <dl class="readout">
        {FIELDS.map((name) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd data-field={name}>{state[name] ?? '–'}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">Events: {events.join(' → ') || 'none yet'}</p>
    </div>
  );
}
