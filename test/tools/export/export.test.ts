import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { catCharacter, defaultCharacter, ghostCharacter, robotCharacter } from 'statepet/characters';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { codexFrames } from '../../../src/tools/export/codex-sheet';
import { exportCommand } from '../../../src/tools/export/command';
import { drawFrames } from '../../../src/tools/export/draw';
import { exportPose } from '../../../src/tools/export/export';
import { viewOf } from '../../../src/tools/export/framing';
import { distanceBetween, frameOf, loopOf, sequenceOf } from '../../../src/tools/export/loop';
import { posesOf } from '../../../src/tools/export/request';
import { runCheck, writeFolder } from '../../formats/sprite/support';
import { useBrowser } from '../../support/browser';

const openPage = useBrowser('');

const alphaAt = ({ width, data }, x, y) => data[4 * (y * width + x) + 3];
const range = (length) => Array.from({ length }, (_, i) => i);

/** The greatest alpha along the four edges of a part of a picture. */
const edgeAlpha = (picture, left = 0, top = 0, width = picture.width, height = picture.height) =>
  Math.max(
    ...range(width).flatMap((x) => [0, height - 1].map((y) => alphaAt(picture, left + x, top + y))),
    ...range(height).flatMap((y) => [0, width - 1].map((x) => alphaAt(picture, left + x, top + y))),
  );

async function run(...args) {
  const spies = ['log', 'error'].map((name) => vi.spyOn(console, name).mockImplementation(() => {}));
  try {
    return await exportCommand(args);
  } finally {
    for (const spy of spies) spy.mockRestore();
  }
}

describe('a loop', () => {
  it('of any pose steps from its last frame to its first no further than between others', () => {
    for (const [name, shown] of posesOf(defaultCharacter)) {
      const frames = loopOf({ shown, character: defaultCharacter });
      const [seam, ...steps] = frames.map((frame, i) => distanceBetween(frames.at(i - 1), frame));
      expect(seam, name).toBeLessThanOrEqual(1.1 * Math.max(...steps) + 0.01);
    }
  });

  it('leaves out a flourish that would be cut off at its end', () => {
    const flourish = { after: 7500, duration: 2000, clips: [{ rise: { through: [0, 30, 0] } }] };
    const plain = { name: 'slow', extends: 'idle', clip: { lean: [0, 4, 8000] } };
    const heights = (shown) =>
      loopOf({ shown, character: { ...catCharacter, poses: [shown] } }).map(({ joints }) => joints.root.y);
    expect(heights({ ...plain, flourish })).toEqual(heights(plain));
  });

  it.each(['celebrate', 'playful', 'waiting'])('of %s is never cut off', async (shown) => {
    const frames = loopOf({ shown, character: catCharacter });
    const pictures = await drawFrames(
      frames.filter((_, i) => i % 4 === 0),
      { view: viewOf(frames), width: 96 },
    );
    expect(Math.max(...pictures.map((picture) => edgeAlpha(picture)))).toBe(0);
  });
});

it('plays a list of poses in order, each blending into the next and the last into the first', () => {
  const frames = sequenceOf(['thinking', 'working', 'alerting'].map((shown) => ({ shown, character: catCharacter })));
  expect([frames.length, [...new Set(frames.map(({ pose }) => pose))]]).toEqual([
    300,
    ['thinking', 'working', 'alerting'],
  ]);
  const bodyOf = (frame) => ({ ...frame, props: [], fx: [] });
  const [before, after] = [frames.at(-50), frames[50]].map(bodyOf);
  const cut = distanceBetween(before, after);
  for (const at of [0, 100, 200])
    expect(distanceBetween(bodyOf(frames.at(at - 1)), bodyOf(frames[at]))).toBeLessThan(cut / 4);
});

it.each([defaultCharacter, catCharacter, robotCharacter, ghostCharacter])(
  'keeps each animated SVG of $name under 40 kB',
  async (character) => {
    const sizes = [];
    // The others are tried in the poses that move most.
    for (const pose of character === defaultCharacter ? posesOf(character).keys() : ['working', 'loading', 'excited'])
      sizes.push([pose, (await exportPose(character, { format: 'svg', pose })).length]);
    expect(sizes.filter(([, bytes]) => bytes >= 40_000)).toEqual([]);
  },
);

