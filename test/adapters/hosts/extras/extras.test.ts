import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { useBrowser } from '../../../support/browser';
import { CHAT, CHAT_CSS, petOn } from '../../../support/page';

const open = useBrowser(`
  import { createPet } from 'statepet';
  import { catCharacter } from 'statepet/characters';
  import { mountPet } from 'statepet/dom';
  import * as extras from 'statepet/extras';
  import { eyesFace } from 'statepet/faces';
  import { defaultPack, spriteRenderer } from 'statepet/sprite';
  import { createTestClock } from 'statepet/testing';

  Object.assign(window, extras, { catCharacter, eyesFace, defaultPack, spriteRenderer });
  window.start = ({ target = '#composer', ...options } = {}) => {
    window.view?.unmount();
    window.clock = createTestClock();
    window.pet = createPet({ seed: 1, clock });
    window.events = [];
    pet.onEvent(({ type }) => events.push(type));
    window.view = mountPet(pet, document.querySelector(target), { placement: 'perch', size: 48, ...options });
  };
  window.remember = (options) => {
    window.faults = [];
    const onError = (error) => faults.push(error.message);
    window.forget = rememberPet(pet, view, { characters: [catCharacter], faces: [eyesFace], onError, ...options });
  };
  window.summary = () => {
    const { character, colors, reducedMotion, face } = pet.getFrame();
    const { size } = view.getOptions();
    return { size, position: view.getPosition(), body: pet.getState().body, name: character.name, eye: face.eye, colors, reducedMotion };
  };
`);

async function begin(site = {}, options = {}) {
  const headers = { 'content-security-policy': "default-src 'self'" };
  const pet = petOn(await open({ body: CHAT, headers, ...site, css: CHAT_CSS + (site.css ?? '') }));
  await pet.start(options);
  return pet;
}

