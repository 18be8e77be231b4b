import type { Character } from '../../ports/character';
import { antennaSwing, earSwing } from '../swing/stock';
import { bothSides, ellipse, joint, outlined, patch, ROOT } from './draw';

const BODY = 'M50 28C70 28 82 42 86 63C90 85 76 95 50 95C24 95 10 85 14 63C18 42 30 28 50 28Z';
const SHADE = 'M14.5 72C19 84 33 88 50 88C67 88 81 84 85.5 72C85 87 71 94 50 94C29 94 15 87 14.5 72Z';
const EAR = 'M33 31C28 27 19 30 13 36C7 42 2 52 4 59C6 66 16 67 21 61C25 56 25 48 30 42C34 38 37 34 33 31Z';
const EAR_SHINE = 'M19 37C15 38 10 45 9 50C11 53 13 47 16 43C18 40 22 37 19 37Z';
const PAW = 'M17 73.5C20 70 25 72 25.5 77C26 82 23 87 18 86.5C11 85.5 13 78 17 73.5Z';

/** Pip: a cream dumpling with floppy violet ears and a golden bulb on its antenna. */
export const defaultCharacter: Character = /* @__PURE__ */ (() => ({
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
    joint('armLeft', 'body', 21, 74),
    joint('armRight', 'body', 79, 74),
    joint('footLeft', 'root', 37, 93),
    joint('footRight', 'root', 63, 93),
  ],
  parts: [
    outlined('antenna', 'antenna', 'M47.5 33Q47 22 51 13L55.5 14.5Q52 23 52.5 33Z', 'accent'),
    outlined('bulb', 'antenna', ellipse(54, 11, 6.2), 'bulb'),
    patch('bulbShine', 'antenna', ellipse(52.3, 9.2, 1.7), 'shine'),
    ...bothSides(outlined('foot', 'foot', ellipse(36, 93, 8.5, 6), 'accent')),
    outlined('body', 'body', BODY, 'body'),
    patch('shade', 'body', SHADE, 'shade', 0.18),
    ...bothSides(outlined('ear', 'ear', EAR, 'accent')),
    ...bothSides(patch('earShine', 'ear', EAR_SHINE, 'shine', 0.5)),
    ...bothSides({ ...outlined('arm', 'arm', PAW, 'accent'), overFace: true }),
  ],
  face: { joint: 'head', x: 28, y: 48, width: 44, height: 28 },
  swings: [
    earSwing('earLeft', ['earLeft', 'earShineLeft'], { fulcrum: 'top', tilt: -32, offset_across: 0.3 }),
    earSwing('earRight', ['earRight', 'earShineRight'], { fulcrum: 'top', tilt: 32, offset_across: -0.3 }),
    antennaSwing('antenna', ['antenna', 'bulb', 'bulbShine']),
  ],
}))();
