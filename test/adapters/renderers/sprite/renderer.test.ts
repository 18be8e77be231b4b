import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { aseprite, blockPack, cellColor, codexSheet } from '../../../formats/sprite/support';
import { BACKGROUND, useSpritePage } from './page';

const open = useSpritePage();

describe('the built-in pack', () => {
  it('draws crisp pixels under a strict CSP, with no request', async () => {
    const page = await open(
      {},
      { headers: { 'content-security-policy': "default-src 'none'; script-src 'self'; style-src 'self'" } },
    );
    await page.evaluate(() => start(undefined, { accessory: 'top-hat', palette: 'mint' }));
    const at = await page.screen();
    const [face, pupil, glint, hatBand, ear] = [at(47, 46), at(36, 58), at(31, 55), at(44, 22), at(10, 50)];
    expect([face, pupil, glint, hatBand, ear]).toEqual(['fffdf2', '2f2650', 'ffffff', 'ff5c8a', '58d0ad']);
    expect([page.requests.filter((path) => path !== '/favicon.ico'), page.errors]).toEqual([[], []]);
  });

  it('keeps to the renderer contract', async () => {
    const page = await open();
    await expect(page.evaluate(() => checkRenderer(() => spriteRenderer(defaultPack)))).resolves.toBeUndefined();
  });

  it('looks the same from its PNG files, in every pose and outfit, and each busy status looks different', async () => {
    const paths = readdirSync('art/pip', { recursive: true }).filter((path) => /\.(png|json)$/.test(path));
    const page = await open(
      Object.fromEntries(paths.map((path) => [path.replaceAll('\\', '/'), readFileSync(`art/pip/${path}`)])),
    );
    const [embedded, loaded] = await page.evaluate(async () => {
      const pictures = async (pack) => {
        const box = document.createElement('div');
        const renderer = spriteRenderer(pack);
        renderer.mount(box);
        const all = [];
        for (const [i, accessory] of pack.accessories.entries()) {
          await renderer.update({ accessory, palette: pack.palettes[i % 2] });
          for (const pose of i ? POSES.filter((_, n) => n % 3 === i - 1) : POSES) {
            renderer.draw(posePreview(pose, { facing: i < 2 ? 'right' : 'left' }));
            const shown = [...box.querySelectorAll('canvas')].filter(({ style }) => style.display !== 'none');
            all.push(shown.map((canvas) => canvas.toDataURL()).join());
          }
        }
        return all;
      };
      return [await pictures(defaultPack), await pictures(await loadSpritePack('/pack.json'))];
    });
    expect(loaded.findIndex((picture, i) => picture !== embedded[i])).toBe(-1);
    expect(new Set(embedded.slice(0, 21)).size).toBe(21);
  });
});

