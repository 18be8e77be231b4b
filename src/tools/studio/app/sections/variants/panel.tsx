import { useState } from 'preact/hooks';
import { type Character, EMOTIONS, POSES, type PoseVariant, STATUSES, VARIANTS } from 'statepet';
import { CUTE_EYES, FX_KINDS } from 'statepet/render';
import { defaultCharacter } from '../../../../../engine/characters/default';
import { MOUTHS } from '../../../../../engine/face/mouths';
import { traitsOf } from '../../../../../engine/poses';
import { sameJson } from '../../../../../formats/edit-json';
import type { EditOptions } from '../../model/history';
import { isEmotion } from '../../model/trial';
import { Button, Choice, ONGOING, Select, Slider, TextField } from '../../ui/controls';
import { CHANNELS, measure, traitsIn, withCurve, withMiddle, withSway } from './posing';

export type ChangeVariant = (
  to: (variant: PoseVariant, character: Character) => PoseVariant,
  options?: EditOptions,
) => void;

interface Props {
  character: Character;
  variant: PoseVariant;
  change: ChangeVariant;
}

/** What our own poses hold, each under the name of its drawings. */
const PROPS = new Map(
  [
    ...POSES.map((pose) => traitsOf(pose, undefined, defaultCharacter)),
    ...Object.values(VARIANTS).map((variant) => traitsOf(variant.extends, variant, defaultCharacter)),
  ].flatMap(({ props = [], palette }) => {
    const name = props.flatMap(({ id }) => id ?? []).join(', ');
    return name ? [[name, { props, palette }] as const] : [];
  }),
);

export function TraitsPanel({ character, variant, change }: Props) {
  const set = (changes: Partial<PoseVariant>, options?: EditOptions) =>
    change((now) => ({ ...now, ...changes }), options);
  const traits = traitsIn(character, variant);
  const inherited = `as in ${variant.extends}`;

  /** A trait that the variant may replace, remove (where `none` is offered), or leave to its pose. */
  const trait = (label: string, key: 'eyes' | 'mouth' | 'effect', options: readonly string[]) => (
    <Select
      label={label}
      value={variant[key] === undefined ? inherited : `${variant[key] ?? 'none'}`}
      options={[inherited, ...options]}
      onChange={(name) =>
        set({ [key]: name === inherited ? undefined : key === 'effect' && name === 'none' ? null : name })
      }
    />
  );
  const { props } = variant;
  const propName = [...PROPS].find(([, each]) => sameJson(each.props, props))?.[0] ?? 'its own';

  return (
    <>
      <div class="group">
        <TextField label="Name" value={variant.name} onChange={(name) => set({ name })} />
        <TextField
          label="Label"
          value={variant.label ?? ''}
          placeholder="for people"
          onChange={(label) => set({ label: label || undefined })}
        />
        <Select
          label="Extends"
          value={variant.extends}
          options={[...STATUSES, ...EMOTIONS]}
          onChange={(pose) => set({ extends: pose })}
        />
        {isEmotion(variant) && (
          <Slider
            label="Seconds"
            value={traits.duration / 1000}
            range={[0.4, 6, 0.1]}
            onChange={(s) => set({ duration: Math.round(s * 1000) }, ONGOING)}
          />
        )}
      </div>
      <div class="group">
        {trait('Eyes', 'eyes', Object.keys(CUTE_EYES))}
        {trait('Mouth', 'mouth', Object.keys(MOUTHS))}
        <Slider label="Blush" value={traits.blush} range={[0, 1, 0.1]} onChange={(blush) => set({ blush }, ONGOING)} />
        {trait('Effect', 'effect', ['none', ...FX_KINDS])}
        <Select
          label="Prop"
          value={props ? (props.length ? propName : 'none') : inherited}
          options={[inherited, 'none', ...PROPS.keys()]}
          onChange={(name) => {
            const { props: chosen = name === 'none' ? [] : undefined, palette } = PROPS.get(name) ?? {};
            set({ props: chosen, ...(palette && { palette: { ...variant.palette, ...palette } }) });
          }}
        />
      </div>
    </>
  );
}

export function JointsPanel({ character, variant, change }: Props) {
  const [aspect, setAspect] = useState<'Place' | 'Sway'>('Place');
  const { clip } = traitsIn(character, variant);
  const isSway = aspect === 'Sway';
  return (
    <div class="group">
      <Choice label="Joints" options={['Place', 'Sway'] as const} value={aspect} onChoose={setAspect} />
      {(Object.keys(CHANNELS) as (keyof typeof CHANNELS)[]).map((channel) => {
        const [label, least, most] = CHANNELS[channel];
        const { middle, sway } = measure(clip[channel]);
        const setTo = (value: number) =>
          change(
            (now, its) => withCurve(its, now, channel, (track) => (isSway ? withSway : withMiddle)(track, value)),
            ONGOING,
          );
        return (
          <Slider
            key={channel}
            label={label}
            value={Math.round(isSway ? sway : middle)}
            range={isSway ? [0, Math.ceil(most / 3), 1] : [least, most, 1]}
            onChange={setTo}
          />
        );
      })}
      <div class="row">
        <Button onClick={() => change((now) => ({ ...now, clip: {} }))}>Stand at rest</Button>
        <Button disabled={!variant.clip} onClick={() => change((now) => ({ ...now, clip: undefined }))}>
          Move as in {variant.extends}
        </Button>
      </div>
    </div>
  );
}
