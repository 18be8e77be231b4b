import type { ComponentChildren } from 'preact';
import { checkFileSize } from './engine';
import type { Send } from './machine';

export function Figure(props: {
  label: string;
  value: number;
  range: readonly [number, number, number];
  onChange(value: number): void;
}) {
  const [min, max, step] = props.range;
  return (
    <label class="swing-figure">
      <span>{props.label}</span>
      <input
        type="range"
        min={min}
        max={max}
        step={step}
        value={props.value}
        onInput={(event) => props.onChange(event.currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{+props.value.toFixed(2)}</span>
    </label>
  );
}

export function Check(props: {
  checked: boolean;
  disabled?: boolean;
  onChange(checked: boolean): void;
  children: ComponentChildren;
}) {
  return (
    <label class="swing-check">
      <input
        type="checkbox"
        checked={props.checked}
        disabled={props.disabled}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.children}
    </label>
  );
}

export function Choice<T extends string | number>(props: {
  label: string;
  options: readonly T[];
  value: T;
  onChoose(value: T): void;
}) {
  return (
    <fieldset class="swing-choice">
      <legend>{props.label}</legend>
      {props.options.map((option) => (
        <button
          key={option}
          type="button"
          class="chip"
          aria-pressed={option === props.value}
          onClick={() => props.onChoose(option)}
        >
          {option}
        </button>
      ))}
    </fieldset>
  );
}

/** Whatever `onOpen` throws is shown as the editor's error. */
export function OpenButton(props: { label: string; send: Send; onOpen(name: string, bytes: Uint8Array): void }) {
  async function open(input: HTMLInputElement) {
    const [file] = input.files ?? [];
    // So that the same file can be chosen again.
    input.value = '';
    if (!file) return;
    try {
      checkFileSize(file.name, file.size);
      props.onOpen(file.name, new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      props.send({ type: 'fail', error });
    }
  }
  return (
    <span>
      <button
        type="button"
        class="button"
        onClick={({ currentTarget }) => (currentTarget.nextElementSibling as HTMLElement).click()}
      >
        {props.label}
      </button>
      <input
        type="file"
        hidden
        accept=".json,application/json"
        data-opens={props.label}
        onChange={(event) => open(event.currentTarget)}
      />
    </span>
  );
}
