import {
  $,
  COMPOSER,
  difference,
  equal,
  frames,
  newPet,
  pass,
  perch,
  screenshot,
  setPage,
  standsOn,
  until,
  user,
} from '../kit.js';

const FORM = `<div id="chat"><form id="form">${COMPOSER}<button>Send</button></form></div>`;

/** Whether anything is painted in the pet's box, on a page that is white there. */
async function isPainted({ box }) {
  const pixels = (await screenshot())(box());
  return (
    difference(
      pixels,
      pixels.map(() => 255),
    ) > 0.05
  );
}

const hiddenBy = (selector, rule) => async () => {
  setPage(undefined, `.off { ${rule} }`);
  const shown = await perch();
  const [x, y] = shown.belly();
  const takesClicks = () => shown.view.element.contains(document.elementFromPoint(x, y));
  $(selector).classList.add('off');
  await until(() => [takesClicks(), shown.draws()], [false, 0]);
  $(selector).classList.remove('off');
  await until(() => [takesClicks(), shown.draws() > 0], [true, true]);
  await standsOn(shown);
};

const pageBoxes = () =>
  [...document.querySelectorAll('body :not([data-statepet], [data-statepet] *)')].map((each) =>
    each.getBoundingClientRect(),
  );

const movesNothing =
  (css, on = '#composer') =>
  async () => {
    setPage(FORM, css);
    const before = pageBoxes();
    const shown = await perch({ on: $(on) });
    equal(pageBoxes(), before, "The page's layout");
    await standsOn(shown, $(on));
  };

const uncut =
  (css, on = '#composer') =>
  async () => {
    setPage(FORM, css);
    const shown = await perch({ on: $(on) });
    await standsOn(shown, $(on));
    equal(await isPainted(shown), true, 'Being painted');
  };

const underMenu = (html, css, on) => async () => {
  setPage(
    html,
    `#menu { position: absolute; bottom: 100%; width: 400px; height: 120px; z-index: 10; background: #eee } ${css}`,
  );
  const shown = await perch({ on: $(on) });
  $('#menu').hidden = false;
  await frames();
  pass(1000);
  equal([shown.feet(), !!document.elementFromPoint(...shown.belly()).closest('#menu')], [[544, 400], true]);
};
const MENU =
  '<div id="menu" role="listbox" hidden><p role="option">/help</p><p role="option">/new</p><p role="option">/clear</p></div>';

const bodyColor = ({ view }) => getComputedStyle(view.element.querySelector('[style*="--statepet-body"]')).fill;