describe('rememberPet', () => {
  /** Frozen: every later version must read this. */
  const VERSION_1 =
    '{"version":1,"position":0.25,"size":60,"away":true,' +
    '"look":{"character":"Miso","face":"eyes","expression":"wink","colors":{"body":"teal"},"reducedMotion":true}}';
  const stored = (page) => page.evaluate(() => localStorage.getItem('statepet'));
  const restore = (page, text) =>
    page.evaluate((value) => {
      start();
      localStorage.setItem('statepet', value);
      remember();
      return { ...summary(), faults };
    }, text);

  it('writes version 1, and reads it back', async () => {
    const { page } = await begin();
    await page.evaluate(() => remember());
    expect(await stored(page)).toBeNull();
    await page.evaluate(() => {
      view.update({ size: 60, position: 0.25 });
      pet.configure({
        character: catCharacter,
        face: eyesFace,
        expression: 'wink',
        colors: { body: 'teal' },
        reducedMotion: true,
      });
      pet.setAway(true);
    });
    expect(await stored(page)).toBe(VERSION_1);
    const look = { name: 'Miso', colors: { body: 'teal' }, reducedMotion: true };
    for (const text of [VERSION_1, `\ufeff${VERSION_1.replace('{', '{"more":1,\r\n')}`])
      expect(await restore(page, text)).toMatchObject({ size: 60, position: 0.25, body: 'away', ...look, faults: [] });
  });

  it('stands where it was dropped after a reload', async () => {
    const { page, carry, wait, feet, start } = await begin();
    await page.evaluate(() => remember());
    await carry(-200, -60);
    await wait(300);
    await page.mouse.up();
    await wait(3000);
    const dropped = await feet();
    await page.reload();
    await start();
    await page.evaluate(() => remember());
    await wait(50);
    expect([dropped, await feet()]).toEqual([
      [344, 400],
      [344, 400],
    ]);
  });

  it('keeps what another tab chose, and what it does not know', async () => {
    const { page, start, wait } = await begin();
    await page.evaluate(() => localStorage.setItem('statepet', '{"version":1,"more":1,"look":{"character":"Gone"}}'));
    const other = petOn(await page.context().newPage());
    await other.page.goto(page.url());
    await other.start();
    for (const tab of [page, other.page]) await tab.evaluate(() => remember());
    await page.evaluate(() => [view.update({ size: 64 }), pet.configure({ reducedMotion: true })]);
    await expect.poll(() => stored(other.page)).toContain('64');
    await other.page.evaluate(() => [view.update({ position: 0.5 }), pet.configure({ colors: { body: 'teal' } })]);
    await expect.poll(() => stored(page)).toContain('teal');
    await wait(60_000);
    await page.evaluate(() => view.update({ size: 72 }));
    expect(JSON.parse(await stored(page))).toEqual({
      version: 1,
      more: 1,
      size: 72,
      position: 0.5,
      look: { character: 'Gone', reducedMotion: true, colors: { body: 'teal' } },
    });
    await start();
    await page.evaluate(() => remember());
    expect(await page.evaluate(() => summary())).toMatchObject({ size: 72, position: 0.5 });
  });

  it('does not store a place that nobody chose', async () => {
    const { page, wait } = await begin();
    await page.evaluate(() => remember());
    await wait(3000);
    await page.evaluate(() => pet.input({ type: 'walk', to: 0.2 }));
    await wait(5000);
    expect(await stored(page)).toBeNull();
  });

  it("remembers a sprite's palette and accessory, even for a renderer that comes later", async () => {
    const { page } = await begin();
    const dress = (isLate) =>
      page.evaluate((late) => {
        window.sprite = spriteRenderer(defaultPack, { accessory: 'bow' });
        start({ renderer: late ? null : sprite });
        remember();
        view.update({ renderer: sprite });
        return sprite.getLook();
      }, isLate);
    await dress(false);
    await page.evaluate(() => sprite.update({ palette: 'mint', accessory: null }));
    expect(await stored(page)).toBe('{"version":1,"sprite":{"palette":"mint","accessory":null}}');
    await page.evaluate(() => view.update({ renderer: null, size: 64 }));
    await page.reload();
    for (const late of [false, true]) expect(await dress(late)).toEqual({ palette: 'mint', accessory: null });
    await page.evaluate(() => sprite.update({ palette: 'violet', accessory: 'bow' }));
    expect(await stored(page)).toBe('{"version":1,"size":64}');
  });

  it('loses only what is broken, and says why', async () => {
    const { page } = await begin();
    for (const [text, fault] of [
      ['{"version":1,"size":', 'not a JSON object'],
      ['null', 'not a JSON object'],
      ['{"size":60}', 'has no version'],
      ['['.repeat(30_000), 'over 20000 characters'],
      ['{"version":1,"size":1e9}', 'from 16 to 512'],
      ['{"version":1,"look":{"colors":{"__proto__":"red"}}}', 'each name in'],
    ])
      expect(await restore(page, text)).toMatchObject({
        size: 48,
        colors: {},
        faults: [expect.stringContaining(fault)],
      });
    const partly = await restore(page, '{"version":1,"size":60,"away":"yes","look":{"character":"Gone"}}');
    expect([partly.size, partly.name, partly.faults.length, page.errors]).toEqual([60, 'Pip', 2, []]);
  });

  it('leaves data from a newer version as it is, even if that comes later', async () => {
    const { page } = await begin();
    const newer = '{"version":2,"size":99}';
    expect(await restore(page, newer)).toMatchObject({ size: 48, faults: [expect.stringContaining('version 2')] });
    await page.evaluate(() => view.update({ size: 64 }));
    expect(await stored(page)).toBe(newer);
    await restore(page, VERSION_1);
    await page.evaluate((text) => localStorage.setItem('statepet', text) ?? view.update({ size: 70 }), newer);
    expect(await stored(page)).toBe(newer);
  });

  it.each(['full', 'blocked'])('lives on when storage is %s', async (fault) => {
    const { page, shows } = await begin();
    await page.evaluate((name) => {
      const refuse = () => {
        throw new DOMException(name);
      };
      if (name === 'full') Storage.prototype.setItem = refuse;
      else Object.defineProperty(window, 'localStorage', { get: refuse });
      remember();
      view.update({ size: 64 });
      pet.setStatus('reading');
    }, fault);
    await shows('reading');
    expect([await page.evaluate(() => faults[0]), page.errors]).toEqual([fault, []]);
  });
});

