import { createElement as h, useRef, useState } from 'react';
import { canvasRenderer } from 'statepet/canvas';
import { mountPet } from 'statepet/dom';
import 'statepet/element';
import { Pet } from 'statepet/react';
import { $, COMPOSER, equal, frames, handle, newPet, pass, perch, setPage, standsOn, until, user } from '../kit.js';
import { render } from './dialogs.js';

const OTHER = '.other { position: absolute; left: -100px; top: -200px }';

async function tag() {
  setPage(`<state-pet perch="composer" size="48"></state-pet><div id="chat">${COMPOSER}</div>`, OTHER);
  await until(() => !!$('state-pet').view, true);
  return handle($('state-pet').pet, $('state-pet').view);
}

export const VIEWS = {
  async 'it moves over with view.update({ element })'() {
    setPage(`<div id="chat">${COMPOSER}<input class="other" size="40"></div>`, OTHER);
    const shown = await perch();
    shown.view.update({ element: $('.other') });
    await standsOn(shown, $('.other'));
  },
  async 'a tag moves over to a new element with the same id, at once or later'() {
    const shown = await tag();
    const copy = () => Object.assign(document.createElement('textarea'), { id: 'composer', className: 'other' });
    $('#composer').replaceWith(copy());
    await standsOn(shown);
    $('#chat').replaceChildren();
    await frames();
    equal(shown.isOnTop(), false);
    $('#chat').append(copy());
    await standsOn(shown);
    equal($('state-pet').view === shown.view, true, 'Keeping its view');
  },
  async "it can be mounted by the page's own resize observer, with no loop error"() {
    setPage();
    const [pet, platform] = [newPet(), $('#composer')];
    const view = await new Promise((mounted) => {
      const observer = new ResizeObserver(() => {
        observer.disconnect();
        mountPet(newPet(), document.body, { renderer: canvasRenderer() });
        mounted(mountPet(pet, platform, { placement: 'perch', size: 48 }));
      });
      // Browsers report the error for an element that is no deeper in the tree than this one.
      const deep = document.body.appendChild(document.createElement('div'));
      deep.innerHTML = `${'<div>'.repeat(8)}<p>Deep</p>`;
      observer.observe(deep.querySelector('p'));
    });
    await frames();
    await standsOn(handle(pet, view));
  },
  async 'a hidden tag hides its perched pet'() {
    const shown = await tag();
    $('state-pet').hidden = true;
    await until(() => [shown.isOnTop(), shown.draws()], [false, 0]);
    $('state-pet').hidden = false;
    await standsOn(shown);
  },
  async 'a component moves over when its ref changes without a render'() {
    setPage('<div id="chat"><div id="app"></div></div>', OTHER);
    const pet = newPet();
    let shown;
    let replace;
    function Composer({ into }) {
      const [key, setKey] = useState('first');
      replace = () => setKey('other');
      return h('textarea', { key, id: 'composer', className: key, ref: into });
    }
    render(() => {
      const ref = useRef(null);
      const onView = (view) => {
        shown = handle(pet, view);
      };
      return h('div', null, h(Composer, { into: ref }), h(Pet, { pet, perch: ref, size: 48, onView }));
    });
    await until(() => !!shown, true);
    replace();
    await until(() => !!$('.other'), true);
    await standsOn(shown);
  },
  async 'a pet that is also inline shows in both places, and in either alone'() {
    setPage(
      `<header></header><div id="chat">${COMPOSER}</div>`,
      '.far { position: fixed !important; top: -900px !important }',
    );
    const perched = await perch();
    const inline = handle(perched.pet, mountPet(perched.pet, $('header'), { size: 32 }));
    await standsOn(perched);
    await user.click(...inline.belly());
    await perched.carry(-100, -100);
    equal(
      [inline.events, inline.feet(), perched.feet()],
      [
        ['tap', 'grabbed'],
        [16, 32],
        [444, 300],
      ],
    );
    await user.up();
    pass(3000);
    for (const [away, left] of [
      ['header', perched],
      ['#chat', inline],
    ]) {
      $(away).className = 'far';
      await frames();
      const picture = left.view.element.innerHTML;
      pass(700);
      equal(left.view.element.innerHTML !== picture, true, `Moving without the ${away}`);
      $(away).className = '';
    }
    await until(perched.feet, [444, 400]);
  },
  async 'a pet on two perches stands on each'() {
    setPage(`<div id="chat">${COMPOSER}<input class="other" size="40"></div>`, OTHER);
    const first = await perch();
    const second = await perch({ pet: first.pet, on: $('.other') });
    await standsOn(first);
    await standsOn(second, $('.other'));
  },
  async 'two pets on one composer stand side by side, and the second goes home when the first leaves'() {
    setPage();
    const [first, second] = [await perch(), await perch()];
    equal([first.feet(), first.isOnTop(), second.isOnTop()], [[544, 400], true, true]);
    equal(Math.abs(first.box().x - second.box().x) >= 48, true, 'Being apart');
    first.view.unmount();
    await standsOn(second);
  },
};
