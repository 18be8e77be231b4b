import { describe, expect, it } from 'vitest';
import { aseprite, blockPack, cellColor, codexSheet } from '../../../formats/sprite/support';
import { BACKGROUND, useSpritePage } from './page';

const open = useSpritePage();

/** An Aseprite export with a one-frame tag for each name. */
const tagged = (...names) =>
  aseprite(
    names.map(() => 100),
    names.map((name, i) => ({ name, from: i, to: i })),
  );

describe('a variant', () => {
  it('plays its own art, by its count of companions too, and else that of the pose it extends', async () => {
    const page = await open(tagged('idle', 'working', 'Deploying', 'delegating', 'delegating-2'));
    const shown = await page.evaluate(async () => {
      await start('/cat.json');
      const colors = [];
      for (const status of [
        { name: 'deploying', extends: 'working' },
        { name: 'digging', extends: 'working' },
        VARIANTS.delegating,
        { ...VARIANTS.delegating, companions: 2 },
        VARIANTS.compacting,
      ]) {
        pet.setStatus(status);
        colors.push((await wait(600)) ?? color());
      }
      return colors;
    });
    expect(shown).toEqual([2, 1, 3, 4, 1].map((frame) => cellColor(frame)));
  });

  it('that is done shows a tick over art that has none, in pixels or smooth', async () => {
    const page = await open({ ...tagged('idle'), 'pet.json': {}, 'spritesheet.png': codexSheet() });
    for (const source of ['/cat.json', '/pet.json']) {
      const at = await page.still(source, { name: 'done', extends: 'idle' }, { reducedMotion: true });
      const corner = Array.from({ length: 400 }, (_, i) => at(66 + 2 * (i % 20), -14 + 2 * Math.floor(i / 20)));
      expect(corner, source).toContain('3ecf9a');
    }
  });
});

it('walks with the run rows, each way, and goes on asking for the user meanwhile', async () => {
  const page = await open({ 'pet.json': {}, 'spritesheet.png': codexSheet() });
  const shown = await page.evaluate(async () => {
    const colors = [];
    for (const facing of ['right', 'left']) {
      const { fx } = posePreview('waiting');
      await still('/pet.json', 'waiting', { walking: true, facing, time: 130, fx });
      colors.push(color(), document.querySelectorAll('canvas')[1].style.display);
    }
    return colors;
  });
  expect(shown).toEqual([cellColor(1, 1), 'block', cellColor(1, 2), 'block']);
});

describe('a voice', () => {
  it('picks the frames that the pack gives for it, and the mouth stays shut in silence', async () => {
    const files = blockPack();
    files['pack.json'].animations.speaking = { ...files['pack.json'].animations.idle, voice: [1, 0, 2] };
    const shown = await (await open(files)).evaluate(async () => {
      await start('/pack.json');
      pet.setStatus(VARIANTS.speaking);
      const colors = [];
      for (const level of [1, 0.25]) {
        for (let i = 0; i < 10; i++) await (pet.input({ type: 'voice', level }) ?? wait(30));
        colors.push(color(10, 2));
      }
      await wait(2000);
      for (let i = 0; i < 3; i++) colors.push((await wait(100)) ?? color(10, 2));
      return colors;
    });
    expect(shown).toEqual([2, 0, 1, 1, 1].map((frame) => cellColor(frame)));
  });

  it('stretches art that has no such frames', async () => {
    const page = await open(tagged('idle'));
    const quiet = await page.still('/cat.json', 'idle');
    const loud = await page.still('/cat.json', 'idle', { voice: { level: 1, shape: 0 } });
    expect([quiet(48, -4), loud(48, -4), loud(48, 94)]).toEqual([BACKGROUND, cellColor(0), cellColor(0)]);
  });
});

it("shows Pip's question sign for the call that opens waiting, and not when it merely claps", async () => {
  const page = await open();
  const signs = [];
  for (const base of ['waiting', 'idle']) {
    const at = await page.still(undefined, 'clapping', { base, reducedMotion: true });
    signs.push(at(75, 10) === '1668ff');
  }
  expect(signs).toEqual([true, false]);
});

it("keeps the question sign's colour for waiting, over pixels and smooth art alike", async () => {
  const page = await open({ ...tagged('idle'), 'pet.json': {}, 'spritesheet.png': codexSheet() });
  const hasSign = await page.evaluate(async () => {
    const found = [];
    for (const source of ['/cat.json', '/pet.json']) {
      for (const pose of ['waiting', 'confused']) {
        await still(source, pose, posePreview(pose, { size: 96 }));
        const canvas = document.querySelectorAll('canvas')[1];
        const { data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
        found.push([data.some(Boolean), new Uint32Array(data.buffer).includes(0xffff6816)].join());
      }
    }
    return found;
  });
  expect(hasSign).toEqual(['true,true', 'true,false', 'true,true', 'true,false']);
});

it('steps through its walk while a live pet travels', async () => {
  const page = await open(
    aseprite(
      [100, 100, 100],
      [
        { name: 'idle', from: 0, to: 0 },
        { name: 'Walk', from: 1, to: 2 },
      ],
    ),
  );
  const seen = await page.evaluate(async () => {
    await start('/cat.json');
    const platform = document.createElement('div');
    platform.style.cssText = 'position:absolute;left:20px;top:300px;width:600px;height:40px';
    document.body.append(platform);
    view.unmount();
    mountPet(pet, platform, { placement: 'perch', renderer: spriteRenderer(pack) });
    await wait(1500);
    pet.input({ type: 'walk', to: 0.1 });
    const seen = new Set();
    for (let i = 0; i < 8; i++) {
      await wait(50);
      seen.add(document.querySelector('canvas').getContext('2d').getImageData(8, 8, 1, 1).data[0]);
    }
    return [...seen].sort();
  });
  expect(seen).toEqual([30, 50]);
});

it('paints again for a screen of another density, though nothing else changes', async () => {
  const page = await open({ 'pet.json': {}, 'spritesheet.png': codexSheet(9, { scale: 1 }) });
  await page.evaluate(() => still('/pet.json', 'idle'));
  const heightIs = (height) => document.querySelector('canvas').height === height;
  expect(await page.evaluate(heightIs, 96)).toBe(true);
  const session = await page.context().newCDPSession(page);
  for (const deviceScaleFactor of [2, 1.5]) {
    const metrics = { width: 400 * deviceScaleFactor, height: 300, deviceScaleFactor, mobile: false };
    await session.send('Emulation.setDeviceMetricsOverride', metrics);
    await page.waitForFunction(heightIs, 96 * deviceScaleFactor);
  }
});

it('tells what it was last asked to wear, so that it can be remembered', async () => {
  const looks = await (await open()).evaluate(async () => {
    const renderer = spriteRenderer(defaultPack);
    const looks = [renderer.getLook()];
    const stop = renderer.onUpdate(() => looks.push(renderer.getLook()));
    await renderer.update({ accessory: 'bow' });
    await renderer.update({ palette: 'mint' });
    stop();
    await renderer.update({ accessory: null });
    return looks;
  });
  expect(looks).toEqual([
    { palette: 'violet', accessory: null },
    { palette: 'violet', accessory: 'bow' },
    { palette: 'mint', accessory: 'bow' },
  ]);
});
