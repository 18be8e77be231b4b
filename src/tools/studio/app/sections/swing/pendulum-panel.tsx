import { defineSwing, type Pendulum, type SwingMotion } from 'statepet/swing';
import type { EditOptions } from '../../model/history';
import type { Studio } from '../../model/studio';
import { openFiles } from '../../open/open-files';
import { Button, Check, ONGOING, Slider } from '../../ui/controls';
import { FileButton } from '../../ui/file-inputs';
import { withMotion } from './draft';
import { pendulumOf } from './engine';
import type { Editor } from './use-editor';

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
        <Slider key={figure.label} {...figure} />
      ))}
    </>
  );
}

export function PendulumPanel({ studio, editor, motion }: { studio: Studio; editor: Editor; motion: SwingMotion }) {
  const { kind, physics, pendulum } = motion;
  const { swing: draft, change } = editor;
  const setFigure = (key: string) => (value: number) =>
    change((swing) => withMotion(swing, kind, { physics: { ...physics, [key]: value } }), ONGOING);
  const setPendulum = (edited: Pendulum | null, options?: EditOptions) =>
    change((swing) => withMotion(swing, kind, { pendulum: edited }), options);
  const open = (files: Promise<File[]>) => openFiles(studio, files, { kind });

  return (
    <div class="group">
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
              <EditedFigures pendulum={pendulum} onChange={(edited) => setPendulum(edited, ONGOING)} />
            </>
          ) : (
            <>
              {FIGURES.map(([label, key, , range]) => (
                <Slider key={key} label={label} value={physics[key]} range={range} onChange={setFigure(key)} />
              ))}
              <Slider label="Scale" value={physics.output_scale} range={SCALE} onChange={setFigure('output_scale')} />
            </>
          )}
          <div class="row">
            <Button onClick={() => setPendulum(pendulum ? null : pendulumOf(draft, motion))}>
              {pendulum ? 'Restore generated' : 'Edit each link'}
            </Button>
            <FileButton label="Import…" accept=".json" onFiles={open}>
              Import…
            </FileButton>
          </div>
        </>
      )}
    </div>
  );
}
