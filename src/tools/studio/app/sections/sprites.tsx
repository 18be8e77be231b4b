import { useState } from 'preact/hooks';
import { EMOTIONS, type Facing, POSES, type Pose, STATUSES } from 'statepet';
import { defaultPack } from 'statepet/sprite';
import type { Sprite } from '../model/document';
import { useStore } from '../model/store';
import { isServed } from '../model/studio';
import { openFiles } from '../open/open-files';
import { openSpritePack } from '../open/open-sprite-pack';
import type { Section, SectionProps } from '../section';
import { Snippet } from '../snippet/snippet';
import { Button, Card, Chip, Tile } from '../ui/controls';
import { DropZone, FileButton } from '../ui/file-inputs';
import { Still } from '../ui/still';

const PLAYABLE: readonly Pose[] = [...STATUSES, ...EMOTIONS];

function Opener({ studio }: Pick<SectionProps, 'studio'>) {
  const open = (files: Promise<File[]>) => openFiles(studio, files, { wantsSprite: true });
  return (
    <Card title="Bring your own" hint="A Codex pet, an Aseprite sheet or a statepet pack. Files stay on your computer.">
      <DropZone multiple onFiles={open}>
        Drop a pet's folder or zip here, or <u>choose its JSON and its image</u>
      </DropZone>
      <form
        class="row"
        onSubmit={(event) => {
          event.preventDefault();
          const address = String(new FormData(event.currentTarget).get('url')).trim();
          studio.notices.attempt(() => openSpritePack(studio, address));
        }}
      >
        <FileButton label="Choose a folder" folder onFiles={open}>
          Choose a folder
        </FileButton>
        {/* The page of `statepet studio` may reach no other host. */}
        {!isServed && (
          <>
            <input
              class="grow"
              name="url"
              type="text"
              required
              aria-label="Manifest URL"
              placeholder="https://…/pet.json"
            />
            <button type="submit" class="button">
              Load
            </button>
          </>
        )}
      </form>
    </Card>
  );
}

function Sprites({ studio, doc }: SectionProps) {
  const { status } = useStore(studio.trial);
  const [facing, setFacing] = useState<Facing>('right');
  const { sprite, look } = doc;
  const { pack, palette = pack.palettes[0], accessory } = sprite;
  const isWorn = look.renderer === 'sprite';
  const wear = (next: Sprite) => studio.edit(() => ({ sprite: next, look: { ...look, renderer: 'sprite' } }));
  const still = (shown: Sprite, pose?: Pose) => (
    <Still doc={{ ...doc, sprite: shown }} renderer="sprite" {...{ pose, facing }} />
  );

  const palettesOf = (each: Sprite) =>
    (each.pack.palettes.length ? each.pack.palettes : [undefined]).map((name) => {
      const label = each.pack.palettes.length > 1 ? `${each.pack.name}, ${name}` : each.pack.name;
      const next = { ...each, palette: name };
      return (
        <Tile
          key={label}
          label={label}
          pressed={isWorn && each === sprite && name === palette}
          onClick={() => wear(next)}
        >
          {still(next)}
        </Tile>
      );
    });

  function play(pose: Pose) {
    wear(sprite);
    studio.trial.play(pose);
  }

  const controls = (
    <>
      {isWorn && (
        <Button onClick={() => studio.edit(() => ({ look: { ...look, renderer: 'svg' } }))}>
          Back to {doc.character.name}
        </Button>
      )}
      <Chip pressed={facing === 'left'} onClick={() => setFacing(facing === 'left' ? 'right' : 'left')}>
        Face left
      </Chip>
    </>
  );
  return (
    <>
      <Card
        title="Pixel pet"
        hint="The same statecharts, drawn from sprite sheets. Press one to put it on."
        control={controls}
      >
        <div class="gallery tall">
          {sprite.source && palettesOf({ pack: defaultPack })}
          {palettesOf(sprite)}
          {pack.accessories.map((name) => (
            <Tile
              key={name}
              label={name}
              pressed={isWorn && name === accessory}
              onClick={() => wear({ ...sprite, accessory: isWorn && name === accessory ? undefined : name })}
            >
              {still({ ...sprite, accessory: name })}
            </Tile>
          ))}
        </div>
      </Card>
      <Opener studio={studio} />
      {isWorn && <Snippet studio={studio} doc={doc} />}
      <Card title="Poses" hint="Press a status or an emotion. For the rest, drag the pet or throw it.">
        <div class="gallery tall">
          {POSES.filter((pose) => sprite.source || pack.animations.includes(pose)).map((pose) =>
            PLAYABLE.includes(pose) ? (
              <Tile key={pose} label={pose} pressed={isWorn && pose === status} onClick={() => play(pose)}>
                {still(sprite, pose)}
              </Tile>
            ) : (
              <div key={pose} class="tile">
                {still(sprite, pose)}
                {pose}
              </div>
            ),
          )}
        </div>
      </Card>
    </>
  );
}

export const spritesSection: Section = { id: 'sprites', title: 'Sprites', Component: Sprites };
