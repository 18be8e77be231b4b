import { describe, expect, it } from 'vitest';
import { aseprite, checkFiles, codexSheet, png, runCheck, webp, webpHeader, writeFolder } from './support';

const durationsOf = ({ animations }) =>
  Object.fromEntries(Object.entries(animations).map(([name, { durations }]) => [name, durations]));
const codex = (manifest, sheet = codexSheet()) => checkFiles({ 'pet.json': manifest, 'spritesheet.webp': sheet });

describe('Codex pets', () => {
  it('have the standard rows, however many cells are filled', async () => {
    const report = await codex({ id: 'a', spritesheetPath: 'spritesheet.webp' }, await webp(codexSheet()));
    expect(report).toMatchObject({ code: 0, format: 'codex', frame: { width: 24, height: 26 }, warnings: [] });
    expect(durationsOf(report)).toEqual({
      idle: [1680, 660, 660, 840, 840, 1920],
      'running-right': [120, 120, 120, 120, 120, 120, 120, 220],
      'running-left': [120, 120, 120, 120, 120, 120, 120, 220],
      waving: [140, 140, 140, 280],
      jumping: [140, 140, 140, 140, 280],
      failed: [140, 140, 140, 140, 140, 140, 140, 240],
      waiting: [150, 150, 150, 150, 150, 260],
      running: [120, 120, 120, 120, 120, 220],
      review: [150, 150, 150, 150, 150, 280],
    });
  });

  it.each([
    ['version 2', { spriteVersionNumber: 2 }, codexSheet(11), 24, []],
    ['half scale', {}, codexSheet(9, { scale: 1 / 2 }), 96, []],
    ['11 rows and no version', {}, codexSheet(11), 24, [/read as version 2/]],
    ['a twelfth row', { spriteVersionNumber: 2 }, codexSheet(12), 24, [/12 rows/]],
    ['version 2 without look rows', { spriteVersionNumber: '2' }, codexSheet(9), 24, [/no look rows/]],
    [
      'a BOM, CRLF and unknown keys',
      '\ufeff{\r\n"displayName": "たぬき", "x": [1], "id": null\r\n}',
      codexSheet(),
      24,
      [],
    ],
    ['UTF-16', Buffer.from('\ufeff{"id":"a"}', 'utf16le'), codexSheet(), 24, []],
  ])('load with %s, and are never squashed', async (_, manifest, sheet, width, warnings) => {
    expect(await codex(manifest, sheet)).toMatchObject({
      code: 0,
      frame: { width, height: (width * 208) / 192 },
      warnings: warnings.map((warning) => expect.stringMatching(warning)),
    });
  });

  it.each([
    { 'avatar.json': {}, 'spritesheet.png': codexSheet() },
    { 'pet.json': { spritesheetPath: '.\\art\\ねこ 1.png' }, 'art/ねこ 1.png': codexSheet(), 'package.json': {} },
    { 'pet.json': { spritesheetPath: 'Sheet.PNG' }, 'sheet.png': codexSheet() },
  ])('are found under other names (%#)', async (files) => {
    expect(await checkFiles(files)).toMatchObject({ code: 0, format: 'codex' });
  });

  it('take a grid and animations of their own, under aliases too', async () => {
    const frame = { width: 24, height: 26, columns: 8, rows: 9 };
    const animations = { idle: { frames: [0, 1] }, wave: { frames: [9, 8, 9], fps: 20, loop: false } };
    const durations = durationsOf(await codex({ frame, animations }));
    expect(durations).toMatchObject({ idle: [125, 125], wave: [50, 50, 50], jumping: [140, 140, 140, 140, 280] });
    expect(durations).not.toHaveProperty('waving');
  });

  it('keep the failed row beside an animation of their own named sad, which stands in when there is none', async () => {
    const uses = async (manifest) =>
      (await runCheck(writeFolder({ 'pet.json': manifest, 'spritesheet.png': codexSheet() }))).out;
    const both = await uses({ animations: { sad: { frames: [1, 2] } } });
    expect(both).toMatch(/failed +8 frames, 1220 ms +alerting, dizzy\n/);
    expect(both).toMatch(/sad +2 frames, 250 ms +sad\n/);
    const animations = ['idle', 'sad'].map((name, row) => ({ name, row, frames: 2 }));
    expect(await uses({ animations })).toMatch(/sad +2 frames, 250 ms +alerting, sad, dizzy\n/);
  });

  it('are told of each field that would change the picture and is not read', async () => {
    const animations = { idle: { frames: [0], durations: [90], note: 'x' } };
    const { code, warnings } = await codex({ animation: { idle: {} }, neutralLookFrame: 0, author: 'x', animations });
    expect([code, warnings]).toEqual([
      0,
      [expect.stringMatching(/has "animation", "neutralLookFrame", "animations\.idle\.durations", which are not read/)],
    ]);
  });

  it.each([{ lossless: 1 }, { quality: 80 }])('have the pixels of a WebP looked at (%j)', async (options) => {
    const { warnings } = await codex({ spriteVersionNumber: 2 }, await webp(codexSheet(11, { filled: 8 }), options));
    expect(warnings).toEqual(
      [/blank frames.*: review \(all\)$/, /empty cells in its look rows/].map((cause) => expect.stringMatching(cause)),
    );
    const opaque = await webp(png(192, 234, [0, 0, 192, 234, 'ffffff']), options);
    expect((await codex({}, opaque)).warnings).toEqual([expect.stringMatching(/has no clear pixels/)]);
  });

  it('may be in the dialect that lists rows', async () => {
    const animations = [
      { name: 'idle', row: 0, frames: 2, fps: 4, loop: true },
      { name: 'Working', row: 1, frames: 3, fps: 10 },
    ];
    const manifest = { spritesheet: 's.png', frameWidth: 10, frameHeight: 20, framesPerRow: 3, animations };
    const report = await checkFiles({ 'pet.json': manifest, 's.png': png(30, 40) });
    expect([report.frame, durationsOf(report)]).toEqual([
      { width: 10, height: 20 },
      { idle: [250, 250], Working: [100, 100, 100] },
    ]);
  });

  it.each([
    [{ spriteVersionNumber: 3 }, /pet\.json is a Codex pet of version 3/],
    [{ frame: { width: 24, height: 26, columns: 8, rows: 8 } }, /192x234, but "frame" in pet\.json needs 192x208/],
    [{ frame: { width: 6, height: 13, columns: 32, rows: 18 } }, /576 cells; the limit is 256/],
    [{ animations: { idle: { frames: [72] } } }, /uses cell 72, but the sheet has 72/],
    [{ animations: { idle: { frames: [0], fps: 61 } } }, /animations\.idle\.fps: .*expected number to be <=60/],
    [{ animations: { wave: { frames: [0], fallback: 'nap' } } }, /falls back to "nap"/],
    [{ spritesheetPath: 7 }, /spritesheetPath: .*expected string, received number/],
    ...['../a.png', 'a/../../a.png', '/a.png', 'C:\\a.png', '//127.0.0.1/a.png'].map((path) => [
      { spritesheetPath: path },
      /is outside the manifest's folder/,
    ]),
  ])('are refused with %j', async (manifest, cause) => {
    expect(await codex(manifest)).toMatchObject({ code: 1, err: expect.stringMatching(cause) });
  });
});

