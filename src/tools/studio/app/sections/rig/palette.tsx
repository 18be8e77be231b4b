import type { Character, Colors } from 'statepet';
import type { SectionProps } from '../../section';
import { ColorField } from '../../ui/color-field';
import { ONGOING } from '../../ui/controls';

export const withColors = (character: Character, colors: Colors): Character => ({
  ...character,
  palette: { ...character.palette, ...colors },
});

/** A picker for each colour of the character. */
export function Palette({ studio, doc }: SectionProps) {
  return (
    <div class="row palette">
      {Object.entries(doc.character.palette).map(([name, color]) => (
        <ColorField
          key={name}
          label={name}
          value={color}
          onChange={(hex) => studio.editCharacter((character) => withColors(character, { [name]: hex }), ONGOING)}
        />
      ))}
    </div>
  );
}
