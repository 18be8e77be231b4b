import { check, checkBoolean, checkNumber, checkObject, checkOneOf } from '../../check';
import { ROLES } from '../../formats/character/define';
import type { Character, Role } from '../../ports/character';
import type { Point, Rect } from '../../ports/geometry';
import { refuse } from './limits';
import { meaningOfRole } from './names';

/** What a layer can be made. `none` leaves it on the body, and `remove` takes it out of the drawing. */
export type LayerRole = Exclude<Role, 'root'> | 'eyes' | 'eyeLeft' | 'eyeRight' | 'pupil' | 'mouth' | 'none' | 'remove';

/** The two ends of a joint. For `eyes`, they are the middles of the two eyes, or twice that of a single one. */
export interface Bone {
  readonly root: Point;
  readonly tip: Point;
}

/** By role, or `eyes`. Null takes a guess away, and so also takes the id of a joint that only sways. */
export type Pins = Readonly<Record<string, Bone | null>>;

export interface ImportCharacterOptions {
  /** Default: `'Mascot'`. */
  name?: string;
  /** `'cute'` draws the pet's face on a shape that has none. Default: `'own'`. */
  face?: 'own' | 'cute';
  /** False leaves the drawing's eyes alone unless a layer names them. Default: true. */
  findEyes?: boolean;
  /** The way that a side view looks. It is then mirrored to face the way that it goes. Default: `'front'`. */
  facing?: 'left' | 'right' | 'front';
  /** Whether it is mirrored when it turns. Default: only a side view without lettering is. */
  mirror?: boolean;
  /** Roles by a layer's id or label. They replace what was guessed. */
  parts?: Readonly<Record<string, LayerRole>>;
  /** Joints by their ends, in percent of the width and height of what the drawing paints. They replace what was guessed. */
  pins?: Pins;
  /** True keeps the drawing from bending, and false makes it bend. Default: a badge or a logo is rigid. */
  rigid?: boolean;
  /** Whether an opaque background is taken away. Default: white or grey paper is, and so is a magenta or green key. */
  removeBackground?: boolean;
  /** Among several drawings: the poses that each shows, by its file's name. They replace what the name says. `[]` is none. */
  as?: Readonly<Record<string, readonly string[]>>;
  /** Font files for an SVG's `<text>`, which is left out without one. */
  fonts?: readonly Uint8Array[];
}

/** A layer of the drawing that has a name or was given a role. */
export interface ImportedLayer {
  readonly id: string;
  readonly label?: string;
  readonly role?: LayerRole;
  /** The ids of the character's parts that came from it. */
  readonly parts: readonly string[];
}

/** A joint of the character, or its eyes. Its ends are in the units of `pins`, so it can be given back as one. */
export interface ImportedBone extends Bone {
  /** A role, `eyes`, or `sway1` and so on for what only sways. */
  readonly id: string;
  readonly from: 'pin' | 'name' | 'shape';
  /** From 0 to 1. */
  readonly sureness: number;
  /** It is worth a look, and meanwhile moves little. */
  readonly doubtful: boolean;
}

/** One of several drawings of a character. Words in its name choose its poses. */
export interface DrawingFile {
  readonly name: string;
  readonly bytes: Uint8Array | ArrayBuffer;
}

/** What became of one of several drawings, or of an animated one. */
export interface ImportedDrawing {
  readonly file: string;
  /** Its id among the character's `drawings`. One that is not placed has none, and nor has a still neutral one. */
  readonly id?: string;
  /** The poses that it is the drawing of. It has none if it could not be placed. */
  readonly poses: readonly string[];
  /** The poses that have no drawing, and to which it is the nearest. */
  readonly lent: readonly string[];
}

/** Its texts quote names from the file. Show them as text, never as markup. */
export interface ImportReport {
  /** What was made of the drawing, as sentences. */
  readonly found: readonly string[];
  /** What could not be used as it was, and what to do about it. */
  readonly warnings: readonly string[];
  readonly layers: readonly ImportedLayer[];
  readonly bones: readonly ImportedBone[];
  /** Each shape that `parts` can name, with the middle of its box in the units of `pins`. The largest comes first. */
  readonly shapes: readonly (Point & { readonly id: string })[];
  /** Where 0 and 100 percent of a pin lie, in the character's art units. Its width is negative if it was stored mirrored. */
  readonly box: Rect;
  /** For several drawings or an animated one. The rest of the report is then of the neutral one, which comes first. */
  readonly drawings?: readonly ImportedDrawing[];
}

export interface Imported {
  readonly character: Character;
  readonly report: ImportReport;
}

const PINNED = ['eyes', ...ROLES.filter((role) => role !== 'root')];

function checkPin(id: string, pin: Bone | null): void {
  if (!(pin === null && /^sway\d$/.test(id))) checkOneOf('the role of a pin', id, PINNED);
  check(
    pin !== null || (id !== 'head' && id !== 'body'),
    `the pin ${id}`,
    'two points, as only a rigid drawing has no spine',
    pin,
  );
  if (pin === null) return;
  checkObject(`the pin ${id}`, pin);
  for (const end of ['root', 'tip'] as const) {
    for (const axis of ['x', 'y'] as const) {
      const [at, value] = [`the ${axis} of the ${end} of the pin ${id}`, pin[end]?.[axis]];
      checkNumber(at, value);
      check(value >= 0 && value <= 100, at, 'from 0 to 100 percent', value);
    }
  }
  const length = Math.hypot(pin.tip.x - pin.root.x, pin.tip.y - pin.root.y);
  check(id === 'eyes' || length >= 2, `the length of the pin ${id}`, 'at least 2 percent', length);
}

export function checkOptions(options: ImportCharacterOptions): void {
  checkObject('options', options);
  const { face = 'own', facing = 'front', parts = {}, pins = {}, fonts = [] } = options as ImportCharacterOptions;
  checkOneOf('face', face, ['own', 'cute']);
  checkOneOf('facing', facing, ['left', 'right', 'front']);
  for (const key of ['findEyes', 'mirror', 'rigid', 'removeBackground'] as const)
    checkBoolean(key, options[key] ?? false);
  checkObject('parts', parts);
  for (const [layer, role] of Object.entries(parts)) meaningOfRole(layer, role);
  checkObject('as', options.as ?? {});
  checkObject('pins', pins);
  for (const [id, pin] of Object.entries(pins)) checkPin(id, pin);
  const bent = Object.keys(pins).find((id) => id !== 'eyes' && pins[id]);
  if (options.rigid && bent) refuse(`a rigid drawing has no joint for the pin ${bent}`);
  const areFiles = Array.isArray(fonts) && fonts.every((font) => ArrayBuffer.isView(font));
  check(areFiles, 'fonts', 'an array of Uint8Arrays', fonts);
}
