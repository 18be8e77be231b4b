// biome-ignore-all lint/correctness/noComponentHookFactories: each test defines its components once, for either framework
import { createElement as createPreact } from 'preact';
import { renderToString as renderPreact } from 'preact-render-to-string';
import { createElement } from 'react';
import { renderToString as renderReact } from 'react-dom/server';
import * as preact from 'statepet/preact';
import * as react from 'statepet/react';
import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../support/browser';
import { petOn } from '../../support/page';

const open = useBrowser(`
  import * as React from 'react';
  import { flushSync } from 'react-dom';
  import { createRoot, hydrateRoot } from 'react-dom/client';
  import * as Preact from 'preact';
  import { useRef } from 'preact/hooks';
  import { createPet } from 'statepet';
  import { catCharacter } from 'statepet/characters';
  import * as preact from 'statepet/preact';
  import * as react from 'statepet/react';
  import { createTestClock } from 'statepet/testing';

  const app = document.querySelector('#app');
  const strict = (node) => React.createElement(React.StrictMode, null, node);
  let root;
  const FRAMEWORKS = {
    React: {
      ...react, h: React.createElement, useRef: React.useRef,
      render: (node) => flushSync(() => (root ??= createRoot(app)).render(strict(node))),
      hydrate: (node) => (root = hydrateRoot(app, strict(node))),
    },
    Preact: {
      ...preact, h: Preact.h, useRef,
      render: (node) => Preact.render(node, app),
      hydrate: (node) => Preact.hydrate(node, app),
    },
  };
  Object.assign(window, { createPet, createTestClock, catCharacter, Activity: React.Activity });
  window.use = (name) => void Object.assign(window, FRAMEWORKS[name]);
`);

async function start(name, html = '') {
  const page = await open({ body: `<div id="app">${html}</div><p id="after">After</p>` });
  await page.evaluate((framework) => use(framework), name);
  return petOn(page);
}

