import { useEffect, useState } from 'preact/hooks';
import type { ProcMotionState } from 'statepet';
import { toVmd } from 'statepet/mmd';
import type { ProcModeKey } from 'statepet/motion';
import { usePetState } from 'statepet/preact';
import { speedOnBeat } from '../../../../engine/motion/grooves';
import { quantize } from '../../../../engine/motion/state';
import { isBusy, MOTION_MODES } from '../../../../vocabulary';
import { useStore } from '../model/store';
import { whyMotionless } from '../open/open-vpd';
import type { Section, SectionProps } from '../section';
import { Card, Check, Chip, ONGOING, Slider } from '../ui/controls';
import { download } from '../ui/download';
import { ModeCard } from './motion/mode-card';
import { MusicCard } from './motion/music-card';
import { PoseCard } from './motion/pose-card';

function Motion({ studio, doc: { motion, dance, look } }: SectionProps) {
  const { pet } = studio;
  const state = usePetState(pet);
  const music = useStore(studio.music);
  /** The tempo of the music that is on. */
  const [heard, setHeard] = useState<number | null>(null);
  useEffect(() => {
    setHeard(null);
    // The pet would keep to the music's tempo until another is set.
    if (!music) pet.configureMotion({ bpm: studio.history.get().dance.bpm });
  }, [studio, pet, music]);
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
    studio.edit(() => ({ dance: { ...dance, bpm: next } }), ONGOING);
    if (music instanceof File)
      studio.notices.say(`The pet follows ${music.name}. Remove the song to dance at this tempo.`);
  }

  const toggle = (key: 'bpmQuantizeEnabled' | 'eyeTrackingEnabled' | 'headTrackingEnabled', label: string) => (
    <Check checked={motion[key]} onChange={(on) => change({ [key]: on })}>
      {label}
    </Check>
  );
  const downloadVmd = (mode: ProcModeKey) =>
    studio.notices.attempt(() => {
      const params = motion.params[mode];
      const speed = heard && mode === 'autodance' ? speedOnBeat(params.speed) : params.speed;
      download(`statepet-${mode}.vmd`, toVmd(mode, { ...params, speed }, { bpm, pose: dance.pose }));
    });

  return (
    <>
      <Card title="Mode" hint={look.renderer === 'sprite' ? whyMotionless(studio) : undefined}>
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
          <Slider label="Tempo" value={dance.bpm} range={[70, 180, 1]} onChange={changeTempo} />
          {toggle('bpmQuantizeEnabled', 'Snap a heard tempo to tens')}
        </MusicCard>
        <PoseCard studio={studio} hasPose={!!dance.pose} />
        {(['idle', 'autodance'] as const).map((mode) => (
          <ModeCard
            key={mode}
            mode={mode}
            hasPose={!!dance.pose}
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
