import { describe, expect, it } from 'vitest';
import { blockPack, cellColor, codexSheet, png } from '../../../formats/sprite/support';
import { BACKGROUND, useSpritePage } from './page';

const open = useSpritePage();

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