describe('in a browser', () => {
  /** Runs in the page. */
  async function decode(type) {
    const decoder = new ImageDecoder({ type, data: await (await fetch('/pose')).arrayBuffer() });
    await Promise.all([decoder.tracks.ready, decoder.completed]);
    const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
    const frames = [];
    for (let frameIndex = 0; frameIndex < frameCount; frameIndex++) {
      const { image } = await decoder.decode({ frameIndex });
      const context = new OffscreenCanvas(image.displayWidth, image.displayHeight).getContext('2d');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.displayWidth, image.displayHeight);
      frames.push({ ms: image.duration / 1000, data: btoa(String.fromCharCode(...data)) });
      image.close();
    }
    return { frames, endless: repetitionCount === Infinity };
  }

  it.each([
    ['gif', 'image/gif', 12],
    ['apng', 'image/png', 0.5],
    ['webp', 'image/webp', 4],
  ])('a %s plays what was drawn, on a clear ground, for ever', async (format, type, tolerance) => {
    const bytes = await exportPose(defaultCharacter, { format, pose: 'happy', size: 32 });
    const page = await openPage({ files: { pose: Buffer.from(bytes) } });
    const { frames, endless } = await page.evaluate(decode, type);
    const loop = loopOf({ shown: 'happy', character: defaultCharacter });
    const drawn = await drawFrames(loop, { view: viewOf(loop), width: 32 });
    expect([endless, frames.reduce((sum, { ms }) => sum + ms, 0)]).toEqual([true, 4000]);
    for (const [i, { data }] of drawn.entries()) {
      const shown = Buffer.from(frames[i].data, 'base64');
      const weighted = (pixels, at) => (pixels[at] * pixels[at | 3]) / 255;
      const error = data.reduce((sum, _, at) => sum + Math.abs(weighted(data, at) - weighted(shown, at)), 0);
      expect([shown[3], error / data.length < tolerance], `frame ${i}`).toEqual([0, true]);
    }
  });

  it.each(['working', 'waiting'])('an SVG of %s shows the frames that the app shows', async (shown) => {
    const subject = { shown, character: defaultCharacter };
    const frames = loopOf(subject);
    const page = await openPage({});
    await page.setContent(
      String(Buffer.from(await exportPose(defaultCharacter, { format: 'svg', pose: shown, size: 120 }))),
    );
    const canvas = { view: viewOf([...frames, frameOf(subject)]), width: 120, background: 'white' };
    for (const index of [7, 38, 81]) {
      await page.evaluate(
        (ms) => {
          for (const animation of document.getAnimations())
            Object.assign(animation, { playbackRate: 0, currentTime: ms });
        },
        40 * index + 0.5,
      );
      const { data: seen } = PNG.sync.read(await page.locator('body > svg').screenshot());
      const [{ data }] = await drawFrames([frames[index]], canvas);
      expect(data.filter((value, at) => Math.abs(value - seen[at]) > 96).length / data.length).toBeLessThan(0.006);
    }
  });

  it('an SVG moves with no script, keeps a name as text, and is still under reduced motion', async () => {
    const character = { ...defaultCharacter, name: '<script>&' };
    const svg = Buffer.from(await exportPose(character, { format: 'svg', pose: 'happy', background: 'Teal' }));
    const page = await openPage({});
    await page.setContent(String(svg));
    const at = async (ms) => {
      await page.evaluate((ms) => {
        for (const animation of document.getAnimations()) {
          animation.pause();
          animation.currentTime = ms;
        }
      }, ms);
      return (await page.locator('body > svg').screenshot()).toString('base64');
    };
    const first = await at(20);
    expect([(await at(140)) === first, (await at(4020)) === first]).toEqual([false, true]);
    expect([...PNG.sync.read(Buffer.from(first, 'base64')).data.subarray(0, 3)]).toEqual([0, 128, 128]);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    expect(
      await page.evaluate(() => [
        document.getAnimations().length,
        document.querySelector('svg script'),
        document.querySelector('svg title').textContent,
      ]),
    ).toEqual([0, null, '<script>&, happy']);
  });
});

