import { check, checkBoolean, checkObject, checkOneOf } from '../../check';
import type { Character, Role } from '../../ports/character';
import { meaningOfRole } from './names';

/** What a layer can be made. `none` leaves it on the body, and `remove` takes it out of the drawing. */
export type LayerRole = Exclude<Role, 'root'> | 'eyes' | 'eyeLeft' | 'eyeRight' | 'pupil' | 'mouth' | 'none' | 'remove';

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
  /** Takes away an opaque background. Default: false. */
  removeBackground?: boolean;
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

/** Its texts quote names from the file. Show them as text, never as markup. */
export interface ImportReport {
  /** What was made of the drawing, as sentences. */
  readonly found: readonly string[];
  /** What could not be used as it was, and what to do about it. */
  readonly warnings: readonly string[];
  readonly layers: readonly ImportedLayer[];
}

export interface Imported {
  readonly character: Character;
  readonly report: ImportReport;
}

export function checkOptions(options: ImportCharacterOptions): void {
  checkObject('options', options);
  const { face = 'own', facing = 'front', parts = {}, fonts = [] } = options as ImportCharacterOptions;
  checkOneOf('face', face, ['own', 'cute']);
  checkOneOf('facing', facing, ['left', 'right', 'front']);
  for (const key of ['findEyes', 'mirror', 'removeBackground'] as const) checkBoolean(key, options[key] ?? false);
  checkObject('parts', parts);
  for (const [layer, role] of Object.entries(parts)) meaningOfRole(layer, role);
  const areFiles = Array.isArray(fonts) && fonts.every((font) => ArrayBuffer.isView(font));
  check(areFiles, 'fonts', 'an array of Uint8Arrays', fonts);
}
