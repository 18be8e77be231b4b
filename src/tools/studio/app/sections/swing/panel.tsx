import { defineSwing, type Swing } from 'statepet/swing';
import { Check, Choice } from './controls';
import { motionIn, toggleKind, withFulcrum, withPreset, withSegments } from './draft';
import { fulcrumOf, KINDS, PRESET_NAMES } from './engine';
import { type EditorContext, type Send, subjectOf } from './machine';
import { PendulumPanel } from './pendulum-panel';

const SHAPE_FIELDS = ['magnitude', 'lift', 'softness', 'zoom', 'parallel'] as const;

/** What has no handle on the canvas, and a readout of what has. */
function ShapePanel({ context, send }: { context: EditorContext; send: Send }) {
  const { swing: draft, kind, rect } = subjectOf(context);
  const { character } = context.sheet;
  const motion = motionIn(draft, kind);
  const change = (to: (swing: Swing) => Swing) => send({ type: 'change', change: to });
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
    <div class="swing-group">
      <div class="row">
        {KINDS.map((each) => {
          const on = draft.motions.some((candidate) => candidate.kind === each);
          return (
            <Check
              key={each}
              checked={on}
              disabled={on && draft.motions.length === 1}
              onChange={() => change((swing) => toggleKind(character, swing, each))}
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
        onChoose={(preset) => change((swing) => withPreset(character, swing, preset))}
      />
      <Choice
        label="Segments"
        options={[1, 2, 3]}
        value={motion.segments}
        onChoose={(segments) => segments !== motion.segments && change((swing) => withSegments(swing, kind, segments))}
      />
      <dl class="swing-readout">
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
      <p role="status" class="error">
        {draft.warnings?.join(' ')}
      </p>
    </div>
  );
}

export function Panel({ context, swinging, send }: { context: EditorContext; swinging: boolean; send: Send }) {
  const { swing: draft, kind } = subjectOf(context);
  const motion = motionIn(draft, kind);
  const exists = context.sheet.character.swings?.some(({ id }) => id === draft.id);
  return (
    <div class="swing-panel">
      <div class="row">
        <button type="button" class="button primary" onClick={() => send({ type: 'apply' })}>
          Apply
        </button>
        <button type="button" class="button" onClick={() => send({ type: 'cancel' })}>
          Cancel
        </button>
        <button type="button" class="chip" aria-pressed={swinging} onClick={() => send({ type: 'preview' })}>
          Preview
        </button>
      </div>
      <details open>
        <summary>Settings for {draft.name ?? draft.id}</summary>
        {draft.motions.length > 1 && (
          <Choice
            label="Editing"
            options={KINDS}
            value={motion.kind}
            onChoose={(chosen) => send({ type: 'direct', kind: chosen })}
          />
        )}
        {draft.baked ? (
          <p class="hint">Baked: its shapes are now the parts' own keys, which you can edit in the file.</p>
        ) : (
          <ShapePanel context={context} send={send} />
        )}
        <PendulumPanel draft={draft} motion={motion} send={send} />
        <div class="row swing-group">
          <button
            type="button"
            class="button"
            onClick={() =>
              send(
                draft.baked
                  ? { type: 'change', change: (swing) => defineSwing({ ...swing, baked: false }) }
                  : { type: 'bake' },
              )
            }
          >
            {draft.baked ? 'Discard the keys' : 'Bake to keys'}
          </button>
          <button type="button" class="button" disabled={!exists} onClick={() => send({ type: 'delete' })}>
            Delete
          </button>
        </div>
      </details>
    </div>
  );
}
