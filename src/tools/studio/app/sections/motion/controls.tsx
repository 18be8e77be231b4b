import type { ComponentChildren } from 'preact';

export function Slider(props: {
  label: string;
  value: number;
  min: number;
  max: number;
  step: number;
  onChange(value: number): void;
}) {
  const { label, onChange, ...range } = props;
  return (
    <label class="motion-field">
      <span>{label}</span>
      <input type="range" {...range} onInput={(event) => onChange(event.currentTarget.valueAsNumber)} />
      <span aria-hidden="true">{range.value}</span>
    </label>
  );
}

export function Switch(props: { checked: boolean; onChange(checked: boolean): void; children: ComponentChildren }) {
  return (
    <label class="field">
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.children}
    </label>
  );
}

export function DropZone(props: { accept: string; onFile(file: File): void; children: ComponentChildren }) {
  const take = (files?: FileList | null) => files?.[0] && props.onFile(files[0]);
  return (
    <label
      class="dropzone motion-drop"
      onDragOver={(event) => event.preventDefault()}
      onDrop={(event) => {
        event.preventDefault();
        take(event.dataTransfer?.files);
      }}
    >
      <input
        type="file"
        accept={props.accept}
        onChange={({ currentTarget }) => {
          take(currentTarget.files);
          // So that the same file can be chosen again.
          currentTarget.value = '';
        }}
      />
      {props.children}
    </label>
  );
}
