import type { Character } from '../../ports/character';
import type { PoseVariant } from '../../ports/pose';
import { loop, once } from '../clips/keys';
import { antennaSwing } from '../swing/stock';
import { armJoints, bothSides, box, ellipse, hands, joint, limbs, outlined, patch, ROOT } from './draw';

/** It moves in steps and stops dead: it scans the room, computes with a ticking aerial, and signals for joy. */
// biome-ignore format: a table reads best with few lines to a row
const manner = (): PoseVariant[] => [
  { name: 'idle', extends: 'idle', mouth: 'smile', flourish: { after: 22_000, duration: 1600, clips: [
    { peer: once(0, -5, -5, -5, 0, 0, 5, 5, 5, 0), antenna: once(0, -20, -20, -20, 0, 0, 20, 20, 20, 0) },
    { nod: once(0, -4, -4, -4, -4, -4, -4, 1, 0), armLeft: once(0, 0, 90, 90, 0, 0, 0, 0, 0), armRight: once(0, 0, 0, 0, 90, 90, 0, 0, 0) },
  ] } },
  { name: 'thinking', extends: 'thinking', clip: {
    shift: -4, nod: -2, tilt: loop(8000, '00000000 44440000 00009999 99999444', -12, 8), antenna: loop(2000, '00009999 00009999', -22, 22), armLeft: -15,
  } },
  { name: 'celebrate', extends: 'celebrate', clip: { armLeft: loop(1000, '99990000', -25, 30), armRight: loop(1000, '00009999', -25, 30), peer: loop(1000, '00009999', -4, 4), antenna: [0, 25, 250] } },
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
