import { createPet, defineCharacter } from 'statepet';
import { defaultCharacter } from 'statepet/characters';
import { createPhysics, toPhysics3 } from 'statepet/live2d';
import { parseVpd, vpdPosture } from 'statepet/mmd';
import { defineSwing } from 'statepet/swing';
import { createTestClock, posePreview, record, replay } from 'statepet/testing';
import { load } from '../../src/adapters/hosts/extras/remember/stored';
import { openSource } from '../../src/adapters/renderers/sprite/sources';
import { openCharacterFile } from '../../src/formats/edit-character';
import { parseManifest, readPack } from '../../src/formats/sprite/read';
import { demandFinite, draw, live, playSprites, readSprites } from './uses';

const MB = 2 ** 20;
const list = (length, make) => Array.from({ length }, (_, i) => make(i));
const byName = (length, make) => Object.fromEntries(list(length, (i) => [i ? `n${i}` : 'idle', make(i)]));
const padded = (data, length) => Buffer.from(JSON.stringify(data).padEnd(length));

const plain = { ...defaultCharacter, swings: [] };
const parts = (count, path = 'M0 0L9 0L9 9Z') =>
  list(count, (i) => ({ id: `p${i}`, joint: plain.joints[0].id, path, fill: 'body' }));
const swing = (i, targets = ['p0']) => ({ id: `s${i}`, targets, kind: 'lateral' });
const curves = (length, curve = '1 2 3 4 ') => `M0 0Q${curve.repeat((length - 5) / curve.length)}`.padEnd(length);
const character = (changes) => live({ character: defineCharacter({ ...plain, ...changes }) });
const characterFile = (bytes) => live({ character: openCharacterFile('pet.json', bytes).character });

const scale = { Minimum: -10, Maximum: 10 };
const group = (i, size) => ({
  Id: `g${i}`,
  Input: list(size, () => ({ Source: { Id: 'ParamAngleX' }, Type: 'X', Weight: 100 })),
  Output: list(size, (k) => ({ Destination: { Id: `o${k}` }, VertexIndex: k, Scale: 1e6, Type: 'Angle', Weight: 100 })),
  Vertices: list(size, () => ({ Mobility: 1e6, Delay: 1e6, Acceleration: 1e6, Radius: 1e6 })),
  Normalization: { Position: scale, Angle: scale },
});
const physics = (PhysicsSettings, Fps, seconds, ranges) =>
  demandFinite(createPhysics({ Meta: { Fps }, PhysicsSettings }, ranges).evaluate({ ParamAngleX: 30 }, seconds));

/** A pose file of an exact size, which repeats `filler` between `before` and `after`. */
function vpd(size, before, filler, after = '') {
  const head = `Vocaloid Pose Data file\nm.osm;\n0;\n${before}`;
  const room = size - Buffer.byteLength(head + after);
  const body = filler.repeat(room / filler.length) + after + ' '.repeat(room % filler.length);
  return vpdPosture(parseVpd(Buffer.from(head + body)));
}
const BONE = '0,0,0;0,0,0,1;}';

/** A GIF's header is all that is read before decoding. */
function gif(width, height, size = 32) {
  const bytes = Buffer.alloc(size);
  bytes.writeUInt16LE(height, bytes.writeUInt16LE(width, bytes.write('GIF89a')));
  return bytes;
}
const sprites = async (manifest, image, size) =>
  playSprites(await readSprites({ 'pet.json': padded(manifest, size), 'a.gif': image }));
const animation = (frames) => ({ sheet: 'a.gif', durations: Array(frames).fill(1) });
const own = (changes, image = gif(1, 1)) =>
  sprites({ format: 'statepet-sprite', version: 1, size: 1, animations: { idle: animation(1) }, ...changes }, image);
const aseprite = (frames, tags) =>
  sprites(
    {
      frames: list(frames, (x) => ({ frame: { x, y: 0, w: 1, h: 1 } })),
      meta: {
        image: 'a.gif',
        frameTags: list(tags, (i) => ({
          name: `t${i}`,
          from: 0,
          to: frames - 1,
          direction: 'pingpong',
          repeat: 65_535,
        })),
      },
    },
    gif(frames, 1),
  );