export const FATE = {
  'a menu beside the composer covers it': underMenu(`<div id="chat">${MENU}${COMPOSER}</div>`, '', '#composer'),
  'a menu inside a fixed composer covers it': underMenu(
    `<div id="chat">${MENU}${COMPOSER}</div>`,
    '#chat { position: fixed; z-index: 50 }',
    '#chat',
  ),
  'it goes and comes with a panel: visibility': hiddenBy('#chat', 'visibility: hidden'),
  'it goes and comes with a panel: scale(0)': hiddenBy('#chat', 'transform: scale(0)'),
  'it goes and comes with a panel: opacity': hiddenBy('#chat', 'opacity: 0; pointer-events: none'),
  'it goes and comes with a panel: no height': hiddenBy('#chat', 'height: 0; overflow: hidden'),
  'it goes and comes with the composer itself': hiddenBy('#composer', 'visibility: hidden'),
  async 'it goes and comes with a panel that a rule about another element hides'() {
    setPage(`<input type="checkbox"><div id="chat">${COMPOSER}</div>`, ':checked ~ #chat { visibility: hidden }');
    const shown = await perch();
    $('input').checked = true;
    await until(shown.draws, 0);
    $('input').checked = false;
    await until(() => shown.draws() > 0, true);
  },
  async "it is clipped with the composer, under a pane's header"() {
    setPage(
      `<header></header><div id="pane">${COMPOSER}</div>`,
      'header { height: 100px } #pane { height: 300px; overflow: auto } #composer { margin: 200px 0 600px }',
    );
    const shown = await perch({ size: 96 });
    $('#pane').scrollTop = 180;
    await until(shown.feet, [320, 120]);
    const isAt = (y) => shown.view.element.contains(document.elementFromPoint(320, y));
    equal([isAt(80), isAt(108)], [false, true]);
    equal(
      await isPainted({ box: () => ({ x: 272, y: 40, width: 96, height: 58 }) }),
      false,
      'Being painted on the header',
    );
    $('#pane').scrollTop = 0;
    await standsOn(shown);
  },
  async 'it scrolls out of the window with the composer'() {
    setPage(undefined, 'body { height: 2000px }');
    const shown = await perch();
    scrollTo(0, 390);
    await until(shown.feet, [544, 10]);
  },
  'round corners do not cut it': uncut(
    '#chat, #form { overflow: hidden; border-radius: 16px; position: relative; z-index: 1 } #chat { position: absolute }',
  ),
  'round corners with a transform do not cut it': uncut(
    '#chat { overflow: hidden; border-radius: 16px; transform: translateX(5px) }',
  ),
  'a platform that contains its paint does not cut it': uncut('#form { contain: paint }', '#form'),
  'it moves no box: a flex gap': movesNothing('#form { display: flex; gap: 20px; justify-content: space-between }'),
  'it moves no box: a grid': movesNothing('#form { display: grid; grid: auto / 1fr auto; gap: 8px }', '#form'),
  'it moves no box: a + rule': movesNothing('textarea + button { margin-top: 30px }'),
  'it moves no box: first, last and only children': movesNothing(
    '#form > :first-child, #form > :nth-child(2):last-child, #form:only-child { margin-left: 30px }',
    '#form',
  ),
  async 'it moves no box that comes later'() {
    setPage(undefined, 'textarea + p { margin-top: 40px }');
    await perch();
    $('#chat').append(document.createElement('p'));
    await until(() => $('p').getBoundingClientRect().top, 500);
  },
  async 'it comes back when a framework sweeps it away, and leaves a parent that keeps doing so'() {
    setPage();
    const shown = await perch();
    let sweeps = 0;
    const sweep = () => $('#chat > span') && ++sweeps && $('#chat > span').remove();
    const observer = new MutationObserver(sweep);
    observer.observe($('#chat'), { childList: true });
    sweep();
    await standsOn(shown);
    observer.disconnect();
    equal(sweeps < 10, true);
  },
  async "a page's rules for buttons, spans and popovers do not move it or dim the page"() {
    setPage(
      undefined,
      `button, #chat > span { position: relative; top: 9px; right: 4px; margin: 8px; translate: 5px 5px; scale: 2; rotate: 9deg; animation: slide 1s infinite }
       button:hover { transform: translateY(-9px) } @keyframes slide { to { translate: 40px } }
       [popover] { inset: 50%; padding: 20px } ::backdrop { background: black }`,
    );
    const shown = await perch();
    await standsOn(shown);
    await shown.carry(-100, -100);
    equal([shown.feet(), (await screenshot())({ x: 5, y: 5, width: 1, height: 1 })[0]], [[444, 300], 255]);
    await user.up();
  },
  async 'it is above the page only while it is carried, even from a scaled panel'() {
    setPage(
      `<div id="chat">${COMPOSER}</div><aside></aside>`,
      '#chat { transform: scale(0.5); transform-origin: 0 0 } aside { position: fixed; inset: 0 0 auto; height: 340px; z-index: 99 }',
    );
    const shown = await perch({ size: 96 });
    const [x, y] = shown.feet();
    await shown.carry(-60, -150);
    equal([shown.feet(), shown.box().width, shown.isOnTop()], [[x - 60, y - 150], 48, true]);
    await user.up();
    await until(() => [shown.pet.getState().body, shown.feet()], ['grounded', [x - 60, y]]);
    $('aside').style.height = '500px';
    equal(shown.isOnTop(), false);
  },
  async "it takes its colours from the chat's wrapper, and from the composer itself"() {
    setPage(undefined, '#chat { --statepet-body: rgb(1, 2, 3) } .own { --statepet-body: rgb(4, 5, 6) }');
    const shown = await perch();
    equal(bodyColor(shown), 'rgb(1, 2, 3)');
    $('#composer').className = 'own';
    await until(() => bodyColor(shown), 'rgb(4, 5, 6)');
  },
  async 'container and zIndex choose its place and its level'() {
    setPage(`<div id="chat">${COMPOSER}</div><aside></aside>`, 'aside { position: fixed; inset: 0; z-index: 5 }');
    const shown = await perch({ container: document.body });
    equal([shown.view.element.parentElement.parentElement.localName, shown.isOnTop()], ['body', false]);
    shown.view.update({ zIndex: 6 });
    await standsOn(shown);
  },
  async 'it stays out of a disabled fieldset, a link and a list'() {
    setPage(`<ul id="chat"><li><a href="#"><fieldset disabled>${COMPOSER}</fieldset></a></li></ul>`);
    const shown = await perch();
    await user.click(...shown.belly());
    equal([shown.events, shown.view.element.parentElement.parentElement.localName], [['tap'], 'li']);
  },
  async "its effects are not cut by the window's edges"() {
    setPage(undefined, '#chat { left: 0; top: 20px } #composer { width: 100vw }');
    for (const position of [0, 1]) {
      const pet = newPet();
      const { view } = await perch({ pet, position, size: 96 });
      for (const status of ['waiting', 'alerting', 'thinking']) {
        pet.setStatus(status);
        pass(2000);
        const cut = [...view.element.querySelectorAll('path')]
          .map((path) => path.getBoundingClientRect())
          .filter(({ width, left, top, right }) => width && (left < -1 || top < -1 || right > innerWidth + 1));
        equal(cut, [], `What is cut while ${status}`);
      }
      pet.dispose();
    }
  },
};
