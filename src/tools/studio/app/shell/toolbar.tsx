import type { ServedFile } from '../model/served-file';
import { patch, useStore } from '../model/store';
import { isServed, type Studio } from '../model/studio';
import { openFiles } from '../open/open-files';
import type { SectionProps } from '../section';
import { FileButton } from '../ui/file-inputs';

/** Strokes in a box of 20 units. */
const ICONS = {
  'Open…': 'M2.5 15.5v-11h5l2 2h6.5v2.5M2.5 15.5l2.5-6.5h13l-2.5 6.5z',
  Undo: 'M7 4L3.5 7.5 7 11M3.5 7.5H12a4.25 4.25 0 010 8.5H8',
  Redo: 'M13 4l3.5 3.5L13 11M16.5 7.5H8a4.25 4.25 0 000 8.5h4',
  Reset: 'M3.5 5.5h13M8 5.5V3h4v2.5M5 5.5l.8 11.5h8.4L15 5.5M8.5 9v4.5M11.5 9v4.5',
  'Dark page': 'M16.5 11.8A6.8 6.8 0 018.2 3.5a6.8 6.8 0 108.3 8.3z',
  Download: 'M10 3v9.5M6 9l4 4 4-4M3.5 16.5h13',
  Save: 'M3.5 3.5h10l3 3v10h-13zM6.5 3.5v4h6v-4M6.5 16.5v-5h7v5',
};

function Label({ name }: { name: keyof typeof ICONS }) {
  return (
    <>
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
      <span>{name}</span>
    </>
  );
}

function Tool(props: {
  name: keyof typeof ICONS;
  primary?: boolean;
  disabled?: boolean;
  pressed?: boolean;
  onClick(): void;
}) {
  const { name, primary, disabled, pressed, onClick } = props;
  return (
    <button
      type="button"
      class={primary ? 'button tool primary' : 'button tool'}
      title={name}
      disabled={disabled}
      aria-pressed={pressed}
      onClick={() => onClick()}
    >
      <Label name={name} />
    </button>
  );
}

const STANDINGS: Record<string, string> = {
  saved: 'saved',
  edited: 'unsaved changes',
  notCreated: 'not created yet',
  changedElsewhere: 'changed on disk',
  gone: 'deleted on disk',
  broken: 'broken on disk',
  stopped: 'the studio has stopped',
};

function FileState({ studio, served }: { studio: Studio; served: ServedFile }) {
  const { name, path, fault } = useStore(served);
  const { file, saving } = useStore(studio.state).value;
  return (
    <p class="file-state" title={fault ?? path} data-saved={file === 'saved'}>
      <b>{name}</b> <span>{saving === 'writing' ? 'saving…' : STANDINGS[file]}</span>{' '}
      {file === 'changedElsewhere' && (
        <button type="button" onClick={studio.load}>
          Load
        </button>
      )}
    </p>
  );
}

export function Toolbar({ studio }: SectionProps) {
  const { history, preferences, served } = studio;
  const { theme } = useStore(preferences);
  const isDark = theme ? theme === 'dark' : matchMedia('(prefers-color-scheme: dark)').matches;
  return (
    <header class="masthead">
      <h1>
        state<span>pet</span>
      </h1>
      {served && <FileState studio={studio} served={served} />}
      {!isServed && (
        <p class="tagline">
          A living pet<span> that shows what your app or agent is doing</span>. <code>npm install statepet</code>
        </p>
      )}
      <div class="tools">
        <FileButton class="button tool" label="Open…" multiple onFiles={(files) => openFiles(studio, files)}>
          <Label name="Open…" />
        </FileButton>
        <Tool name="Undo" disabled={!history.canUndo()} onClick={studio.undo} />
        <Tool name="Redo" disabled={!history.canRedo()} onClick={studio.redo} />
        <Tool name="Reset" onClick={studio.reset} />
        <Tool
          name="Dark page"
          pressed={isDark}
          onClick={() => patch(preferences, { theme: isDark ? 'light' : 'dark' })}
        />
        <Tool name={served ? 'Save' : 'Download'} primary onClick={studio.save} />
      </div>
    </header>
  );
}
