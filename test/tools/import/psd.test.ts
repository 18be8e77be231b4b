import { writePsdUint8Array } from 'ag-psd';
import { toSvg } from 'statepet/svg';
import { posePreview } from 'statepet/testing';
import { describe, expect, it } from 'vitest';
import { atRest, BODY, bring, difference, featuresOf, painter, roleOf, svg } from './support';

const SIDE = 300;
const pixelsOf = (markup) => {
  const { width, height, data } = painter.pixels(svg(markup), { width: SIDE });
  return { width, height, data: new Uint8ClampedArray(data) };
};
const layer = (name, markup, more) => ({ name, imageData: pixelsOf(markup), ...more });
const psdOf = (children, more) => writePsdUint8Array({ width: SIDE, height: SIDE, children, ...more });
const rect = (x, y, width, height, fill) =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}"/>`;
const pair = (draw) => draw(38) + draw(62);
const disc = (y, radius, fill) => (x) => `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}"/>`;

const [TORSO, HAIR] = [layer('topwear', BODY), layer('front hair', rect(25, 11, 50, 14, '#603010'))];
const [WHITES, IRISES] = [pair(disc(40, 7, '#fff')), pair(disc(40, 3, '#123'))];
const [CLOSED, LIPS, OPEN] = [
  pair((x) => rect(x - 6, 39, 12, 3, '#00f')),
  rect(44, 59, 12, 2, '#400'),
  disc(61, 5, '#f00')(50),
];
const EYES = [layer('eyewhite', WHITES), layer('irides', IRISES)];

const BOX = { x: 0, y: 0, width: 100, height: 100 };
const coloursIn = (picture) => painter.pixels(picture, { width: 100, background: '#fff' }).data;
const colourAt = (character, x, y) => [
  ...coloursIn(atRest(character))
    .subarray((y * 100 + x) * 4)
    .slice(0, 3),
];
const near = (colour) => colour.map((value) => expect.closeTo(value, -1));

/** Which of the closed eyes' blue, the open mouth's red and the eyes' white show with such a face. */
function seen(character, change = () => ({}), pose = 'idle') {
  const frame = posePreview(pose, { character });
  const picture = toSvg({ ...frame, face: { ...frame.face, ...change(frame.face) } }, { viewBox: BOX });
  const { data } = painter.pixels(picture, { width: 100, background: '#000' });
  const has = (colour) =>
    data.some((_, at) => at % 4 === 0 && colour.every((value, i) => Math.abs(data[at + i] - value) < 12));
  const colours = { closed: [0, 0, 255], open: [255, 0, 0], whites: [255, 255, 255] };
  return Object.keys(colours).filter((name) => has(colours[name]));
}

function expectActing(character) {
  expect(seen(character)).toEqual(['whites']);
  expect(seen(character, () => ({ openness: 0 }))).toEqual(['closed']);
  expect(seen(character, ({ lips }) => ({ lips: { ...lips, open: 1 } }))).toEqual(['open', 'whites']);
}

