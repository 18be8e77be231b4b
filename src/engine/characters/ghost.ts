import type { Character } from '../../ports/character';
import { antennaSwing } from '../swing/stock';
import { bothSides, joint, outlined, patch, ROOT } from './draw';

const SHEET =
  'M52 17C72 17 82 32 82 52C82 64 83 74 84 83C85 92 76 94 71 87C67 95 58 95 54 88C49 95 40 95 36 87' +
  'C29 92 15 90 9 81C7 78 9 76 12 76C19 75 21 64 21 52C21 32 32 17 52 17Z';
const SHADE =
  'M82 75L83 84C83 91 76 92 71 84.5C66 94 58 93 54 85.5C49 94 40 93 36.5 85C29 91 16 89 10 80C22 85 32 80 37 78' +
  'C42 85 49 84 54 79C59 85 67 84 71 78C75 82 80 81 82 75Z';
const FLAME = 'M48 22C41 17 43 10 48 7C51 5 53 3 53 0C60 3 64 10 62 16C61 19 59 21 56 22Z';
const FLAME_CORE = 'M50 18C48 14 52 12 54 9C58 12 58 16 56 18Z';
const HAND = 'M20 62C22 58 28 60 28 64C28 68 25 75 20 75C14 74 17 66 20 62Z';

/** Wisp: a floating ghost with a rippled hem and a small flame on its head. */
export const ghostCharacter: Character = /* @__PURE__ */ (() => ({
  version: 1,
  name: 'Wisp',
  outline: SHEET,
  palette: { body: '#f4f8ff', accent: '#6fe0d0', shade: '#6d8fe0', line: '#39477a', ink: '#27305a' },
  joints: [
    ROOT,
    joint('body', 'root', 50, 80),
    joint('head', 'body', 51, 50),
    joint('antenna', 'head', 52, 21, 0.6),
    joint('armLeft', 'body', 24, 62),
    joint('armRight', 'body', 76, 62),
  ],
  parts: [
    outlined('flame', 'antenna', FLAME, 'accent'),
    patch('flameCore', 'antenna', FLAME_CORE, 'shine', 0.7),
    outlined('body', 'body', SHEET, 'body'),
    patch('shade', 'body', SHADE, 'shade', 0.25),
    ...bothSides({ ...outlined('arm', 'arm', HAND, 'body'), overFace: true }),
  ],
  face: { joint: 'head', x: 32, y: 36, width: 40, height: 26, scale: 0.92 },
  swings: [antennaSwing('flame', ['flame', 'flameCore'])],
}))();
