import { expect, it } from 'vitest';
import { untilHandIsStill, usePetPage } from '../../support/page';

const open = usePetPage();
const MANUAL = { manual: true };

it('reacts to a click, and leaves focus and the selection in the text box', async () => {
  const pet = await open();
  await pet.page.fill('#composer', 'hello');
  await pet.page.keyboard.press('Shift+ArrowLeft');
  await pet.button.click();
  expect(await pet.events()).toEqual(['tap']);
  await pet.page.keyboard.type('!');
  expect(await pet.page.inputValue('#composer')).toBe('hell!');
});

it('follows a drag, and never also reacts', async () => {
  const pet = await open();
  await pet.page.evaluate(() => document.addEventListener('click', () => events.push('click')));
  await pet.carry(-150, -120);
  await expect.poll(pet.feet).toEqual([394, 280]);
  await untilHandIsStill(pet.page);
  await pet.page.mouse.up();
  await pet.shows('idle');
  expect(await pet.poses()).toEqual(['idle', 'held', 'airborne', 'splat', 'idle']);
  expect([await pet.events(), await pet.feet()]).toEqual([
    ['grabbed', 'dropped', 'landed'],
    [394, 400],
  ]);
});

it('only wakes when pressed asleep', async () => {
  const pet = await open({}, MANUAL);
  await pet.wait(20_000);
  await pet.button.click();
  await pet.wait(1000);
  expect((await pet.poses()).slice(2)).toEqual(['sleeping', 'waking', 'idle']);
});

it('is thrown against the wall, and lands', async () => {
  const pet = await open({ css: '#composer { left: 0; width: 800px }' }, MANUAL);
  const { x, y } = await pet.carry(-200, -150);
  await pet.wait(200);
  for (const step of [1, 2, 3]) {
    await pet.page.mouse.move(x + 30 * step, y - 10 * step);
    await pet.wait(16);
  }
  await pet.page.mouse.up();
  await pet.wait(3000);
  expect([await pet.events(), (await pet.feet())[1]]).toEqual([['grabbed', 'thrown', 'impact', 'landed'], 400]);
});

it('respawns after a miss, out of the tab order meanwhile', async () => {
  const pet = await open({}, MANUAL);
  await pet.carry(-450, -50);
  await pet.wait(200);
  await pet.page.mouse.up();
  await pet.wait(600);
  expect([await pet.button.getAttribute('data-pose'), await pet.button.getAttribute('tabindex')]).toEqual([
    'despawning',
    '-1',
  ]);
  await pet.wait(3000);
  expect([await pet.button.getAttribute('tabindex'), await pet.feet()]).toEqual(['0', [544, 400]]);
});

it('does the same for keys', async () => {
  const pet = await open({}, MANUAL);
  await pet.page.focus('#composer');
  for (const key of ['Tab', 'Enter', 'Space', 'ArrowLeft', 'Shift+ArrowRight', 'Enter']) {
    await pet.page.keyboard.press(key);
    await pet.wait(6000);
  }
  expect(await pet.events()).toEqual([
    'tap',
    'tap',
    'hopped',
    'thrown',
    'impact',
    'missed',
    'respawned',
    'landed',
    'tap',
  ]);
});

