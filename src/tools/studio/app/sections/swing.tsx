import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { defineSwing } from 'statepet/swing';
import type { Section, SectionProps } from '../section';
import { Artboard, afterPick, PartShapes, restingFrame } from '../ui/artboard';
import { Button } from '../ui/controls';
import { PartList } from '../ui/part-list';
import { EditCanvas } from './swing/canvas';
import { Panel } from './swing/panel';
import { useEditor } from './swing/use-editor';

function SwingList({ doc: { character }, onOpen }: Pick<SectionProps, 'doc'> & { onOpen(id: string): void }) {
  if (!character.swings?.length) return <p class="hint">Nothing swings yet.</p>;
  return (
    <ul class="item-list" aria-label="Swings">
      {character.swings.map(({ id, name = id, targets, baked }) => (
        <li key={id}>
          <Button onClick={() => onOpen(id)}>
            <b>Edit {name}</b>
            <span>
              {targets.join(', ')}
              {baked && ' (baked)'}
            </span>
          </Button>
        </li>
      ))}
    </ul>
  );
}

function SwingEditor({ studio, doc }: SectionProps) {
  const { editor, open, openParts } = useEditor({ studio, doc });
  const [picked, setPicked] = useState<string[]>([]);
  const [isSwinging, setSwinging] = useState(false);
  const selection = picked.filter((id) => doc.character.parts.some((part) => part.id === id));
  const frame = useMemo(() => restingFrame(doc), [doc]);
  const pick = (part: string, adds: boolean) => setPicked(afterPick(selection, part, adds));
  const editPicked = () => selection.length && openParts(selection);

  // The button that began or ended an edit goes away, and the keys must keep working.
  const root = useRef<HTMLElement>(null);
  const keepFocus = () => root.current?.focus({ preventScroll: true });
  const wasEditing = useRef(false);
  useEffect(() => {
    if (wasEditing.current !== !!editor) keepFocus();
    wasEditing.current = !!editor;
  });

  function onKeyDown(event: KeyboardEvent) {
    const isEnter = event.key === 'Enter' && !(event.target as Element).closest('button, summary');
    if (event.defaultPrevented || !(isEnter || event.key === 'Escape')) return;
    event.preventDefault();
    if (!isEnter) editor?.cancel();
    else if (editor) editor.apply();
    else editPicked();
  }
  // After a click, Enter should apply and not press that button again.
  const onClick = ({ detail, target }: MouseEvent) =>
    detail > 0 && editor && (target as Element).closest('button, summary') && keepFocus();
  const toggleTarget = (part: string) =>
    editor?.change((swing) => defineSwing({ ...swing, targets: afterPick(swing.targets, part, true) }));

  return (
    <section class="card workbench" aria-label="Swing editor" ref={root} {...{ tabIndex: -1, onClick, onKeyDown }}>
      <div class="stack">
        {editor ? (
          <EditCanvas {...{ studio, editor, frame, isSwinging }} />
        ) : (
          <Artboard frame={frame} onBackground={() => setPicked([])}>
            {() => <PartShapes frame={frame} selection={selection} onPick={pick} onOpen={editPicked} />}
          </Artboard>
        )}
        <p id="artboard-hint" class="hint">
          {editor
            ? 'Drag a handle, or focus it and press the arrow keys. Enter applies; Esc cancels. Throw the live pet to feel the result.'
            : 'Click a part, and Shift-click to add more. Enter or a double click makes them swing.'}
        </p>
      </div>
      <div class="stack">
        {editor ? (
          <Panel {...{ studio, editor, isSwinging, setSwinging }} />
        ) : (
          <>
            <SwingList doc={doc} onOpen={open} />
            <Button primary disabled={!selection.length} onClick={editPicked}>
              Swing the picked parts
            </Button>
          </>
        )}
        <PartList
          legend={editor ? 'Parts that swing' : 'Parts'}
          character={doc.character}
          picked={editor?.swing.targets ?? selection}
          needsOne={!!editor}
          disabled={editor?.swing.baked}
          onToggle={(part) => (editor ? toggleTarget(part) : pick(part, true))}
        />
      </div>
    </section>
  );
}

export const swingSection: Section = { id: 'swing', title: 'Swing editor', Component: SwingEditor };
