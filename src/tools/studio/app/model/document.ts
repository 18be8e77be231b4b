import {
  type Character,
  type Colors,
  defineCharacter,
  type EyeName,
  type ProcMotionState,
  type Renderer,
} from 'statepet';
import { canvasRenderer } from 'statepet/canvas';
import { kaomojiRenderer } from 'statepet/kaomoji';
import { migrateProcState, type Posture } from 'statepet/motion';
import { pixelRenderer } from 'statepet/pixel';
import { defaultPack, type SpritePack, spriteRenderer } from 'statepet/sprite';
import { svgRenderer } from 'statepet/svg';
import { CHARACTERS, FACES } from '../../../../engine/built-ins';
import { type CharacterFile, openCharacterFile } from '../../../../formats/edit-character';
import { newBase, type Work } from './document-machine';

export { FACES };

export const RENDERERS = ['svg', 'canvas', 'pixel', 'kaomoji', 'sprite'] as const;
export type RendererName = (typeof RENDERERS)[number];
export type BuiltInName = keyof typeof CHARACTERS;

export interface Look {
  readonly face: keyof typeof FACES;
  readonly expression: EyeName | null;
  readonly renderer: RendererName;
}

/** Where a sprite pack came from, which is enough to load it again. */
export interface PackSource {
  readonly from: string | File[];
  /** The pet that was chosen, where the files hold several. */
  readonly pet?: string;
}

export interface Sprite {
  readonly pack: SpritePack;
  /** Left out for our own pack. */
  readonly source?: PackSource;
  readonly palette?: string;
  readonly accessory?: string;
}

export interface Dance {
  readonly bpm: number;
  /** From a VPD file. */
  readonly pose: Partial<Posture> | null;
}

/** A character as it is open in the studio. */
export interface OpenCharacter extends Work {
  /** The file that the character was opened from. A download keeps its layout and its unknown keys. */
  readonly file: CharacterFile & { readonly name: string };
  /** With its colours, rig, swings and poses. */
  readonly character: Character;
  /** The colours that it was opened with. */
  readonly originalPalette: Colors;
}

/** All that the tabs edit and the live pet shows. */
export interface PetDocument extends OpenCharacter {
  readonly look: Look;
  readonly sprite: Sprite;
  readonly motion: ProcMotionState;
  readonly dance: Dance;
}

/** Checked like any other character, so that an edited one can be compared with them. */
export const BUILT_INS = Object.entries(CHARACTERS).map(([id, character]) => ({
  id: id as BuiltInName,
  character: defineCharacter(character),
}));

/** The part of a document that opens a character file. */
export function fromFile(name: string, contents: Uint8Array | string): OpenCharacter {
  const file = openCharacterFile(name, typeof contents === 'string' ? new TextEncoder().encode(contents) : contents);
  const { character } = file;
  return { file: { ...file, name }, character, originalPalette: character.palette, base: newBase() };
}

export const fromCharacter = (character: Character, name = `${character.name.toLowerCase()}.json`) =>
  fromFile(name, `${JSON.stringify(character, null, 2)}\n`);

export const newDocument = (): PetDocument => ({
  ...fromCharacter(CHARACTERS.default),
  look: { face: 'cute', expression: null, renderer: 'svg' },
  sprite: { pack: defaultPack },
  motion: migrateProcState({ mode: 'idle' }),
  dance: { bpm: 120, pose: null },
});

export function createRenderer(name: RendererName, sprite: Sprite, onError = (_: Error) => {}): Renderer {
  if (name === 'sprite')
    return spriteRenderer(sprite.pack, { palette: sprite.palette, accessory: sprite.accessory, onError });
  return { svg: svgRenderer, canvas: canvasRenderer, pixel: pixelRenderer, kaomoji: kaomojiRenderer }[name]();
}