it.each([
  ['a cancelled pointer', () => dispatchEvent(new PointerEvent('pointercancel', { pointerId: 1 }))],
  ['lost capture', () => view.element.lastChild.releasePointerCapture(1)],
  ['blur', () => dispatchEvent(new Event('blur'))],
  ['unmounting', () => view.unmount()],
  [
    'a hidden page',
    () => {
      Object.defineProperty(document, 'hidden', { value: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
  ],
])('is dropped by %s', async (_, interrupt) => {
  const pet = await open({}, MANUAL);
  const { x, y } = await pet.carry(-100, -100);
  await pet.page.evaluate(interrupt);
  await pet.page.mouse.move(x - 50, y);
  await pet.page.mouse.up();
  await pet.wait(2000);
  expect(await pet.events()).toEqual(['grabbed', 'dropped', 'landed']);
  expect(await pet.page.evaluate(() => window.pet.getFrame().position)).toEqual({ x: 444, y: 400 });
});

it('is dropped when its release was lost', async () => {
  const pet = await open({}, MANUAL);
  const { x, y } = await pet.carry(-100, -100);
  const cdp = await pet.page.context().newCDPSession(pet.page);
  await cdp.send('Input.dispatchMouseEvent', { type: 'mouseMoved', x: x - 20, y, buttons: 0 });
  await expect.poll(pet.events).toEqual(['grabbed', 'dropped']);
});

it('ignores the other mouse buttons', async () => {
  const pet = await open();
  await pet.button.click({ button: 'right' });
  await pet.button.click({ button: 'middle' });
  expect(await pet.events()).toEqual([]);
});

it('belongs to the first finger, while the page beside it still scrolls', async () => {
  const pet = await open({ hasTouch: true, css: 'body { height: 3000px }' }, MANUAL);
  const cdp = await pet.page.context().newCDPSession(pet.page);
  const touch = (type, ...touchPoints) => cdp.send('Input.dispatchTouchEvent', { type, touchPoints });
  const { x, y } = await pet.belly();
  await pet.page.touchscreen.tap(x, y);
  await touch('touchStart', { x, y, id: 1 });
  await touch('touchMove', { x: x - 60, y: y - 80, id: 1 });
  await expect.poll(pet.events).toEqual(['tap', 'grabbed']);
  await pet.wait(200);
  await touch('touchStart', { x: x - 60, y: y - 80, id: 1 }, { x: x - 55, y: y - 80, id: 2 });
  await touch('touchMove', { x: x - 60, y: y - 80, id: 1 }, { x: x + 50, y: y - 200, id: 2 });
  await pet.wait(200);
  expect([await pet.feet(), await pet.page.evaluate(() => scrollY)]).toEqual([[484, 320], 0]);
  await touch('touchEnd');
  await touch('touchStart', { x: 100, y: 500 });
  for (const at of [450, 400, 350]) await touch('touchMove', { x: 100, y: at });
  await touch('touchEnd');
  await expect.poll(() => pet.page.evaluate(() => scrollY)).toBeGreaterThan(50);
});

it('is dragged by a pen', async () => {
  const pet = await open({}, MANUAL);
  const cdp = await pet.page.context().newCDPSession(pet.page);
  const { x, y } = await pet.belly();
  const pen = (type, dy, buttons) =>
    cdp.send('Input.dispatchMouseEvent', {
      type,
      x,
      y: y + dy,
      pointerType: 'pen',
      button: 'left',
      buttons,
      clickCount: 1,
    });
  await pen('mousePressed', 0, 1);
  await pen('mouseMoved', -60, 1);
  await pet.wait(200);
  await pen('mouseReleased', -60, 0);
  expect(await pet.events()).toEqual(['grabbed', 'dropped']);
});

it('watches the pointer, hearing only the last of a burst of moves', async () => {
  const pet = await open();
  const heard = await pet.page.evaluate(async () => {
    const inputs = [];
    const { input } = window.pet;
    window.pet.input = (given) => [inputs.push(given), input(given)];
    for (let x = 100; x >= 10; x--) dispatchEvent(new PointerEvent('pointermove', { clientX: x, clientY: 10 }));
    while (!inputs.some(({ type }) => type === 'gaze')) await displayFrames(1);
    await displayFrames(15);
    return inputs.filter(({ type }) => type === 'gaze');
  });
  expect(heard).toEqual([{ type: 'gaze', x: 10, y: 10 }]);
  await expect.poll(() => pet.page.evaluate(() => window.pet.getFrame().face.gaze.x)).toBeLessThan(-0.5);
});

it('leaves a tip to press while away', async () => {
  const pet = await open({}, { size: 32 });
  await pet.page.evaluate(() => window.pet.setAway(true));
  await expect.poll(async () => (await pet.box()).height).toBe(24);
  await pet.page.getByRole('button', { name: 'Call the pet back' }).click();
  expect(await pet.events()).toEqual(['left', 'returned']);
});

it('is an avatar when inline: tapped, never dragged, and no trap for scrolling', async () => {
  const pet = await open({ body: '<p id="avatar"></p>' }, { target: '#avatar', placement: 'inline', size: 64 });
  await pet.carry(100, 100);
  await pet.page.mouse.up();
  await pet.button.click();
  await pet.button.press('ArrowLeft');
  expect([await pet.events(), (await pet.page.locator('#avatar button svg').count()) > 0]).toEqual([['tap'], true]);
  expect(await pet.box()).toMatchObject({ x: 0, width: 64, height: 64 });
  expect(await pet.button.evaluate((button) => getComputedStyle(button.lastChild).touchAction)).toBe('manipulation');
});
