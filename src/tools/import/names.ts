import { check, quote } from '../../check';

export type Side = 'Left' | 'Right';

/** The kinds of part that get a joint of their own. */
export const LIMBS = ['head', 'arm', 'foot', 'ear', 'antenna', 'tail'] as const;
export type Limb = (typeof LIMBS)[number];

/** A `headwear` layer moves with the head. `none` is whatever else stays on the body. */
export type Kind = Limb | 'eye' | 'pupil' | 'mouth' | 'headwear' | 'lettering' | 'background' | 'none' | 'remove';

/** What a layer's name says that it is. */
export interface Meaning {
  readonly kind: Kind;
  readonly side?: Side;
  /** What a `headwear` layer is, where that changes how it moves. */
  readonly noun?: 'lash' | 'hair' | 'ribbon';
  /** It holds both of a pair. */
  readonly plural?: boolean;
  /** The user said so, which outranks every guess. */
  readonly given?: boolean;
}

/** A group or a shape of the drawing. */
export interface Layer {
  readonly id: string;
  readonly label?: string;
  readonly meaning?: Meaning;
  /** The file gave it no name, or only one that the editor made up. */
  readonly unnamed?: boolean;
  /** It was saved hidden, and is read for the closed eyes or the open mouth in it. */
  readonly wasHidden?: boolean;
}

/** Where a name has words of several kinds, the first kind here wins: `eye-brow` is no eye, and `head-ear` is an ear. */
const WORDS: readonly (readonly [Kind, string])[] = [
  ['headwear', 'brow eyebrow lash eyelash lid eyelid patch glasses sunglasses ring earring phone headphone'],
  ['pupil', 'pupil iris irises irides'],
  ['eye', 'eye eyeball eyewhite sclera blink'],
  ['mouth', 'mouth lip smile beak jaw'],
  ['ear', 'ear'],
  ['antenna', 'antenna antennae feeler aerial'],
  ['tail', 'tail'],
  ['arm', 'arm hand handwear wing flipper forearm pincer tentacle'],
  ['foot', 'foot feet footwear leg legwear shoe boot paw hoof hooves'],
  [
    'headwear',
    'face nose snout muzzle cheek blush whisker hair bang ponytail twintail pigtail braid ahoge ribbon headwear eyewear earwear hat horn antler beard teeth tooth tongue',
  ],
  ['head', 'head'],
  ['lettering', 'text letter lettering logo logotype wordmark monogram tspan'],
  ['background', 'background backdrop bg'],
];

const KIND_OF_WORD = new Map(
  WORDS.flatMap(([kind, words], rank) => words.split(' ').map((word) => [word, { kind, rank }] as const)),
);
const SIDES = new Map<string, Side>(Object.entries({ left: 'Left', l: 'Left', right: 'Right', r: 'Right' } as const));
const SHADING = /shad(ow|e|ing)|hight?light|^(shine|glow|gloss)/;
const IRREGULAR_PLURALS = ['feet', 'hooves', 'antennae', 'irises', 'irides'];
const NOUNS = [
  ['lash', /lash$/],
  ['ribbon', /^ribbon$/],
  ['hair', /^(hair|bang|\w+tail|braid|ahoge)$/],
] as const;
/** Japanese and Chinese are written without spaces, so their words are looked for anywhere, in this order. */
const TRANSLATIONS = Object.entries({
  eyelash: /まつ[毛げ]|睫毛?/g,
  eyebrow: /眉毛?|まゆ/g,
  glasses: /眼[鏡镜]|メガネ/g,
  pupil: /瞳孔?|黒目|目玉|眼珠|虹[彩膜]/g,
  ribbon: /リボン|蝴蝶结|丝带/g,
  hair: /(头)?[髪髮发]|アホ毛|呆毛|马尾|刘海|(ツイン|ポニー)テール/g,
  eye: /[目眼]/g,
  cuff: /袖口|[領领襟]口/g,
  mouth: /[口嘴]/g,
  face: /[顔脸臉]/g,
  arm: /手臂|[腕手]/g,
  leg: /[脚足腿]/g,
  tail: /尻尾|しっぽ|尾巴/g,
  ear: /耳/g,
  head: /[頭头]/g,
  background: /背景/g,
  shadow: /影/g,
  left: /左/g,
  right: /右/g,
});
/** These words describe something else when they follow a part's name: an `eye-patch` or an `ear-ring`. */
const ONLY_AFTER = new Map(Object.entries({ patch: 'eye', lid: 'eye', ring: 'ear', phone: 'head' }));

