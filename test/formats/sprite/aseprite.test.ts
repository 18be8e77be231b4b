import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseManifest, readPack } from '../../../src/formats/sprite/read';
import { png } from './support';

const IMAGE = png(4096, 32);

/** Reads an export whose nth picture lies at x = 20n. Each is a name, or a name and the fields that differ. */
function read(pictures, tags = [], meta = {}, asHash = false) {
  const frames = pictures.map((picture, i) => {
    const [filename, fields] = [picture].flat();
    const whole = { x: 0, y: 0, w: 16, h: 16 };
    return { filename, frame: { ...whole, x: 20 * i }, spriteSourceSize: whole, sourceSize: whole, ...fields };
  });
  const hash = frames.map(({ filename, ...frame }) => `${JSON.stringify(filename)}: ${JSON.stringify(frame)}`);
  const frameTags = tags.map(([name, from, to]) => ({ name, from, to }));
  const text = `{"frames": ${asHash ? `{${hash}}` : JSON.stringify(frames)}, "meta": ${JSON.stringify({ frameTags, ...meta })}}`;
  return readPack(parseManifest('a.json', Buffer.from(text), { name: 'a', read: async () => IMAGE }));
}

/** Each animation's pictures by their places in the export. A frame in layers is a list, back to front. */
const played = ({ art }) =>
  Object.fromEntries(
    [...art.animations].map(([name, { cells }]) => [
      name,
      cells.map((cell) => (cell.layers ? [cell, ...cell.layers].map(({ from }) => from.x / 20) : cell.from.x / 20)),
    ]),
  );

const usual = (title, ...numbers) => numbers.map((n) => `${title} ${n}.aseprite`);
const layers = (...names) => ({ layers: names.map((name) => ({ name, opacity: 255, blendMode: 'normal' })) });
const IDLE_RUN = [
  ['Idle', 0, 0],
  ['Run', 1, 2],
];

it.each([
  ['inner padding', { frame: { x: 4, y: 4, w: 22, h: 22 } }, { x: 7, y: 7, width: 16, height: 16 }, { x: 0, y: 0 }],
  [
    'inner padding and trim',
    { frame: { x: 0, y: 0, w: 12, h: 10 }, spriteSourceSize: { x: 3, y: 9, w: 8, h: 6 } },
    { x: 2, y: 2, width: 8, height: 6 },
    { x: 3, y: 9 },
  ],
  [
    'extrude or spacing',
    { frame: { x: 1, y: 1, w: 16, h: 16 } },
    { x: 1, y: 1, width: 16, height: 16 },
    { x: 0, y: 0 },
  ],
])('puts the picture back where it was drawn, after %s', async (_, fields, from, to) => {
  const { art } = await read([['a.aseprite', fields]]);
  expect([art.frame, art.animations.get('idle').still]).toMatchObject([
    { width: 16, height: 16 },
    { from, to },
  ]);
});

it('stands a smaller sprite at the bottom middle of the frame', async () => {
  const { art } = await read([['a 0', { sourceSize: { w: 32, h: 24 } }], 'a 1']);
  expect(art.animations.get('idle').cells.map(({ to }) => to)).toEqual([
    { x: 0, y: 0 },
    { x: 8, y: 8 },
  ]);
});

