import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { type Actor, createActor } from 'xstate';
import type { Section, SectionProps } from '../section';
import { Canvas } from './swing/canvas';
import { PartList, SwingList } from './swing/lists';
import { type EditorEvent, editorMachine, previewOf } from './swing/machine';
import { Panel } from './swing/panel';
import './swing/swing.css';
import { sheetOf, Toolbar } from './swing/toolbar';

type Editor = Actor<typeof editorMachine>;

/** Lives on while another tab is open, so that no work is lost. */
let kept: Editor | undefined;

function editorFor(pet: SectionProps['pet']): Editor {
  kept ??= createActor(editorMachine, { input: sheetOf(pet.getFrame().character) }).start();
  return kept;
}

/** What a key asks for, unless the element that has the focus uses that key itself. */
function shortcut(event: KeyboardEvent, editor: Editor): EditorEvent | undefined {
  const { key, shiftKey, ctrlKey, metaKey, defaultPrevented, target } = event;
  if (defaultPrevented) return;
  if (key === 'Escape') return { type: 'cancel' };
  if (key === 'Enter' && !(target as Element).closest('button, summary'))
    return { type: editor.getSnapshot().matches('editing') ? 'apply' : 'edit' };
  if ((ctrlKey || metaKey) && /^[zy]$/i.test(key)) return { type: shiftKey || key === 'y' ? 'redo' : 'undo' };
}

function SwingEditor({ pet }: SectionProps) {
  const [editor] = useState(() => editorFor(pet));
  const { send } = editor;
  const [snapshot, setSnapshot] = useState(editor.getSnapshot());
  useEffect(() => editor.subscribe(setSnapshot).unsubscribe, [editor]);
  const { context } = snapshot;
  const { sheet, draft, error, past } = context;
  const editing = !!draft;
  const swinging = snapshot.matches({ editing: { preview: 'swinging' } });
  const character = useMemo(() => previewOf(sheet, draft), [sheet, draft]);

  // The page's pet wears the work in progress, and takes off a draft that is left behind on another tab.
  const touched = useRef(false);
  touched.current ||= editing || past.length > 0;
  useEffect(() => {
    if (!touched.current) return;
    pet.configure({ character });
    return () => pet.configure({ character: editor.getSnapshot().context.sheet.character });
  }, [pet, editor, character]);

  // The button that began or ended an edit goes away, and the keys must keep working.
  const root = useRef<HTMLElement>(null);
  const wasEditing = useRef(editing);
  useEffect(() => {
    if (wasEditing.current !== editing) root.current?.focus({ preventScroll: true });
    wasEditing.current = editing;
  }, [editing]);

  useEffect(() => {
    function onKeyDown(event: KeyboardEvent) {
      const { target } = event;
      const asked = (target === document.body || root.current?.contains(target as Node)) && shortcut(event, editor);
      if (!asked || !editor.getSnapshot().can(asked)) return;
      event.preventDefault();
      editor.send(asked);
    }
    document.addEventListener('keydown', onKeyDown);
    return () => document.removeEventListener('keydown', onKeyDown);
  }, [editor]);

  // After a click, Enter should apply and not press that button again.
  const onClick = ({ detail, target }: MouseEvent) =>
    detail > 0 &&
    editing &&
    (target as Element).closest('button, summary') &&
    root.current?.focus({ preventScroll: true });

  return (
    <section class="card stack swing" aria-label="Swing editor" ref={root} {...{ tabIndex: -1, onClick }}>
      <Toolbar context={context} send={send} />
      <p role="alert" class="error">
        {error}
      </p>
      <div class="swing-main">
        <div class="stack">
          <Canvas character={character} context={context} swinging={swinging} send={send} />
          <p id="swing-hint" class="hint">
            {editing
              ? 'Drag a handle, or focus it and press the arrow keys. Enter applies; Esc cancels. Throw the pet on the chat box to feel the result.'
              : 'Click a part, and Shift-click to add more. Enter or a double click makes them swing.'}
          </p>
          <PartList context={context} send={send} />
        </div>
        {editing ? (
          <Panel context={context} swinging={swinging} send={send} />
        ) : (
          <SwingList context={context} send={send} />
        )}
      </div>
    </section>
  );
}

export const section: Section = { id: 'swing', title: 'Swing editor', order: 30, wide: true, Component: SwingEditor };
