import { useState } from 'preact/hooks';
import { clamp } from '../../../engine/math';
import type { Pet } from '../../../ports/pet';
import { EMOTIONS, type Emotion, MOTION_MODES, STATUSES, type Status } from '../../../vocabulary';

interface ChoiceProps<T> {
  name: string;
  value: T;
  of: readonly T[];
  onPick(value: NoInfer<T>): void;
}

function Choice<T extends string>({ name, value, of, onPick }: ChoiceProps<T>) {
  return (
    <label>
      <span>{name}</span>
      <select value={value} onChange={(event) => onPick(event.currentTarget.value as T)}>
        {of.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </select>
    </label>
  );
}

/** Commands go to the live pet, so sending one also returns the view to it. */
export function Controls({ pet, onSend }: { pet: Pet; onSend(): void }) {
  const [status, setStatus] = useState<Status>('thinking');
  const [source, setSource] = useState('inspector');
  const [percent, setPercent] = useState('');
  const [emotion, setEmotion] = useState<Emotion>('happy');
  const [outcome, setOutcome] = useState('');
  const { mood, motion, body } = pet.getState();

  const send = (command: () => void) => {
    onSend();
    command();
  };
  const button = (name: string, command: () => void) => (
    <button type="button" onClick={() => send(command)}>
      {name}
    </button>
  );
  const key =
    (name: string, shift = false) =>
    () =>
      pet.input({ type: 'key', key: name, shift });
  const progress = percent === '' ? null : clamp(+percent / 100, 0, 1);

  async function react() {
    setOutcome('');
    setOutcome(await pet.react(emotion));
  }

  return (
    <div class="pane controls">
      <Choice name="Status" value={status} of={STATUSES} onPick={setStatus} />
      <label>
        <span>Source</span>
        <input type="text" value={source} onInput={(event) => setSource(event.currentTarget.value)} />
      </label>
      <label>
        <span>Progress</span>
        <input
          type="number"
          min={0}
          max={100}
          placeholder="%"
          value={percent}
          onInput={(event) => setPercent(event.currentTarget.value)}
        />
      </label>
      <div class="group">
        {button('Set status', () => pet.setStatus(status, { source, progress }))}
        {button('Set idle', () => pet.setStatus('idle', { source }))}
      </div>
      <Choice name="Reaction" value={emotion} of={EMOTIONS} onPick={setEmotion} />
      <div class="group">
        {button('React', react)}
        <output>{outcome}</output>
      </div>
      <Choice
        name="Mood"
        value={mood ?? 'none'}
        of={['none', ...EMOTIONS] as const}
        onPick={(next) => send(() => pet.setMood(next === 'none' ? null : next))}
      />
      <Choice name="Motion" value={motion} of={MOTION_MODES} onPick={(mode) => send(() => pet.setMotion(mode))} />
      <div class="group">
        {button('Tap', key('Enter'))}
        {button(body === 'away' ? 'Call back' : 'Send away', () => pet.setAway(body !== 'away'))}
      </div>
      <div class="group">
        {button('Hop left', key('ArrowLeft'))}
        {button('Hop right', key('ArrowRight'))}
        {button('Throw left', key('ArrowLeft', true))}
        {button('Throw right', key('ArrowRight', true))}
      </div>
    </div>
  );
}
