import { readdirSync, readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { describe, expect, it } from 'vitest';
import { aseprite, blockPack, cellColor, codexSheet, png, serialise } from '../sprite/support';
import { useBrowser } from '../support/browser';

const openPage = useBrowser(`
  import { createPet, POSES } from 'statepet';
  import { mountPet } from 'statepet/dom';
  import * as sprite from 'statepet/sprite';
  import { checkRenderer, createTestClock, posePreview } from 'statepet/testing';

  Object.assign(window, sprite, { POSES, checkRenderer, posePreview, reported: [] });
  const box = document.querySelector('#box');
  const load = async (source, options) => (source ? sprite.loadSpritePack(source, options) : sprite.defaultPack);

  /** A live pet of 96 px on a test clock. */
  window.start = async (source, look, options) => {
    window.clock = createTestClock();
    window.pet = createPet({ seed: 1, clock, sleepAfterMs: 60000 });
    window.pack = await load(source, options);
    window.renderer = sprite.spriteRenderer(pack, { onError: (error) => reported.push(error.message) });
    await renderer.update(look ?? {});
    window.view = mountPet(pet, box, { size: 96, renderer });
  };
  /** Moves the clock in small steps, so that promises settle on the way. */
  window.wait = async (ms) => {
    for (let left = ms; left > 0; left -= 10) {
      clock.advance(Math.min(10, left));
      for (let i = 0; i < 4; i++) await 0;
    }
  };
  /** One frame, with no pet. */
  window.still = async (source, pose, changes, look) => {
    const renderer = sprite.spriteRenderer(await load(source));
    await renderer.update(look ?? {});
    box.replaceChildren();
    renderer.mount(box);
    renderer.draw({ ...posePreview(pose, { size: 96, time: 0 }), fx: [], ...changes });
  };
  /** The colour in the middle of the body's canvas, or at a point of it counted from the bottom left. */
  window.color = (x, up) => {
    const canvas = box.querySelector('canvas');
    const at = x === undefined ? [canvas.width / 2, canvas.height / 2] : [x, canvas.height - up];
    const [...rgb] = canvas.getContext('2d').getImageData(...at, 1, 1).data.slice(0, 3);
    return rgb.map((value) => value.toString(16).padStart(2, '0')).join('');
  };
`);

const BACKGROUND = '808080';
const MARGIN = 100;

async function open(files = {}, options = {}) {
  const css = `body{margin:0;background:#${BACKGROUND}} #box{position:absolute;left:${MARGIN}px;top:${MARGIN}px;width:96px;height:96px}`;
  const page = await openPage({ body: '<div id="box"></div>', css, files: serialise(files), ...options });
  const requests = [];
  page.on('request', (request) => requests.push(new URL(request.url()).pathname));
  /** What is on screen: a function from a point of the pet's box to its colour. */
  async function screen() {
    const { data, width } = PNG.sync.read(await page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 260 } }));
    return (x, y) => data.toString('hex', 4 * ((y + MARGIN) * width + x + MARGIN)).slice(0, 6);
  }
  return Object.assign(page, {
    requests,
    screen,
    still: async (...args) => (await page.evaluate((args) => still(...args), args)) ?? screen(),
  });
}

