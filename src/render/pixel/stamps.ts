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
  h: 'heart',
  w: 'wood',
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
  flat: '..... #####',
  frown: '..... .###. #...#',
  dot: '... ###',
  wavy: '..... .#.#. #.#.#|....... .##.##. #..#..#',
  smirk: '....# .###.',
  pout: '.... .### #...',
  o: '.#. ### #b# .#.',
};

const QUESTION =
  '....#######.... ..###########.. .####ooooo####. .###ooooooo###. ####oo###oo#### #########oo#### ########ooo#### #######ooo##### ######ooo###### ######oo####### ############### .#####oo######. .#####oo######. ..###########.. ....#######....';

/** The props that have to read at a glance, by id. Each takes the place and colours of the prop's first part. Others are traced. */
export const PROPS = new Map<string, Stamp>([
  ['question', QUESTION],
  ['puzzle', '.####. ##..## ....## ...##. ..##.. ...... ..##.. ..##..'],
  [
    'pencil',
    '.....hh. ....hhhh ....hhhh ....kkkk ....o### ...o###. ...o###. ...o###. ...o###. ..o###.. ..o###.. ..o###.. ..o###.. .o###... .o###... .o###... .o###... .wwww... .www.... .ww..... .kk..... .k......',
  ],
  ['anvil', '############ .########### ....#####... ...#######.. ..#########.'],
  [
    'book',
    '..ppppp.........ppppp.. #ppppppppp...ppppppppp# #pppppppppkpkppppppppp# #peeeeeepppkpppeeeeeep# #ppppppppppkpppppppppp# #peeeeeepppkpppeeeeeep# #ppppppppppkpppppppppp# #peeeepppppkpppeeeeeep# #ppppppppppkpppppppppp# #kkkkkkppppkppppkkkkkk# #######kkkkkkkkk####### #######################',
  ],
  [
    'paper',
    '############ #ee#eee#eee# ############ #eee#ee##### ############ #ee######### ############ ############ ############ ############',
  ],
  [
    'tick',
    '....#####.... ..#########.. .###########. .########oo#. ########ooo## #######ooo### ##oo##ooo#### ##oooooo##### ###oooo###### .###oo######. .###########. ..#########.. ....#####....',
  ],
]);

/** They take the colours of the glyph that they stand for, and its outline if it has one. Others are traced. */
export const GLYPHS: Readonly<Partial<Record<GlyphName, Stamp>>> = {
  z: '##### ...## ..##. .##.. #####|###### ###### ...##. ..##.. .##... ###### ######',
  star: '#|.#. ### .#.|..#.. ..#.. ##o## ..#.. ..#..',
  bang: '.......##....... ......####...... ......####...... .....##oo##..... .....##oo##..... ....###oo###.... ....###oo###.... ...####oo####... ...##########... ..#####oo#####.. ..#####oo#####.. .############## ################',
  arc: '...###... ...##### ......## .......## .......## ##.....## .##...## .####### ...###',
  heart: '#.# ### .#.|##.## #o### .###. ..#..|.##.##. #o##### ####### .#####. ..###.. ...#...',
  drop: '.# o# ##|.#. .#. o## ### .#.',
  dot: '#|## ##',
  bubble:
    '....... .#####. ####### ####### .#####. .#.....|............. ............. .###########. ############# ############# ############# ############# .###########. ..## ..#',
  arrow: '..#.. .###. #####',
  plane: '......## ....#### ..###k## ####k##. ...k###. ....##..',
  pencil:
    '............aa ...........##a ..........###. .........###.. ........###... .......pp#.... .......kp..... . . . .',
  bell: '..ggg.. .goggg. .ggggg. .ggggg. ggggggg . ...#',
  note: '..##. ..#.# ..# ..# ### ###',
  question: QUESTION,
  vein: '..#.#.. ..#.#.. ##...## ....... ##...## ..#.#.. ..#.#..',
};