describe('addMenu', () => {
  const focused = (page) =>
    page.evaluate(
      () => document.activeElement.id || document.activeElement.ariaLabel || document.activeElement.textContent,
    );
  const press = async (page, keys) => {
    for (const key of keys.split(' ')) await page.keyboard.press(key);
    return page.evaluate(() => summary());
  };

  it('does everything by keyboard, and resets past what storage restored', async () => {
    const { page, button } = await begin();
    await page.evaluate(() => {
      localStorage.setItem('statepet', '{"version":1,"size":60,"position":0}');
      remember();
      addMenu(pet, view);
    });
    await button.focus();
    expect(await press(page, 'ArrowDown ArrowDown Enter Enter')).toMatchObject({ size: 94 });
    expect(await press(page, 's Space Space Space Space Space Space Space')).toMatchObject({ size: 38 });
    expect(await page.getByRole('menuitem', { name: 'Smaller' }).isDisabled()).toBe(true);
    expect(await press(page, 'End Enter')).toMatchObject({ reducedMotion: true });
    expect(await focused(page)).toBe('Pet');
    await page.evaluate(() => pet.setAway(true));
    await press(page, 'ArrowUp');
    expect(await focused(page)).toBe('Come back');
    expect(await page.getByRole('menuitemcheckbox').isChecked()).toBe(true);
    expect(await press(page, 'ArrowUp ArrowUp Enter')).toMatchObject({
      size: 48,
      reducedMotion: false,
      body: 'grounded',
    });
    expect(await page.evaluate(() => localStorage.statepet)).toBe('{"version":1}');
    await press(page, 'ArrowDown Escape');
    expect([await page.getByRole('menu').count(), await focused(page), page.errors]).toEqual([0, 'Pet', []]);
  });

  it('opens on a right click, in Chinese, passes axe, and gives the focus back', async () => {
    const { page, belly, events } = await begin({ headers: {} });
    await page.evaluate(() => {
      view.update({ labels: chineseLabels });
      addMenu(pet, view, { labels: chineseLabels });
      addBubble(pet, view).say('你好');
    });
    await page.focus('#composer');
    const { x, y } = await belly();
    await page.mouse.click(x, y, { button: 'right' });
    await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
    const { violations } = await page.evaluate(() => axe.run('[data-statepet]'));
    expect(violations.map(({ id }) => id)).toEqual([]);
    await page.getByRole('menuitem', { name: '躲起来' }).click();
    expect([await focused(page), await events()]).toEqual(['composer', []]);
  });

  it('writes the menu and the bubble in the direction of the page', async () => {
    const { page, button } = await begin({ css: 'html { direction: rtl }' });
    await page.evaluate(() => [addMenu(pet, view), addBubble(pet, view).say('مرحبًا')].length);
    await button.press('ArrowDown');
    const directions = await page
      .locator('[role=menu], [data-statepet-bubble]')
      .evaluateAll((all) => all.map((each) => getComputedStyle(each).direction));
    expect(directions).toEqual(['rtl', 'rtl']);
  });

  it('brings back a built-in character with no option', async () => {
    const { page } = await begin();
    const names = await page.evaluate(() => {
      localStorage.setItem('statepet', '{"version":1,"look":{"character":"Bolt"}}');
      rememberPet(pet, view);
      return [pet.getFrame().character.name, localStorage.statepet];
    });
    expect(names).toEqual(['Bolt', '{"version":1,"look":{"character":"Bolt"}}']);
  });

  it('hides all of the pet and silences it, until the app brings it back', async () => {
    const { page, button, belly } = await begin();
    await page.evaluate(() => {
      remember();
      addMenu(pet, view);
      window.bubble = addBubble(pet, view);
    });
    const { x, y } = await belly();
    await button.focus();
    await press(page, 'ArrowUp Enter');
    await page.evaluate(() => [pet.setStatus('waiting'), bubble.say('Hello')].length);
    await page.mouse.click(x, y + 10);
    const shown = await page.screenshot();
    expect(await page.locator('[role=status]').allTextContents()).toEqual(['', '']);
    expect(await page.evaluate(() => localStorage.statepet)).toBe('{"version":1,"hidden":true}');
    await page.evaluate(() => view.update({ hidden: false }));
    await button.waitFor();
    expect(await page.evaluate(() => localStorage.statepet)).toBe('{"version":1}');
    await page.evaluate(() => view.unmount());
    expect(shown.equals(await page.screenshot())).toBe(true);
  });

  it('leaves an avatar alone, and works again, with the bubble, once the view has a button', async () => {
    const { page, button } = await begin({}, { target: 'h1', placement: 'avatar' });
    await page.evaluate(() => [addMenu(pet, view), addBubble(pet, view).say('Hello')].length);
    await page.getByRole('img').dispatchEvent('contextmenu');
    expect(await page.getByRole('menu').count()).toBe(0);
    await page.evaluate(() => view.update({ placement: 'perch', element: composer }));
    await button.press('ArrowDown');
    expect([await focused(page), await page.textContent('[data-statepet=perch] [data-statepet-bubble]')]).toEqual([
      'Hide',
      'Hello',
    ]);
  });

  it('opens on a long press with no tap, and closes on a press outside or with the view', async () => {
    const { page, belly, events } = await begin({ hasTouch: true });
    await page.evaluate(() => {
      window.menu = addMenu(pet, view);
    });
    const touch = await page.context().newCDPSession(page);
    await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [await belly()] });
    await page.getByRole('menu').waitFor();
    await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    expect([await page.getByRole('menu').count(), await events()]).toEqual([1, []]);
    await page.mouse.click(20, 20);
    expect(await page.getByRole('menu').count()).toBe(0);
    await page.evaluate(() => [menu.open(), view.unmount(), menu.open()]);
    expect([await page.getByRole('menu').count(), page.errors]).toEqual([0, []]);
  });
});

