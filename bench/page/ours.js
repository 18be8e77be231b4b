// Our scenes. The page gives one 96 px cell for each pet.
import { createPet, VARIANTS } from 'statepet';
import { mountPet } from 'statepet/dom';

const sleep = (ms) => new Promise((done) => setTimeout(done, ms));

/** Keeps an idle pet awake as an app's occasional status calls would, with no option set. */
function mount(cell, options, settings) {
  const pet = createPet(settings);
  mountPet(pet, cell, { size: 96, ...options });
  setInterval(() => pet.setStatus('idle', { source: 'bench' }), 14_000);
  return pet;
}

export const idle = (cell) => mount(cell);
export const thinking = (cell) => mount(cell).setStatus('thinking');
export const dancing = (cell) => mount(cell).setMotion('autodance');
export const reduced = (cell) => mount(cell).configure({ reducedMotion: true });

let hue = 0;
/** No two look alike. */
export const mixed = (cell) => mount(cell).configure({ colors: { body: `hsl(${7 * hue++} 80% 85%)` } });

/** A voice that never pauses, sampled as `followVoice` samples it. */
export function speaking(cell) {
  const pet = mount(cell);
  pet.setStatus(VARIANTS.speaking);
  setInterval(() => {
    const time = performance.now();
    pet.input({ type: 'voice', level: 0.5 + 0.45 * Math.sin(time / 40), shape: Math.sin(time / 170) });
  }, 40);
}

let fetched;
/** Each pet of a crowd is mounted in a task of its own, so that the longest task is the library's and not this loop's. */
export async function mascot(cell) {
  fetched ??= fetch('/assets/character').then((response) => response.json());
  const character = await fetched;
  await sleep(0);
  mount(cell, {}, { character }).setStatus('working');
}

export function offscreen(cell) {
  cell.style.marginTop = '3000px';
  mount(cell).setStatus('thinking');
}

export async function sprite(cell) {
  const { spriteRenderer, defaultPack } = await import('statepet/sprite');
  mount(cell, { renderer: spriteRenderer(defaultPack) });
}

/** Thrown to and fro for as long as the page is open, with pauses that keep it from getting dizzy. */
export function thrown(cell) {
  Object.assign(cell.style, { position: 'fixed', inset: 'auto 0 0', width: 'auto' });
  const pet = mount(cell, { placement: 'perch' });
  const fling = () =>
    pet.input({ type: 'key', key: pet.getState().facing === 'left' ? 'ArrowRight' : 'ArrowLeft', shift: true });
  pet.onEvent(({ type }) => type === 'landed' && sleep(200).then(fling));
  fling();
}
