import { defineSwing } from 'statepet/swing';
import { Check } from './controls';
import type { EditorContext, Send } from './machine';

/** Picks parts while browsing, and a swing's targets while editing. */
export function PartList({ context: { sheet, draft, selection }, send }: { context: EditorContext; send: Send }) {
  const picked = draft?.targets ?? selection;
  function toggle(part: string, on: boolean) {
    const targets = on ? [...picked, part] : picked.filter((id) => id !== part);
    send(
      draft
        ? { type: 'change', change: (swing) => defineSwing({ ...swing, targets }) }
        : { type: 'pick', part, adds: true },
    );
  }
  return (
    <fieldset class="swing-parts" disabled={draft?.baked}>
      <legend>{draft ? 'Parts that swing' : 'Parts'}</legend>
      {sheet.character.parts.map(({ id }) => (
        <Check
          key={id}
          checked={picked.includes(id)}
          disabled={!!draft && `${picked}` === id}
          onChange={(on) => toggle(id, on)}
        >
          {id}
        </Check>
      ))}
    </fieldset>
  );
}

export function SwingList({ context: { sheet, selection }, send }: { context: EditorContext; send: Send }) {
  const { swings = [] } = sheet.character;
  return (
    <div class="swing-panel">
      <button type="button" class="button primary" disabled={!selection.length} onClick={() => send({ type: 'edit' })}>
        Swing the picked parts
      </button>
      <ul class="swing-list" aria-label="Swings">
        {swings.map(({ id, name = id, targets, baked }) => (
          <li key={id}>
            <button type="button" class="button" onClick={() => send({ type: 'edit', id })}>
              <b>Edit {name}</b>
              <span>
                {targets.join(', ')}
                {baked && ' (baked)'}
              </span>
            </button>
          </li>
        ))}
      </ul>
      {!swings.length && <p class="hint">Nothing swings yet.</p>}
    </div>
  );
}
