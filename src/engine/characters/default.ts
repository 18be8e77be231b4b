import type { Character } from '../../ports/character';
import { bothSides, ellipse, joint, outlined, patch, ROOT } from './draw';

const BODY = 'M50 27C72 27 85 44 87 66C89 87 74 96 50 96C26 96 11 87 13 66C15 44 28 27 50 27Z';

/** Pip: a cream dumpling with floppy violet ears and a golden bulb on its antenna. */
export const defaultCharacter: Character = /* @__PURE__ */ (() => ({
  version: 1,
  name: 'Pip',
  outline: BODY,
  palette: { body: '#fff6e6', accent: '#9a94fa', bulb: '#ffcf4a', shade: '#d98a5f', line: '#40356b' },
  joints: [
    ROOT,
    joint('body', 'root', 50, 96),
    joint('head', 'body', 50, 63),
    joint('earLeft', 'head', 29, 35),
    joint('earRight', 'head', 71, 35),
    joint('antenna', 'head', 50, 29),
    joint('armLeft', 'body', 22, 75),
    joint('armRight', 'body', 78, 75),
    joint('footLeft', 'root', 37, 93),
    joint('footRight', 'root', 63, 93),
  ],
  parts: [
    outlined(
      'antenna',
      'antenna',
      'M47.5 32C47.5 28 47.5 25 48 22C48.5 19 49.5 16 51 13L55 14.5C53.5 17 53 20 52.6 22.5C52.3 25 52.3 28 52.5 32Z',
      'accent',
    ),
    outlined('bulb', 'antenna', ellipse(54, 10, 6), 'bulb'),
    patch('bulbShine', 'antenna', ellipse(52.3, 8.2, 1.7), 'shine'),
    ...bothSides(outlined('foot', 'foot', 'M27 95C27 86 45 86 45 95C45 98 42 99 36 99C30 99 27 98 27 95Z', 'accent')),
    outlined('body', 'body', BODY, 'body'),
    patch(
      'shade',
      'body',
      'M14.2 73C19 85 33 89 50 89C67 89 81 85 85.8 73C85 88 71 94.8 50 94.8C29 94.8 15 88 14.2 73Z',
      'shade',
      0.18,
    ),
    ...bothSides(
      outlined(
        'ear',
        'ear',
        'M33 31C28 26 19 29 13 36C8 42 4 50 4 57C4 64 10 67 15 64C20 61 21 54 24 48C26 44 29 41 32 39C35 36 35 33 33 31Z',
        'accent',
      ),
    ),
    ...bothSides(
      patch('earShine', 'ear', 'M22 34C18 35 13 41 12 45C14 47 16 42 19 39C21 37 24 35 22 34Z', 'shine', 0.5),
    ),
    ...bothSides({ ...outlined('arm', 'arm', 'M17.5 73C14 78 11 85 15 88C20 91 25 84 27 78', 'body'), overFace: true }),
  ],
  face: { joint: 'head', x: 28, y: 48, width: 44, height: 28 },
}))();