describe.each([
  ['React', (props) => renderReact(createElement(react.Pet, props))],
  ['Preact', (props) => renderPreact(createPreact(preact.Pet, props))],
])('%s', (name, onServer) => {
  it('hydrates with no warning and no shift, and leaves one pet', async () => {
    const props = { status: 'reading', size: 96 };
    const { page, shows, button } = await start(name, onServer(props));
    const boxes = async (pet) => [await pet.boundingBox(), await page.locator('#after').boundingBox()];
    const before = await boxes(page.locator('#app svg >> nth=0').locator('xpath=..'));
    await page.evaluate((given) => void hydrate(h(Pet, given)), props);
    await shows('reading');
    await expect.poll(() => page.locator('#app > span > svg').count()).toBe(0);
    expect(await boxes(page.locator('#app > span'))).toEqual(before);
    expect(await button.boundingBox()).toEqual({ x: 8, y: 8, width: 96, height: 96 });
    expect(page.errors).toEqual([]);
  });

  it('follows its props, and goes back to the defaults without them', async () => {
    const { page, shows, button } = await start(name);
    await page.evaluate(() => {
      window.events = [];
      const onView = (_, pet) => {
        window.pet = pet;
      };
      window.show = (props) => render(h(Pet, { onView, onEvent: ({ type }) => events.push(type), ...props }));
      show({ status: 'progress', progress: 0.5, character: catCharacter, size: 40, labels: { name: 'Cat' } });
    });
    const look = () => page.evaluate(() => [pet.getFrame().character.name, pet.getState().progress]);
    await shows('progress');
    expect([await look(), await button.getAttribute('aria-label')]).toEqual([['Miso', 0.5], 'Cat']);
    await page.evaluate(() => show({ mood: 'proud' }));
    await shows('proud');
    expect([await look(), (await button.boundingBox()).width]).toEqual([['Pip', null], 72]);
    await button.click();
    expect(await page.evaluate(() => events)).toEqual(['tap']);
    expect(page.errors).toEqual([]);
  });

  it('is an avatar of a variant from the server on, with no shift', async () => {
    const props = { placement: 'avatar', size: 24, status: { name: 'deploying', extends: 'working' } };
    const { page } = await start(name, onServer(props));
    const before = await page.locator('#after').boundingBox();
    await page.evaluate(
      (given) => void hydrate(h(Pet, { ...given, onView: (_, pet) => Object.assign(window, { pet }) })),
      props,
    );
    await page.getByRole('img', { name: 'Pip, busy' }).waitFor();
    await expect.poll(() => page.locator('#app > span > svg').count()).toBe(0);
    expect(await page.evaluate(() => pet.getState().variant)).toBe('deploying');
    expect([await page.locator('#after').boundingBox(), page.errors]).toEqual([before, []]);
  });

  it('perches on a later sibling, and cleans up after itself', async () => {
    const { page, shows, feet, button } = await start(name);
    await page.evaluate(() => {
      window.log = [];
      function App() {
        const perch = useRef(null);
        window.pet = usePet();
        const onView = (view) => {
          window.view = view;
          log.push(1);
          return () => log.push(-1);
        };
        const style = { position: 'absolute', left: '100px', top: '300px', width: '400px', height: '40px' };
        return h('div', null, h(Pet, { pet, perch, position: 0.5, onView }), h('div', { ref: perch, style }));
      }
      render(h(App));
    });
    await shows('idle');
    expect(await feet()).toEqual([300, 300]);
    await page.evaluate(() => {
      pet.subscribe({ complete: () => Object.assign(window, { disposed: true }) });
      render(null);
    });
    await expect.poll(() => page.evaluate(() => window.disposed)).toBe(true);
    expect([await button.count(), await page.evaluate(() => log.reduce((a, b) => a + b))]).toEqual([0, 0]);
    expect(page.errors).toEqual([]);
  });

  it('renders for a change of state, and never for a frame', async () => {
    const { page, shows, wait } = await start(name);
    await page.evaluate(() => {
      window.clock = createTestClock();
      window.pet = createPet({ clock });
      window.renders = { whole: 0, part: 0 };
      const Whole = () => {
        renders.whole++;
        return h('output', null, usePetState(pet).pose);
      };
      const Part = () => {
        renders.part++;
        return usePetState(pet, ({ body }) => body);
      };
      render(h('div', null, h(Pet, { pet, status: 'thinking' }), h(Whole), h(Part)));
    });
    await shows('thinking');
    await expect.poll(() => page.textContent('output')).toBe('thinking');
    const before = await page.evaluate(() => renders);
    await wait(2000);
    expect(await page.evaluate(() => renders)).toEqual(before);
    await page.evaluate(() => pet.setStatus('reading'));
    await expect.poll(() => page.textContent('output')).toBe('reading');
    expect(await page.evaluate(() => renders.part)).toBe(before.part);

    await page.evaluate(() => {
      pet.setStatus('idle');
      render(null);
    });
    await expect.poll(() => page.evaluate(() => pet.getState().base)).toBe('idle');
    expect(page.errors).toEqual([]);
  });

  it('lets a pet from usePet sleep, by options that can change', async () => {
    const { page, wait, shows } = await start(name);
    await page.evaluate(() => {
      window.clock = createTestClock();
      window.App = (options) => h(Pet, { pet: usePet({ clock, ...options }) });
      render(h(App, { sleepAfterMs: Infinity }));
    });
    await wait(30_000);
    await shows('idle');
    await page.evaluate(() => render(h(App)));
    await wait(20_000);
    await shows('sleeping');
  });
});

it('comes back alive when React shows a hidden tree again', async () => {
  const { page, shows, button } = await start('React');
  const show = (mode, status) => page.evaluate((props) => render(h(Activity, props, h(Pet, props))), { mode, status });
  await show('visible', 'reading');
  await shows('reading');
  await show('hidden', 'reading');
  await expect.poll(() => button.count()).toBe(0);
  await show('visible', 'writing');
  await shows('writing');
  expect(page.errors).toEqual([]);
});
