import type { Character } from '../../ports/character';
import type { PoseVariant } from '../../ports/pose';
import { keyPoses } from '../poses/timing';
import { antennaSwing } from '../swing/stock';
import { armJoints, ellipse, hands, joint, limbs, outlined, patch, ROOT } from './draw';

const HEM = 'C85 92 76 94 71 87C67 95 58 95 54 88C49 95 40 95 36 87C29 92 15 90 9 81';
const SHEET = `M52 17C72 17 82 32 82 52C82 64 83 74 84 83${HEM}C7 78 9 76 12 76C19 75 21 64 21 52C21 32 32 17 52 17Z`;
const SHADE = `M83 75L84 83${HEM}C22 85 32 82 37 78C42 85 49 84 54 79C59 85 67 84 71 78C75 82 81 81 83 75Z`;
const FLAME = 'M48 22C41 17 43 10 48 7C51 5 53 3 53 0C60 3 64 10 62 16C61 19 59 21 56 22Z';
const FLAME_CORE = 'M50 18C48 14 52 12 54 9C58 12 58 16 56 18Z';

/** It never stands: it hovers, shrinks away and pops back, drifts as it thinks, and loops the loop for joy. */
// biome-ignore format: a table reads best with few lines to a row
const manner = (): PoseVariant[] => [
  { name: 'idle', extends: 'idle', mouth: 'smile', clip: { rise: [0, 2.5, 4000] }, flourish: { after: 22_000, duration: 1600, clips: [
    keyPoses({ at: 320, hold: 320, shrink: 38, arms: -60 }, { at: 960, hold: 320, shrink: -7, arms: 125 }, { at: 1600 }),
    keyPoses({ at: 400, shift: -8, rise: 4, lean: 8 }, { at: 800, rise: -3 }, { at: 1200, shift: 8, rise: 4, lean: -8 }, { at: 1600 }),
  ] } },
  { name: 'thinking', extends: 'thinking', clip: { shift: [-7, 4, 8000], rise: [0, 3, 4000], spin: [-9, -6, 8000], peer: 2, antenna: [0, 20, 2000], armLeft: 30 } },
  { name: 'celebrate', extends: 'celebrate', clip: { ...keyPoses({ at: 1000 }, { at: 1500, spin: 360 }), shift: [0, 5, 1000], arms: 35 } },
];

/** Wisp: a floating ghost with a rippled hem and a small flame on its head. */
export const ghostCharacter: Character = {
  version: 2,
  name: 'Wisp',
  outline: SHEET,
  palette: { body: '#f4f8ff', accent: '#6fe0d0', shade: '#6d8fe0', line: '#39477a', ink: '#27305a' },
  joints: [
    ROOT,
    joint('body', 'root', 50, 80),
    joint('head', 'body', 51, 50),
    joint('antenna', 'head', 52, 21, 0.6),
    ...armJoints(27, 61, 8),
  ],
  parts: [
    outlined('flame', 'antenna', FLAME, 'accent'),
    patch('flameCore', 'antenna', FLAME_CORE, 'shine', 0.7),
    ...limbs(27, 61, 8, 'body'),
    patch('body', 'body', SHEET, 'body'),
    patch('shade', 'body', SHADE, 'shade', 0.25),
    { id: 'edge', joint: 'body', path: SHEET, stroke: 'line', strokeWidth: 2.4 },
    ...hands(ellipse(25, 69, 5.8, 6.2), 'body'),
  ],
  face: { joint: 'head', x: 32, y: 36, width: 40, height: 26, scale: 0.92 },
  poses: manner(),
  swings: [antennaSwing('flame', ['flame', 'flameCore'])],
};
