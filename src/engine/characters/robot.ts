import type { Character } from '../../ports/character';
import type { PoseVariant } from '../../ports/pose';
import { between } from '../animation/curve';
import { keyPoses, loop } from '../poses/timing';
import { antennaSwing } from '../swing/stock';
import { armJoints, bothSides, box, ellipse, hands, joint, limbs, outlined, patch, ROOT } from './draw';

const TICK = loop(1000, { at: 0, value: 0, hold: 375 }, { at: 500, value: 1, hold: 375 });

/** It moves in steps and stops dead: it scans the room, computes with a ticking aerial, and signals for joy. */
// biome-ignore format: a table reads best with few lines to a row
const manner = (): PoseVariant[] => [
  { name: 'idle', extends: 'idle', mouth: 'smile', flourish: { after: 22_000, duration: 1600, clips: [
    keyPoses({ at: 180, hold: 355, peer: -5, antenna: -20 }, { at: 710, hold: 180 }, { at: 1065, hold: 355, peer: 5, antenna: 20 }, { at: 1600 }),
    keyPoses({ at: 200, nod: -4 }, { at: 400, hold: 200, nod: -4, armLeft: 90 }, { at: 800, hold: 200, nod: -4, armRight: 90 }, { at: 1200, nod: -4 }, { at: 1400, nod: 1 }, { at: 1600 }),
  ] } },
  { name: 'thinking', extends: 'thinking', clip: {
    shift: -4, nod: -2, antenna: between(TICK, -22, 22), armLeft: -15,
    tilt: loop(8000, { at: 0, value: -12, hold: 1750 }, { at: 2000, value: -3, hold: 750 }, { at: 3000, value: -12, hold: 1750 }, { at: 5000, value: 8, hold: 2000 }, { at: 7250, value: -3, hold: 500 }),
  } },
  { name: 'celebrate', extends: 'celebrate', clip: { armLeft: between(TICK, 30, -25), armRight: between(TICK, -25, 30), peer: between(TICK, -4, 4), antenna: [0, 25, 250] } },
];

/** Bolt: a boxy robot whose face glows on a dark screen. */
export const robotCharacter: Character = (() => {
  const head = box(15, 23, 85, 74, 14);
  const body = box(32, 70, 68, 93, 7);
  return {
    version: 2,
    name: 'Bolt',
    outline: head + body,
    palette: {
      body: '#d5e3f2',
      accent: '#ff8a65',
      bulb: '#ff5d6c',
      screen: '#1f2b4a',
      ink: '#7df3e1',
      shade: '#3f6296',
      line: '#33426b',
    },
    joints: [
      ROOT,
      joint('body', 'root', 50, 94, 0.7),
      joint('head', 'body', 50, 70, 0.7),
      joint('earLeft', 'head', 22, 49, 0.12),
      joint('earRight', 'head', 78, 49, 0.12),
      joint('antenna', 'head', 50, 23),
      ...armJoints(34, 76, 9),
      joint('footLeft', 'root', 39, 94),
      joint('footRight', 'root', 61, 94),
    ],
    parts: [
      outlined('antenna', 'antenna', box(47.7, 9, 52.3, 26, 1), 'body'),
      outlined('bulb', 'antenna', ellipse(50, 7, 5.2), 'bulb'),
      patch('bulbShine', 'antenna', ellipse(48.5, 5.5, 1.4), 'shine'),
      ...bothSides(outlined('foot', 'foot', box(31, 89, 47, 99, 4), 'accent')),
      ...limbs(34, 76, 9, 'body'),
      outlined('body', 'body', body, 'body'),
      patch('bodyShade', 'body', box(33, 72, 67, 79, 2), 'shade', 0.25),
      { ...outlined('light', 'body', ellipse(50, 85, 3.2), 'ink'), strokeWidth: 1.6 },
      ...bothSides(outlined('ear', 'ear', box(7, 39, 20, 59, 5), 'accent')),
      outlined('head', 'head', head, 'body'),
      patch('screen', 'head', box(21, 30, 79, 68, 11), 'screen'),
      { id: 'glare', joint: 'head', path: 'M25 41Q25 34 32 34', stroke: 'shine', strokeWidth: 2, opacity: 0.3 },
      ...hands(box(26, 79, 38, 91, 4.5), 'accent'),
    ],
    face: { joint: 'head', x: 21, y: 31, width: 58, height: 32, scale: 1.12 },
    poses: manner(),
    swings: [antennaSwing('antenna', ['antenna', 'bulb', 'bulbShine'])],
  };
})();
