import type { GlyphName, MouthName } from '../../ports/face';

/**
 * A small drawing: rows with spaces between them. `.` is clear, `#` is its main colour, and the letters are in `LEGEND`.
 * Rows after the first may end early. Where there are several sizes, bars separate them, smallest first.
 */
export type Stamp = string;

export const LEGEND: Readonly<Record<string, string>> = {
  o: 'shine',
  b: 'blush',
  g: 'gold',
  k: 'line',
  a: 'alert',
  e: 'effect',
  p: 'paper',
  d: 'done',
};

export const EYES = {
  round: '#|## ## ##|.##. #o## #### .##.|.###. #oo## #o### ##### .###.|.####. #oo### #oo### ###### ###### .####.',
  half: '### ###|#### ####',
  shut: '###|#####',
  arch: '.#. #.#|.##. #..#|.###. #...# #...#|.####. ##..## #....#',
  cross: '#.# .#. #.#|##.## .###. .###. ##.##',
  slant: '##... ####. .####',
};

export const BROWS = { level: '###', sloped: '##.. ..##' };
export const NOSE = '..# ..# .##';
export const BLUSH = '##|###';
export const SHADES = '################### .#o######.#o######. .##o#####.##o#####. ..######...######..';

export const MOUTHS: Readonly<Record<MouthName, Stamp>> = {
  none: '.',
  smile: '#...# .###.',
  cat: '#.#.# .#.#.|#..#..# .##.##.',
  grin: '##### #bbb# .###.',
  laugh: '##### ##### #bbb# .###.',
  flat: '... ###',
  frown: '..... .###. #...#',
  dot: '. #',
  wavy: '..... .#.#. #.#.#|....... .##.##. #..#..#',
  smirk: '....# .###.',
  pout: '... .## #..',
  o: '.#. ### #b# .#.',
};

/** Props that stand on the ground. Their main colour is `metal`. */
export const PROPS: Readonly<Record<string, Stamp>> = {
  laptop: '.###########. .#####e#####. .###########. .###########. .kkkkkkkkkkk. ppppppppppppp',
  book: 'pppp.....pppp kkpppp.ppppkk ddkkkpkpkkkdd dddddkkkddddd ddddddkdddddd ddddddkdddddd ..ddddkdddd..',
};

/** They take the colours of the glyph that they stand for, and its outline if it has one. Others are traced. */
export const GLYPHS: Readonly<Partial<Record<GlyphName, Stamp>>> = {
  z: '#### ..#. .#.. ####|##### ...#. ..#.. .#... #####',
  star: '#|.#. ### .#.|..#.. ..#.. ##o## ..#.. ..#..',
  bang: 'o## ### ### ### .#. .#. . . . .#',
  heart: '#.# ### .#.|##.## #o### .###. ..#..|.##.##. #o##### ####### .#####. ..###.. ...#...',
  drop: '.# o# ##|.#. .#. o## ### .#.',
  dot: '#|## ##',
  bubble:
    '....... .#####. ####### ####### .#####. .#.....|............. ............. .###########. ############# ############# ############# ############# .###########. ..## ..#',
  arrow: '..#.. .###. #####',
  plane: '......## ....#### ..###k## ####k##. ...k###. ....##..',
  pencil:
    '............aa ...........##a ..........###. .........###.. ........###... .......pp#.... .......kp..... . . . .',
  lens: '..###.... .#ppp# #ppppp# #ppppp# #ppppp# .#ppp## ..###.## .......## ........#',
  bell: '..ggg.. .goggg. .ggggg. .ggggg. ggggggg . ...#',
  note: '..##. ..#.# ..# ..# ### ###',
  question: '.####. ##..## ....## ...##. ..##.. ...... ..##.. ..##..',
  vein: '..#.#.. ..#.#.. ##...## ....... ##...## ..#.#.. ..#.#..',
};
