import { useMemo } from 'preact/hooks';
import type { ProcMotionParams } from 'statepet';
import { type BoneCategory, MOTION_PRESETS, migrateProcState, type ProcModeKey } from 'statepet/motion';
import { sameJson } from '../../../../../formats/edit-json';
import type { EditOptions } from '../../model/history';
import { Button, Card, Check, ONGOING, Select, Slider } from '../../ui/controls';

const TITLES = { idle: 'Idle settings', autodance: 'Autodance settings' };
const CURVES = ['auto', 'sharp', 'ease-in-out', 'ease-out'] as const;

const presetsOf = (mode: ProcModeKey) =>
  new Map(
    Object.entries(MOTION_PRESETS)
      .filter(([, preset]) => mode in preset.params)
      .map(([name, preset]) => [name, migrateProcState(preset).params[mode]]),
  );

interface Props {
  mode: ProcModeKey;
  params: ProcMotionParams;
  hasPose: boolean;
  onChange(params: ProcMotionParams, options?: EditOptions): void;
  onDownload(): void;
}

export function ModeCard({ mode, params, hasPose, onChange, onDownload }: Props) {
  const { intensity, speed, interpOverride, boneToggles, vpdApplyEnabled } = params;
  const change = (changes: Partial<ProcMotionParams>, options?: EditOptions) =>
    onChange({ ...params, ...changes }, options);
  const presets = useMemo(() => presetsOf(mode), [mode]);

  return (
    <Card title={TITLES[mode]}>
      <Select
        label="Preset"
        value={[...presets].find(([, values]) => sameJson({ ...values, vpdApplyEnabled }, params))?.[0] ?? ''}
        options={[...presets.keys()]}
        otherwise="custom"
        onChange={(name) => change({ ...presets.get(name), vpdApplyEnabled })}
      />
      <Slider
        label="Intensity"
        value={intensity}
        range={[0, 1, 0.05]}
        onChange={(to) => change({ intensity: to }, ONGOING)}
      />
      <Slider label="Speed" value={speed} range={[0.5, 2, 0.05]} onChange={(to) => change({ speed: to }, ONGOING)} />
      <Select label="Curve" value={interpOverride} options={CURVES} onChange={(to) => change({ interpOverride: to })} />
      <fieldset class="part-list">
        <legend>What moves</legend>
        {(Object.keys(boneToggles) as BoneCategory[]).map((category) => (
          <Check
            key={category}
            checked={boneToggles[category]}
            onChange={(on) => change({ boneToggles: { ...boneToggles, [category]: on } })}
          >
            {category}
          </Check>
        ))}
      </fieldset>
      <Check checked={vpdApplyEnabled} disabled={!hasPose} onChange={(on) => change({ vpdApplyEnabled: on })}>
        Mix in the VPD pose{!hasPose && ' (there is none)'}
      </Check>
      <div class="row">
        <Button onClick={onDownload}>Download VMD</Button>
        <Button onClick={() => onChange(migrateProcState().params[mode])}>Use the defaults</Button>
      </div>
    </Card>
  );
}