describe('Aseprite sheets', () => {
  const four = [10, 20, 30, 40];

  it('play tags in all four directions, without doubling the ends', async () => {
    const tags = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'].map((name) => ({
      name,
      from: 1,
      to: 3,
      direction: name,
    }));
    const report = await checkFiles(
      aseprite(four, [...tags, { name: 'Idle', from: 0, to: 0, direction: 'pingpong', repeat: '2' }]),
    );
    expect(report).toMatchObject({ code: 0, format: 'aseprite', frame: { width: 16, height: 16 }, warnings: [] });
    expect(durationsOf(report)).toEqual({
      forward: [20, 30, 40],
      reverse: [40, 30, 20],
      pingpong: [20, 30, 40, 30],
      pingpong_reverse: [40, 30, 20, 30],
      Idle: [10],
    });
  });

  it('keep the order of the file when keys look like integers, and have one idle without tags', async () => {
    const files = aseprite(four);
    const { frames, meta } = files['cat.json'];
    const hash = ['10', 'a "1":', '9', '1'].map((key, i) => `${JSON.stringify(key)} : ${JSON.stringify(frames[i])}`);
    const report = await checkFiles({ ...files, 'cat.json': `{"frames":{${hash}},"meta":${JSON.stringify(meta)}}` });
    expect(durationsOf(report)).toEqual({ idle: four });
  });

  it.each([undefined, 'export/cat.png', 'G:\\Art\\cat.png', '../../cat.png', 'gone.png'])(
    'find their image when meta.image is %s',
    async (image) => {
      expect((await checkFiles(aseprite(four, [], { image }), 'cat.json')).code).toBe(0);
    },
  );

  it('keep any tag name as text', async () => {
    const files = aseprite(
      four,
      ['__proto__', 'a\x1b[2J\x9b'].map((name) => ({ name, from: 0, to: 0 })),
    );
    expect(Object.keys((await checkFiles(files)).animations)).toEqual(['__proto__', 'a\x1b[2J\x9b']);
    for (const flags of [[], ['--json']])
      expect((await runCheck(writeFolder(files), ...flags)).out).not.toMatch(/[^\P{Cc}\n]/u);
  });

  it.each([
    [aseprite(four, [{ name: 'run', from: 2, to: 4 }]), /tag "run" runs from frame 2 to 4, but the frames are 0 to 3/],
    [
      aseprite(four, [{ name: 'run', from: 0, to: 1, direction: 'up' }]),
      /meta\.frameTags\[0\]\.direction: .*expected one of "forward".*/,
    ],
    [aseprite([10, 0]), /frames\[1\]\.duration: .*to be >=1/],
    [{ ...aseprite(four), 'cat.png': png(32, 16) }, /cat\.png has the wrong dimensions: it is 32x16/],
    [{ ...aseprite(four, [], { size: undefined }), 'cat.png': png(32, 16) }, /frame 2 reaches 48x16/],
    [{ 'cat.json': { frames: [] } }, /frames: .*to have >=1 items/],
  ])('are refused when they do not add up (%#)', async (files, cause) => {
    expect(await checkFiles(files)).toMatchObject({ code: 1, err: expect.stringMatching(cause) });
  });
});

