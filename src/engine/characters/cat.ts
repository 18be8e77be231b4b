import type { Character } from '../../ports/character';
import type { PoseVariant } from '../../ports/pose';
import { between } from '../animation/curve';
import { PONDER } from '../poses/rhythms';
import { keyPoses, loop, pulses } from '../poses/timing';
import { earSwing, tailSwing } from '../swing/stock';
import { armJoints, bothSides, ellipse, hands, joint, limbs, mirror, outlined, patch, ROOT } from './draw';

const HEAD = 'M50 22C72 22 85 35 86 54C87 71 71 77 50 77C29 77 13 71 14 54C15 35 28 22 50 22Z';
const BODY = 'M50 66C64 66 72 77 72 87C72 95 63 97 50 97C37 97 28 95 28 87C28 77 36 66 50 66Z';
const MUZZLE =
  'M50 47C55 47 56 59 66 61C74 63 75 68 72 72C66 75 58 76 50 76C42 76 34 75 28 72C25 68 26 63 34 61C44 59 45 47 50 47Z';
const STRIPES = 'M50 26L50 34M41.5 27L42.5 32M58.5 27L57.5 32';
const WHISKERS = 'M20 57L8 55M20 62L9 64';
const EAR = 'M21 47C16 34 16 21 19 13C20 10 23 10 25 11C32 14 40 21 45 31Z';
const INNER_EAR = 'M23 33C22 27 22 22 23 17C28 19 32 23 35 27Z';
const TAIL = 'M34 95C22 98 8 93 6 81C5 76 5 73 4 70C2 63 12 60 14 67C15 71 15 75 16 79C18 86 24 87 34 85Z';
const TAIL_TIP = 'M5.8 72C5.5 70 4.5 68 5.5 66C7 63 12 63.8 12.8 67.5L13.4 70.5Q10 73 5.8 72Z';

/** It swishes its tail, washes and stretches, thinks with its head on one side, and pounces for joy. */
// biome-ignore format: a table reads best with few lines to a row
const manner = (): PoseVariant[] => [
  { name: 'idle', extends: 'idle', clip: { tail: loop(4000, { at: 1000, value: 0 }, { at: 1500, value: 12 }, { at: 2000, value: -6 }, { at: 2500, value: 0 }) },
    flourish: { after: 22_000, duration: 1800, clips: [
      keyPoses(
        ...[300, 900].flatMap((at) => [{ at, armRight: -168, stretchRight: 4, tilt: 8, nod: 2 }, { at: at + 300, armRight: -150, stretchRight: -1, tilt: 12, nod: 4 }]),
        { at: 1500, armRight: -170, stretchRight: 5, tilt: 8, nod: 2 }, { at: 1800 },
      ),
      keyPoses({ at: 360, hold: 360, squash: 17, lean: 9, tail: 26, ears: -90 }, { at: 1080, hold: 360, squash: -8, lean: -4, tail: -4, ears: 40 }, { at: 1800 }),
    ] } },
  { name: 'thinking', extends: 'thinking', mouth: 'cat', clip: {
    shift: -4, tilt: between(PONDER, -16, 12), armLeft: -15, earLeft: between(loop(4000, ...pulses(250, 1250, 1750)), 0, -110),
    tail: between(loop(2000, ...pulses(250, 250, 750), { at: 1250, value: 1 / 3, hold: 500 }), -8, 16),
  } },
  { name: 'celebrate', extends: 'celebrate', clip: { lean: [0, 9, 1000], tail: [10, 14, 500], armLeft: [25, 12, 1000], armRight: [25, -12, 1000], ears: 60 } },
];

/** Miso: a ginger kitten with a big head and a swishing tail. */
export const catCharacter: Character = {
  version: 2,
  name: 'Miso',
  outline: HEAD + BODY,
  palette: { body: '#ffb866', accent: '#e0853a', bib: '#fff6e6', inner: '#ff9fae', line: '#5a3527', ink: '#40231a' },
  joints: [
    ROOT,
    joint('body', 'root', 50, 96),
    joint('head', 'body', 50, 70, 0.8),
    joint('earLeft', 'head', 30, 32, 0.12),
    joint('earRight', 'head', 70, 32, 0.12),
    joint('tail', 'body', 33, 90, 0.15),
    ...armJoints(35, 76, 8),
    joint('footLeft', 'root', 39, 94),
    joint('footRight', 'root', 61, 94),
  ],
  parts: [
    outlined('tail', 'tail', TAIL, 'body'),
    patch('tailTip', 'tail', TAIL_TIP, 'accent'),
    ...limbs(35, 76, 8, 'body'),
    outlined('body', 'body', BODY, 'body'),
    patch('belly', 'body', ellipse(50, 84, 11, 10), 'bib'),
    ...bothSides(outlined('foot', 'foot', ellipse(38, 94.5, 7.5, 4.5), 'bib')),
    ...bothSides(outlined('ear', 'ear', EAR, 'body'), patch('innerEar', 'ear', INNER_EAR, 'inner')),
    outlined('head', 'head', HEAD, 'body'),
    patch('muzzle', 'head', MUZZLE, 'bib'),
    { id: 'stripes', joint: 'head', path: STRIPES, stroke: 'accent', strokeWidth: 3.2 },
    { id: 'whiskers', joint: 'head', path: WHISKERS + mirror(WHISKERS), stroke: 'line', strokeWidth: 1.5 },
    ...hands(ellipse(33, 84, 6, 6.3), 'bib'),
  ],
  face: { joint: 'head', x: 28, y: 40, width: 44, height: 26, scale: 1.08 },
  poses: manner(),
  swings: [
    earSwing('earLeft', ['earLeft', 'innerEarLeft'], { tilt: -20, offset_along: 0.35 }),
    earSwing('earRight', ['earRight', 'innerEarRight'], { tilt: 20, offset_along: 0.35 }),
    tailSwing('tail', ['tail', 'tailTip'], { fulcrum: 'right', tilt: -35, offset_across: 0.3 }),
  ],
};