const CODEX = { spritesheetPath: 'a.gif', frame: { width: 1, height: 1, columns: 8, rows: 9 } };
async function choose(manifest, image) {
  const { file, bytes, folder } = await openSource([new File([manifest], 'pet.json'), new File([image], 'a.gif')], {});
  playSprites((await readPack(parseManifest(file, bytes, folder))).art);
}

/** Drops a folder, as a browser would hand it over. */
function drop(count) {
  const names = ['pet.json', ...list(count - 2, (i) => `${i}.png`)];
  const file = (name) => ({
    name,
    isFile: true,
    fullPath: `/pet/${name}`,
    file: (give) => give(new File(['{}'], name)),
  });
  const reader = { readEntries: (give) => give(names.splice(0, 100).map(file)) };
  const folder = { name: 'pet', isDirectory: true, createReader: () => reader };
  return openSource({ items: [{ webkitGetAsEntry: () => folder }] }, {});
}

function recording(changes = {}) {
  const pet = createPet({ seed: 1, clock: createTestClock() });
  return { ...record(pet).stop(), ...changes };
}

/** Each stated limit, and the most costly way found to use a given amount of it. */
export const LIMITS = {
  'joints of a character': [
    64,
    (count) => {
      const ids = [...plain.joints.map(({ id }) => id), ...list(count - plain.joints.length, (i) => `j${i}`)];
      character({
        joints: ids.map((id, i) => ({ id, parent: ids[i - 1], role: 'body', flex: 2, pivot: { x: 1000, y: 0 } })),
      });
    },
  ],
  'parts, each with the longest path': [256, (count) => character({ parts: parts(count, curves(10_000)) })],
  'characters in a path': [10_000, (length) => character({ parts: parts(1, curves(length)), swings: [swing(0)] })],
  'characters in a name': [80, (length) => character({ name: 'n'.repeat(length) })],
  colours: [64, (count) => live({ colors: byName(count, () => 'red') })],
  swings: [64, (count) => character({ parts: parts(count), swings: list(count, (i) => swing(i, [`p${i}`])) })],
  'swings on one part, each tearing at the last': [
    4,
    (count) => {
      const tearing = (i) => ({ ...swing(i), magnitude: 0.7, zoom: 0.5, fulcrum: 'top', tilt: i % 2 ? 40 : -40 });
      const sliver = `M0 0L${'900 0 0 1 '.repeat(990)}`;
      const torn = defineCharacter({ ...plain, parts: parts(1, sliver), swings: list(count, tearing) });
      const swings = Object.fromEntries(torn.swings.map(({ motions }) => [motions[0].parameters[0], 1]));
      draw({ ...posePreview('idle', { character: torn }), swings });
    },
  ],
  'targets of a swing': [
    256,
    (count) =>
      character({
        parts: parts(256, curves(150)),
        swings: [
          swing(
            0,
            list(count, (i) => `p${i}`),
          ),
        ],
      }),
  ],
  'characters of path data bent by swings': [
    40_000,
    (length) => {
      // Four paths of 9,996 characters, and one with the rest.
      const rest = { ...parts(5)[4], path: `M0 0L9 9${'Z'.repeat(length - 4 * 9996 - 8)}` };
      character({
        parts: [...parts(4, curves(10_000)), rest],
        swings: [
          swing(
            0,
            list(5, (i) => `p${i}`),
          ),
        ],
      });
    },
  ],
  'keyed parameters of a part': [
    6,
    (count) => {
      const keys = { parameters: list(count, (i) => `k${i}`), paths: list(3 ** count, () => curves(1000)) };
      character({ parts: [{ ...parts(1)[0], keys }] });
    },
  ],
  'bytes in a character file': [
    8 * MB,
    (size) => characterFile(padded({ ...plain, more: list(MB, () => ({})) }, size)),
  ],
  'levels in a character file': [
    64,
    (depth) => characterFile(padded({ ...plain, more: JSON.parse('['.repeat(depth - 1) + ']'.repeat(depth - 1)) })),
  ],

  'physics3 groups of the largest size': [
    1024,
    (count) =>
      physics(
        list(count, (i) => group(i, 256)),
        60,
        1 / 60,
      ),
  ],
  'inputs, outputs and vertices of a group': [256, (size) => physics([group(0, size)], 60, 5)],
  'physics3 steps a second': [1000, (fps) => physics([group(0, 256)], fps, 5)],
  'parameter ranges': [
    4096,
    (count) =>
      physics(
        [],
        0,
        1,
        byName(count, () => ({ min: 0, max: 0, default: 0 })),
      ),
  ],
  'parameters in an export': [
    4096,
    (count) => toPhysics3([defineSwing(swing(0))], { parameters: list(count, (i) => `p${i}`) }),
  ],
  'characters in the id of a swing': [64, (length) => defineSwing({ ...swing(0), id: 's'.repeat(length) })],
  'swings in an export': [512, (count) => toPhysics3(list(count, (i) => defineSwing(swing(i))))],

  'bytes of VPD bones': [4 * MB, (size) => vpd(size, '', `Bone0{head\n${BONE}\n`)],
  'bytes of VPD lines': [4 * MB, (size) => vpd(size, '', '\n', `Bone0{a\n${BONE}`)],
  'bytes of VPD spaces': [4 * MB, (size) => vpd(size, 'Bone{', ' ', `a\u2028b\n${BONE}`)],

  'frames of an animation': [1024, (count) => own({ animations: byName(128, () => animation(count)) }, gif(count, 1))],
  animations: [128, (count) => own({ animations: byName(count, () => animation(1)) })],
  palettes: [8, (count) => own({ palettes: byName(count, () => ({})) })],
  accessories: [128, (count) => own({ accessories: byName(count, () => ({ atlas: 'a.gif' })) })],
  'pixels on the side of an image': [8192, (size) => own({ size }, gif(size, size))],
  'bytes in a sprite manifest': [2 * MB, (size) => choose(padded(CODEX, size), gif(8, 9))],
  'bytes in a sprite image': [64 * MB, (size) => choose(padded(CODEX), gif(8, 9, size))],
  'files and folders in a drop': [2000, drop],
  'Aseprite frames': [4096, (count) => aseprite(count, 256)],
  'Aseprite tags': [256, (count) => aseprite(2, count)],
  'Codex animations': [
    256,
    (count) => sprites({ ...CODEX, animations: byName(count, () => ({ frames: [0] })) }, gif(8, 9)),
  ],
  'Codex frames a second': [
    60,
    (fps) => sprites({ ...CODEX, animations: { idle: { frames: [0, 1], fps } } }, gif(8, 9)),
  ],
  'Codex cells': [
    256,
    (columns) =>
      sprites(
        {
          spritesheetPath: 'a.gif',
          frame: { width: 1, height: 1, columns, rows: 1 },
          animations: { idle: { frames: [0] } },
        },
        gif(columns, 1),
      ),
  ],

  'milliseconds of a busy recording': [
    6 * 3_600_000 + 1,
    (end) =>
      replay(
        recording({ end, inputs: [{ time: 0, type: 'status', status: 'thinking', source: 'a', progress: null }] }),
      ),
  ],
  'inputs of a recording': [
    200_000,
    (count) => replay(recording({ end: count, inputs: list(count, (time) => ({ time, type: 'beat', bpm: 120 })) })),
  ],
  'bytes of a recording': [64 * MB, (size) => replay(padded(recording(), size))],
  'characters in storage': [20_000, (length) => load({ getItem: () => '{"version":1}'.padEnd(length) }, 'pet')],
};

/** Files within the limits that are made to be slow or awkward to refuse. */
export const TRAPS = {
  'a path that outgrows its limit when written in full': () =>
    defineCharacter({ ...plain, outline: `M0 0L9 9 ${'.5'.repeat(4000)}` }),
  'a version that cannot be made a number': () => defineCharacter({ version: { toString: 1, valueOf: 1 } }),
  'a VPD block that never opens': () => vpd(4 * MB, 'Bone', ' ', 'x'),
  'a VPD number that never ends': () => vpd(4 * MB, 'Morph0{a\n', '1', 'x;}'),
  'a VPD line of model names': () => vpd(4 * MB, '', '.osm ;', 'x'),
  'a character file of open brackets': () => characterFile(Buffer.from('['.repeat(MB) + ']'.repeat(MB))),
  'a recording of open brackets': () => replay('['.repeat(MB) + ']'.repeat(MB)),
  'a sprite manifest with a long, wrong list': () =>
    own({ animations: { idle: { sheet: 'a.gif', durations: Array(MB / 2).fill(0) } } }),
};
