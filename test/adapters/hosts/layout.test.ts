import { describe, expect, it } from 'vitest';
import { CHAT, usePetPage } from '../../support/page';

const open = usePetPage();
const IN_FLOW = '#composer { position: static; display: block; margin: 300px 100px }';

/** Waits until the pet stands on the platform's top edge, 32 px (as scaled) from the end where lines end. */
async function standsAtHome(pet, scale = 1) {
  const gaps = () =>
    pet.page.evaluate(() => {
      const edge = (window.platform ?? document.querySelector('#composer')).getBoundingClientRect();
      const box = view.element.getBoundingClientRect();
      const isRtl = getComputedStyle(document.body).direction === 'rtl';
      return [edge.top - box.bottom, isRtl ? box.left - edge.left : edge.right - box.right, box.width].map(
        (gap) => Math.round(gap) || 0,
      );
    });
  await expect.poll(gaps).toEqual([0, 32 * scale, 48 * scale]);
}

const takesClicks = async (pet) => {
  const { x, y } = await pet.belly();
  await pet.page.mouse.click(x, y);
  expect(await pet.events()).toEqual(['tap']);
};

describe('a perched pet follows its platform', () => {
  it.each([
    ['scrolling', () => scrollTo(0, 120)],
    [
      'a banner above it',
      () => document.body.prepend(Object.assign(document.createElement('h2'), { textContent: 'News' })),
    ],
    ['a move of one pixel', () => document.querySelector('#composer').style.setProperty('margin-left', '101px')],
    ['a resize', () => document.querySelector('#composer').style.setProperty('width', '250px')],
    ['a transform', () => document.querySelector('main').style.setProperty('translate', '40px -30px')],
  ])('through %s', async (_, change) => {
    const pet = await open({ css: `${IN_FLOW} body { height: 2000px }` });
    await standsAtHome(pet);
    await pet.settles();
    await pet.page.evaluate(change);
    await standsAtHome(pet);
  });

  it('through a narrow window', async () => {
    const pet = await open({ css: '#composer { left: 5%; width: 90% }' });
    await pet.page.setViewportSize({ width: 320, height: 500 });
    await standsAtHome(pet);
    expect(await pet.page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
  });

  it('through zoom, and is still hit where it is drawn', async () => {
    const pet = await open({ css: '#composer { left: 20px; top: 200px }' }, { manual: true });
    await pet.page.evaluate(() => document.documentElement.style.setProperty('zoom', '1.5'));
    await pet.settles();
    await pet.wait(20);
    await standsAtHome(pet, 1.5);
    const [x, y] = await pet.feet();
    await pet.carry(-90, -60);
    await pet.wait(20);
    expect(await pet.feet()).toEqual([x - 90, y - 60]);
  });

  it('inside a transformed, scrolling, clipping ancestor', async () => {
    const pet = await open({
      css: `${IN_FLOW} main { height: 420px; overflow: auto; transform: translate(20px, 30px) }`,
    });
    await pet.page.evaluate(() => document.querySelector('main').scrollTo(0, 90));
    await standsAtHome(pet);
    await takesClicks(pet);
  });

  it('when it is partly clipped, and its ancestor shifts', async () => {
    const pet = await open({
      css: 'main { margin-top: 200px; height: 50px; overflow: hidden } h1 { display: none } #composer { position: static; height: 300px }',
    });
    await pet.settles();
    await pet.page.evaluate(() => document.querySelector('main').style.setProperty('margin-top', '230px'));
    await standsAtHome(pet);
  });

  it('through a page transition that keeps the platform', async () => {
    const pet = await open();
    await pet.settles();
    await pet.page.evaluate(() => document.body.replaceChildren(document.querySelector('main')));
    await standsAtHome(pet);
  });

  it('inside a shadow root that scrolls', async () => {
    const pet = await open({ body: '<div id="host"></div>' }, null);
    await pet.page.evaluate(() => {
      const root = document.querySelector('#host').attachShadow({ mode: 'open' });
      window.scroller = root.appendChild(document.createElement('div'));
      window.platform = scroller.appendChild(document.createElement('div'));
      scroller.style.cssText = 'height: 400px; overflow: auto';
      platform.style.cssText = 'height: 50px; margin: 300px 50px';
    });
    await pet.start();
    await pet.settles();
    await pet.page.evaluate(() => scroller.scrollTo(0, 100));
    await standsAtHome(pet);
  });

  it('inside an iframe', async () => {
    const pet = await open({ body: '<iframe width="600" height="400" style="border: 0"></iframe>' }, null);
    await pet.page.evaluate(() => {
      const { body } = document.querySelector('iframe').contentDocument;
      window.platform = body.appendChild(document.createElement('div'));
      platform.style.cssText = 'height: 50px; margin: 200px 50px 0';
    });
    await pet.start();
    await standsAtHome(pet);
    await takesClicks(pet);
  });

  it('inside a transformed modal dialog that opens later', async () => {
    const css = 'dialog { transform: translate(10px, 10px) } #composer { position: static } h1 { display: none }';
    const pet = await open({ body: `<dialog>${CHAT}</dialog>`, css });
    await pet.page.evaluate(() => document.querySelector('dialog').showModal());
    await standsAtHome(pet);
    await takesClicks(pet);
  });

  it("above a stacked panel, and below the page's overlay", async () => {
    const pet = await open({
      body: `${CHAT}<aside hidden></aside>`,
      css: 'main, aside { position: fixed; inset: 0; z-index: 50 } aside { z-index: 99 }',
    });
    await takesClicks(pet);
    await pet.page.evaluate(() => document.querySelector('aside').removeAttribute('hidden'));
    await takesClicks(pet);
  });

  it.each([
    ['right-to-left', { css: 'html { direction: rtl }' }],
    [
      'an aggressive reset',
      {
        css: '*:not(#composer, head, head *) { all: unset } body span, body button, body svg { margin: 9px !important; padding: 9px !important; max-width: 10px !important; transition: all 9s }',
      },
    ],
    ['forced colours', { forcedColors: 'active' }],
    ['a pixel ratio of 1.5', { deviceScaleFactor: 1.5 }],
    ['a pixel ratio of 3', { deviceScaleFactor: 3 }],
  ])('with %s', async (_, site) => {
    const pet = await open(site);
    await standsAtHome(pet);
    expect(await pet.button.locator('svg').first().boundingBox()).toMatchObject({ width: expect.closeTo(48, -1) });
    await takesClicks(pet);
  });
});

it('stays inside its bounds, even with no room above the platform', async () => {
  const pet = await open(
    { css: 'main { position: absolute; inset: 100px } #composer { left: 0; top: 10px }' },
    { bounds: 'main' },
  );
  expect((await pet.box()).top).toBe(100);
  await pet.carry(390, 460);
  await expect.poll(pet.box).toMatchObject({ right: 700, bottom: 500 });
});

it('blocks clicks only where its body is', async () => {
  const pet = await open({}, { size: 100 });
  const { left, top, right } = await pet.box();
  const hits = await pet.page.evaluate(
    (points) => points.map(([x, y]) => !!document.elementFromPoint(x, y).closest('[data-statepet]')),
    [
      [left + 50, top + 70],
      [left + 5, top + 5],
      [right - 5, top + 5],
      [left + 50, top + 103],
      [2, 2],
    ],
  );
  expect(hits).toEqual([true, false, false, false, false]);

  const takesTop = () =>
    pet.page.evaluate(([x, y]) => !!document.elementFromPoint(x, y).closest('button'), [left + 50, top + 10]);
  expect(await takesTop()).toBe(false);
  await pet.page.evaluate(() => view.update({ renderer: { draw() {} } }));
  expect(await takesTop()).toBe(true);
});

it.each([
  ['hidden', () => document.querySelector('#composer').style.setProperty('display', 'none')],
  ['removed', () => document.querySelector('#composer').remove()],
])('lands unseen when its platform is %s in mid-throw, and comes back with it', async (_, vanish) => {
  const pet = await open({}, { manual: true });
  await pet.page.evaluate(() => Object.assign(window, { platform: document.querySelector('#composer') }) && 0);
  await pet.button.press('Shift+ArrowLeft');
  await pet.page.evaluate(vanish);
  await expect.poll(() => pet.button.isVisible()).toBe(false);
  await pet.wait(8000);
  await pet.page.evaluate(() => document.body.appendChild(platform).style.removeProperty('display'));
  await expect.poll(() => pet.button.isVisible()).toBe(true);
  await pet.wait(20);
  await standsAtHome(pet);
  expect([await pet.button.getAttribute('data-pose'), pet.page.errors]).toEqual(['idle', []]);
});

it('changes size, position, renderer and placement while its state goes on', async () => {
  const pet = await open(
    { css: 'main { position: absolute; left: 100px; top: 300px; width: 500px }' },
    { target: 'main' },
  );
  await pet.page.evaluate(() => {
    window.pet.setStatus('working');
    const mount = (element) => element.append('custom');
    view.update({ size: 100, position: 0.25, renderer: { mount, draw() {} } });
  });
  await expect.poll(pet.feet).toEqual([250, 300]);
  expect([await pet.button.textContent(), await pet.page.evaluate(() => view.getPosition())]).toEqual(['custom', 0.25]);
  await pet.page.evaluate(() => view.update({ placement: 'inline', renderer: null }));
  expect(await pet.page.locator('main button[data-pose=working] svg').count()).toBeGreaterThan(0);
  expect((await pet.box()).x).toBe(100);
});

it('shows the default picture when a new renderer cannot mount, and tells every listener', async () => {
  const pet = await open();
  const heard = await pet.page.evaluate(() => {
    const log = [];
    view.onUpdate(() => JSON.parse('{'));
    view.onUpdate((mounted) => log.push(mounted));
    try {
      view.update({ renderer: { draw() {}, mount: () => JSON.parse('{') } });
    } catch (error) {
      log.push(error.name, view.getOptions().renderer, view.element.querySelectorAll('svg').length);
    }
    view.unmount();
    view.unmount();
    return log;
  });
  expect(heard).toEqual([true, 'SyntaxError', null, 1, false]);
});

it('names a bad option, and leaves the page as it was', async () => {
  const pet = await open({}, null);
  const messages = await pet.page.evaluate(() =>
    [[null], [composer], [composer, { placement: 'top' }], [composer, { placement: 'perch', size: Number.NaN }]].map(
      (args) => {
        try {
          return mountPet(createPet(), ...args);
        } catch (error) {
          return error.message;
        }
      },
    ),
  );
  expect(messages).toEqual([
    'statepet: element must be a DOM element; got null',
    `statepet: options.placement must be 'perch' for a <textarea>; got "inline"`,
    'statepet: options.placement must be one of inline, perch, avatar; got "top"',
    'statepet: options.size must be a finite number of at least 1; got NaN',
  ]);
  expect(await pet.page.locator('[data-statepet]').count()).toBe(0);
});

it('neither measures nor shifts the layout while it is dragged and thrown', async () => {
  const pet = await open();
  const { page } = pet;
  await standsAtHome(pet);
  const { x, y } = await pet.carry(-20, -40);
  await page.evaluate(async () => {
    // Observers give their first report a few frames after they start.
    for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame);
    window.seen = { reads: 0, shifts: 0, frames: 0 };
    const spied = [
      [Element.prototype, 'getBoundingClientRect'],
      [Element.prototype, 'getClientRects'],
      [window, 'getComputedStyle'],
    ];
    for (const [owner, name] of spied) {
      const read = owner[name];
      owner[name] = function (...args) {
        seen.reads++;
        return read.apply(this, args);
      };
    }
    new PerformanceObserver(() => seen.shifts++).observe({ type: 'layout-shift' });
    window.pet.attach({ draw: () => seen.frames++ });
    // Once it is at rest again it does measure, to see what it has landed on.
    window.pet.subscribe(({ body }) => {
      if (body === 'grounded') window.untilRest ??= { ...seen };
    });
  });
  await page.mouse.move(x - 200, y - 150, { steps: 20 });
  await page.mouse.up();
  await expect.poll(() => page.evaluate(() => window.pet.getState().body)).toBe('grounded');
  const { frames, ...seen } = await page.evaluate(() => window.untilRest);
  expect(frames).toBeGreaterThan(5);
  expect(seen).toEqual({ reads: 0, shifts: 0 });
});
