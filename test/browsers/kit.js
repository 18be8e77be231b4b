// What the cases use. It runs in the page, and asks the script outside for real input and for screenshots.
import { createPet } from 'statepet';
import { mountPet } from 'statepet/dom';
import { createTestClock } from 'statepet/testing';

export const $ = (selector) => document.querySelector(selector);
export const COMPOSER = '<textarea id="composer" aria-label="Message"></textarea>';
const BASE_CSS = `body { margin: 0 } * { box-sizing: border-box }
  #composer { display: block; width: 400px; height: 60px; margin: 0 }
  #chat { position: absolute; left: 200px; top: 400px; width: 400px }`;

/** Set by the page's script. */
export const session = { ask: undefined, clock: undefined, cleanups: [] };
export const afterwards = (cleanup) => session.cleanups.push(cleanup);

export const user = {
  move: (x, y) => session.ask('move', Math.round(x), Math.round(y)),
  down: () => session.ask('down'),
  up: () => session.ask('up'),
  press: (...keys) => session.ask('press', ...keys),
  async click(x, y) {
    await user.move(x, y);
    await user.down();
    await user.up();
  },
  /** Resolves to false where the driver has no touch screen. */
  touch: (x, y) => session.ask('touch', Math.round(x), Math.round(y)),
};

export async function screenshot() {
  const bytes = Uint8Array.from(atob(await session.ask('screenshot')), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const context = Object.assign(document.createElement('canvas'), {
    width: image.width,
    height: image.height,
  }).getContext('2d');
  context.drawImage(image, 0, 0);
  return ({ x, y, width, height }) => context.getImageData(x, y, width, height).data;
}

/** The share of the pixels that clearly differ. */
export function difference(a, b) {
  let count = 0;
  for (let i = 0; i < a.length; i += 4) if ([0, 1, 2].some((part) => Math.abs(a[i + part] - b[i + part]) > 64)) count++;
  return (4 * count) / a.length;
}

export function setPage(html = `<div id="chat">${COMPOSER}</div>`, css = '') {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(BASE_CSS + css);
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  afterwards(() => sheet.replaceSync(''));
  document.body.innerHTML = html;
  session.clock = createTestClock();
}

export function equal(got, wanted, what = 'It') {
  const [a, b] = [got, wanted].map((value) => JSON.stringify(value));
  if (a !== b) throw new Error(`${what} is ${a}, not ${b}.`);
}

export const frames = async (count = 3) => {
  for (let i = 0; i < count; i++) await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
};
export const pass = (ms) => session.clock.advance(ms);

/** Lets the page and the pet's clock run until `get` gives what is wanted. */
export async function until(get, wanted, what) {
  for (const end = performance.now() + 15_000; ; await frames(1)) {
    pass(50);
    try {
      return equal(await get(), wanted, what ?? String(get));
    } catch (error) {
      if (performance.now() > end) throw error;
    }
  }
}

/** Questions about a view, and things to do to it. */
export function handle(pet, view) {
  const events = [];
  pet.onEvent(({ type }) => events.push(type));
  const box = () => view.element.getBoundingClientRect();
  const belly = () => [box().x + box().width / 2, box().y + box().height * 0.7];
  return {
    pet,
    view,
    events,
    box,
    belly,
    feet: () => [Math.round(box().x + box().width / 2), Math.round(box().bottom)],
    isOnTop: () => view.element.contains(document.elementFromPoint(...belly())),
    /** How many frames a new renderer gets in half a second of work. */
    draws() {
      let count = 0;
      pet.setStatus('thinking');
      const detach = pet.attach({ draw: () => count++ });
      pass(500);
      detach();
      pet.setStatus('idle');
      return count;
    },
    async carry(dx, dy) {
      const [x, y] = belly();
      await user.move(x, y);
      await user.down();
      await user.move(x + dx / 2, y + dy / 2);
      await user.move(x + dx, y + dy);
      await frames(1);
      pass(200);
    },
  };
}

/** Its clock is manual, so that a throw is as fast on a loaded machine. */
export function newPet(options) {
  const pet = createPet({ seed: 1, clock: session.clock, sleepAfterMs: Infinity, ...options });
  afterwards(pet.dispose);
  return pet;
}

/** A 48 px pet on the composer, once it has looked around. */
export async function perch({ on = $('#composer'), pet = newPet(), ...options } = {}) {
  const shown = handle(pet, mountPet(pet, on, { placement: 'perch', size: 48, ...options }));
  await frames(6);
  pass(20);
  return shown;
}

/** Waits until the pet stands on an element's top edge, 32 px from its right end, and takes the pointer. */
export function standsOn(shown, element = $('#composer')) {
  const gaps = () => {
    const [edge, box] = [element.getBoundingClientRect(), shown.box()];
    return [...[edge.top - box.bottom, edge.right - box.right].map((gap) => Math.round(gap) || 0), shown.isOnTop()];
  };
  return until(gaps, [0, 32, true], 'Its gap to the top edge, its gap to the right end, and being on top');
}
