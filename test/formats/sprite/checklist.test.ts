import { readFileSync } from 'node:fs';
import Ajv from 'ajv';
import { PNG } from 'pngjs';
import { expect, it } from 'vitest';
import { blockPack, checkFiles, png, webp } from './support';

/** The sample pack with rectangles painted over some of its images. */
function repainted(paths, ...rects) {
  const files = blockPack();
  for (const path of paths) {
    const image = PNG.sync.read(files[path]);
    for (const [x, y, w, h, color] of rects)
      PNG.bitblt(PNG.sync.read(png(w, h, [0, 0, w, h, color])), image, 0, 0, w, h, x, y);
    files[path] = PNG.sync.write(image);
  }
  return files;
}

function edited(edit) {
  const files = blockPack();
  edit(files['pack.json'], files['pack.json'].animations.idle);
  return files;
}

const both = (name) => [`red/${name}.png`, `blue/${name}.png`];

it('passes a pack of version 1', async () => {
  expect(await checkFiles(blockPack())).toEqual({
    code: 0,
    err: '',
    format: 'statepet',
    frame: { width: 96, height: 96 },
    animations: { idle: { durations: [100, 50, 150] }, stretch: { durations: [150, 50, 100] } },
    warnings: [expect.stringMatching(/^pack\.json has no still for stretch, so reduced motion shows the first frame/)],
  });
});

it.each([
  [/^red\/idle\.png is off the grid at 17,40/, repainted(['red/idle.png'], [17, 40, 1, 1, '123456'])],
  [/^cap\.png is off the grid/, repainted(['cap.png'], [0, 0, 4, 4, '123456'])],
  [/^note\.png is off the grid .* 4x4/, repainted(['note.png'], [8, 0, 2, 2, '123456'])],
  [/^cap\.png has partial alpha at 0,0/, repainted(['cap.png'], [0, 0, 8, 8, '12345680'])],
  [
    /^blue\/idle\.png differs in shape from red\/idle\.png at 0,8/,
    repainted(['blue/idle.png'], [0, 8, 8, 8, '123456']),
  ],
  [
    /^red\/idle\.png is off the baseline: frame 1 ends 8 px above/,
    repainted(both('idle'), [96, 88, 96, 8, '00000000']),
  ],
  [/^red\/idle\.png is blank on frame 2/, repainted(both('idle'), [192, 0, 96, 96, '00000000'])],
  [
    /^red\/stretch\.png is off the baseline: frame 2 ends 8 px below/,
    edited(({ animations }) => (animations.stretch.origin[1] -= 8)),
  ],
  [/^red\/idle\.png has a pupil drawn under a live eye/, repainted(['red/idle.png'], [56, 56, 8, 16, '000000'])],
  [
    /^blue\/idle\.png .* 192x96, but the sheet of idle \(3 frames of 96x96\) needs 288x96/,
    { ...blockPack(), 'blue/idle.png': png(192, 96) },
  ],
  [
    /^cap\.png .* 256x192, but an atlas with cellSize 96 needs 384x288/,
    edited(({ accessories }) => (accessories.cap.cellSize += 32)),
  ],
  [/^pack\.json is version 2; this statepet reads version 1/, edited((pack) => pack.version++)],
  [/idle\.stillFrame is 3/, edited((_, idle) => (idle.stillFrame += 2))],
  [/idle\.track covers 4 frames/, edited((_, idle) => idle.track.push({}))],
  [/idle\.voice names frame 3/, edited((_, idle) => Object.assign(idle, { voice: [0, 3] }))],
  [/live eyes without their places/, edited((_, idle) => delete idle.track[0].eyes)],
  [/animations\.idle\.durations: .*received undefined/, edited((_, idle) => delete idle.durations)],
  [/poses\.humming names "stretch"/, edited(({ animations }) => delete animations.stretch)],
  [/no animation for idle/, edited(({ animations }) => delete animations.idle)],
  [/images together have more pixels/, edited((_, idle) => Object.assign(idle, { width: 8192, height: 8192 }))],
])('finds that %s', async (cause, files) => {
  expect(await checkFiles(files)).toMatchObject({ code: 1, errors: [expect.stringMatching(cause)] });
});

it('holds the pixels of a WebP to the same rules', async () => {
  const files = repainted(['cap.png'], [0, 0, 4, 4, '123456']);
  const { errors } = await checkFiles({ ...files, 'cap.png': await webp(files['cap.png']) });
  expect(errors).toEqual([expect.stringMatching(/^cap\.png is off the grid at 4,0/)]);
});

it('lists every bad file in one run', async () => {
  const { err } = await checkFiles({
    ...repainted(['note.png'], [8, 0, 1, 1, '123456']),
    'cap.png': undefined,
    'red/idle.png': 'x',
  });
  expect(err.split('\n').map((line) => line.split(' ', 2).join(' '))).toEqual([
    'error: red/idle.png',
    'error: cap.png',
    'error: note.png',
  ]);
});

it('warns of art that is unused, cut off or cut short', async () => {
  const files = edited(({ animations }, idle) => {
    animations.spare = idle;
    animations.stretch.stillFrame = 0;
    animations.stretch.durations[0] = 3000;
    animations.stretch.track[0].head[0] = 8;
  });
  expect(await checkFiles(files)).toMatchObject({
    code: 0,
    warnings: [
      'pack.json: no pose plays the animation "spare"',
      'pack.json gives waking 3200 ms, but it is cut short at 2760 ms',
      'cap.png is cut off by the frames of stretch',
    ],
  });
});

it('leaves the pixel rules out for an illustration', async () => {
  const files = repainted(['cap.png'], [0, 0, 3, 3, '12345680']);
  files['pack.json'].smooth = true;
  expect((await checkFiles(files)).code).toBe(0);
});

it('has a JSON Schema that takes our packs and refuses a broken one', () => {
  const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
  const validate = new Ajv({ strictTuples: false }).compile(read('schema/sprite-pack.schema.json'));
  const broken = edited((_, idle) => Object.assign(idle, { play: 'twice' }));
  expect(
    [read('art/pip/pack.json'), blockPack()['pack.json'], broken['pack.json']].map((pack) => validate(pack)),
  ).toEqual([true, true, false]);
});
