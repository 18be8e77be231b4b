import { useState } from 'preact/hooks';
import { importPendulum } from 'statepet/live2d';
import { defineSwing, type Pendulum, type Swing, type SwingMotion } from 'statepet/swing';
import { Check, Figure, OpenButton } from './controls';
import { withMotion } from './draft';
import { parseJsonFile, pendulumOf, readPhysics3 } from './engine';
import type { Send } from './machine';

/** The label, the generated figure, a link's own figure, and the slider's range. */
const FIGURES = [
  ['Length', 'length', 'Radius', [1, 30, 0.1]],
  ['Mobility', 'mobility', 'Mobility', [0, 1, 0.01]],
  ['Delay', 'delay', 'Delay', [0.1, 3, 0.05]],
  ['Acceleration', 'acceleration', 'Acceleration', [0, 5, 0.05]],
] as const;
const WEIGHT = [0, 100, 1] as const;
const SCALE = [0, 5, 0.05] as const;

function EditedFigures({ pendulum, onChange }: { pendulum: Pendulum; onChange(pendulum: Pendulum): void }) {
  const set = (list: 'Vertices' | 'Input' | 'Output', index: number, key: string) => (value: number) =>
    onChange({
      ...pendulum,
      [list]: pendulum[list].map((item, i) => (i === index ? { ...item, [key]: value } : item)),
    });
  const figures = [
    ...pendulum.Vertices.slice(1).flatMap((vertex, i) =>
      FIGURES.map(([label, , key, range]) => ({
        label: `${label} ${i + 1}`,
        value: vertex[key],
        range,
        onChange: set('Vertices', i + 1, key),
      })),
    ),
    ...pendulum.Input.map(({ Source, Weight }, i) => ({
      label: Source.Id.replace(/^Param/, ''),
      value: Weight,
      range: WEIGHT,
      onChange: set('Input', i, 'Weight'),
    })),
    ...pendulum.Output.map(({ Scale }, i) => ({
      label: `Scale ${i + 1}`,
      value: Scale,
      range: SCALE,
      onChange: set('Output', i, 'Scale'),
    })),
  ];
  return (
    <>
      {figures.map((figure) => (
        <Figure key={figure.label} {...figure} />
      ))}
    </>
  );
}

export function PendulumPanel({ draft, motion, send }: { draft: Swing; motion: SwingMotion; send: Send }) {
  const { kind, physics, pendulum } = motion;
  const [offer, setOffer] = useState<{ json: unknown; groups: string[] } | null>(null);
  const change = (to: (swing: Swing) => Swing) => send({ type: 'change', change: to });
  const setFigure = (key: string) => (value: number) =>
    change((swing) => withMotion(swing, kind, { physics: { ...physics, [key]: value } }));
  const setPendulum = (edited: Pendulum | null) => change((swing) => withMotion(swing, kind, { pendulum: edited }));

  function take(json: unknown, group?: string) {
    setOffer(null);
    change((swing) => importPendulum(swing, json, { group, kind }));
  }

  function open(name: string, bytes: Uint8Array) {
    const { json } = parseJsonFile(name, bytes);
    const groups = readPhysics3(json).pendulums.map(({ Id }) => Id);
    if (groups.length > 1) setOffer({ json, groups });
    else take(json);
  }

  return (
    <div class="swing-group">
      <Check
        checked={draft.physics_enabled}
        onChange={(on) => change((swing) => defineSwing({ ...swing, physics_enabled: on }))}
      >
        Pendulum
      </Check>
      {draft.physics_enabled && (
        <>
          {pendulum ? (
            <>
              <p class="hint">This pendulum was edited, so presets leave it alone.</p>
              <EditedFigures pendulum={pendulum} onChange={setPendulum} />
            </>
          ) : (
            <>
              {FIGURES.map(([label, key, , range]) => (
                <Figure key={key} label={label} value={physics[key]} range={range} onChange={setFigure(key)} />
              ))}
              <Figure label="Scale" value={physics.output_scale} range={SCALE} onChange={setFigure('output_scale')} />
            </>
          )}
          <div class="row">
            <button
              type="button"
              class="button"
              onClick={() => setPendulum(pendulum ? null : pendulumOf(draft, motion))}
            >
              {pendulum ? 'Restore generated' : 'Edit each link'}
            </button>
            <OpenButton label="Import…" send={send} onOpen={open} />
          </div>
          {offer && (
            <fieldset class="row">
              <legend>Which group?</legend>
              {offer.groups.map((group) => (
                <button key={group} type="button" class="button" onClick={() => take(offer.json, group)}>
                  {group}
                </button>
              ))}
            </fieldset>
          )}
        </>
      )}
    </div>
  );
}