describe('a PSD at rest', () => {
  it('has its groups, opacity, masks, clipping and blend modes, and no hidden layer', async () => {
    const mask = { imageData: pixelsOf(rect(0, 0, 100, 100, '#000') + rect(50, 0, 50, 100, '#fff')), defaultColor: 0 };
    const { character, report } = await bring(
      psdOf([
        layer('Background', rect(0, 0, 100, 100, '#fff')),
        TORSO,
        layer('stripe', rect(0, 50, 100, 8, '#00f'), { clipping: true }),
        layer('shade', rect(20, 60, 60, 8, '#808080'), { blendMode: 'multiply' }),
        layer('masked', rect(20, 70, 60, 8, '#080'), { mask }),
        {
          name: 'faint',
          opacity: 0.5,
          children: [layer('a', rect(30, 80, 40, 8, '#f00')), layer('b', rect(30, 80, 40, 8, '#000'))],
        },
        layer('sketch', rect(0, 0, 100, 100, '#f0f'), { hidden: true }),
        layer('clipped to the sketch', rect(0, 0, 100, 100, '#f0f'), { clipping: true }),
        HAIR,
      ]),
    );
    const expected = [
      BODY,
      rect(10, 50, 80, 8, '#00f'),
      rect(20, 60, 60, 8, '#785830'),
      rect(50, 70, 30, 8, '#080'),
      rect(30, 80, 40, 8, '#785830'),
      rect(25, 11, 50, 14, '#603010'),
    ];
    expect(difference(atRest(character), svg(expected.join('')))).toBeLessThan(0.01);
    expect(colourAt(character, 5, 54)).toEqual([255, 255, 255]);
    expect(colourAt(character, 50, 64)).toEqual(near([120, 88, 48]));
    expect(colourAt(character, 35, 74)).toEqual(near([240, 176, 96]));
    expect(colourAt(character, 50, 84)).toEqual(near([120, 88, 48]));
    expect(report.found.join()).toContain('Removed the opaque background "Background"');
    expect(report.warnings).toEqual([]);
  });

  it.each([
    'screen',
    'overlay',
    'darken',
    'lighten',
    'color dodge',
    'color burn',
    'hard light',
    'soft light',
    'difference',
    'hue',
    'saturation',
    'color',
    'luminosity',
  ])('blends by %s as an SVG does', async (blendMode) => {
    const patch = rect(30, 50, 40, 30, '#3070a0');
    const { character } = await bring(psdOf([TORSO, layer('tint', patch, { blendMode })]), { rigid: true });
    const expected = coloursIn(svg(`${BODY}<g style="mix-blend-mode:${blendMode.replace(' ', '-')}">${patch}</g>`));
    expect(colourAt(character, 50, 65)).toEqual(near([...expected.subarray(6550 * 4, 6550 * 4 + 3)]));
  });

  it('names what it cannot draw', async () => {
    const { report } = await bring(
      psdOf([
        { ...TORSO, effects: { dropShadow: [{ enabled: true }] } },
        { name: 'Negative', adjustment: { type: 'invert' } },
        layer('grain', rect(30, 50, 40, 30, '#000'), { blendMode: 'dissolve' }),
      ]),
    );
    expect(report.warnings.join('\n')).toMatch(/effects.*"topwear".*\n.*Adjustment.*"Negative".*\n.*dissolve.*"grain"/);
  });

  it('is its one picture if it has no layers', async () => {
    const { character } = await bring(psdOf(undefined, { imageData: pixelsOf(rect(0, 0, 100, 100, '#fff') + BODY) }));
    expect(difference(atRest(character), svg(BODY))).toBeLessThan(0.02);
  });

  it('is refused if it is cut off, empty or past a limit', async () => {
    const file = psdOf([TORSO]);
    await expect(bring(file.slice(0, 200))).rejects.toThrow('the PSD is damaged');
    await expect(bring(psdOf([{ ...TORSO, hidden: true }]))).rejects.toThrow('no visible layer');
    await expect(bring(psdOf(Array.from({ length: 1001 }, () => ({ name: 'a' }))))).rejects.toThrow('limit of 1000');
    const huge = file.slice();
    for (const at of [14, 18]) new DataView(huge.buffer).setUint32(at, 20_000);
    await expect(bring(huge)).rejects.toThrow('over the limit of 64 million');
  });
});

describe("a PSD's names", () => {
  it.each([
    ['handwear', 'tail', 'front hair', 'eyewhite', 'irides'],
    ['腕', '尻尾', '前髪', '白目', '瞳'],
    ['手臂', '尾巴', '前发', '眼白', '瞳孔'],
  ])('give the rig: %s, %s, %s', async (arms, tail, hair, whites, irises) => {
    const { character, report } = await bring(
      psdOf([
        layer(tail, rect(68, 88, 25, 6, '#a50')),
        layer('body', '<rect x="25" y="10" width="50" height="90" rx="15" fill="#f0b060"/>'),
        layer(arms, rect(20, 62, 7, 22, '#f0b060') + rect(73, 62, 7, 22, '#f0b060')),
        layer(whites, WHITES),
        layer(irises, IRISES, { clipping: true }),
        { ...HAIR, name: hair },
      ]),
    );
    const partsOf = (name) => report.layers.find(({ id }) => id === name).parts;
    const jointOf = (id) =>
      character.joints.find((one) => one.id === character.parts.find((part) => part.id === id).joint);
    expect(partsOf(arms).map((id) => roleOf(character, id))).toEqual(['armLeft', 'armRight']);
    expect(jointOf(partsOf(arms)[0]).turn[1]).toBeGreaterThan(60);
    expect(featuresOf(character)).toEqual(['eyeLeft', 'eyeRight', 'pupilLeft', 'pupilRight']);
    const swinging = character.swings.map(({ id }) => id);
    for (const name of [tail, hair]) expect(swinging).toContain(jointOf(partsOf(name)[0]).id);
    expect(jointOf(partsOf(hair)[0]).depth).toBeGreaterThan(0);
  });

  it('take the iris for the pupil, and not the lashes', async () => {
    const lashes = layer(
      'eyelash',
      pair((x) => rect(x - 7, 33, 14, 3, '#210')),
    );
    const { character } = await bring(psdOf([TORSO, EYES[0], lashes, EYES[1]]));
    const pupils = character.parts.filter(({ feature }) => feature?.startsWith('pupil'));
    expect(pupils.map(({ id }) => id)).toEqual(['irides', 'irides-2']);
  });

  it('keep an iris within its white, wherever it looks', async () => {
    const whites = pair((x) => `<path d="M${x - 9} 40l9 -6l9 6l-9 6Z" fill="#fff"/>`);
    const { character } = await bring(
      psdOf([TORSO, layer('eyewhite', whites), layer('iris', pair(disc(40, 3, '#00f')))]),
    );
    const frame = posePreview('idle', { character });
    const pictureAt = (gaze) =>
      painter.pixels(toSvg({ ...frame, face: { ...frame.face, gaze } }, { viewBox: BOX }), { width: 200 }).data;
    const [rest, aside] = [pictureAt({ x: 0, y: 0 }), pictureAt({ x: 0.7, y: 0.7 })];
    const reached = [...aside.keys()].filter((at) => at % 4 === 0 && aside[at] < 60 && aside[at + 2] > 200);
    const [onWhite, onSkin] = [255, 96].map((blue) =>
      reached.filter((at) => rest[at] > 200 && Math.abs(rest[at + 2] - blue) < 20),
    );
    expect([onWhite.length > 40, onSkin.length]).toEqual([true, 0]);
  });

  it('bend hair, so that its root stays while its tip swings', async () => {
    const { character } = await bring(psdOf([TORSO, ...EYES, layer('ponytail', rect(76, 20, 6, 50, '#00f'))]));
    const frame = posePreview('idle', { character });
    const [parameter] = character.swings.find(({ id }) => id === 'lock1').motions[0].parameters;
    const edgesAt = (value) => {
      const picture = toSvg({ ...frame, swings: { [parameter]: value } }, { viewBox: BOX });
      const { data } = painter.pixels(picture, { width: 400 });
      const isHair = (x, y) => data[4 * (400 * y + x)] < 60 && data[4 * (400 * y + x) + 2] > 200;
      const edges = Array.from({ length: 400 }, (_, y) => [...Array(400).keys()].find((x) => isHair(x, y)));
      return edges.filter(Boolean);
    };
    const [rest, swung] = [edgesAt(0), edgesAt(1)];
    const [root, middle, tip] = [0.12, 0.55, 0.95].map((share) =>
      Math.abs(swung[Math.floor(share * swung.length)] - rest[Math.floor(share * rest.length)]),
    );
    expect([root < 2, middle < 0.4 * tip, tip > 12]).toEqual([true, true, true]);
  });

  it('can be overruled', async () => {
    const file = psdOf([TORSO, ...EYES, HAIR]);
    const { character } = await bring(file, { parts: { 'Front Hair': 'remove' } });
    expect(colourAt(character, 50, 18)).toEqual(near([240, 176, 96]));
    await expect(bring(file, { parts: { cape: 'none' } })).rejects.toThrow('no layer "cape"');
  });
});

