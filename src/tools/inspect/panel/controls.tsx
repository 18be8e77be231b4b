import { useState } from 'preact/hooks';
import { clamp } from '../../../engine/math';
import { VARIANTS } from '../../../engine/poses/variants';
import type { Pet } from '../../../ports/pet';
import { EMOTIONS, type Emotion, MOTION_MODES, STATUSES, type Status } from '../../../vocabulary';
import { move, react, setMood, setStatus, tap } from './commands';

type Outcome = string | undefined | Promise<string>;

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

export interface Form {
  readonly status: Status;
  readonly source: string;
  readonly percent: string;
  readonly emotion: Emotion;
}

export const FIRST_FORM: Form = { status: 'thinking', source: 'inspector', percent: '', emotion: 'happy' };

/** Commands go to the live pet, so sending one also returns the view to it. */
export function Controls(props: { pet: Pet; form: Form; setForm(form: Form): void; onSend(): void }) {
  const { pet, form, setForm, onSend } = props;
  const { status, source, percent, emotion } = form;
  const [outcome, setOutcome] = useState('');
  const { mood, motion, body } = pet.getState();
  const fill = (changes: Partial<Form>) => setForm({ ...form, ...changes });
  const progress = percent === '' ? null : clamp(+percent / 100, 0, 1);

  /** A command may give a sentence about what came of it. */
  async function send(command: () => Outcome) {
    onSend();
    setOutcome('');
    const said = await command();
    if (said) setOutcome(said);
  }
  const button = (name: string, command: () => Outcome) => (
    <button type="button" onClick={() => send(command)}>
      {name}
    </button>
  );

  return (
    <div class="pane controls">
      <Choice
        name="Status"
        value={status}
        of={[...STATUSES, ...Object.keys(VARIANTS)] as Status[]}
        onPick={(next) => fill({ status: next })}
      />
      <label>
        <span>Source</span>
        <input type="text" value={source} onInput={(event) => fill({ source: event.currentTarget.value })} />
      </label>
      <label>
        <span>Progress</span>
        <input
          type="number"
          min={0}
          max={100}
          placeholder="%"
          value={percent}
          onInput={(event) => fill({ percent: event.currentTarget.value })}
        />
      </label>
      <div class="group">
        {button('Set status', () => setStatus(pet, status, { source, progress }))}
        {button('Set idle', () => setStatus(pet, 'idle', { source }))}
      </div>
      <Choice name="Reaction" value={emotion} of={EMOTIONS} onPick={(next) => fill({ emotion: next })} />
      <div class="group">{button('React', () => react(pet, emotion))}</div>
      <Choice
        name="Mood"
        value={mood ?? 'none'}
        of={['none', ...EMOTIONS] as const}
        onPick={(next) => send(() => setMood(pet, next === 'none' ? null : next))}
      />
      <Choice name="Motion" value={motion} of={MOTION_MODES} onPick={(mode) => send(() => void pet.setMotion(mode))} />
      <div class="group">
        {button('Tap', () => tap(pet))}
        {button(body === 'away' ? 'Call back' : 'Send away', () => void pet.setAway(body !== 'away'))}
      </div>
      <div class="group">
        {button('Hop left', () => move(pet, 'ArrowLeft', false))}
        {button('Hop right', () => move(pet, 'ArrowRight', false))}
        {button('Throw left', () => move(pet, 'ArrowLeft', true))}
        {button('Throw right', () => move(pet, 'ArrowRight', true))}
      </div>
      <output>{outcome}</output>
    </div>
  );
}
