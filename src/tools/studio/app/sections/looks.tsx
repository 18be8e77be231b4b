import { useMemo } from 'preact/hooks';
import type { Colors, EyeName } from 'statepet';
import { CUTE_EYES, EYE_NAMES } from 'statepet/render';
import { sameJson } from '../../../../formats/edit-json';
import { BUILT_INS, FACES, fromCharacter, type Look, RENDERERS } from '../model/document';
import { showCharacter } from '../open/open-character';
import { openFiles } from '../open/open-files';
import type { Section, SectionProps } from '../section';
import { Snippet } from '../snippet/snippet';
import { Card, Tile } from '../ui/controls';
import { DropZone } from '../ui/file-inputs';
import { Still } from '../ui/still';
import { Palette, withColors } from './rig/palette';

const CUTE_NAMES = Object.keys(CUTE_EYES) as EyeName[];
const PLAIN_NAMES = EYE_NAMES.filter((name) => name === 'wink' || !CUTE_NAMES.includes(name));

const SCHEMES: Record<string, Colors> = {
  berry: { body: '#fff0f3', accent: '#ff8fb1', line: '#6b2f4e' },
  mint: { body: '#e9fbef', accent: '#56d0a5', line: '#25574d' },
  sky: { body: '#cfe8ff', accent: '#6fa8f5', line: '#2c4a7c' },
  honey: { body: '#ffe9a8', accent: '#f0914a', line: '#603a22' },
  slate: { body: '#c9d0e0', accent: '#76819f', line: '#333a52' },
};

const NOT_ON_SPRITES = 'A sprite has its own. This shows once the pet is drawn in another way.';

function Colours({ studio, doc }: SectionProps) {
  const { character, originalPalette } = doc;
  const schemes = useMemo(() => {
    // The schemes name the colours of the built-in characters, which a drawing need not have.
    const fits = 'body' in character.palette && 'accent' in character.palette;
    return Object.entries({ original: {}, ...(fits && SCHEMES) }).map(([name, colors]) => ({
      name,
      recoloured: withColors(character, { ...originalPalette, ...colors }),
    }));
  }, [character, originalPalette]);
  return (
    <Card title="Colours" hint={doc.look.renderer === 'sprite' ? NOT_ON_SPRITES : 'They are saved with the character.'}>
      <div class="gallery">
        {schemes.map(({ name, recoloured }) => (
          <Tile
            key={name}
            label={name}
            pressed={sameJson(recoloured.palette, character.palette)}
            onClick={() => studio.editCharacter(() => recoloured)}
          >
            <Still doc={{ ...doc, character: recoloured }} />
          </Tile>
        ))}
      </div>
      <Palette studio={studio} doc={doc} />
    </Card>
  );
}

function Characters({ studio, doc }: SectionProps) {
  function choose(character: (typeof BUILT_INS)[number]['character']) {
    const isEdited = !BUILT_INS.some((each) => sameJson(each.character, doc.character));
    showCharacter(studio, fromCharacter(character));
    if (isEdited)
      studio.notices.say(`${character.name} took the place of your ${doc.character.name}. Undo brings it back.`);
  }
  const isOwn = !BUILT_INS.some(({ character }) => character.name === doc.character.name);
  return (
    <Card title="Character" hint="Plain data, so yours can join them.">
      <div class="gallery">
        {BUILT_INS.map(({ id, character }) => {
          const isCurrent = character.name === doc.character.name;
          return (
            <Tile key={id} label={character.name} pressed={isCurrent} onClick={() => isCurrent || choose(character)}>
              <Still doc={isCurrent ? doc : { ...doc, character }} />
            </Tile>
          );
        })}
        {isOwn && (
          <div class="tile" aria-current="true">
            <Still doc={doc} />
            {doc.character.name}
          </div>
        )}
      </div>
      <DropZone
        accept=".svg,.svgz,.png,.apng,.jpg,.jpeg,.webp,.gif,.psd,.psb,.json"
        multiple
        onFiles={(files) => openFiles(studio, files)}
      >
        Drop your mascot anywhere on the page, or <u>choose an SVG, a PSD, a PNG or a character</u>
      </DropZone>
    </Card>
  );
}

function Looks({ studio, doc }: SectionProps) {
  function tile<Key extends keyof Look>(key: Key, value: Look[Key], label = `${value}`) {
    const look = { ...doc.look, [key]: value };
    return (
      <Tile key={label} label={label} pressed={doc.look[key] === value} onClick={() => studio.edit(() => ({ look }))}>
        <Still doc={{ ...doc, look }} renderer={key === 'renderer' ? look.renderer : 'svg'} />
      </Tile>
    );
  }
  const spriteHint = doc.look.renderer === 'sprite' ? NOT_ON_SPRITES : undefined;
  const hasOwnFace = doc.character.face.own;
  return (
    <>
      <Characters studio={studio} doc={doc} />
      <div class="columns">
        <Card title="Renderer" hint="One frame, drawn five ways.">
          <div class="gallery tight">{RENDERERS.map((name) => tile('renderer', name))}</div>
        </Card>
        <Card
          title="Face"
          hint={
            spriteHint ??
            (hasOwnFace ? 'It keeps its own. The Rig tab can give it one of these.' : 'Any face fits any character.')
          }
        >
          <div class="gallery tight">{(Object.keys(FACES) as Look['face'][]).map((name) => tile('face', name))}</div>
        </Card>
      </div>
      <Colours studio={studio} doc={doc} />
      <Snippet studio={studio} doc={doc} />
      <Card title="Expression" hint={spriteHint ?? 'Pins an eye, whatever the pose.'}>
        <div class="gallery">
          {tile('expression', null, 'by pose')}
          {(doc.look.face === 'cute' ? CUTE_NAMES : PLAIN_NAMES).map((name) => tile('expression', name))}
        </div>
      </Card>
    </>
  );
}

export const looksSection: Section = { id: 'looks', title: 'Looks', Component: Looks };
