import type { ComponentChildren } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { walkDrop } from '../../../../adapters/renderers/sprite/sources';

interface Props {
  accept?: string;
  multiple?: boolean;
  /** A dropped folder takes time to read. Each file's name is its path in the folder. */
  onFiles(files: Promise<File[]>): unknown;
  children: ComponentChildren;
}

const atPath = (path: string, file: File) => new File([file], path, { type: file.type });

export const holdsFiles = (event: DragEvent): boolean => !!event.dataTransfer?.types.includes('Files');

/** Call it while the drop event lasts. */
export const filesOfDrop = (event: DragEvent): Promise<File[]> =>
  walkDrop(event.dataTransfer as DataTransfer).then((files) => [...files].map(([path, file]) => atPath(path, file)));

function takeFiles(input: HTMLInputElement, onFiles: Props['onFiles']): void {
  const files = [...(input.files ?? [])].map((file) => atPath(file.webkitRelativePath || file.name, file));
  // So that the same file can be chosen again.
  input.value = '';
  if (files.length) onFiles(Promise.resolve(files));
}

export function FileButton(props: Props & { label: string; folder?: boolean; class?: string }) {
  const { label, accept, multiple, folder, onFiles, children } = props;
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" class={props.class ?? 'button'} title={label} onClick={() => input.current?.click()}>
        {children}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        data-opens={label}
        {...{ accept, multiple, ...(folder && { webkitdirectory: true }) }}
        onChange={(event) => takeFiles(event.currentTarget, onFiles)}
      />
    </>
  );
}

export function DropZone({ accept, multiple, onFiles, children }: Props) {
  const [isOver, setOver] = useState(false);
  return (
    <label
      class={isOver ? 'dropzone over' : 'dropzone'}
      onDragOver={() => setOver(true)}
      onDragLeave={() => setOver(false)}
      onDrop={(event) => {
        setOver(false);
        if (!holdsFiles(event)) return;
        event.preventDefault();
        onFiles(filesOfDrop(event));
      }}
    >
      <input type="file" {...{ accept, multiple }} onChange={(event) => takeFiles(event.currentTarget, onFiles)} />
      {children}
    </label>
  );
}
