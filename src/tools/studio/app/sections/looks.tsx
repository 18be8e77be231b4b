import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import type { EyeName } from 'statepet';
import { cuteFace } from 'statepet/faces';
import { CUTE_EYES, EYE_NAMES } from 'statepet/render';
import { Code } from '../code';
import type { Section, SectionProps } from '../section';
import { CHARACTERS, codeFor, FACES, type Look, RENDERERS, type RendererName, SCHEMES } from './looks/choices';
import { Preview } from './looks/preview';
import './looks/looks.css';

const CUTE_NAMES = Object.keys(CUTE_EYES) as EyeName[];
const PLAIN_NAMES = EYE_NAMES.filter((name) => name === 'wink' || !CUTE_NAMES.includes(name));

/** What a frame does not tell, kept for when the tab is opened again. */
const kept: { expression: EyeName | null; renderers: WeakMap<object, RendererName> } = {
  expression: null,
  renderers: new WeakMap(),
};

function Choice({ title, hint, children }: { title: string; hint: ComponentChildren; children: ComponentChildren }) {
  return (
    <section class="card">
      <div class="card-head">
        <h2>{title}</h2>
        {typeof hint === 'string' ? <p class="hint">{hint}</p> : hint}
      </div>
      <div class="gallery">{children}</div>
    </section>
  );
}

function Looks({ pet, view }: SectionProps) {
  const [look, setLook] = useState((): Look => {
    const { character, face, colors } = pet.getFrame();
    return { character, face: face.style, colors, expression: kept.expression };
  });
  // Another tab may have put a renderer of its own on the pet.
  const [renderer, setRenderer] = useState(() => {
    const current = view.getOptions().renderer;
    return current ? kept.renderers.get(current) : 'svg';
  });

  function change(changes: Partial<Look>) {
    const next = { ...look, ...changes };
    pet.configure(changes);
    kept.expression = next.expression;
    setLook(next);
  }

  function drawWith(name: RendererName) {
    const next = RENDERERS[name]();
    kept.renderers.set(next, name);
    view.update({ renderer: name === 'svg' ? null : next });
    setRenderer(name);
  }

  const tile = (label: string, changes: Partial<Look>) => (
    <button
      key={label}
      type="button"
      class="tile"
      aria-pressed={Object.entries(changes).every(
        ([key, value]) => JSON.stringify(look[key as keyof Look]) === JSON.stringify(value),
      )}
      onClick={() => change(changes)}
    >
      <Preview {...look} {...changes} />
      {label}
    </button>
  );

  const palette = { ...look.character.palette, ...look.colors };
  const pickers = ['body', 'accent', 'line'].map((name) => (
    <label key={name} class="field">
      <input
        type="color"
        value={palette[name]}
        onInput={(event) => change({ colors: { ...look.colors, [name]: event.currentTarget.value } })}
      />
      {name}
    </label>
  ));

  return (
    <>
      <div class="columns looks">
        <Choice title="Character" hint="Plain data, so yours can join them.">
          {Object.values(CHARACTERS).map((character) => tile(character.name, { character }))}
        </Choice>
        <Choice title="Renderer" hint="One frame, drawn four ways.">
          {(Object.keys(RENDERERS) as RendererName[]).map((name) => (
            <button
              key={name}
              type="button"
              class="tile"
              aria-pressed={name === renderer}
              onClick={() => drawWith(name)}
            >
              <Preview {...look} renderer={name} />
              {name}
            </button>
          ))}
        </Choice>
      </div>
      <Choice
        title="Colours"
        hint={
          <>
            <p class="hint">Per pet, or by CSS custom properties.</p>
            {pickers}
          </>
        }
      >
        {Object.entries(SCHEMES).map(([name, colors]) => tile(name, { colors }))}
      </Choice>
      <Choice title="Face" hint="Any face fits any character.">
        {Object.values(FACES).map((face) => tile(face.name, { face }))}
      </Choice>
      <Code>{codeFor(look, renderer ?? 'svg')}</Code>
      <Choice title="Expression" hint="Pins an eye, whatever the pose.">
        {tile('by pose', { expression: null })}
        {(look.face === cuteFace ? CUTE_NAMES : PLAIN_NAMES).map((expression) => tile(expression, { expression }))}
      </Choice>
    </>
  );
}

export const section: Section = { id: 'looks', title: 'Looks', order: 10, Component: Looks };