/** Illustrator writes the characters that an id cannot have as `_x20_`. */
export const unescapeId = (id: string): string =>
  id.replace(/_x([\da-f]{2,4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));

/** The words of `ear_R`, `leftArm2`, `LArm` or `ARMLEFT`, in lower case. */
export const wordsOf = (name: string): string[] =>
  TRANSLATIONS.reduce((text, [word, pattern]) => text.replace(pattern, ` ${word} `), unescapeId(name))
    .replace(/([a-z])([A-Z])|([A-Z])([A-Z][a-z]{2})/g, '$1$3 $2$4')
    .toLowerCase()
    .replace(/left|right/g, ' $& ')
    .match(/\p{L}+/gu) ?? [];

export function meaningOfName(name: string): Meaning | undefined {
  const words = wordsOf(name.slice(0, 200));
  const [best] = words
    .flatMap((word, i) => {
      const singular = KIND_OF_WORD.has(word)
        ? word
        : word.replace(/e?s$/, (end) => (/[hs]es$/.test(word) ? '' : end.slice(0, -1)));
      const known = KIND_OF_WORD.get(singular);
      if (!known || (ONLY_AFTER.has(singular) && ONLY_AFTER.get(singular) !== words[i - 1])) return [];
      return { ...known, word: singular, plural: singular !== word || IRREGULAR_PLURALS.includes(word) };
    })
    .sort((a, b) => a.rank - b.rank);
  const side = words.map((word) => SIDES.get(word)).find(Boolean);
  // The shading on a limb is no limb itself. It goes with whatever it is painted on.
  if (LIMBS.some((limb) => limb === best?.kind) && words.some((word) => SHADING.test(word))) return undefined;
  const noun = best?.kind === 'headwear' ? NOUNS.find(([, pattern]) => pattern.test(best.word))?.[0] : undefined;
  return best && { kind: best.kind, side, plural: best.plural && !side, ...(noun && { noun }) };
}

const ROLES =
  'head, armLeft, armRight, footLeft, footRight, earLeft, earRight, antenna, tail, eyes, eyeLeft, eyeRight, pupil, mouth, none or remove';

/** Takes a role in any spelling that a layer's name may have, such as `armLeft` or `arm-left`. */
export function meaningOfRole(layer: string, role: unknown): Meaning {
  const word = typeof role === 'string' ? role.toLowerCase() : '';
  if (word === 'remove') return { kind: word, given: true };
  if (word === 'none' || word === 'body') return { kind: 'none', given: true };
  const meaning = word ? meaningOfName(role as string) : undefined;
  check(meaning, `the role of ${quote(layer, 60)}`, `one of ${ROLES}`, role);
  return { ...meaning, given: true };
}

/** A layer as the report names it. */
export const nameOf = ({ id, label }: Layer): string => quote(label ?? id, 60);

/** The first few of some names, each once. */
export function listOf(names: readonly string[], most = 6): string {
  const unique = [...new Set(names)];
  return unique.slice(0, most).join(', ') + (unique.length > most ? ` and ${unique.length - most} more` : '');
}

/** The role on the other side, as `armRight` is for `armLeft`. */
export const otherSide = (role: string): string =>
  role.replace(/Left|Right/, (side) => (side === 'Left' ? 'Right' : 'Left'));