describe('statepet export', () => {
  it("draws our variants and the character's own, at a size and on a background", async () => {
    const poses = [{ name: 'deploying', extends: 'working', eyes: 'star' }];
    const folder = writeFolder({ 'cat.json': { ...catCharacter, version: 2, poses } });
    const still = async (pose) => {
      const out = join(folder, 'new', `${pose}.png`);
      await run(join(folder, 'cat.json'), '--pose', pose, '--size', '64', '--background', '#123', '-o', out);
      return PNG.sync.read(readFileSync(out));
    };
    const pictures = [await still('working'), await still('deploying'), await still('idle'), await still('Done')];
    expect(new Set(pictures.map(({ data }) => data.toString('hex'))).size).toBe(4);
    expect([pictures[1].width, pictures[1].height, pictures[1].data.toString('hex', 0, 4)]).toEqual([
      64,
      64,
      '112233ff',
    ]);
  });

  it("takes colours, an expression, and a pose of the app's own from a file", async () => {
    const folder = writeFolder({ 'lean.json': { name: 'lean', extends: 'idle', clip: { lean: 20 } } });
    const still = async (name, ...args) => {
      await run(...args, '--size', '48', '-o', join(folder, `${name}.png`));
      return PNG.sync.read(readFileSync(join(folder, `${name}.png`))).data.toString('hex');
    };
    const plain = await still('plain');
    const red = await still('red', '--colors', 'body=rgb(255, 0, 0),line=navy');
    expect([plain.includes('ff0000ff'), red.includes('ff0000ff')]).toEqual([false, true]);
    expect(await still('json', '--colors', '{ "body": "red", "line": "navy" }')).toBe(red);
    expect(await still('stars', '--expression', 'star')).not.toBe(plain);
    expect(await still('leaning', '--pose', join(folder, 'lean.json'))).not.toBe(plain);
  });

  it('names an ending that it does not know', async () => {
    await expect(run('-o', join(writeFolder({}), 'pet.mp4'))).rejects.toThrow(
      /pet\.mp4 ends in \.mp4, which is not one of \.gif/,
    );
  });

  it('writes a Codex pet, row by row, that passes the check', async () => {
    const counts = [7, 8, 8, 4, 5, 8, 6, 6, 6, 8, 8];
    const folder = join(writeFolder({}), 'pet');
    await run('ghost', '--format', 'codex', '-o', folder);
    const { code, out } = await runCheck(folder, '--json');
    expect([code, JSON.parse(out)]).toMatchObject([0, { format: 'codex', warnings: [] }]);

    const sheet = PNG.sync.read(readFileSync(join(folder, 'spritesheet.png')));
    expect([sheet.width, sheet.height]).toEqual([1536, 208 * counts.length]);
    const middleOf = (column, row) => {
      const start = 4 * ((208 * row + 140) * sheet.width + 192 * column);
      return sheet.data.toString('hex', start, start + 4 * 192);
    };
    const rows = counts.map((_, row) =>
      range(8)
        .map((column) => middleOf(column, row))
        .filter((line) => /[^0]/.test(line)),
    );
    expect(rows.map((row) => row.length)).toEqual(counts);
    expect(rows.filter((row) => new Set(row).size < 2)).toEqual([]);
    const edges = counts.flatMap((_, row) =>
      range(8).map((column) => edgeAlpha(sheet, 192 * column, 208 * row, 192, 208)),
    );
    expect(Math.max(...edges)).toBe(0);
  });

  it('leaves the looks out of a Codex pet of version 1', () => {
    expect(codexFrames({ character: catCharacter }, 1).map((row) => row.length)).toEqual([6, 8, 8, 4, 5, 8, 6, 6, 6]);
  });

  it('never writes over a file that was not named, or over the character', async () => {
    const folder = writeFolder({ 'pip-idle.png': 'mine', 'pet.json': catCharacter });
    const before = process.cwd();
    process.chdir(folder);
    onTestFinished(() => process.chdir(before));
    await run('--format', 'png', '--size', '16');
    expect([readFileSync('pip-idle.png', 'utf8'), existsSync('pip-idle-2.png')]).toEqual(['mine', true]);
    await expect(run('pet.json', '--format', 'codex', '-o', '.')).rejects.toThrow('does not hold the character');
    expect(JSON.parse(readFileSync('pet.json', 'utf8')).name).toBe(catCharacter.name);
  });

  it.each([
    [['--pose', 'napping'], /the pose must be one of idle, .*done; got "napping"/],
    [['--size', '2000'], /the size must be a whole number from 16 to 1024 for gif/],
    [['--size', 'big'], /--size must be a whole number/],
    [['--background', 'url(#a)'], /the background must be a CSS colour/],
    [['--format', 'mp4'], /--format must be one of gif, png, apng, webp, svg, lottie, lottie-json, codex/],
    [['--colors', 'body=ornage'], /--colors.body must be a CSS colour/],
    [['--colors', 'teal'], /a name and a colour/],
    [['--expression', 'smug'], /--expression must be one of dot/],
    [['--pose', 'idle,missing.json'], /missing.json does not exist/],
    [['--format', 'svg'], /--out must be a name that ends in \.svg/],
    [['--codex-version', '1'], /--codex-version must be left out/],
    [['dog'], /dog is neither a file nor one of default/],
  ])('refuses %j and writes nothing', async (args, message) => {
    const folder = writeFolder({});
    await expect(run(...args, '-o', join(folder, 'out.gif'))).rejects.toThrow(message);
    expect(readdirSync(folder)).toEqual([]);
  });

  it('tells its progress, and stops when asked', async () => {
    const stop = new AbortController();
    const seen = [];
    const onProgress = (done, total) => seen.push([done, total]) === 2 && stop.abort();
    const work = exportPose(catCharacter, { format: 'gif', pose: 'sad', size: 16, signal: stop.signal, onProgress });
    await expect(work).rejects.toThrow(/abort/i);
    expect(seen).toEqual([
      [1, 100],
      [2, 100],
    ]);
  });
});
