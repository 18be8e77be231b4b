import type { CuteEyeName, FxKind, MouthName } from '../../ports/face';
import type { Pose } from '../../vocabulary';

// Every character here is one column wide in all terminals, East Asian ones included: none is wide, ambiguous,
// combining, right-to-left or an emoji. That rules out the usual ω, ° and ♡.

/** The left eye, then the right. */
export const EYES: Readonly<Record<CuteEyeName, string>> = {
  dot: '◕◕',
  dotSmall: '∙∙',
  dotWide: '◉◉',
  dotLeft: '◕◕',
  dotRight: '◕◕',
  dotUp: '◓◓',
  dotDown: '◒◒',
  dotLook: '◔◔',
  dotHalf: '==',
  dotSuspicious: '-◔',
  arch: '^^',
  archWide: '><',
  curve: '◡◡',
  curveSleepy: 'ᴗᴗ',
  cross: 'xx',
  star: '✦✦',
  sad: '\u1f79\u1f78',
  mad: '\u1f78\u1f79',
  wink: '^◕',
};

export const MOUTHS: Readonly<Record<MouthName, string>> = {
  none: ' ',
  smile: 'ᴗ',
  cat: 'ѡ',
  grin: '▿',
  laugh: '▾',
  flat: '_',
  frown: 'ᴖ',
  dot: '.',
  wavy: '~',
  smirk: '‿',
  pout: 'ɜ',
  o: 'o',
};

export const WORN = { hearts: '❥❥', shades: '▰▰' };

/** The props that say more than their pose's effect does, by id: their text and its palette name. */
export const PROPS = new Map<string, [string, string]>([
  ['tick', ['✓', 'done']],
  ['broom', ['\\⣤', 'effect']],
]);

export const COMPANION = 'ᴥ';

/** A voice that it hears, from quiet to loud. */
export const LEVELS = ['⣀⣤⣀', '⣤⣶⣤', '⣶⣿⣶'];

/** The arms for each step of a walk. */
export const WALK = ['ɛ/', 'ɔ.'];

/** The left arm and the right, for each step of the pose's loop. */
export const ARMS: Readonly<Partial<Record<Pose, string>>> = {
  typing: ',..,',
  listening: 'c ',
  thinking: ' ɔ',
  searching: ' /',
  reading: '[]',
  writing: ' ɔ ɔ - -',
  working: 'ɔ..c',
  progress: '\\.\\.././',
  dictating: ' / / - -',
  sending: ' - - / /',
  receiving: '\\/',
  uploading: '\\/\\/||||',
  notifying: '\\ - ',
  waiting: '\\/\\/|/|/',
  alerting: '_,',
  happy: '\\/',
  excited: '\\/||',
  playful: '\\>',
  proud: '<>',
  celebrate: '\\/\\-\\/-/',
  humming: '~ ~  ~ ~',
  angry: '<>',
  surprised: '\\/',
  scared: '()  ',
  refusing: '><',
  confused: '\\/',
  curious: ' ?',
  bored: '__',
  love: 'cɔ',
  cool: ' b',
  chatter: '\\--/',
  clapping: '\\/><',
  waking: '\\/',
  dizzy: '~/~/\\~\\~',
  held: '/\\||',
  hopping: '--',
  airborne: '\\/~~',
  impact: '==',
  splat: '__',
};

/** The steps of each effect's loop, between bars. Each is at most three columns wide. */
export const EFFECTS: Readonly<Record<Exclude<FxKind, 'progress'>, string>> = {
  zz: 'z|zZ|zZz|zZ',
  sparkle: '✦ ✧|✧ ✦',
  bang: '/!\\',
  strokes: "'''|\\'/",
  heart: '❥| ❥|❥ ❥| ❥',
  tear: ';|,',
  arc: '◜|◝|◞|◟',
  dots: '.|.o|.oO|.oO',
  ellipsis: '...|∙..|.∙.|..∙',
  orbit: '∙o| ◉| o∙| o',
  bubbles: '❝|❝ ❞|  ❞|❝ ❞',
  spinner: '⠋|⠙|⠸|⢰|⣠|⣄|⡆|⠇',
  ripple: ' ∙| o|(o)|( )',
  waves: ')|))|)))| ))',
  rise: '⇡| ⇡',
  fall: '⇣| ⇣',
  send: '➤|-➤|--➤| --',
  gather: '✧ ✧| ✦',
  pencil: '✎|_✎|__✎|_✎',
  levels: '⣠⣾⣄|⣾⣄⣴|⣄⣴⣦|⣴⣦⣠',
  lens: 'Q| Q|  Q| Q',
  page: '[⠁]|[⠉]|[⠛]|[⠿]',
  lines: '❝|❝-|❝-❞|❝-❞',
  bell: '(!)| !',
  notes: '♫| ♫|♫ ♫| ♫',
  question: '?|??',
  vein: '#| #',
  sweat: "'|;",
  stars: '✧ *| ✧|* ✧| *',
};
