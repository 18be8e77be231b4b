import { mountPet } from 'statepet/dom';
import { svgRenderer } from 'statepet/svg';
import { $, difference, equal, newPet, perch, screenshot, setPage, until } from '../kit.js';

const CELLS = 'div { position: absolute; top: 40px; width: 160px; height: 160px } #a { left: 40px } #b { left: 280px }';
const cell = (x) => ({ x, y: 40, width: 160, height: 160 });

/** Stops the compositor's animations, and compares what they show with a plain drawing of that moment. */
const loops = (status, mode, tolerance) => async () => {
  setPage('<div id="a"></div><div id="b"></div>', CELLS);
  const pet = newPet({ clock: undefined, expression: 'dot' });
  pet.setStatus(status);
  pet.setMotion(mode);
  const svg = svgRenderer();
  let [loop, drawn, frozen] = [null, null, false];
  const renderer = {
    ...svg,
    loop(...args) {
      if (frozen) return;
      [loop] = args;
      svg.loop(...args);
    },
    travel: undefined,
    draw(frame) {
      if (frozen) return;
      drawn = frame;
      svg.draw(frame);
    },
  };
  mountPet(pet, $('#a'), { size: 160, renderer });
  await until(() => !!loop && document.getAnimations().length > 1, true, 'A loop has begun');
  frozen = true;

  const first = await screenshot();
  equal(difference(first(cell(40)), first(cell(520))) > 0.1, true, 'The pet is drawn');
  await until(async () => difference(first(cell(40)), (await screenshot())(cell(40))) > 0.003, true, 'The loop moves');

  const steps = loop.frames();
  const frame = steps[Math.floor(0.3 * steps.length)];
  for (const animation of document.getAnimations()) {
    animation.pause();
    animation.currentTime = frame.time - loop.start + 0.5;
  }
  const plain = svgRenderer();
  plain.mount($('#b'));
  plain.draw({ ...frame, face: drawn.face });
  const last = await screenshot();
  const share = difference(last(cell(40)), last(cell(280)));
  equal(share < tolerance, true, `Agreement with a plain draw (${(100 * share).toFixed(1)}% of the pixels differ)`);
};

export const DRAWING = {
  "the compositor's loop of thinking matches a plain draw": loops('thinking', 'idle', 0.02),
  "the compositor's loop of dancing matches a plain draw": loops('idle', 'autodance', 0.04),
  async 'the compositor carries the button through a throw, to where the pet lands'() {
    setPage(undefined, '#chat { left: 0 } #composer { width: 100vw }');
    const { pet, view, events, feet } = await perch({ pet: newPet({ clock: undefined }), position: 0.5 });
    let carried = false;
    view.element.animate = (...args) => {
      carried = true;
      return Element.prototype.animate.apply(view.element, args);
    };
    pet.input({ type: 'key', key: 'ArrowLeft', shift: true });
    await until(() => events.at(-1) === 'landed' && pet.getState().body, 'grounded');
    await until(() => view.element.getAnimations().length, 0);
    equal([carried, feet()], [true, [Math.round(pet.getFrame().position.x), 400]]);
  },
};