describe("the artist's closed eyes and open mouth", () => {
  it.each([true, false])('act in a PSD, when hidden is %s', async (hidden) => {
    const states = [
      layer('mouth_open', OPEN, { hidden }),
      layer('mouth_close', LIPS),
      layer('eye_close', CLOSED, { hidden }),
    ];
    expectActing((await bring(psdOf([TORSO, ...EYES, ...states]))).character);
  });

  it('act as choices in a group, whichever was left showing', async () => {
    const eyes = [{ name: '*open', hidden: true, children: EYES }, layer('*closed', CLOSED)];
    const mouths = [layer('*smile', LIPS), layer('*open', OPEN, { hidden: true })];
    const file = psdOf([TORSO, { name: '!eyes', children: eyes }, { name: '!mouth', children: mouths }]);
    expectActing((await bring(file)).character);
  });

  it('act on eyes that are painted into the face, from a hidden patch for one of them', async () => {
    const patch = [layer('!hide', disc(40, 9, '#f0b060')(38)), layer('!line', rect(32, 39, 12, 2, '#00f'))];
    const choices = [{ name: '*normal' }, { name: '*wink', hidden: true, children: patch }];
    const file = psdOf([layer('!base', BODY + WHITES + IRISES), { name: '!right_eye', children: choices }]);
    const { character } = await bring(file);
    expect([seen(character), seen(character, () => ({ openness: 0 }))]).toEqual([['whites'], ['closed']]);
    expect(character.parts.filter(({ alternate }) => alternate).map(({ feature }) => feature)).toEqual([
      'eyeLeft',
      'eyeRight',
    ]);
  });

  const face = (hiding) =>
    svg(`<style>.st0{display:none}</style>${BODY}<g id="eyes"><g id="open">${WHITES}${IRISES}</g>
      <g id="closed" ${hiding}>${CLOSED}</g></g><g id="mouth">${LIPS}</g><g id="mouth-open" ${hiding}>${OPEN}</g>`);

  it.each(['', 'display="none"', 'style="display:none"', 'class="st0"', 'visibility="hidden"', 'opacity="0"'])(
    'act in an SVG with %j',
    async (hiding) => expectActing((await bring(face(hiding))).character),
  );

  it('stay as drawn if the drawing has no others', async () => {
    const { character } = await bring(svg(`${BODY}<g id="eyes-closed">${CLOSED}</g><g id="mouth-open">${OPEN}</g>`));
    expect(seen(character)).toEqual(['closed', 'open']);
  });

  it.each([
    ['display="none"', ['whites']],
    ['', ['closed', 'open', 'whites']],
  ])('stay as saved in a drawing for a mood, with %j', async (hiding, shown) => {
    const files = ['idle.svg', 'happy.svg'].map((name) => ({ name, bytes: Buffer.from(face(hiding)) }));
    expect(seen((await bring(files)).character, undefined, 'happy')).toEqual(shown);
  });
});
