import { useRef, useState } from 'preact/hooks';
import { checkRecordingSize } from '../../../formats/recording/read';
import type { Session } from '../session';
import { toTest } from '../to-test';

interface Notice {
  readonly text: string;
  readonly failed?: boolean;
  /** Text to copy by hand. */
  readonly code?: string;
}

const INEXACT =
  'Another release made this recording, so its start is rebuilt: a gesture, flight or reaction that was under way then is left out.';

function clear(session: Session): null {
  session.clear();
  return null;
}

function save(session: Session): Notice {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([JSON.stringify(session.recording())], { type: 'application/json' }));
  link.download = 'statepet-recording.json';
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
  return { text: `Saved as ${link.download}.` };
}

async function load(session: Session, file: File): Promise<Notice> {
  checkRecordingSize(file.size);
  const exact = await session.load(file.name, new Uint8Array(await file.arrayBuffer()));
  return { text: `Loaded ${file.name}. ${exact ? '' : INEXACT}`.trim() };
}

async function copy(session: Session): Promise<Notice> {
  const code = toTest(session.recording());
  try {
    await navigator.clipboard.writeText(code);
    return { text: 'Copied. Paste it into a Vitest file.' };
  } catch {
    return { text: 'This page may not use the clipboard. Copy the test from here.', code };
  }
}

export function Files({ session }: { session: Session }) {
  const [notice, setNotice] = useState<Notice | null>(null);
  const picker = useRef<HTMLInputElement>(null);

  async function attempt(action: (session: Session) => Notice | null | Promise<Notice>) {
    try {
      setNotice(await action(session));
    } catch (error) {
      setNotice({ text: (error as Error).message, failed: true });
    }
  }

  function onPick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const file = input.files?.[0];
    // Or the same file could not be picked twice running.
    input.value = '';
    if (!file) return;
    setNotice({ text: `Reading ${file.name}…` });
    attempt(() => load(session, file));
  }

  return (
    <>
      <div class="group">
        <button type="button" title="Forget the past, and record from now" onClick={() => attempt(clear)}>
          Clear
        </button>
        <button type="button" onClick={() => attempt(save)}>
          Save
        </button>
        <button type="button" onClick={() => picker.current?.click()}>
          Load
        </button>
        <button type="button" onClick={() => attempt(copy)}>
          Copy as test
        </button>
        <input ref={picker} type="file" accept=".json,application/json" hidden onChange={onPick} />
      </div>
      <div class="notices" role="status">
        {notice && (
          <div class={notice.failed ? 'notice failed' : 'notice'}>
            <p>{notice.text}</p>
            <button type="button" onClick={() => setNotice(null)}>
              Dismiss
            </button>
            {notice.code && (
              <textarea
                aria-label="Test"
                readOnly
                value={notice.code}
                onFocus={(event) => event.currentTarget.select()}
              />
            )}
          </div>
        )}
      </div>
    </>
  );
}
