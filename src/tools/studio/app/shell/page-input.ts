import { useEffect, useState } from 'preact/hooks';
import type { Studio } from '../model/studio';
import { openFiles } from '../open/open-files';
import { filesOfDrop, holdsFiles } from '../ui/file-inputs';

function shortcutOf({ key, ctrlKey, metaKey, altKey, shiftKey, target }: KeyboardEvent) {
  if (!(ctrlKey || metaKey) || altKey) return;
  const letter = key.toLowerCase();
  if (letter === 's') return 'save';
  // A text field has a history of its own.
  if ((target as Element).matches('textarea, input:not([type]), [type=text], statepet-inspector')) return;
  if (letter === 'y' || letter === 'z') return letter === 'y' || shiftKey ? 'redo' : 'undo';
}

/** Handles the keys and the drops that work anywhere on the page. Says whether files are being dragged over it. */
export function usePageInput(studio: Studio): boolean {
  const [isDropping, setDropping] = useState(false);
  useEffect(() => {
    const life = new AbortController();
    const on = <Type extends keyof WindowEventMap>(type: Type, listener: (event: WindowEventMap[Type]) => void) =>
      addEventListener(type, listener, { signal: life.signal });

    // A slider or a colour picker has come to rest.
    on('change', studio.history.settle);
    on('pointerup', studio.history.settle);
    on('keydown', (event) => {
      const action = shortcutOf(event);
      if (!action) return;
      event.preventDefault();
      // A text field reports its text when it loses the focus, and the save should hold that text.
      if (action === 'save' && (event.target as Element).matches('[type=text]')) (event.target as HTMLElement).blur();
      studio[action]();
    });
    on('dragover', (event) => {
      if (!holdsFiles(event)) return;
      event.preventDefault();
      setDropping(true);
    });
    on('dragleave', (event) => event.relatedTarget || setDropping(false));
    on('drop', (event) => {
      setDropping(false);
      if (event.defaultPrevented || !holdsFiles(event)) return;
      event.preventDefault();
      openFiles(studio, filesOfDrop(event));
    });
    return () => life.abort();
  }, [studio]);
  return isDropping;
}
