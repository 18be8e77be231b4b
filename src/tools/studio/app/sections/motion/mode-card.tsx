import type { ProcMotionParams } from 'statepet';
import {
  type BoneCategory,
  MOTION_PRESETS,
  type MotionParamsPatch,
  migrateProcState,
  type ProcModeKey,
} from 'statepet/motion';
import { Slider, Switch } from './controls';

const TITLES = { idle: 'Idle', autodance: 'Autodance' };
const CURVES = ['auto', 'sharp', 'ease-in-out', 'ease-out'] as const;

interface Props {
  mode: ProcModeKey;
  params: ProcMotionParams;
  onChange(params: MotionParamsPatch): void;
  onDownload(): void;
}

export function ModeCard({ mode, params, onChange, onDownload }: Props) {
  const presets = Object.entries(MOTION_PRESETS)
    .filter(([, preset]) => mode in preset.params)
    .map(([name, preset]) => ({ name, values: migrateProcState(preset).params[mode] }));
  const current = presets.find(
    ({ values }) => JSON.stringify(values) === JSON.stringify({ ...params, vpdApplyEnabled: false }),
  );

  return (
    <section class="card stack" aria-labelledby={`motion-${mode}`}>
      <h2 id={`motion-${mode}`}>{TITLES[mode]} settings</h2>
      <label class="motion-field">
        <span>Preset</span>
        <select
          value={current?.name ?? ''}
          onChange={({ currentTarget }) =>
            onChange({
              ...presets.find(({ name }) => name === currentTarget.value)?.values,
              vpdApplyEnabled: params.vpdApplyEnabled,
            })
          }
        >
          <option value="" disabled>
            custom
          </option>
          {presets.map(({ name }) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <Slider
        label="Intensity"
        value={params.intensity}
        min={0}
        max={1}
        step={0.05}
        onChange={(intensity) => onChange({ intensity })}
      />
      <Slider
        label="Speed"
        value={params.speed}
        min={0.5}
        max={2}
        step={0.05}
        onChange={(speed) => onChange({ speed })}
      />
      <label class="motion-field">
        <span>Curve</span>
        <select
          value={params.interpOverride}
          onChange={({ currentTarget }) => onChange({ interpOverride: CURVES[currentTarget.selectedIndex] })}
        >
          {CURVES.map((curve) => (
            <option key={curve}>{curve}</option>
          ))}
        </select>
      </label>
      <fieldset class="motion-bones">
        <legend>What moves</legend>
        {(Object.keys(params.boneToggles) as BoneCategory[]).map((category) => (
          <Switch
            key={category}
            checked={params.boneToggles[category]}
            onChange={(on) => onChange({ boneToggles: { [category]: on } })}
          >
            {category}
          </Switch>
        ))}
      </fieldset>
      <Switch checked={params.vpdApplyEnabled} onChange={(vpdApplyEnabled) => onChange({ vpdApplyEnabled })}>
        Mix in the VPD pose
      </Switch>
      <div class="row">
        <button type="button" class="button" onClick={onDownload}>
          Download VMD
        </button>
        <button type="button" class="button" onClick={() => onChange(migrateProcState().params[mode])}>
          Reset
        </button>
      </div>
    </section>
  );
}
