import type { ComponentChildren } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { EMOTIONS, type Emotion, POSES, type Pose, STATUSES, type Status } from 'statepet';
import { usePetState } from 'statepet/preact';
import { Code } from '../code';
import type { Section, SectionProps } from '../section';
import { Still } from '../still';

const PHASES = POSES.slice(STATUSES.length + EMOTIONS.length);

const HOW_TO_SEE: Partial<Record<Pose, string>> = {
  spawning: 'after a fall',
  drowsy: 'wait 15 s',
  sleeping: 'wait 20 s',
  waking: 'wake it',
  dizzy: 'shake it',
  held: 'drag it',
  hopping: 'arrow keys',
  airborne: 'throw it',
  impact: 'hit a wall',
  splat: 'drop it',
  despawning: 'miss the box',
  away: 'send it away',
  peeking: 'while away',
};

const SETUP = `import { createPet } from 'statepet';
import { mountPet } from 'statepet/dom';

const pet = createPet();
mountPet(pet, composer, { placement: 'perch', size: 120 });`;

function Gallery({
  title,
  hint,
  control,
  children,
}: {
  title: string;
  hint: string;
  control?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <section class="card">
      <div class="card-head">
        <h2>{title}</h2>
        <p class="hint">{hint}</p>
        {control}
      </div>
      <div class="gallery">{children}</div>
    </section>
  );
}

function Poses({ pet }: SectionProps) {
  const state = usePetState(pet);
  const like = useMemo(() => pet.getFrame(), [pet]);
  const [status, setStatus] = useState<Status>('idle');
  const [progress, setProgress] = useState(0.6);
  const [holds, setHolds] = useState(false);
  const [reaction, setReaction] = useState('');
  const away = state.body === 'away';

  useEffect(
    () => pet.setStatus(status, { progress: status === 'progress' ? progress : null }),
    [pet, status, progress],
  );
  useEffect(() => () => pet.setStatus('idle'), [pet]);

  function feel(emotion: Emotion) {
    setStatus('idle');
    pet.setStatus('idle');
    pet.setMood(holds && state.mood !== emotion ? emotion : null);
    if (holds) return setReaction('');
    const call = `await pet.react('${emotion}');`;
    setReaction(call);
    pet.react(emotion).then((result) => setReaction((shown) => (shown === call ? `${call} // '${result}'` : shown)));
  }

  function show(next: Status) {
    setReaction('');
    setStatus(next);
  }

  function leave() {
    pet.configure({ peek: true });
    pet.setAway(!away);
  }

  const lines = [
    SETUP,
    state.mood && `pet.setMood('${state.mood}');`,
    away && 'pet.configure({ peek: true });\npet.setAway(true);',
    reaction || `pet.setStatus('${status}'${status === 'progress' ? `, { progress: ${progress} }` : ''});`,
  ];
  const tile = (pose: Pose, pressed: boolean, onClick: () => void) => (
    <button key={pose} type="button" class="tile" aria-pressed={pressed} onClick={onClick}>
      <Still pose={pose} like={like} />
      {pose}
    </button>
  );

  return (
    <>
      <Code>{lines.filter(Boolean).join('\n')}</Code>
      <Gallery
        title="Statuses"
        hint="Held until the app changes them. Nothing hides work."
        control={
          status === 'progress' && (
            <label class="field">
              Progress
              <input
                type="range"
                min={0}
                max={1}
                step={0.01}
                value={progress}
                onInput={(event) => setProgress(event.currentTarget.valueAsNumber)}
              />
            </label>
          )
        }
      >
        {STATUSES.map((pose) => tile(pose, pose === status, () => show(pose)))}
      </Gallery>
      <Gallery
        title="Emotions"
        hint="Played once, or held as a mood."
        control={
          <label class="field">
            <input type="checkbox" checked={holds} onChange={() => setHolds(!holds)} /> Hold as a mood
          </label>
        }
      >
        {EMOTIONS.map((pose) => tile(pose, pose === state.pose || pose === state.mood, () => feel(pose)))}
      </Gallery>
      <Gallery
        title="Phases"
        hint="Only the statechart enters these."
        control={
          <button type="button" class="button" onClick={leave}>
            {away ? 'Call it back' : 'Send it away'}
          </button>
        }
      >
        {PHASES.map((pose) => (
          <div key={pose} class="tile" aria-current={pose === state.pose}>
            <Still pose={pose} like={like} />
            {pose}
            <small class="hint">{HOW_TO_SEE[pose]}</small>
          </div>
        ))}
      </Gallery>
    </>
  );
}

export const section: Section = { id: 'poses', title: 'Poses', order: 0, Component: Poses };