describe('a bad file', () => {
  const LFS = 'version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 1\n';
  const scrambled = Buffer.from(codexSheet()).fill(7, 60, 90);

  it.each([
    [undefined, /spritesheet\.webp is missing/],
    [LFS, /spritesheet\.webp is a Git LFS pointer/],
    ['\n<!DOCTYPE html><title>404</title>', /spritesheet\.webp is an HTML page/],
    ['', /spritesheet\.webp is empty/],
    ['hello', /is not a PNG, WebP or GIF/],
    [codexSheet().subarray(0, 200), /is cut short/],
    [webpHeader('VP8L', 1536, 1872).subarray(0, 30), /is cut short/],
    [scrambled, /is damaged/],
    [webpHeader('VP8L', 1536, 1872), /is damaged: it could not be decoded/],
    [png(100, 100), /wrong dimensions: it is 100x100, but a Codex sheet is 1536x1872/],
    [webpHeader('VP8X', 9216, 11232), /9216x11232, and the limit is 8192 px/],
  ])('in place of the image is named, with its cause (%#)', async (sheet, cause) => {
    const { code, err, errors } = await checkFiles({ 'pet.json': {}, 'spritesheet.webp': sheet });
    expect([code, err, errors]).toEqual([1, expect.stringMatching(cause), [expect.stringMatching(cause)]]);
  });

  it.each([
    ['{"id": ', /a\.json is not JSON/],
    [LFS, /a\.json is a Git LFS pointer/],
    ['<html>', /a\.json is an HTML page/],
    ['[]', /must hold a JSON object/],
    ['{"name":"x"}', /a\.json is not a sprite manifest/],
    [png(1, 1), /a\.json is an image/],
    [`{"id":"${'a'.repeat(2 ** 21)}"}`, /a\.json is too large: the limit is 2 MB/],
    [`{"id":${'['.repeat(999)}${']'.repeat(999)}}`, /nested more than/],
  ])('in place of the manifest is named, with its cause (%#)', async (manifest, cause) => {
    expect(await checkFiles({ 'a.json': manifest })).toMatchObject({ code: 1, err: expect.stringMatching(cause) });
  });

  it('is not guessed at', async () => {
    expect((await checkFiles({ 'a.json': {}, 'b.json': {} })).err).toMatch(/several manifests \(a\.json, b\.json\)/);
    expect((await checkFiles({ 'a.png': '' })).err).toMatch(/holds no manifest/);
    expect((await checkFiles({}, 'gone')).err).toMatch(/gone does not exist/);
    expect((await runCheck()).err).toMatch(/takes one manifest or folder/);
  });
});
