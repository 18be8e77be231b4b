import { createPet } from 'statepet';
import { mountPet } from 'statepet/dom';
import { svgRenderer } from 'statepet/svg';
import { createTestClock } from 'statepet/testing';

const addBox = () => document.body.appendChild(document.createElement('div'));

/** A 48 px pet on the chat box. Its clock is manual, so that a throw is as fast on a loaded machine. */
window.perch = () => {
  const clock = createTestClock();
  const pet = createPet({ seed: 1, clock });
  const events = [];
  pet.onEvent(({ type }) => events.push(type));
  const { element } = mountPet(pet, document.querySelector('#composer'), { placement: 'perch', size: 48 });
  window.pass = (ms) => {
    clock.advance(ms);
    const { x, width, bottom } = element.getBoundingClientRect();
    const feet = [Math.round(x + width / 2), Math.round(bottom)];
    return { feet, events, pose: element.dataset.pose, focus: document.activeElement.localName };
  };
};

let loop;

/** A 160 px pet on the real clock, whose steady motion goes to the compositor. */
window.breathe = (status, mode) => {
  const pet = createPet({ seed: 1, sleepAfterMs: Infinity, expression: 'dot' });
  pet.setStatus(status);
  pet.setMotion(mode);
  const svg = svgRenderer();
  const take = (...args) => {
    [loop] = args;
    svg.loop(...args);
  };
  mountPet(pet, addBox(), { size: 160, renderer: { ...svg, loop: take } });
  window.pet = pet;
};

/** Holds the animations at a share of their loop, and draws the engine's frame for that time in a second box. */
window.freeze = (share) => {
  const frames = loop.frames();
  const frame = frames[Math.floor(share * frames.length)];
  for (const animation of document.getAnimations()) {
    animation.pause();
    animation.currentTime = frame.time - loop.start + 0.5;
  }
  const looping = document.querySelector('button svg');
  const face = window.pet.getFrame().face;
  const plain = svgRenderer();
  plain.mount(addBox());
  plain.draw({ ...frame, face: { ...face, openness: 1 } });
  return [looping, document.body.lastChild].map((element) => element.getBoundingClientRect().toJSON());
};
