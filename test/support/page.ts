import { expect } from 'vitest';
import { useBrowser } from './browser';

const SCRIPT = `
  import { createPet } from 'statepet';
  import { mountPet } from 'statepet/dom';
  import { createTestClock } from 'statepet/testing';

  Object.assign(window, { createPet, mountPet });
  const nextFrame = requestAnimationFrame.bind(window);
  /** It goes on working after a test has replaced the page's timers. */
  window.displayFrames = async (count) => {
    for (let i = 0; i < count; i++) await new Promise(nextFrame);
  };
  window.start = ({ target = '#composer', manual, pet: options, ...mounting }) => {
    window.clock = manual ? createTestClock() : undefined;
    window.pet = createPet({ seed: 1, clock, ...options });
    window.events = [];
    window.poses = [];
    pet.onEvent(({ type }) => events.push(type));
    pet.subscribe(({ pose }) => poses.at(-1) === pose || poses.push(pose));
    const element = window.platform ?? document.querySelector(target);
    const bounds = mounting.bounds && document.querySelector(mounting.bounds);
    window.view = mountPet(pet, element, { placement: 'perch', size: 48, ...mounting, bounds });
  };`;

export const CHAT = '<main><h1>Chat</h1><textarea id="composer" aria-label="Message"></textarea></main>';
export const CHAT_CSS = `body { margin: 0 }
  #composer { position: absolute; left: 200px; top: 400px; width: 400px; height: 60px; box-sizing: border-box }`;

/** Waits until the pointer's last move is too old, by the pet's own clock, to count toward a throw. */
export async function untilHandIsStill(page) {
  const movedAt = await page.evaluate(() => pet.getFrame().time);
  await page.waitForFunction((movedAt) => pet.getFrame().time > movedAt + 120, movedAt);
}

/** What a test can do to the pet in a page, and ask about it. */
export function petOn(page) {
  const button = page.locator('button[data-pose]');
  const pet = {
    page,
    button,
    start: (options = {}) => page.evaluate((given) => start(given), options),
    box: () => page.evaluate(() => view.element.getBoundingClientRect().toJSON()),
    /** The point between its feet, in whole pixels. */
    async feet() {
      const { x, width, bottom } = await pet.box();
      return [Math.round(x + width / 2), Math.round(bottom)];
    },
    async belly() {
      const { x, y, width, height } = await pet.box();
      return { x: x + width / 2, y: y + height * 0.7 };
    },
    events: () => page.evaluate(() => events),
    poses: () => page.evaluate(() => poses),
    shows: (pose) => expect.poll(() => button.getAttribute('data-pose')).toBe(pose),
    /** Waits until the pet has stopped measuring the page, so that only its observers can tell it of the next change. */
    settles: () =>
      page.evaluate(async () => {
        const { getBoundingClientRect } = Element.prototype;
        let measured = true;
        Element.prototype.getBoundingClientRect = function () {
          measured = true;
          return getBoundingClientRect.call(this);
        };
        while (measured) {
          measured = false;
          await displayFrames(6);
        }
        Object.assign(Element.prototype, { getBoundingClientRect });
      }),
    /** Moves a manual clock on. */
    wait: (ms) => page.evaluate((by) => clock.advance(by), ms),
    /** Presses the pet and carries it, with the button still down. */
    async carry(dx, dy) {
      const { x, y } = await pet.belly();
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + dx, y + dy, { steps: 3 });
      return { x: x + dx, y: y + dy };
    },
  };
  return pet;
}

/** `open(page options, pet options)` gives a page with a 48 px pet on a chat box. `null` pet options start none. */
export function usePetPage() {
  const open = useBrowser(SCRIPT);
  return async (site = {}, options = {}) => {
    const pet = petOn(await open({ body: CHAT, ...site, css: CHAT_CSS + (site.css ?? '') }));
    if (options) await pet.start(options);
    return pet;
  };
}
