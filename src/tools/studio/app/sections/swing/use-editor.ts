import { useEffect, useState } from 'preact/hooks';
import type { Character } from 'statepet';
import { bakeSwing, deleteSwing, putSwing, type Swing, type SwingKind } from 'statepet/swing';
import type { EditOptions } from '../../model/history';
import { useStore } from '../../model/store';
import type { SectionProps } from '../../section';
import { draftFor } from './draft';
import { rectOn } from './engine';
import type { Subject } from './handles';

export type Editor = NonNullable<ReturnType<typeof useEditor>['editor']>;

/** The swing on each joint that it bends. The handles stand on the first. */
export function subjectsOf({ parts }: Character, swing: Swing, kind: SwingKind): [Subject, ...Subject[]] {
  const joints = new Set(swing.targets.map((target) => parts.find(({ id }) => id === target)?.joint as string));
  return [...joints].map((joint) => ({ swing, kind, rect: rectOn(parts, swing, joint) })) as [Subject];
}

/**
 * An edit of one swing. Its changes go straight into the document, where each can be undone.
 * Applying it makes one step of them all, and cancelling takes them all back.
 */
export function useEditor({ studio, doc }: SectionProps) {
  const [kind, setKind] = useState<SwingKind>('lateral');
  const edited = useStore(studio.state).context.swing;
  // Leaving the tab applies the edit, so that no work is lost.
  useEffect(() => studio.swing.apply, [studio]);

  const find = ({ swings }: Character, id?: string) => swings?.find((swing) => swing.id === id);
  const swing = find(doc.character, edited?.id);
  const put = (character: Character, next: Swing) => putSwing(character, { baked: false, ...next });

  const open = (id: string) => studio.notices.attempt(() => studio.swing.open(id));

  /** Edits the swing that these parts have, or gives them one. */
  const openParts = (parts: readonly string[]) =>
    studio.notices.attempt(() => {
      const draft = draftFor(doc.character, parts);
      studio.swing.open(draft.id, ({ character }) => ({ character: put(character, draft) }));
    });

  if (!swing) return { open, openParts };

  const finish = (change: (character: Character, id: string) => Character) => () =>
    studio.notices.attempt(() => {
      const changed = change(doc.character, swing.id);
      studio.editCharacter(() => changed);
      studio.swing.apply();
    });

  const editor = {
    swing,
    kind,
    setKind,
    subjects: subjectsOf(doc.character, swing, kind),
    /** `to` gets the swing as it is now, which during a drag is newer than the last render's. */
    change: (to: (swing: Swing, character: Character) => Swing, options?: EditOptions) =>
      studio.editCharacter((character) => put(character, to(find(character, swing.id) as Swing, character)), options),
    apply: () => studio.notices.attempt(studio.swing.apply),
    cancel: () => studio.notices.attempt(studio.swing.cancel),
    bake: finish(bakeSwing),
    remove: finish(deleteSwing),
  };
  return { open, openParts, editor };
}
