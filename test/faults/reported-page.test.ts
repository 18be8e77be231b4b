// As reported.test.ts, for the faults that need a page.
import { expect, it } from 'vitest';
import { usePetPage } from '../support/page';

const open = usePetPage();

it('asks no server for anything', async () => {
  const pet = await open({}, null);
  await pet.page.waitForLoadState('networkidle');
  const requests = [];
  pet.page.on('request', (request) => requests.push(request.url()));
  await pet.start();
  await pet.page.evaluate(() => window.pet.setStatus('thinking'));
  await expect.poll(() => pet.page.evaluate(() => document.getAnimations().length)).toBeGreaterThan(0);
  expect(requests.filter((url) => !url.endsWith('favicon.ico'))).toEqual([]);
});

it('runs no animation, frame or timer in a hidden tab', async () => {
  const pet = await open({}, { pet: { sleepAfterMs: null } });
  await expect.poll(() => pet.page.evaluate(() => document.getAnimations().length)).toBeGreaterThan(0);
  const work = await pet.page.evaluate(async () => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
    const asked = [];
    for (const name of ['setTimeout', 'requestAnimationFrame']) window[name] = () => asked.push(name);
    window.pet.setStatus('searching');
    await displayFrames(60);
    return [...asked, ...document.getAnimations()];
  });
  expect(work).toEqual([]);
});

it('can be called back when it is tiny and away, in a window that has shrunk past it', async () => {
  const pet = await open({ css: '#composer { left: 100px; width: 650px }' }, { size: 16 });
  await pet.page.evaluate(() => window.pet.setAway(true));
  await pet.page.setViewportSize({ width: 320, height: 500 });
  await expect.poll(pet.feet).toEqual([312, 400]);
  const { x, y, width, height } = await pet.box();
  expect(height).toBeGreaterThanOrEqual(24);
  await pet.page.mouse.click(x + width / 2, y + height / 2);
  expect(await pet.events()).toEqual(['left', 'returned']);
});

it('can be called back when the chat around its platform is stacked high', async () => {
  const css = 'main { position: relative; z-index: 5000; height: 500px; background: white }';
  const pet = await open({ css });
  await pet.page.evaluate(() => window.pet.setAway(true));
  await expect.poll(pet.events).toEqual(['left']);
  const { x, y, width, height } = await pet.box();
  await pet.page.mouse.click(x + width / 2, y + height - 4);
  expect(await pet.events()).toEqual(['left', 'returned']);
});

it.each(['zoom: 1.5', 'scale: 0.5; transform-origin: 0 0'])('looks straight at the pointer under %s', async (rule) => {
  const pet = await open({ css: `body { ${rule} } #composer { left: 20px; top: 200px }` }, { manual: true });
  await pet.wait(20);
  const { x, y, width, height } = await pet.box();
  await pet.page.mouse.move(x + width / 2, y - 2 * height);
  const gaze = async () => {
    await pet.wait(300);
    return pet.page.evaluate(() =>
      Object.values(window.pet.getFrame().face.gaze).map((part) => Math.round(part * 10) || 0),
    );
  };
  await expect.poll(gaze).toEqual([0, -10]);
});

it('follows a banner that moves a platform which its container clips', async () => {
  const body = '<div id="banner"></div><div id="clip"><div id="tall"></div></div>';
  const css = '#banner { height: 200px } #clip { overflow: hidden; height: 50px } #tall { height: 300px }';
  const pet = await open({ body, css }, { target: '#tall' });
  await expect.poll(pet.feet).toEqual([744, 200]);
  await pet.settles();
  await pet.page.evaluate(() => document.querySelector('#banner').style.setProperty('height', '230px'));
  await expect.poll(pet.feet).toEqual([744, 230]);
});