describe('addBubble', () => {
  const BUBBLE = '[data-statepet-bubble]';
  const say = (page, text) => page.evaluate((words) => addBubble(pet, view).say(words), text);

  it('shows markup as text, follows the pet, and goes by itself', async () => {
    const { page, carry, wait, box } = await begin();
    await say(page, '<img src=x> & co');
    expect([await page.textContent(BUBBLE), await page.locator('img').count()]).toEqual(['<img src=x> & co', 0]);
    await carry(-200, -100);
    await wait(50);
    const [bubble, body] = [await page.locator(BUBBLE).boundingBox(), await box()];
    expect(bubble.x + bubble.width / 2).toBeCloseTo(body.x + 24, 0);
    expect(body.y - bubble.y - bubble.height).toBeCloseTo(13, 0);
    await wait(4000);
    expect([await page.textContent(BUBBLE), page.errors]).toEqual(['', []]);
  });

  it('stays over a pet that walks aside', async () => {
    const { page, wait, box } = await begin();
    await wait(2000);
    await say(page, 'Excuse me');
    await page.evaluate(() => pet.input({ type: 'walk', to: 0.2 }));
    await wait(1500);
    const [bubble, body] = [await page.locator(BUBBLE).boundingBox(), await box()];
    expect(body.x).toBeLessThan(300);
    expect(bubble.x + bubble.width / 2).toBeCloseTo(body.x + 24, 0);
  });

  const room = { x: 200, y: 340, width: 200, height: 200 };
  const screen = { x: 0, y: 0, width: 800, height: 600 };
  it.each([
    ['narrow bounds', {}, { bounds: room }, room],
    [
      'the corner of a zoomed page',
      { css: 'h1 { margin: 0; zoom: 2; translate: 5px 0 }' },
      { target: 'h1', placement: 'inline' },
      screen,
    ],
    ['the right edge', { css: '#composer { left: 400px }' }, { position: 1 }, screen],
  ])('keeps long text inside %s', async (_, site, options, within) => {
    const { page } = await begin(site, options);
    await say(page, '🐧W'.repeat(5000));
    const { x, y, width, height } = await page.locator(BUBBLE).boundingBox();
    const margins = [
      x - within.x,
      y - within.y,
      within.x + within.width - x - width,
      within.y + within.height - y - height,
    ];
    expect(Math.min(...margins)).toBeGreaterThan(6);
    expect([...(await page.textContent(BUBBLE))]).toHaveLength(280);
  });
});

it('followTyping shows typing until a pause, a blur, an empty box or a stop, and never hides work', async () => {
  const { page, wait } = await begin();
  await page.evaluate(() => {
    window.unfollow = followTyping(pet, composer);
  });
  const base = () => page.evaluate(() => pet.getState().base);
  for (const [end, after] of [
    [() => wait(1999), 'typing'],
    [() => wait(2000), 'idle'],
    [() => page.locator('#composer').blur(), 'idle'],
    [() => page.fill('#composer', ''), 'idle'],
    [() => page.evaluate(() => unfollow()), 'idle'],
  ]) {
    await page.locator('#composer').press('a');
    expect(await base()).toBe('typing');
    await end();
    expect(await base()).toBe(after);
  }
  await page.evaluate(() => [followTyping(pet, composer), pet.setStatus('reading')].length);
  await page.locator('#composer').press('a');
  expect(await base()).toBe('reading');
});
