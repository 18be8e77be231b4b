import type { Character } from '../../ports/character';
import { antennaSwing, earSwing } from '../swing/stock';
import { armJoints, bothSides, ellipse, hands, joint, limbs, outlined, patch, ROOT } from './draw';

const BODY = 'M50 28C70 28 82 42 86 63C90 85 76 95 50 95C24 95 10 85 14 63C18 42 30 28 50 28Z';
const SHADE = 'M14 72C22 93 78 93 86 72C86 87 72 94 50 94C28 94 14 87 14 72Z';
const EAR = 'M33 31C28 27 19 30 13 36C7 42 2 52 4 59C6 66 16 67 21 61C25 56 25 48 30 42C34 38 37 34 33 31Z';
const EAR_SHINE = 'M19 37Q12 42 10 50';

/** Pip: a cream dumpling with floppy violet ears and a golden bulb on its antenna. */
export const defaultCharacter: Character = {
  version: 1,
  name: 'Pip',
  outline: BODY,
  palette: { body: '#fff6e6', accent: '#9a94fa', bulb: '#ffcf4a', shade: '#d98a5f', line: '#40356b' },
  joints: [
    ROOT,
    joint('body', 'root', 50, 95),
    joint('head', 'body', 50, 63),
    joint('earLeft', 'head', 30, 35),
    joint('earRight', 'head', 70, 35),
    joint('antenna', 'head', 50, 29),
    ...armJoints(21, 72, 8),
    joint('footLeft', 'root', 37, 93),
    joint('footRight', 'root', 63, 93),
  ],
  parts: [
    outlined('antenna', 'antenna', 'M48 33Q47 22 51 13L56 14Q52 22 53 33Z', 'accent'),
    outlined('bulb', 'antenna', ellipse(54, 11, 6), 'bulb'),
    patch('bulbShine', 'antenna', ellipse(52.5, 9.5, 1.5), 'shine'),
    ...bothSides(outlined('foot', 'foot', ellipse(36, 93, 8, 6), 'accent')),
    ...limbs(21, 72, 8, 'accent'),
    outlined('body', 'body', BODY, 'body'),
    patch('shade', 'body', SHADE, 'shade', 0.2),
    ...bothSides(outlined('ear', 'ear', EAR, 'accent'), {
      id: 'earShine',
      joint: 'ear',
      path: EAR_SHINE,
      stroke: 'shine',
      strokeWidth: 3,
      opacity: 0.5,
    }),
    ...hands(ellipse(20, 80, 6.2, 6.6), 'accent'),
  ],
  face: { joint: 'head', x: 28, y: 48, width: 44, height: 28 },
  swings: [
    earSwing('earLeft', ['earLeft', 'earShineLeft'], { fulcrum: 'top', tilt: -32, offset_across: 0.3 }),
    earSwing('earRight', ['earRight', 'earShineRight'], { fulcrum: 'top', tilt: 32, offset_across: -0.3 }),
    antennaSwing('antenna', ['antenna', 'bulb', 'bulbShine']),
  ],
};
