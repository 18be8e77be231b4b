import { useEffect, useState } from 'preact/hooks';
import type { MotionPatch } from 'statepet';
import { toVmd } from 'statepet/mmd';
import type { Posture, ProcModeKey } from 'statepet/motion';
import type { Section, SectionProps } from '../section';
import { Switch } from './motion/controls';
import { ModeCard } from './motion/mode-card';
import './motion/motion.css';
import { MusicCard } from './motion/music-card';
import { PoseCard } from './motion/pose-card';
import { restoreMotion, saveMotion } from './motion/saved';

/** The pet keeps these while another tab is open, but does not give them back. */
const inputs: { bpm: number; pose: Partial<Posture> | null } = { bpm: 120, pose: null };

function Motion({ pet }: SectionProps) {
  const [settings, setSettings] = useState(() => {
    restoreMotion(pet);
    return pet.getMotion();
  });
  useEffect(() => pet.subscribe(() => setSettings(pet.getMotion())), [pet]);

  function change(patch: MotionPatch) {
    pet.configureMotion(patch);
    setSettings(pet.getMotion());
    saveMotion(pet);
  }

  function changeTempo(bpm: number) {
    inputs.bpm = bpm;
    change({ bpm });
  }

  function changePose(pose: Partial<Posture> | null) {
    inputs.pose = pose;
    const params = { vpdApplyEnabled: !!pose };
    change({ pose, params: { idle: params, autodance: params } });
  }

  function download(mode: ProcModeKey) {
    const href = URL.createObjectURL(new Blob([toVmd(mode, settings.params[mode], inputs)]));
    Object.assign(document.createElement('a'), { href, download: `statepet-${mode}.vmd` }).click();
    URL.revokeObjectURL(href);
  }

  const toggle = (key: 'bpmQuantizeEnabled' | 'eyeTrackingEnabled' | 'headTrackingEnabled', label: string) => (
    <Switch checked={settings[key]} onChange={(on) => change({ [key]: on })}>
      {label}
    </Switch>
  );

  return (
    <div class="columns motion">
      <section class="card stack motion-wide" aria-labelledby="motion-mode">
        <h2 id="motion-mode">Mode</h2>
        <div class="row">
          {(['off', 'idle', 'autodance'] as const).map((mode) => (
            <button
              key={mode}
              type="button"
              class="chip"
              aria-pressed={settings.mode === mode}
              onClick={() => change({ mode })}
            >
              {mode}
            </button>
          ))}
          {toggle('eyeTrackingEnabled', 'Eyes follow the pointer')}
          {toggle('headTrackingEnabled', 'Head follows the pointer')}
        </div>
      </section>
      <MusicCard pet={pet} bpm={inputs.bpm} onBpm={changeTempo}>
        {toggle('bpmQuantizeEnabled', 'Snap a heard tempo to tens')}
      </MusicCard>
      <PoseCard onPose={changePose} />
      {(['idle', 'autodance'] as const).map((mode) => (
        <ModeCard
          key={mode}
          mode={mode}
          params={settings.params[mode]}
          onChange={(params) => change({ params: { [mode]: params } })}
          onDownload={() => download(mode)}
        />
      ))}
    </div>
  );
}

export const section: Section = {
  id: 'motion',
  title: 'Motion',
  order: 20,
  start: ({ pet }) => restoreMotion(pet),
  Component: Motion,
};
