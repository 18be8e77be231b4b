import { readFileSync } from 'node:fs';
import Encoding from 'encoding-japanese';
import fc from 'fast-check';
import { parseVpd, toVmd, vpdPosture } from 'statepet/mmd';
import { expect, test } from 'vitest';
import { moving } from '../../engine/motion/support';

const TEXT = readFileSync(new URL('fixtures/wave.vpd', import.meta.url), 'utf8').replaceAll('\r', '');
const POSE = {
  bones: [
    { name: '左腕', position: [0, 0, -0], rotation: [0, 0, 0.4, 0.916515] },
    { name: '頭', position: [0, 0, 0], rotation: [0, 0, 0.07, -0.997547] },
    { name: 'ﾈｸﾀｲ1', position: [0.5, -1.25, 2], rotation: [0, 0, 0, 1] },
  ],
  morphs: [{ name: '笑い', weight: 1 }],
};

const utf8 = (text) => new TextEncoder().encode(text);
const shiftJis = (text) =>
  Uint8Array.from(Encoding.convert(Encoding.stringToCode(text), { from: 'UNICODE', to: 'SJIS' }));

test.each([
  ['Shift-JIS with CRLF', shiftJis(TEXT.replaceAll('\n', '\r\n'))],
  ['UTF-8', utf8(TEXT)],
  ['UTF-8 with a BOM and CR', utf8(`\ufeff${TEXT.replaceAll('\n', '\r')}`)],
  ['UTF-16', Buffer.from(`\ufeff${TEXT}`, 'utf16le')],
  ['an ArrayBuffer', utf8(TEXT).buffer],
  ['a view into a larger buffer', utf8(`junk${TEXT}`).subarray(4)],
  ['capitals and a Ctrl-Z', utf8(`${TEXT.toUpperCase()}\x1a`)],
  ['blocks closed on the same line', utf8(TEXT.replaceAll(';\n}', '; }'))],
  ['a model name with punctuation', utf8(TEXT.replace('見本', 'a;{b}'))],
  ['a count that includes the morphs', utf8(TEXT.replace('3;', '4;'))],
])('reads %s', (_, bytes) => {
  expect(parseVpd(bytes)).toEqual(POSE);
});

test.each([
  ['an empty file', utf8(''), /line 1: .*Vocaloid Pose Data file/],
  ['a motion file', toVmd('idle'), /line 1: expected "Vocaloid Pose Data file".*got "Vocaloid Motion/],
  [
    'a cut inside a block',
    utf8(TEXT.split('\n', 7).join('\n')),
    /line 7: the file is cut off; expected the rotation of "左腕"/,
  ],
  ['a cut between blocks', utf8(TEXT.split('\n', 10).join('\n')), /line 9: the file is cut off after 1 of 3 bones/],
  ['a bad number', utf8(TEXT.replace('0.500000', '0x5')), /line 17: expected the position/],
  ['a number too large', utf8(TEXT.replace('0.500000', '1e999')), /line 17/],
  ['a foreign block', utf8(TEXT.replace('Morph0', 'Camera0')), /line 21: expected a block/],
  ['text in place of bytes', TEXT, /bytes must be a Uint8Array/],
  ['a huge file', new Uint8Array(5 * 2 ** 20), /at most 4194304 bytes/],
])('refuses %s', (_, bytes, message) => {
  expect(() => parseVpd(bytes)).toThrow(message);
});

test('a cut at any byte before the last bone closes names a line', () => {
  for (const bytes of [utf8, shiftJis].map((encode) => encode(TEXT.slice(0, TEXT.indexOf('}\n\nMorph'))))) {
    for (let end = 0; end <= bytes.length; end++)
      expect(() => parseVpd(bytes.subarray(0, end))).toThrow(/VPD line \d+/);
  }
});

test('a damaged file gives a usable pose or an error with a line', () => {
  const { pet } = moving();
  const damaged = (at, byte) => {
    try {
      pet.configureMotion({ pose: vpdPosture(parseVpd(shiftJis(TEXT).with(at, byte))) });
    } catch (error) {
      expect(error.message).toMatch(/^statepet: VPD line \d+: /);
    }
  };
  fc.assert(fc.property(fc.nat(shiftJis(TEXT).length - 1), fc.nat(255), damaged), { seed: 4, numRuns: 300 });
});

test('a pose maps onto channels, under any of the usual names', () => {
  const posture = { tilt: 0.5, armRight: 0.8, smile: 1 };
  expect(vpdPosture(POSE)).toEqual(posture);
  expect(
    vpdPosture(parseVpd(utf8(TEXT.replace('左腕', 'Arm_L').replace('頭', 'head').replace('笑い', 'Smile')))),
  ).toEqual(posture);
  const bones = [{ name: '左足IK', position: [0, 30, 0], rotation: [0, 0, 0, 1] }];
  expect(vpdPosture({ bones, morphs: [{ name: 'まばたき', weight: 0.5 }] })).toEqual({
    footRight: 1,
    shutLeft: 0.5,
    shutRight: 0.5,
  });
});

test('a file reaches the face, but not eyes that are pinned', () => {
  const { pet, wait } = moving({ pose: vpdPosture(parseVpd(utf8(TEXT))), params: { idle: { vpdApplyEnabled: true } } });
  const { eyes, style } = pet.getFrame().face;
  expect(eyes).toEqual(style.eyes.arch);
  pet.configure({ expression: 'star' });
  wait(2000);
  expect(pet.getFrame().face.eyes).toEqual(style.eyes.star);
});