describe('a sheet', () => {
  it('plays by elapsed time, across a hidden spell, and fetches nothing twice', async () => {
    const page = await open(blockPack());
    const colors = await page.evaluate(async () => {
      await start('/pack.json');
      const seen = [];
      for (const ms of [90, 40, 60, 140]) seen.push((await wait(ms)) ?? color(10, 2));
      pet.input({ type: 'visibility', visible: false });
      clock.advance(3000 + 170);
      seen.push(color(10, 2));
      pet.input({ type: 'visibility', visible: true });
      await wait(20);
      seen.push(color(10, 2));
      pet.configure({ reducedMotion: true });
      return [...seen, (await wait(20)) ?? color(10, 2)];
    });
    expect(colors).toEqual([0, 1, 2, 0, 0, 2, 9].map((frame) => cellColor(frame)));
    expect(page.requests).toEqual([...new Set(page.requests)]);
  });

  it('ends a reaction with its passes or a whole loop, unless it only stands in or the length is a rule', async () => {
    const tags = [
      { name: 'idle', from: 0, to: 0 },
      { name: 'Love', from: 1, to: 2, repeat: '1' },
      { name: 'cool', from: 0, to: 2, direction: 'pingpong', repeat: '3' },
      { name: 'HAPPY', from: 1, to: 2 },
      { name: 'clapping', from: 1, to: 2, repeat: '1' },
    ];
    const expected = { love: 700, cool: 1900, happy: 2100, clapping: 2000, humming: 2880 };
    const page = await open(aseprite([100, 300, 400], tags));
    const lengths = await page.evaluate(async (emotions) => {
      await start('/cat.json');
      const lengths = {};
      for (const emotion of emotions) {
        const since = clock.now();
        pet.react(emotion);
        while (pet.getState().pose === emotion) await wait(10);
        lengths[emotion] = clock.now() - since;
      }
      return lengths;
    }, Object.keys(expected));
    // The end is seen on the next display frame.
    for (const [emotion, ms] of Object.entries(expected)) expect(lengths[emotion] - ms, emotion).toBeOneOf([0, 10, 20]);
  });

  it('ends a phase when it does', async () => {
    const page = await open(blockPack());
    const poses = await page.evaluate(async () => {
      await start('/pack.json');
      clock.advance(61_000);
      pet.setStatus('working');
      await wait(290);
      const before = pet.getState().pose;
      return [before, (await wait(40)) ?? pet.getState().pose];
    });
    expect(poses).toEqual(['waking', 'working']);
  });

  it('has live eyes that follow the pointer in either facing, and blink', async () => {
    const page = await open(blockPack());
    const { face } = await page.evaluate(() => ({ face: JSON.parse(JSON.stringify(posePreview('idle').face)) }));
    let at = await page.still('/pack.json', 'idle', { face: { ...face, gaze: { x: 1, y: 0 } } });
    expect([at(58, 60), at(60, 56), at(67, 71), at(68, 60)]).toEqual(['ff0000', '000000', '000000', 'ff0000']);
    at = await page.still('/pack.json', 'idle', { facing: 'left', face: { ...face, gaze: { x: 1, y: 0 } } });
    expect([at(34, 60), at(36, 60), at(75, 60)]).toEqual(['ff0000', '000000', '000000']);
    const shutFor = await page.evaluate(async () => {
      document.querySelector('#box').replaceChildren();
      await start('/pack.json');
      while (color(58, 38) === '000000' && clock.now() < 4000) await wait(10);
      const since = clock.now();
      while (color(58, 38) !== '000000' && color(58, 30) === '000000' && clock.now() < 5000) await wait(10);
      return clock.now() - since;
    });
    expect(shutFor).toSatisfy((ms) => ms >= 180 && ms <= 220);
  });

  it.each([
    ['width: 144px; height: 144px', 1.5],
    ['scale: 0.5; transform-origin: 0 0', 0.5],
  ])('keeps its live eyes in their sockets under %s', async (css, scale) => {
    const page = await open(blockPack());
    const plain = await page.still('/pack.json', 'idle');
    await page.evaluate((text) => Object.assign(document.querySelector('#box').style, { cssText: text }), css);
    const scaled = await page.screen();
    const lines = Array.from({ length: 24 }, (_, i) => 2 + 4 * i);
    const picture = (at, by) => lines.map((y) => lines.map((x) => at(x * by, y * by)).join());
    expect(picture(plain, 1).join()).toContain('ff0000,000000');
    expect(picture(scaled, scale)).toEqual(picture(plain, 1));
  });

  it('keeps a wide frame on its body, its decoration unmirrored, and all of it in bounds', async () => {
    const page = await open(blockPack());
    let at = await page.still('/pack.json', 'humming');
    expect([at(7, 50), at(8, 50), at(10, 90), at(105, -4), at(118, -4)]).toEqual([
      BACKGROUND,
      'ff0000',
      cellColor(2),
      'aa00aa',
      BACKGROUND,
    ]);
    at = await page.still('/pack.json', 'humming', { facing: 'left' });
    expect([at(8, 50), at(85, 90), at(-23, -4), at(-10, -4)]).toEqual(['ff0000', cellColor(2), 'aa00aa', BACKGROUND]);
    const bounds = { x: 0, y: 0, width: 500, height: 500 };
    at = await page.still('/pack.json', 'humming', { bounds, position: { x: 452, y: 300 } });
    expect([at(105 - 32, -4), at(10 - 32, 90)]).toEqual(['aa00aa', cellColor(2)]);
  });

  it('is clipped by the platform', async () => {
    const at = await (await open(blockPack())).still('/pack.json', 'away', { sink: 50 });
    expect([at(20, 70), at(20, 95), at(20, 97)]).toEqual([BACKGROUND, 'ff0000', BACKGROUND]);
  });

  it('draws a trimmed frame where it was', async () => {
    const files = aseprite([100]);
    Object.assign(files['cat.json'].frames[0], {
      spriteSourceSize: { x: 12, y: 4, w: 16, h: 16 },
      sourceSize: { w: 32, h: 32 },
    });
    const at = await (await open(files)).still('/cat.json', 'idle');
    expect([at(35, 12), at(36, 11), at(36, 12), at(83, 59), at(84, 60)]).toEqual([
      BACKGROUND,
      BACKGROUND,
      cellColor(0),
      cellColor(0),
      BACKGROUND,
    ]);
  });

  it('shows alerting plainly over art that has only idle', async () => {
    const page = await open({ ...aseprite([100]), 'pet.json': {}, 'spritesheet.png': codexSheet() });
    for (const source of ['/cat.json', '/pet.json']) {
      await page.evaluate(async (source) => {
        window.pet?.dispose();
        await start(source);
        pet.setStatus('alerting');
        await wait(1000);
      }, source);
      const at = await page.screen();
      const corner = Array.from({ length: 400 }, (_, i) => at(66 + 2 * (i % 20), -14 + 2 * Math.floor(i / 20)));
      expect(corner.filter((color) => color === 'f5484f').length, source).toBeGreaterThan(40);
    }
  });

  it('can be cast by the app', async () => {
    const page = await open(
      aseprite(
        [100, 100],
        [
          { name: 'A', from: 0, to: 0 },
          { name: 'Dig', from: 1, to: 1 },
        ],
      ),
    );
    const shown = await page.evaluate(async () => {
      await start('/cat.json', {}, { poses: { working: 'dig' } });
      pet.setStatus('thinking');
      await wait(20);
      return [color(), await loadSpritePack('/cat.json', { poses: { sad: 'Cry' } }).catch(String)];
    });
    expect(shown).toEqual([
      cellColor(1),
      expect.stringMatching(/no animation "Cry" for options\.poses\.sad; it has A, Dig/),
    ]);
  });
});
