// biome-ignore-all lint/correctness/noComponentHookFactories: each test defines its components once, for either framework
import { h } from 'preact';
import { renderToString as renderPreact } from 'preact-render-to-string';
import { createElement } from 'react';
import { renderToString as renderReact } from 'react-dom/server';
import { catCharacter } from 'statepet/characters';
import * as preact from 'statepet/preact';
import * as react from 'statepet/react';
import { afterEach, describe, expect, it, vi } from 'vitest';

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe.each([
  ['React', react, createElement, renderReact],
  ['Preact', preact, h, renderPreact],
])('%s on a server', (_, { Pet, usePet, usePetState }, create, render) => {
  const html = (props) => render(create(Pet, props));

  it('renders a still of its props, with no style attribute', () => {
    expect(html({ size: 48 })).toMatch(/<svg [^>]*width="48"[^>]*stroke-linecap="round".*<path d="M.*stroke-width/);
    expect(html({})).toBe(html({}));
    expect(html({})).not.toContain('style=');
    const looks = [
      {},
      { status: 'reading' },
      { mood: 'love' },
      { character: catCharacter },
      { colors: { body: 'teal' } },
    ];
    expect(new Set(looks.map(html)).size).toBe(looks.length);
  });

  it('renders no still for a perched pet, whose place is not known', () => {
    expect(html({ perch: { current: null } })).not.toContain('<svg');
  });

  it("draws a shared pet's look, and leaves no timer or warning", () => {
    vi.useFakeTimers();
    const logged = vi.spyOn(console, 'error');
    function App() {
      const pet = usePet({ character: catCharacter });
      return create('p', { title: usePetState(pet).pose }, create(Pet, { pet }));
    }
    expect(render(create(App, null))).toBe(`<p title="idle">${html({ character: catCharacter })}</p>`);
    expect(vi.getTimerCount()).toBe(0);
    expect(logged).not.toHaveBeenCalled();
  });
});

it('imports the element and the extras with no DOM', async () => {
  expect(Object.keys(await import('statepet/element'))).toEqual([]);
  expect((await import('statepet/extras')).addMenu).toBeTypeOf('function');
});