describe('the built-in pack', () => {
  it('draws crisp pixels under a strict CSP, with no request', async () => {
    const page = await open(
      {},
      { headers: { 'content-security-policy': "default-src 'none'; script-src 'self'; style-src 'self'" } },
    );
    await page.evaluate(() => start(undefined, { accessory: 'top-hat', palette: 'mint' }));
    const at = await page.screen();
    expect([at(47, 44), at(31, 52), at(32, 52), at(40, 20), at(4, 44)]).toEqual([
      'fffdf2',
      'fffdf2',
      '2f2650',
      'f5484f',
      '58d0ad',
    ]);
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
          for (const pose of POSES) {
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
      expect((await page.screen())(95, -4)).toBe('f5484f');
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

describe('a Codex pet', () => {
  const v2 = (options) => ({ 'pet.json': { spriteVersionNumber: 2 }, 'spritesheet.webp': codexSheet(11, options) });
  const lookLeft = async () => {
    await start('/');
    const { x, y } = pet.getFrame().position;
    pet.input({ type: 'gaze', x: x - 500, y: y - 43 });
    await wait(800);
    const looking = color();
    await wait(2000);
    return [looking, color(), pack.warnings];
  };

  it('looks at the pointer, then goes on idling', async () => {
    expect(await (await open(v2())).evaluate(lookLeft)).toEqual([cellColor(4, 10), cellColor(2, 0), []]);
  });

  it('does not vanish into empty look rows', async () => {
    const [looking, , warnings] = await (await open(v2({ filled: 9 }))).evaluate(lookLeft);
    expect([looking, warnings]).toEqual([cellColor(0, 0), [expect.stringMatching(/look rows have empty cells/)]]);
  });

  it('works for as long as the task does, scaled smoothly, and has its own art for going left', async () => {
    const page = await open(v2());
    const shown = await page.evaluate(async () => {
      await start('/pet.json');
      pet.setStatus('thinking');
      clock.advance(820 * 20 + 60);
      const working = [color(), document.querySelector('canvas').style.imageRendering];
      pet.dispose();
      await still('/pet.json', 'held', { facing: 'left' });
      return [...working, color()];
    });
    expect(shown).toEqual([cellColor(0, 7), 'auto', cellColor(0, 2)]);
  });
});

describe('an accessory', () => {
  const cap = { accessory: 'cap' };

  it('has a back, a front and an eye piece, sits a pixel down, and covers the antenna', async () => {
    const at = await (await open(blockPack())).still('/pack.json', 'idle', {}, cap);
    const [back, behindBody, front, piece, antenna] = [at(26, 20), at(26, 36), at(58, 34), at(66, 58), at(44, 4)];
    expect([back, behindBody, front, piece, antenna, at(44, 20)]).toEqual([
      '005500',
      'ff0000',
      '00ff00',
      'ffffff',
      BACKGROUND,
      '005500',
    ]);
  });

  it('turns with the body, while its eye piece may stay on the same eye', async () => {
    const page = await open(blockPack());
    let at = await page.still('/pack.json', 'idle', { facing: 'left' }, cap);
    expect([at(36, 34), at(58, 34), at(74, 58), at(28, 58)]).toEqual(['00ff00', 'ff0000', 'ffffff', 'ff0000']);
    at = await page.still('/pack.json', 'idle', { facing: 'left' }, { accessory: { atlas: '/cap.png' } });
    expect([at(74, 58), at(28, 58), at(44, 4)]).toEqual(['ff0000', 'ffffff', 'ffff00']);
  });

  it('follows the track: turned on a mirrored frame, with a hidden slot left off', async () => {
    const at = await (await open(blockPack())).still('/pack.json', 'humming', {}, cap);
    expect([at(36, 34), at(58, 34), at(66, 58)]).toEqual(['00ff00', 'ff0000', 'ff0000']);
  });

  it('is swapped without touching the frame or its timing, and the last choice wins', async () => {
    const page = await open({ ...blockPack(), 'wide.png': png(384, 288, [0, 96, 96, 48, '123456']) });
    const seen = await page.evaluate(async () => {
      await start('/pack.json', { accessory: 'cap' });
      await wait(200);
      const look = () => [color(10, 2), color(58, 54)];
      const swapping = renderer.update({ accessory: { atlas: '/wide.png', cellSize: 96 } });
      const during = look();
      await swapping;
      const after = look();
      await wait(120);
      await Promise.all([
        renderer.update({ accessory: { atlas: '/cap.png' } }),
        renderer.update({ accessory: null, palette: 'blue' }),
      ]);
      return [during, after, [color(10, 2), color(58, 62)]];
    });
    expect(seen).toEqual([
      [cellColor(2), '00ff00'],
      [cellColor(2), '123456'],
      [cellColor(0), '00aaff'],
    ]);
  });

  it('that is bad leaves the body, is reported once, and is not tried again', async () => {
    const page = await open({ ...blockPack(), 'cap.png': png(64, 64) });
    const [reports, body] = await page.evaluate(async () => {
      await start('/pack.json', { accessory: 'cap' });
      for (const accessory of [null, 'cap', { atlas: '/gone.png' }, { atlas: '/gone.png' }])
        await renderer.update({ accessory });
      await wait(1000);
      return [reported, color()];
    });
    expect(reports).toEqual([
      expect.stringMatching(/cap\.png has the wrong dimensions/),
      expect.stringMatching(/gone\.png is missing/),
    ]);
    expect([body, page.requests.filter((path) => /cap|gone/.test(path))]).toEqual([
      'ff0000',
      ['/cap.png', '/gone.png'],
    ]);
  });
});

describe('loading', () => {
  it('says what is wrong, and leaves the picture as it was', async () => {
    const page = await open({
      'lfs/pet.json': {},
      'lfs/spritesheet.webp': 'version https://git-lfs.github.com/spec/v1',
      'bare/pet.json': {},
      'torn/pet.json': {},
      'torn/spritesheet.webp': Buffer.from(codexSheet()).fill(7, 41, 90),
      'big.json': ' '.repeat(2 ** 21 + 1),
      'cut.json': '{"a',
    });
    const causes = {
      '/lfs/': /Git LFS pointer/,
      '/bare/pet.json': /spritesheet\.webp is missing/,
      '/torn/pet.json': /could not be decoded/,
      '/big.json': /limit is 2 MB/,
      '/cut.json': /cut\.json is not JSON/,
      '/index.html': /is an HTML page/,
      '/none.json?key=secret': /^Error: statepet: none\.json is missing/,
      '/none/': /holds no manifest/,
    };
    const [errors, body] = await page.evaluate(async (urls) => {
      await start();
      return [await Promise.all(urls.map((url) => loadSpritePack(url).catch(String))), color()];
    }, Object.keys(causes));
    expect(errors).toEqual(Object.values(causes).map((cause) => expect.stringMatching(cause)));
    expect(body).toBe('fff6e6');
  });

  it('asks for images beside the manifest only, unless the app allows more', async () => {
    const page = await open({
      'a/pet.json': { spritesheetPath: '../s.png' },
      'b/pet.json': { spritesheetPath: '%2e%2e/s.png' },
      's.png': codexSheet(),
    });
    const refused = await page.evaluate(() =>
      Promise.all(
        [loadSpritePack('/a/'), loadSpritePack('/a/', { allowImage: () => false }), loadSpritePack('/b/')].map(
          (loading) => loading.catch(String),
        ),
      ),
    );
    expect(refused).toEqual([/outside/, /outside/, /missing/].map((cause) => expect.stringMatching(cause)));
    expect(page.requests).not.toContain('/s.png');
    expect(
      await page.evaluate(
        async () => (await loadSpritePack('/a/', { allowImage: (url) => url.origin === location.origin })).name,
      ),
    ).toBe('a');
  });

  it('tries the next name when a server forbids the first, and else gives its answer', async () => {
    const page = await open({ 'a/pet.json': {}, 'a/spritesheet.png': codexSheet(), 'b/pet.json': {} });
    await page.route('**/*.webp', (route) => route.fulfill({ status: 403 }));
    const results = await page.evaluate(() =>
      Promise.all(['/a/', '/b/'].map((url) => loadSpritePack(url).then(({ format }) => format, String))),
    );
    expect(results).toEqual(['codex', expect.stringMatching(/spritesheet\.webp could not be fetched.*HTTP 403/)]);
  });

  it('can be aborted', async () => {
    const page = await open({ 'pet.json': {} });
    await page.route('**/spritesheet.webp', () => page.evaluate(() => controller.abort()));
    const name = await page.evaluate(() => {
      window.controller = new AbortController();
      return loadSpritePack('/pet.json', controller).catch((error) => error.name);
    });
    expect(name).toBe('AbortError');
  });

  it('takes dropped files, whose folders may be lost', async () => {
    const page = await open({ 'sheet.png': codexSheet() });
    const results = await page.evaluate(async () => {
      const manifest = new File(['{"displayName":"Tanuki","spritesheetPath":"art/sheet.png"}'], 'pet.json');
      const drop = new DataTransfer();
      for (const file of [new File([await (await fetch('/sheet.png')).blob()], 'Sheet.png'), manifest])
        drop.items.add(file);
      const sources = [drop, drop.files, manifest, [drop.files[0]], 7];
      return Promise.all(sources.map((source) => loadSpritePack(source).then(({ name }) => name, String)));
    });
    expect(results).toEqual([
      'Tanuki',
      'Tanuki',
      ...[/sheet\.png is missing/, /no manifest/, /source must be/].map((cause) => expect.stringMatching(cause)),
    ]);
  });
});
