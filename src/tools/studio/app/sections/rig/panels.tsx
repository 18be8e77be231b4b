import { type Character, defineCharacter, type Part, type Role } from 'statepet';
import { BASE_PALETTE } from '../../../../../engine/characters/base-palette';
import { ROLES } from '../../../../../formats/character/define';
import type { SectionProps } from '../../section';
import { ColorField } from '../../ui/color-field';
import { Button, Check, ONGOING, Select, Slider, TextField } from '../../ui/controls';
import { atLeast2, changeJoint, giveRole, markFeature, paintParts } from './rigging';

const FEATURES = ['none', 'eyeLeft', 'eyeRight', 'pupilLeft', 'pupilRight', 'mouth'] as const;

/** What all of the parts have in common, or nothing where they differ. */
function common<T>(parts: readonly Part[], read: (part: Part) => T): T | undefined {
  const [first, ...others] = new Set(parts.map(read));
  return others.length ? undefined : first;
}

export function SelectionPanel(props: SectionProps & { parts: readonly Part[]; onSelect(ids: string[]): void }) {
  const { studio, doc, parts, onSelect } = props;
  const { character } = doc;
  const [first] = parts;
  if (!first) return <p class="hint">Pick a shape to give it a role, mark it as an eye or the mouth, or colour it.</p>;
  const ids = parts.map(({ id }) => id);
  const joint = character.joints.find(({ id }) => id === common(parts, (part) => part.joint));
  const siblings = character.parts.filter((part) => part.joint === joint?.id).map(({ id }) => id);
  const color = { ...BASE_PALETTE, ...character.palette }[first.fill ?? first.stroke ?? ''];
  return (
    <div class="stack">
      <h2>{ids.length > 3 ? `${ids.length} parts` : ids.join(', ')}</h2>
      <Select<Role>
        label="Role"
        value={joint?.role ?? ''}
        options={ROLES}
        otherwise={joint ? 'none' : 'several'}
        onChange={(role) => studio.editCharacter((now) => giveRole(now, ids, role))}
      />
      <Select
        label="In the face"
        value={common(parts, (part) => part.feature ?? 'none') ?? ''}
        options={FEATURES}
        otherwise="several"
        onChange={(feature) =>
          studio.editCharacter((now) => markFeature(now, ids, feature === 'none' ? undefined : feature))
        }
      />
      {joint?.role && (
        <Slider
          label="Flex"
          value={joint.flex ?? 1}
          range={[0, 1.5, 0.05]}
          onChange={(flex) => studio.editCharacter((now) => changeJoint(now, joint.id, { flex }), ONGOING)}
        />
      )}
      <div class="row">
        {color && !parts.some((part) => part.image) && (
          <ColorField
            label="Colour"
            value={color}
            onChange={(hex) => studio.editCharacter((now) => paintParts(now, ids, hex), ONGOING)}
          />
        )}
        {siblings.length > ids.length && <Button onClick={() => onSelect(siblings)}>Pick all on this joint</Button>}
      </div>
      <p class="hint">Left and right are as you see them. Flex is the share of a pose's turn that the joint takes.</p>
    </div>
  );
}

export function CharacterPanel({ studio, doc: { character } }: SectionProps) {
  const change = (changes: Partial<Character>) =>
    studio.editCharacter((now) => defineCharacter({ ...now, ...changes }));
  return (
    <div class="group">
      <TextField label="Name" value={character.name} onChange={(name) => change({ name })} />
      <Check
        checked={!character.face.own}
        onChange={(on) => change({ version: atLeast2(character), face: { ...character.face, own: !on } })}
      >
        Draw statepet's face on it
      </Check>
      <Check
        checked={character.mirror !== false}
        onChange={(mirror) => change({ version: atLeast2(character), mirror })}
      >
        Mirror it when it turns
      </Check>
    </div>
  );
}
