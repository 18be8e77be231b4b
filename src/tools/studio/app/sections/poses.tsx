import { useState } from 'preact/hooks';
import { EMOTIONS, type Emotion, POSES, type Pose, STATUSES } from 'statepet';
import { usePetState } from 'statepet/preact';
import { patch, useStore } from '../model/store';
import { isEmotion, nameOf, poseOf, type Shown, variantsFor } from '../model/trial';
import type { Section, SectionProps } from '../section';
import { Snippet } from '../snippet/snippet';
import { Button, Card, Check, Slider, Tile } from '../ui/controls';
import { Still } from '../ui/still';
import { Moods } from './moods';

const PHASES = POSES.slice(STATUSES.length + EMOTIONS.length);

const HOW_TO_SEE: Partial<Record<Pose, string>> = {
  spawning: 'after a fall',
  drowsy: 'let it doze',
  sleeping: 'let it doze',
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

function Phases({ studio: { pet, preferences }, doc }: SectionProps) {
  const state = usePetState(pet);
  const { dozes } = useStore(preferences);
  const isAway = state.body === 'away';
  const controls = (
    <>
      <Check checked={dozes} onChange={(on) => patch(preferences, { dozes: on })}>
        Let it doze after 20 s
      </Check>
      <Button onClick={() => pet.setAway(!isAway)}>{isAway ? 'Call it back' : 'Send it away'}</Button>
    </>
  );
  return (
    <Card title="Phases" hint="Only the statechart enters these." control={controls}>
      <div class="gallery">
        {PHASES.map((pose) => (
          <div key={pose} class="tile" aria-current={pose === state.pose}>
            <Still doc={doc} pose={pose} />
            {pose}
            <small class="hint">{HOW_TO_SEE[pose]}</small>
          </div>
        ))}
      </div>
    </Card>
  );
}

function Poses({ studio, doc }: SectionProps) {
  const { trial } = studio;
  const { status, progress, mood, reaction } = useStore(trial);
  const [holds, setHolds] = useState(!!mood);
  const shownNames = [status, mood, !reaction?.result && reaction?.emotion].map((shown) => shown && nameOf(shown));

  function press(pose: Shown) {
    if (holds && isEmotion(pose))
      trial.setMood(mood && nameOf(mood) === nameOf(pose) ? null : (pose as Shown<Emotion>));
    else trial.play(pose);
  }

  const gallery = (poses: readonly Shown[]) => (
    <div class="gallery">
      {poses.map((pose) => (
        <Tile
          key={nameOf(pose)}
          label={nameOf(pose)}
          pressed={shownNames.includes(nameOf(pose))}
          onClick={() => press(pose)}
        >
          <Still doc={doc} pose={pose} />
        </Tile>
      ))}
    </div>
  );
  const progressSlider = poseOf(status) === 'progress' && (
    <Slider label="Progress" value={progress} range={[0, 1, 0.01]} onChange={(next) => trial.setStatus(status, next)} />
  );
  const moodControls = (
    <>
      {mood && <Button onClick={() => trial.setMood(null)}>Clear the mood</Button>}
      <Check checked={holds} onChange={setHolds}>
        Hold as a mood
      </Check>
    </>
  );

  return (
    <>
      {doc.character.imported?.files && <Moods studio={studio} doc={doc} />}
      <Card title="Statuses" hint="Held until the app changes them. Nothing hides work." control={progressSlider}>
        {gallery(STATUSES)}
      </Card>
      <Snippet studio={studio} doc={doc} />
      <Card title="Emotions" hint="Played once, or held as a mood." control={moodControls}>
        {gallery(EMOTIONS)}
      </Card>
      <Card
        title="Poses of your own"
        hint="Each extends a pose above, and replaces some of its traits."
        control={<a href="#variants">Make one</a>}
      >
        {gallery(variantsFor(doc.character).filter((variant) => !PHASES.includes(variant.extends)))}
      </Card>
      <Phases studio={studio} doc={doc} />
    </>
  );
}

export const posesSection: Section = { id: 'poses', title: 'Poses', Component: Poses };
