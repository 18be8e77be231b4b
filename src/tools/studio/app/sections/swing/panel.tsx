import { defineSwing, type Swing } from 'statepet/swing';
import type { Studio } from '../../model/studio';
import { Button, Check, Chip, Choice } from '../../ui/controls';
import { motionIn, toggleKind, withFulcrum, withPreset, withSegments } from './draft';
import { fulcrumOf, KINDS, PRESET_NAMES } from './engine';
import { PendulumPanel } from './pendulum-panel';
import type { Editor } from './use-editor';

const SHAPE_FIELDS = ['magnitude', 'lift', 'softness', 'zoom', 'parallel'] as const;

/** What has no handle on the canvas, and a readout of what has. */
function ShapePanel({ editor: { subjects, change } }: { editor: Editor }) {
  const [{ swing: draft, kind, rect }] = subjects;
  const motion = motionIn(draft, kind);
  const zero = (label: string, fields: Partial<Swing>) => (
    <button
      type="button"
      aria-label={label}
      title={label}
      onClick={() => change((swing) => defineSwing({ ...swing, ...fields }))}
    >
      ↺
    </button>
  );
  return (
    <div class="group">
      <div class="row">
        {KINDS.map((each) => {
          const on = draft.motions.some((candidate) => candidate.kind === each);
          return (
            <Check
              key={each}
              checked={on}
              disabled={on && draft.motions.length === 1}
              onChange={() => change((swing, character) => toggleKind(character, swing, each))}
            >
              {each === 'lateral' ? 'Lateral' : 'Vertical'}
            </Check>
          );
        })}
        <Check
          checked={draft.fulcrum === 'auto'}
          onChange={(on) =>
            change((swing) =>
              on ? withFulcrum(swing, 'auto') : defineSwing({ ...swing, fulcrum: fulcrumOf(swing, rect) }),
            )
          }
        >
          Auto pivot
        </Check>
      </div>
      <Choice
        label="Preset"
        options={PRESET_NAMES}
        value={draft.preset}
        onChoose={(preset) => change((swing, character) => withPreset(character, swing, preset))}
      />
      <Choice
        label="Segments"
        options={[1, 2, 3]}
        value={motion.segments}
        onChoose={(segments) => segments !== motion.segments && change((swing) => withSegments(swing, kind, segments))}
      />
      <dl class="readout">
        {SHAPE_FIELDS.map((field) => (
          <div key={field}>
            <dt>{field}</dt>
            <dd data-field={field}>{motion[field].toFixed(2)}</dd>
          </div>
        ))}
        <div>
          <dt>flip</dt>
          <dd data-field="flip">{motion.flip ? 'yes' : 'no'}</dd>
        </div>
        <div>
          <dt>tilt</dt>
          <dd data-field="tilt">
            {draft.tilt.toFixed(0)}° {zero('Reset the tilt', { tilt: 0 })}
          </dd>
        </div>
        <div>
          <dt>offset</dt>
          <dd data-field="offset">
            {draft.offset_along.toFixed(2)}, {draft.offset_across.toFixed(2)}{' '}
            {zero('Reset the offset', { offset_along: 0, offset_across: 0 })}
          </dd>
        </div>
      </dl>
      <div role="status">{draft.warnings && <p class="error">{draft.warnings.join(' ')}</p>}</div>
    </div>
  );
}

export function Panel(props: { studio: Studio; editor: Editor; isSwinging: boolean; setSwinging(on: boolean): void }) {
  const { studio, editor, isSwinging, setSwinging } = props;
  const { swing, kind } = editor;
  const motion = motionIn(swing, kind);
  return (
    <div class="stack">
      <div class="row">
        <Button primary onClick={editor.apply}>
          Apply
        </Button>
        <Button onClick={editor.cancel}>Cancel</Button>
        <Chip pressed={isSwinging} onClick={() => setSwinging(!isSwinging)}>
          Preview
        </Chip>
      </div>
      <details open>
        <summary>Settings for {swing.name ?? swing.id}</summary>
        {swing.motions.length > 1 && (
          <Choice label="Editing" options={KINDS} value={motion.kind} onChoose={editor.setKind} />
        )}
        {swing.baked ? (
          <p class="hint">Baked: its shapes are now the parts' own keys, which you can edit in the file.</p>
        ) : (
          <ShapePanel editor={editor} />
        )}
        <PendulumPanel studio={studio} editor={editor} motion={motion} />
        <div class="group">
          <div class="row">
            {swing.baked ? (
              <Button onClick={() => editor.change((baked) => defineSwing({ ...baked, baked: false }))}>
                Discard the keys
              </Button>
            ) : (
              <Button onClick={editor.bake}>Bake to keys</Button>
            )}
            <Button onClick={editor.remove}>Delete</Button>
          </div>
        </div>
      </details>
    </div>
  );
}
