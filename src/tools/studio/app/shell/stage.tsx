import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { EMOTIONS, type Emotion, STATUSES } from 'statepet';
import { Chat } from '../chat/chat';
import { RENDERERS } from '../model/document';
import { mountLivePet } from '../model/live-pet';
import { SIZES } from '../model/preferences';
import { patch, useStore } from '../model/store';
import { isEmotion, isStatus, nameOf, type Shown, variantsFor } from '../model/trial';
import type { SectionProps } from '../section';
import { Select, Slider } from '../ui/controls';
import { LiveState } from './live-state';

/** How the pet is shown, within reach from every tab. */
function StageControls({ studio, doc }: SectionProps) {
  const { trial, preferences } = studio;
  const { status, mood } = useStore(trial);
  const { size } = useStore(preferences);
  const variants = variantsFor(doc.character);
  const byName = (poses: readonly Shown[]) => new Map(poses.map((pose) => [nameOf(pose), pose]));
  const statuses = byName([...STATUSES, ...variants.filter(isStatus)]);
  const moods = byName([...EMOTIONS, ...variants.filter(isEmotion)]);
  return (
    <div class="stage-controls">
      <Select
        label="Status"
        value={nameOf(status)}
        options={[...statuses.keys()]}
        onChange={(name) => trial.play(statuses.get(name) as Shown)}
      />
      <Select
        label="Mood"
        value={mood ? nameOf(mood) : 'no mood'}
        options={['no mood', ...moods.keys()]}
        onChange={(name) => trial.setMood((moods.get(name) as Shown<Emotion>) ?? null)}
      />
      <Select
        label="Drawn as"
        value={doc.look.renderer}
        options={RENDERERS}
        onChange={(renderer) => studio.edit(({ look }) => ({ look: { ...look, renderer } }))}
      />
      <Slider label="Size" value={size} range={[...SIZES, 4]} onChange={(next) => patch(preferences, { size: next })} />
    </div>
  );
}

/** The live pet on its chat box. It never scrolls away. On a narrow screen it is a strip that can be unfolded. */
export function Stage({ studio, doc }: SectionProps) {
  const room = useRef<HTMLElement>(null);
  const composer = useRef<HTMLFormElement>(null);
  const [isUnfolded, setUnfolded] = useState(false);
  useLayoutEffect(() => mountLivePet(studio, composer.current as HTMLElement, room.current as HTMLElement), [studio]);
  return (
    <div class="stage" data-unfolded={isUnfolded} onSubmit={() => setUnfolded(true)}>
      <button type="button" class="chip unfold" aria-expanded={isUnfolded} onClick={() => setUnfolded(!isUnfolded)}>
        Chat and view
      </button>
      <Chat studio={studio} room={room} composer={composer} />
      <section class="card live" aria-label="Live pet">
        <StageControls studio={studio} doc={doc} />
        <LiveState pet={studio.pet} />
      </section>
    </div>
  );
}