// biome-ignore format: one export to a line
it.each([
  ['several sprites, named by tag', ['Bird_Fly:0', 'Bird_Fly:1', 'Frog_Idle:0'], [['Bird_Fly', 0, 1], ['Frog_Idle', 0, 0]], {}, { Bird_Fly: [0, 1], Frog_Idle: [2] }],
  ['several sprites, named by title', [...usual('Bird', 0, 1, 2), ...usual('Frog', 0, 1)], [...IDLE_RUN, ['Hop', 0, 1]], {}, { Idle: [0], Run: [1, 2], Hop: [3, 4] }],
  ['sprites of one frame', ['pet1.aseprite', 'pet2.aseprite'], [['A', 0, 0], ['B', 0, 0]], {}, { A: [0], B: [1] }],
  ['a sprite with no tags among others', [...usual('Rock', 0, 1), ...usual('Frog', 0, 1)], [['Frog-Hop', 1, 1]], {}, { 'Frog-Hop': [3] }],
  ['several sprites with no tags', [...usual('idle', 0, 1), ...usual('walk', 0, 1)], [], {}, { idle: [0, 1], walk: [2, 3] }],
  ['split layers', [...usual('a (Body)', 0, 1, 2), ...usual('a (Layer 2)', 0, 1, 2)], IDLE_RUN, layers('Body', 'Layer 2'), { Idle: [[0, 3]], Run: [[1, 4], [2, 5]] }],
  ['split layers that are not listed, less empty cels', [...usual('a (Body)', 0, 1, 2), ...usual('a (Hat)', 2)], IDLE_RUN, {}, { Idle: [0], Run: [1, [2, 3]] }],
  ['split layers named first', ['Body 0', 'Body 1', 'Hat 0', 'Hat 1'], [], layers('Body', 'Hat'), { idle: [[0, 2], [1, 3]] }],
  ['split layers named by frame alone', ['0', '1', '0', '1'], [], layers('Body', 'Hat'), { idle: [[0, 2], [1, 3]] }],
  ['split layers of one frame', ['a (Body).aseprite', 'a (Hat).aseprite'], [], {}, { idle: [[0, 1]] }],
  ['split tags that overlap and skip frames', [...usual('a #Idle', 0, 1), ...usual('a #Run', 0, 1)], [['Idle', 2, 3], ['Run', 3, 4]], {}, { Idle: [0, 1], Run: [2, 3] }],
  ['split tags that are not listed', [...usual('a #Idle', 0), ...usual('a #Run', 0, 1)], [], {}, { Idle: [0], Run: [1, 2] }],
  ['split tags and layers', ['a (B) #Idle 0', 'a (H) #Idle 0', 'a (B) #Run 0', 'a (B) #Run 1', 'a (H) #Run 1'], IDLE_RUN, layers('B', 'H'), { Idle: [[0, 1]], Run: [2, [3, 4]] }],
  ['one tag of several', usual('a #Run', 0, 1), IDLE_RUN, {}, { Run: [0, 1] }],
  ['empty frames left out', usual('a', 1, 3, 4), [['Idle', 0, 1], ['Run', 2, 4]], {}, { Idle: [0], Run: [1, 2] }],
  ['numbers from 001', ['a_001.png', 'a_002.png', 'a_003.png'], IDLE_RUN, {}, { Idle: [0], Run: [1, 2] }],
  ['names with no number', ['Idle', 'Run', 'Run'], IDLE_RUN, {}, { Idle: [0], Run: [1, 2] }],
  ['a tag inside another', ['Run_0', 'Step_0', 'Run_2'], [['Run', 0, 2], ['Step', 1, 1]], {}, { Run: [0, 1, 2], Step: [1] }],
  ['a sprite named like its tag, with brackets', usual('Idle (2)', 0, 1, 2), IDLE_RUN, layers('Idle'), { Idle: [0], Run: [1, 2] }],
])('plays the right pictures of %s', async (_, pictures, tags, meta, expected) => {
  for (const asHash of [false, true]) expect(played(await read(pictures, tags, meta, asHash))).toEqual(expected);
});

// biome-ignore format: one export to a line
it.each([
  [/blend mode of layer "Glow" \(screen\)/, ['a (Body) 0', 'a (Glow) 0'], [], { layers: [{ name: 'Body' }, { name: 'Glow', blendMode: 'screen' }] }],
  [/a grid or a tileset/, usual('a', 0, 0), [], {}],
  [/not in the order of their numbers/, usual('a', 0, 1, 10, 2), [], {}],
  [/Ignore Empty/, usual('a', 0, 2), [], {}],
  [/slices and their pivots are not used/, usual('a', 0), [], { slices: [{ name: 'feet', keys: [] }] }],
  [/no frames of the tag "Run"/, usual('a #Idle', 0), IDLE_RUN, {}],
])('names what it cannot honour: %s', async (warning, pictures, tags, meta) => {
  expect((await read(pictures, tags, meta)).warnings).toEqual([expect.stringMatching(warning)]);
});

it('does not guess which sprite a tag is from', async () => {
  await expect(read([...usual('Rock', 0, 1), ...usual('Frog', 0, 1)], [['Hop', 0, 1]])).rejects.toThrow(
    /does not say which of them each tag is from; export one sprite at a time, or with Split Tags/,
  );
});

describe('any export', () => {
  /** Each sprite is the lengths of its tags. */
  const sprites = fc.array(fc.array(fc.integer({ min: 1, max: 3 }), { minLength: 1, maxLength: 3 }), {
    minLength: 1,
    maxLength: 3,
  });
  const options = fc.record({
    splitTags: fc.boolean(),
    splitLayers: fc.boolean(),
    listLayers: fc.boolean(),
    asHash: fc.boolean(),
  });

  it('plays each tag with its own frames and all their layers', () =>
    fc.assert(
      fc.asyncProperty(sprites, options, async (sprites, { splitTags, splitLayers, listLayers, asHash }) => {
        const [pictures, tags, expected] = [[], [], {}];
        for (const [sprite, lengths] of sprites.entries()) {
          const frames = lengths.flatMap((length, tag) =>
            Array.from({ length }, (_, i) => ({ tag: `T${sprite}${tag}`, i })),
          );
          const names = [...new Set(frames.map(({ tag }) => tag))];
          for (const name of names) {
            tags.push([
              name,
              frames.findIndex(({ tag }) => tag === name),
              frames.findLastIndex(({ tag }) => tag === name),
            ]);
            expected[name] = [];
          }
          for (const only of splitTags ? names : [undefined]) {
            for (const layer of splitLayers ? [' (Body)', ' (Layer 2)'] : ['']) {
              for (const [n, { tag, i }] of frames.filter(({ tag }) => !only || tag === only).entries()) {
                const at = pictures.push(`pet${sprite}${layer}${only ? ` #${only}` : ''} ${n}.aseprite`) - 1;
                expected[tag][i] = splitLayers ? [...(expected[tag][i] ?? []), at] : at;
              }
            }
          }
        }
        const meta = listLayers ? layers('Body', 'Layer 2') : {};
        expect(played(await read(pictures, tags, meta, asHash))).toEqual(expected);
      }),
      { seed: 20, numRuns: 150 },
    ));
});
