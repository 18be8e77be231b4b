import { useMemo, useState } from 'preact/hooks';
import { type Character, defineCharacter, type PoseVariant } from 'statepet';
import { isEmotion, referTo } from '../model/trial';
import type { Section, SectionProps } from '../section';
import { Snippet } from '../snippet/snippet';
import { Artboard } from '../ui/artboard';
import { Button, Card, Chip } from '../ui/controls';
import { stillOf } from '../ui/still';
import { atLeast2, unusedName } from './rig/rigging';
import { JointHandles } from './variants/joint-handles';
import { type ChangeVariant, JointsPanel, TraitsPanel } from './variants/panel';

/** Wider than the pet's box, as effects and props reach out of it. */
const VIEW = { x: -20, y: -30, width: 140, height: 140 };

const withPoses = (character: Character, poses: readonly PoseVariant[]): Character =>
  defineCharacter({ ...character, version: atLeast2(character), poses: poses.length ? poses : undefined });

function VariantEditor({ studio, doc, index, variant }: SectionProps & { index: number; variant: PoseVariant }) {
  const { character } = doc;
  const frame = useMemo(() => stillOf(doc, referTo(variant)), [doc, variant]);

  const change: ChangeVariant = (to, options) => {
    const before = studio.history.get();
    studio.editCharacter(
      (now) => withPoses(now, now.poses?.map((each, i) => (i === index ? to(each, now) : each)) ?? []),
      options,
    );
    const after = studio.history.get();
    // A refused change has left its reason, which showing the pose would clear.
    if (after !== before) studio.trial.hold(referTo(after.character.poses?.[index] as PoseVariant));
  };

  function remove() {
    studio.trial.hold('idle');
    studio.editCharacter((now) => withPoses(now, now.poses?.filter((_, i) => i !== index) ?? []));
  }

  function playOnce() {
    studio.trial.hold('idle');
    studio.trial.play(referTo(variant));
  }

  return (
    <section class="card workbench" aria-label={`The pose ${variant.name}`}>
      <div class="stack">
        <Artboard frame={frame} view={VIEW}>
          {(unit) => <JointHandles {...{ studio, frame, unit, change }} />}
        </Artboard>
        <p id="artboard-hint" class="hint">
          Drag a dot to turn its joint, or focus it and press the arrow keys. A hand that holds a prop stays with the
          prop.
        </p>
      </div>
      <div class="stack">
        <div class="row">
          <h2 class="grow">{variant.name}</h2>
          {isEmotion(variant) && <Button onClick={playOnce}>Play once</Button>}
          <Button onClick={remove}>Delete</Button>
        </div>
        <TraitsPanel {...{ character, variant, change }} />
        <JointsPanel {...{ character, variant, change }} />
      </div>
    </section>
  );
}

function Variants({ studio, doc }: SectionProps) {
  const { poses = [] } = doc.character;
  const [chosen, setChosen] = useState(0);
  const index = Math.min(chosen, poses.length - 1);
  const variant = poses[index];

  function add() {
    const added: PoseVariant = {
      name: unusedName(
        'myPose',
        poses.map(({ name }) => name),
      ),
      extends: 'working',
      props: [],
      clip: {},
    };
    studio.editCharacter((now) => withPoses(now, [...poses, added]));
    if (studio.history.get() !== doc) choose(added, poses.length);
  }

  function choose(pose: PoseVariant, place: number) {
    setChosen(place);
    studio.trial.hold(referTo(pose));
  }

  const hint = 'They are saved with the character.';
  return (
    <>
      <Card
        title={`${doc.character.name}'s own poses`}
        hint={hint}
        control={
          <Button primary onClick={add}>
            New pose
          </Button>
        }
      >
        {poses.length ? (
          <div class="row">
            {poses.map((pose, place) => (
              <Chip key={pose.name} pressed={place === index} onClick={() => choose(pose, place)}>
                {pose.name}
              </Chip>
            ))}
          </div>
        ) : (
          <p>None yet. Make one for whatever your app does: deploying, paying, printing.</p>
        )}
      </Card>
      {variant && <VariantEditor {...{ studio, doc, index, variant }} />}
      {variant && <Snippet studio={studio} doc={doc} />}
    </>
  );
}

export const variantsSection: Section = { id: 'variants', title: 'Pose maker', Component: Variants };
