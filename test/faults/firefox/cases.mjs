import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { PNG } from 'pngjs';

const HOME = [544, 400];
const BELLY = [544, 386];

const pass = (page, ms) => page.evaluate((by) => window.pass(by), ms);

/** Tries until the check holds, or for 30 s. */
async function until(check) {
  for (const end = Date.now() + 30_000; ; await pause(100)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

async function expectAfter(page, ms, wanted) {
  const seen = await pass(page, ms);
  assert.deepEqual(seen, { ...seen, ...wanted });
}

const perched = (run) => async (page) => {
  await page.evaluate(() => window.perch());
  await expectAfter(page, 100, { feet: HOME, pose: 'idle' });
  await run(page);
};

async function carry(page, x, y) {
  await page.mouse.move(...BELLY);
  await page.mouse.down();
  await page.mouse.move(BELLY[0] + x, BELLY[1] + y, { steps: 3 });
  await expectAfter(page, 200, { pose: 'held', feet: [HOME[0] + x, HOME[1] + y] });
}

/** The share of a box's pixels that clearly differ between two screenshots, or between two boxes of one. */
function difference([a, boxA], [b, boxB]) {
  const at = ({ data, width }, box, x, y) => data.subarray(4 * ((box.y + y) * width + box.x + x)).subarray(0, 3);
  let count = 0;
  for (let y = 0; y < boxA.height; y++) {
    for (let x = 0; x < boxA.width; x++) {
      const other = at(b, boxB, x, y);
      if (at(a, boxA, x, y).some((value, i) => Math.abs(value - other[i]) > 64)) count++;
    }
  }
  return count / (boxA.width * boxA.height);
}

const shoot = async (page) => PNG.sync.read(Buffer.from(await page.screenshot()));

const loops = (status, mode, tolerance) => async (page, screenshot) => {
  const box = { x: 20, y: 20, width: 160, height: 160 };
  await page.evaluate((...args) => window.breathe(...args), status, mode);
  await until(async () => assert.ok(await page.evaluate(() => document.getAnimations().length > 5), 'No loop began.'));
  const first = await shoot(page);
  const blank = { ...box, x: 620 };
  assert.ok(difference([first, box], [first, blank]) > 0.1, 'The pet is not drawn.');
  await until(async () =>
    assert.ok(difference([first, box], [await shoot(page), box]) > 0.005, 'The loop stands still.'),
  );

  const [looping, plain] = await page.evaluate(() => window.freeze(0.3));
  await until(async () => {
    const image = await shoot(page);
    if (screenshot) writeFileSync(screenshot.replace(/(\.png)?$/, `-${status}-${mode}.png`), PNG.sync.write(image));
    const share = difference([image, looping], [image, plain]);
    assert.ok(share < tolerance, `${(100 * share).toFixed(1)}% of the pixels differ from a plain draw.`);
  });
};

/** What is tried in Firefox. Each case gets a fresh page. */
export const CASES = {
  'a click is a tap, and leaves focus in the text box': perched(async (page) => {
    await page.click('#composer');
    await page.mouse.click(...BELLY);
    await expectAfter(page, 20, { events: ['tap'], focus: 'textarea' });
  }),
  'a touch is one tap': perched(async (page) => {
    await page.touchscreen.tap(...BELLY);
    await pause(500);
    await expectAfter(page, 20, { events: ['tap'] });
  }),
  'a drag never also reacts': perched(async (page) => {
    await carry(page, -100, -120);
    await page.mouse.up();
    await expectAfter(page, 2000, { events: ['grabbed', 'dropped', 'landed'], feet: [444, 400], pose: 'idle' });
  }),
  'a press on a sleeping pet only wakes it': perched(async (page) => {
    await expectAfter(page, 20_000, { pose: 'sleeping' });
    await page.mouse.click(...BELLY);
    await expectAfter(page, 20, { events: ['slept', 'woke'], pose: 'waking' });
  }),
  'a throw hits the wall and lands': perched(async (page) => {
    await carry(page, 0, -200);
    for (let step = 1; step <= 3; step++) {
      await pass(page, 10);
      await page.mouse.move(BELLY[0] + 22 * step, BELLY[1] - 200 - 5 * step);
    }
    await page.mouse.up();
    await expectAfter(page, 4000, { events: ['grabbed', 'thrown', 'impact', 'landed'], pose: 'idle' });
  }),
  'a miss respawns': perched(async (page) => {
    await carry(page, 150, -50);
    await page.mouse.up();
    await expectAfter(page, 5000, { events: ['grabbed', 'dropped', 'missed', 'respawned', 'landed'], feet: HOME });
  }),
  'keys tap, hop and throw': perched(async (page) => {
    await page.focus('button');
    for (const key of ['Enter', ' ', 'ArrowLeft']) await page.keyboard.press(key);
    await expectAfter(page, 1000, { events: ['tap', 'tap', 'hopped'], feet: [520, 400] });
    await page.keyboard.down('Shift');
    await page.keyboard.press('ArrowLeft');
    await page.keyboard.up('Shift');
    await expectAfter(page, 20, { pose: 'airborne' });
  }),
  'lost capture drops it': perched(async (page) => {
    await page.evaluate(() =>
      addEventListener('gotpointercapture', (event) => Object.assign(window, { captured: event })),
    );
    await carry(page, -100, -120);
    await page.evaluate(() => window.captured.target.releasePointerCapture(window.captured.pointerId));
    await page.mouse.move(300, 200);
    await page.mouse.up();
    await expectAfter(page, 2000, { events: ['grabbed', 'dropped', 'landed'], feet: [444, 400] });
  }),
  'it follows its platform': perched(async (page) => {
    await pause(300);
    await page.$eval('#composer', ({ style }) => style.setProperty('top', '330px'));
    await until(() => expectAfter(page, 20, { feet: [544, 330] }));
  }),
  "the compositor's loop of thinking matches a plain draw": loops('thinking', 'idle', 0.01),
  "the compositor's loop of dancing matches a plain draw": loops('idle', 'autodance', 0.04),
};
