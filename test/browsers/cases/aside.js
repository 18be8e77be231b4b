import { $, equal, frames, newPet, pass, perch, setPage, standsOn, until, user } from '../kit.js';

const ABOVE =
  '.above { position: absolute; bottom: 100%; right: 20px; width: 100px; height: 36px } .wide { right: 0; width: 400px }';

/** Puts a control above the composer's right end, earlier in the tree than the pet. */
function addControl(tag = 'button', className = 'above') {
  const control = Object.assign(document.createElement(tag), { className, textContent: 'Approve', clicks: 0 });
  control.addEventListener('click', () => control.clicks++);
  $('#chat').prepend(control);
  return control;
}

const overlaps = ({ box }, element) => {
  const { left, right } = element.getBoundingClientRect();
  return box().right > left && box().left < right;
};

const perched =
  (run, options, css = '') =>
  async () => {
    setPage(undefined, ABOVE + css);
    await user.move(5, 5);
    await run(await perch(options?.()));
  };

/** Gives it the time to move, in which it must not. */
async function staysAt(shown, feet) {
  await frames();
  pass(300);
  equal(shown.feet(), feet);
}

export const ASIDE = {
  'it lets a click through at once, steps off a new button within a second, and goes home after': perched(
    async (shown) => {
      shown.pet.setStatus('waiting');
      const belly = shown.belly();
      const approve = addControl();
      await user.click(...belly);
      equal([approve.clicks, shown.events], [1, []]);
      pass(300);
      equal(shown.pet.getFrame().walking, true, 'Walking');
      pass(700);
      equal([shown.feet(), shown.pet.getState().base], [[444, 400], 'waiting']);
      await until(shown.isOnTop, true);
      approve.remove();
      await standsOn(shown);
    },
  ),
  'it steps off a control that is only shown, enabled or moved there': perched(
    async (shown) => {
      for (const [name, off, on] of [
        ['hidden', true, false],
        ['disabled', true, false],
        ['className', 'above left', 'above'],
        ['className', 'above unseen', 'above'],
      ]) {
        const control = Object.assign(addControl(), { [name]: off, textContent: '' });
        await staysAt(shown, [544, 400]);
        control[name] = on;
        await until(() => overlaps(shown, control), false, `Covering it after a change of ${name}`);
        control.remove();
        await standsOn(shown);
      }
    },
    undefined,
    '.left { right: 290px } .unseen { visibility: hidden }',
  ),
  'it steps off a control in a shadow root, and off one that only its cursor shows': perched(
    async (shown) => {
      const host = addControl('div');
      host.attachShadow({ mode: 'open' }).append(Object.assign(document.createElement('input'), { size: 8 }));
      await until(() => shown.feet()[0] !== 544, true);
      host.remove();
      await standsOn(shown);
      const plain = addControl('div', 'above hand');
      await user.click(...shown.belly());
      equal([plain.clicks, shown.events], [1, []]);
    },
    undefined,
    '.hand { cursor: pointer }',
  ),
  'it minds no link that is behind its own panel, and no list that can be focused': perched(
    async (shown) => {
      const list = Object.assign(addControl('div', 'above wide list'), { tabIndex: 0 });
      list.before(Object.assign(addControl('a'), { href: '#' }));
      await staysAt(shown, [544, 400]);
      equal([shown.pet.getFrame().sink, shown.isOnTop()], [0, true]);
    },
    undefined,
    '.list { height: 300px; background: white }',
  ),
  'with no free stretch it ducks, and its status still shows': perched(async (shown) => {
    shown.pet.setStatus('waiting');
    const bar = addControl('button', 'above wide');
    await until(() => shown.pet.getFrame().sink > 20, true);
    const { fx, props = [], base } = shown.pet.getFrame();
    equal([base, fx.length + props.length > 0], ['waiting', true]);
    await user.click(544, 394);
    equal(bar.clicks, 1);
    bar.remove();
    await until(() => [shown.pet.getFrame().sink, shown.isOnTop()], [0, true]);
  }),
  'it stays where the user put it, until a new control appears there': perched(
    async (shown) => {
      addControl('button', 'above left');
      await shown.carry(-284, -60);
      await user.up();
      pass(2000);
      await staysAt(shown, [260, 400]);
      equal(shown.isOnTop(), true);
      const another = addControl('button', 'above left top');
      await until(() => overlaps(shown, another), false);
      another.remove();
      await until(shown.feet, [260, 400]);
    },
    undefined,
    '.left { right: 290px } .top { margin-bottom: 37px; height: 20px }',
  ),
  'avoid adds a selector, and false turns it off': perched(
    async (shown) => {
      const note = addControl('p', 'above note');
      await until(() => overlaps(shown, note), false);
      addControl();
      shown.view.update({ avoid: false });
      await standsOn(shown);
    },
    () => ({ avoid: '.note' }),
    'p { margin: 0 }',
  ),
  'under reduced motion it steps aside at once': perched(
    async (shown) => {
      addControl();
      await frames();
      pass(20);
      equal([shown.feet(), shown.isOnTop()], [[444, 400], true]);
    },
    () => ({ pet: newPet({ reducedMotion: true }) }),
  ),
  'it measures nothing while text streams into a list elsewhere': perched(
    async () => {
      const list = addControl('div', 'above list');
      const names = ['getBoundingClientRect', 'getClientRects'];
      const reads = names.map((name) => Element.prototype[name]);
      let count = 0;
      for (const [i, name] of names.entries()) {
        Element.prototype[name] = function () {
          count++;
          return reads[i].call(this);
        };
      }
      // The new list is looked at again after 400 ms, so the pet has settled once it has read nothing for longer than that.
      for (let readAt = performance.now(); performance.now() - readAt < 700; count = 0) {
        await frames(1);
        if (count) readAt = performance.now();
      }
      for (let token = 0; token < 20; token++) {
        list.append(
          token % 2 ? 'some more words ' : Object.assign(document.createElement('p'), { textContent: 'A line' }),
        );
        list.scrollTop = 1e6;
        await frames(1);
      }
      for (const [i, name] of names.entries()) Element.prototype[name] = reads[i];
      equal(count, 0, 'The number of reads');
    },
    undefined,
    '.list { height: 100px; margin-bottom: 80px; overflow: auto }',
  ),
  'with roam it strolls while idle, and never while busy or while the user types': perched(
    async (shown) => {
      const moves = (each) => {
        const places = new Set();
        for (let second = 0; second < 20; second++) {
          each?.();
          pass(1000);
          places.add(shown.feet()[0]);
        }
        return places.size > 1;
      };
      const type = () => $('#composer').dispatchEvent(new Event('input', { bubbles: true }));
      equal([moves(), moves(type), moves(() => shown.pet.setStatus('working'))], [true, false, false]);
    },
    () => ({ roam: true, renderer: { draw() {}, nextChange: () => Infinity } }),
  ),
};
