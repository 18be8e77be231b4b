import axe from 'axe-core';
import { describe, expect, it } from 'vitest';
import { CHAT, usePetPage } from '../../support/page';

const open = usePetPage();

describe('assistive technology', () => {
  it.each([
    ['perched', {}],
    ['inline', { target: 'main', placement: 'inline' }],
  ])('finds one described button, and axe finds nothing, when %s', async (_, options) => {
    const pet = await open({}, options);
    await pet.page.evaluate(axe.source);
    const { violations } = await pet.page.evaluate(() => window.axe.run());
    expect(violations.map(({ id, nodes }) => [id, nodes[0].html])).toEqual([]);
    expect(await pet.page.locator('[data-statepet]').ariaSnapshot()).toBe('- button "Pet"\n- status');
    const help = await pet.button.evaluate(
      (button) => document.getElementById(button.getAttribute('aria-describedby')).textContent,
    );
    expect(help).toContain('Enter');
  });

  it('hears what the user did, and waiting and alerting, in replaceable words', async () => {
    const pet = await open({}, { manual: true, labels: { name: 'Mochi', waiting: '<b>Your turn</b>' } });
    const heard = () => pet.page.getByRole('status').textContent();
    const afterStatus = (status) => pet.page.evaluate((name) => window.pet.setStatus(name), status).then(heard);
    await pet.page.getByRole('button', { name: 'Mochi' }).press('Enter');
    expect(await heard()).toBe('You petted it.');
    await pet.wait(30_000);
    expect([await afterStatus('thinking'), await afterStatus('waiting'), await afterStatus('alerting')]).toEqual([
      '',
      '<b>Your turn</b>',
      'Something went wrong.',
    ]);
  });

  it('hears of a status from before the mounting in the given words', async () => {
    const pet = await open({}, null);
    await pet.page.evaluate(() => {
      const waiting = createPet();
      waiting.setStatus('waiting');
      mountPet(waiting, document.body, { labels: { waiting: 'À vous' } });
    });
    expect(await pet.page.getByRole('status').textContent()).toBe('À vous');
  });

  it('can press it with a bare click', async () => {
    const pet = await open();
    await pet.button.evaluate((button) => button.click());
    expect(await pet.events()).toEqual(['tap']);
  });
});

it('works under a strict Content Security Policy with Trusted Types', async () => {
  const policy =
    "default-src 'none'; script-src 'self'; style-src 'self'; require-trusted-types-for 'script'; trusted-types 'none'";
  const pet = await open({ headers: { 'content-security-policy': policy } }, null);
  const requests = [];
  pet.page.on('request', (request) => requests.push(request.url()));
  await pet.start();
  await pet.button.click();
  await pet.button.press('Shift+ArrowLeft');
  await expect.poll(pet.events).toContain('landed');
  expect([pet.page.errors.filter((error) => !error.includes('favicon')), requests]).toEqual([[], []]);
  expect((await pet.box()).width).toBe(48);
});

it('mounts where there are no observers, media queries or animations, as in jsdom', async () => {
  const pet = await open({}, null);
  await pet.page.evaluate(() => {
    for (const name of ['IntersectionObserver', 'ResizeObserver', 'matchMedia']) delete window[name];
    delete Element.prototype.animate;
  });
  await pet.start();
  await pet.page.waitForFunction(() => document.getAnimations().length);
  await pet.button.click();
  expect([await pet.events(), pet.page.errors]).toEqual([['tap'], []]);
});

it('is carried where there is no top layer and no :fullscreen, as on an older iPhone', async () => {
  const pet = await open({}, null);
  await pet.page.evaluate(() => {
    for (const name of ['showPopover', 'popover']) delete HTMLElement.prototype[name];
    delete Document.prototype.fullscreenElement;
    const { matches } = Element.prototype;
    Element.prototype.matches = function (selector) {
      return matches.call(this, selector.replace(/:fullscreen|:popover-open/, ':unknown'));
    };
  });
  await pet.start({ manual: true });
  await pet.carry(-100, -100);
  await pet.wait(200);
  await pet.page.mouse.up();
  await pet.wait(2000);
  expect([await pet.feet(), pet.page.errors]).toEqual([[444, 400], []]);
});

/** Counts the frames and the changes to the page in 30 display frames, once it has had time to settle. */
const activity = (pet) =>
  pet.page.evaluate(async () => {
    await displayFrames(24);
    let count = 0;
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (callback) => [request(callback), count++][0];
    const observer = new MutationObserver(() => count++);
    observer.observe(document.body, { subtree: true, attributes: true, childList: true });
    await displayFrames(30);
    observer.disconnect();
    window.requestAnimationFrame = request;
    return count + document.getAnimations().filter(({ playState }) => playState === 'running').length;
  });

describe('at rest', () => {
  it('draws nothing off screen, and wakes up to date', async () => {
    const pet = await open({ css: 'body { height: 3000px }' });
    await pet.page.evaluate(() => [window.pet.setStatus('searching'), scrollTo(0, 1500)]);
    await expect.poll(() => activity(pet)).toBe(0);
    await pet.page.evaluate(() => scrollTo(0, 0));
    await expect.poll(() => activity(pet)).toBeGreaterThan(0);
  });

  it("follows the system's reduced motion, unless the app overrides it", async () => {
    const pet = await open({ reducedMotion: 'reduce' });
    const picture = () => pet.button.screenshot().then((image) => image.toString('base64'));
    const idle = await picture();
    await pet.page.evaluate(() => window.pet.setStatus('thinking'));
    await expect.poll(() => activity(pet)).toBe(0);
    expect(await picture()).not.toBe(idle);
    await pet.page.evaluate(() => window.pet.configure({ reducedMotion: false }));
    await expect.poll(() => activity(pet)).toBeGreaterThan(0);
  });
});

it('leaves no node, listener, frame or heap behind after hundreds of mounts', async () => {
  const pet = await open({ body: CHAT }, null);
  const cdp = await pet.page.context().newCDPSession(pet.page);
  const churn = async (times) => {
    await pet.page.evaluate(async (count) => {
      window.kept ??= createPet({ sleepAfterMs: Infinity });
      for (let i = 0; i < count; i++) {
        const mounted = i % 2 ? createPet() : kept;
        const view = mountPet(mounted, document.querySelector('main'), { placement: i % 3 ? 'perch' : 'inline' });
        if (i % 50 === 0) await new Promise(requestAnimationFrame);
        if (mounted === kept) view.unmount();
        else mounted.dispose();
      }
    }, times);
    expect(await activity(pet)).toBe(0);
    for (let i = 0; i < 3; i++) await cdp.send('HeapProfiler.collectGarbage');
    return { ...(await cdp.send('Memory.getDOMCounters')), heap: (await cdp.send('Runtime.getHeapUsage')).usedSize };
  };
  // The first round also compiles the code, which stays on the heap.
  const before = await churn(400);
  const after = await churn(400);
  expect(after).toMatchObject({ nodes: before.nodes, jsEventListeners: before.jsEventListeners });
  expect(after.heap - before.heap).toBeLessThan(400_000);
  expect(pet.page.errors).toEqual([]);
});
