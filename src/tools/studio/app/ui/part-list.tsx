import type { Character } from 'statepet';
import { Check } from './controls';

export function PartList(props: {
  legend: string;
  character: Character;
  picked: readonly string[];
  /** Keeps the last picked part from being dropped. */
  needsOne?: boolean;
  disabled?: boolean;
  onToggle(part: string): void;
}) {
  const { legend, character, picked, needsOne, disabled, onToggle } = props;
  return (
    <fieldset class="part-list" disabled={disabled}>
      <legend>{legend}</legend>
      {character.parts.map(({ id }) => (
        <Check
          key={id}
          checked={picked.includes(id)}
          disabled={needsOne && `${picked}` === id}
          onChange={() => onToggle(id)}
        >
          {id}
        </Check>
      ))}
    </fieldset>
  );
}
