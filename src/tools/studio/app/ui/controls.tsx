import type { ComponentChildren } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';

/** For `studio.edit`: a slider's whole travel is one step. */
export const ONGOING = { ongoing: true } as const;

export function Card(props: {
  title: string;
  hint?: string;
  /** Shown beside the title. */
  control?: ComponentChildren;
  class?: string;
  children: ComponentChildren;
}) {
  const id = useId();
  return (
    <section class={`card stack ${props.class ?? ''}`} aria-labelledby={id}>
      <div class="card-head">
        <h2 id={id}>{props.title}</h2>
        <p class="hint">{props.hint}</p>
        {props.control}
      </div>
      {props.children}
    </section>
  );
}

export function Button(props: {
  primary?: boolean;
  disabled?: boolean;
  onClick(): unknown;
  children: ComponentChildren;
}) {
  const { primary, disabled, onClick, children } = props;
  return (
    <button type="button" class={primary ? 'button primary' : 'button'} disabled={disabled} onClick={() => onClick()}>
      {children}
    </button>
  );
}

export function Chip(props: { pressed: boolean; onClick(): unknown; children: ComponentChildren }) {
  return (
    <button type="button" class="chip" aria-pressed={props.pressed} onClick={() => props.onClick()}>
      {props.children}
    </button>
  );
}

export function Tile(props: { label: string; pressed: boolean; onClick(): unknown; children: ComponentChildren }) {
  return (
    <button type="button" class="tile" aria-pressed={props.pressed} onClick={() => props.onClick()}>
      {props.children}
      {props.label}
    </button>
  );
}

export function Slider(props: {
  label: string;
  value: number;
  range: readonly [min: number, max: number, step: number];
  onChange(value: number): void;
}) {
  const { label, value, range, onChange } = props;
  const id = useId();
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="range"
        // A file may hold a value beyond the usual range, and the slider must not hide that.
        min={Math.min(range[0], value)}
        max={Math.max(range[1], value)}
        step={range[2]}
        value={value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{+value.toFixed(2)}</span>
    </div>
  );
}

export function Select<T extends string>(props: {
  label: string;
  value: T | '';
  options: readonly T[];
  /** Shown while the value is none of the options. */
  otherwise?: string;
  onChange(value: NoInfer<T>): void;
}) {
  const { label, value, options, otherwise, onChange } = props;
  const id = useId();
  const isListed = options.includes(value as T);
  return (
    <div class="setting">
      <label for={id}>{label}</label>
      <select id={id} value={isListed ? value : ''} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {!isListed && (
          <option value="" disabled>
            {otherwise ?? value}
          </option>
        )}
        {options.map((option) => (
          <option key={option} value={option}>
            {option}
          </option>
        ))}
      </select>
    </div>
  );
}

/** Reports its text when the user has finished it. */
export function TextField(props: { label: string; value: string; placeholder?: string; onChange(text: string): void }) {
  const { label, value, placeholder, onChange } = props;
  const input = useRef<HTMLInputElement>(null);
  // Not a `value` attribute, with which any render would wipe what is being typed.
  useLayoutEffect(() => {
    if (input.current) input.current.value = value;
  }, [value]);
  return (
    <label class="setting">
      <span>{label}</span>
      <input
        ref={input}
        type="text"
        placeholder={placeholder}
        onChange={({ currentTarget }) => {
          const text = currentTarget.value.trim();
          // If the text is taken, the next render shows it. One that is refused must not stay as if it were.
          currentTarget.value = value;
          onChange(text);
        }}
      />
    </label>
  );
}

export function Check(props: {
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}) {
  const { checked, disabled, onChange, children } = props;
  return (
    <label class="field">
      <input
        type="checkbox"
        checked={checked}
        disabled={disabled}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
      {children}
    </label>
  );
}

export function Choice<T extends string | number>(props: {
  label: string;
  options: readonly T[];
  value: T;
  onChoose(value: NoInfer<T>): void;
}) {
  return (
    <fieldset class="choice">
      <legend>{props.label}</legend>
      {props.options.map((option) => (
        <Chip key={option} pressed={option === props.value} onClick={() => props.onChoose(option)}>
          {option}
        </Chip>
      ))}
    </fieldset>
  );
}
