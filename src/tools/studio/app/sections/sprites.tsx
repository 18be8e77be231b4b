import { useEffect, useState } from 'preact/hooks';
import { EMOTIONS, type Emotion, type Facing, POSES, type Pose, STATUSES, type Status } from 'statepet';
import { defaultPack, type SpritePack, type SpriteRenderer, spriteRenderer } from 'statepet/sprite';
import { Code } from '../code';
import type { Section, SectionProps } from '../section';
import { Opener } from './sprites/opener';
import { SpriteStill } from './sprites/sprite-still';
import './sprites/sprites.css';

interface Choice {
  pack: SpritePack;
  url?: string;
  palette?: string;
  accessory?: string | null;
}

/** Kept for when the tab is opened again. */
const kept: { choice: Choice; loaded?: Choice; renderer?: SpriteRenderer } = { choice: { pack: defaultPack } };

const among = (names: readonly string[], pose: Pose) => names.includes(pose);

function codeFor({ pack, url = '/pets/my-pet/pet.json', palette, accessory }: Choice): string {
  const own = pack === defaultPack;
  const options = Object.entries({ palette, accessory }).flatMap(([key, value]) => (value ? `${key}: '${value}'` : []));
  return [
    `import { ${own ? 'defaultPack' : 'loadSpritePack'}, spriteRenderer } from 'statepet/sprite';\n`,
    ...(own ? [] : [`const pack = await loadSpritePack('${url.replaceAll("'", '%27')}');`]),
    `const renderer = spriteRenderer(${own ? 'defaultPack' : 'pack'}${options.length ? `, { ${options.join(', ')} }` : ''});`,
    "mountPet(pet, composer, { placement: 'perch', renderer });",
  ].join('\n');
}

function Sprites({ pet, view }: SectionProps) {
  const [choice, choose] = useState(kept.choice);
  const [facing, setFacing] = useState<Facing>('right');
  const [error, setError] = useState('');
  const { pack, palette = pack.palettes[0], accessory = null } = choice;

  useEffect(() => {
    if (kept.renderer === view.getOptions().renderer && choice.pack === kept.choice.pack) {
      kept.renderer.update({ palette: choice.palette, accessory: choice.accessory ?? null });
    } else {
      kept.renderer = spriteRenderer(choice.pack, { ...choice, onError: ({ message }) => setError(message) });
      view.update({ renderer: kept.renderer });
    }
    kept.choice = choice;
  }, [choice, view]);
  useEffect(() => () => pet.setStatus('idle', { source: 'sprites' }), [pet]);

  function play(pose: Pose) {
    const isStatus = among(STATUSES, pose);
    pet.setStatus(isStatus ? (pose as Status) : 'idle', { source: 'sprites' });
    if (!isStatus) pet.react(pose as Emotion);
  }

  const tile = (label: string, next: Choice, pressed: boolean) => (
    <button key={label} type="button" class="tile" aria-pressed={pressed} onClick={() => choose(next)}>
      <SpriteStill {...next} facing={facing} />
      {label}
    </button>
  );
  const packs = [{ pack: defaultPack }, ...(kept.loaded ? [kept.loaded] : [])];
  const poses = pack === defaultPack ? POSES.filter((pose) => pack.animations.includes(pose)) : POSES;

  return (
    <>
      <section class="card">
        <div class="card-head">
          <h2>Pixel pet</h2>
          <p class="hint">The same statecharts, drawn from sprite sheets.</p>
          <button
            type="button"
            class="chip"
            aria-pressed={facing === 'left'}
            onClick={() => setFacing(facing === 'left' ? 'right' : 'left')}
          >
            Face left
          </button>
        </div>
        <div class="gallery sprite-gallery">
          {packs.flatMap((each) =>
            (each.pack.palettes.length > 1 ? each.pack.palettes : [each.pack.palettes[0]]).map((name) => {
              const current = each.pack === pack;
              const label = each.pack.palettes.length > 1 ? `${each.pack.name}, ${name}` : each.pack.name;
              return tile(
                label,
                { ...each, palette: name, accessory: current ? accessory : null },
                current && name === palette,
              );
            }),
          )}
          {pack.accessories.map((name) => (
            <button
              key={name}
              type="button"
              class="tile"
              aria-pressed={name === accessory}
              onClick={() => choose({ ...choice, accessory: name === accessory ? null : name })}
            >
              <SpriteStill pack={pack} palette={palette} accessory={name} facing={facing} />
              {name}
            </button>
          ))}
        </div>
        {error && <p class="error">{error}</p>}
      </section>
      <Opener
        onLoad={(loaded, url) => {
          kept.loaded = { pack: loaded, url };
          setError('');
          choose(kept.loaded);
        }}
      />
      <Code>{codeFor(choice)}</Code>
      <section class="card">
        <div class="card-head">
          <h2>Poses</h2>
          <p class="hint">Press a status or an emotion. For the rest, drag the pet, throw it, or let it doze.</p>
        </div>
        <div class="gallery sprite-gallery">
          {poses.map((pose) => {
            const still = <SpriteStill key={pose} {...choice} pose={pose} facing={facing} />;
            return among(STATUSES, pose) || among(EMOTIONS, pose) ? (
              <button key={pose} type="button" class="tile" onClick={() => play(pose)}>
                {still}
                {pose}
              </button>
            ) : (
              <div key={pose} class="tile">
                {still}
                {pose}
              </div>
            );
          })}
        </div>
      </section>
    </>
  );
}

export const section: Section = { id: 'sprites', title: 'Sprites', order: 40, Component: Sprites };
