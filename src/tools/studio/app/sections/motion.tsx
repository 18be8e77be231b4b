import { useEffect, useState } from 'preact/hooks';
import type { ProcMotionState } from 'statepet';
import { toVmd } from 'statepet/mmd';
import type { ProcModeKey } from 'statepet/motion';
import { usePetState } from 'statepet/preact';
import { quantize } from '../../../../engine/motion/state';
import { isBusy, MOTION_MODES } from '../../../../vocabulary';
import type { Section, SectionProps } from '../section';
import { Card, Check, Chip, ONGOING, Slider } from '../ui/controls';
import { download } from '../ui/download';
import { ModeCard } from './motion/mode-card';
import { MusicCard } from './motion/music-card';
import { PoseCard } from './motion/pose-card';

function Motion({ studio, doc: { motion, dance } }: SectionProps) {
  const { pet } = studio;
  const state = usePetState(pet);
  /** The tempo of the last music. The pet keeps to it until another tempo is set. */
  const [heard, setHeard] = useState<number | null>(null);
  useEffect(
    () => studio.history.subscribe((now, before) => now.dance.bpm !== before.dance.bpm && setHeard(null)),
    [studio],
  );
  const bpm = heard ? (motion.bpmQuantizeEnabled ? quantize(heard) : heard) : dance.bpm;

  const change = (changes: Partial<ProcMotionState>) => studio.edit(() => ({ motion: { ...motion, ...changes } }));

  function chooseMode(mode: ProcMotionState['mode']) {
    change({ mode });
    // Music or the inspector may have changed the pet's mode and not the document's.
    pet.setMotion(mode);
    if (mode === 'off') return;
    if (pet.getFrame().reducedMotion)
      studio.notices.say('The pet keeps still, as your system asks for reduced motion.');
    else if (mode === 'autodance' && isBusy(state.base))
      studio.notices.say(`The pet is ${state.base}, so the dance is subdued. Set its status to idle to see all of it.`);
  }

  function changeTempo(next: number) {
    setHeard(null);
    studio.edit(() => ({ dance: { ...dance, bpm: next } }), ONGOING);
    pet.configureMotion({ bpm: next });
  }

  const toggle = (key: 'bpmQuantizeEnabled' | 'eyeTrackingEnabled' | 'headTrackingEnabled', label: string) => (
    <Check checked={motion[key]} onChange={(on) => change({ [key]: on })}>
      {label}
    </Check>
  );
  const downloadVmd = (mode: ProcModeKey) =>
    studio.notices.attempt(() =>
      download(`statepet-${mode}.vmd`, toVmd(mode, motion.params[mode], { bpm, pose: dance.pose })),
    );

  return (
    <>
      <Card title="Mode">
        <div class="row">
          {MOTION_MODES.map((mode) => (
            <Chip key={mode} pressed={pet.getMotion().mode === mode} onClick={() => chooseMode(mode)}>
              {mode}
            </Chip>
          ))}
          {toggle('eyeTrackingEnabled', 'Eyes follow the pointer')}
          {toggle('headTrackingEnabled', 'Head follows the pointer')}
        </div>
      </Card>
      <div class="columns">
        <MusicCard studio={studio} bpm={dance.bpm} heard={heard ? { bpm: heard, danced: bpm } : null} onHear={setHeard}>
          <Slider label="Tempo" value={Math.round(bpm)} range={[70, 180, 1]} onChange={changeTempo} />
          {toggle('bpmQuantizeEnabled', 'Snap a heard tempo to tens')}
        </MusicCard>
        <PoseCard studio={studio} hasPose={!!dance.pose} />
        {(['idle', 'autodance'] as const).map((mode) => (
          <ModeCard
            key={mode}
            mode={mode}
            params={motion.params[mode]}
            onChange={(params, options) =>
              studio.edit(() => ({ motion: { ...motion, params: { ...motion.params, [mode]: params } } }), options)
            }
            onDownload={() => downloadVmd(mode)}
          />
        ))}
      </div>
    </>
  );
}

export const motionSection: Section = { id: 'motion', title: 'Motion', staysOpen: true, Component: Motion };
