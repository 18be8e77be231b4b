import type { Renderer } from '../../../../ports/renderer';
import type { Field } from './fields';

const SPRITE_FIELDS = ['palette', 'accessory'] as const;
type Outfit = Partial<Record<(typeof SPRITE_FIELDS)[number], unknown>>;

/** The part of a sprite renderer that is used here. It is told by its methods, so that no sprite code is imported. */
export interface Dressable {
  getLook(): Outfit;
  update(look: Outfit): unknown;
  onUpdate(listener: () => void): () => void;
}

/** In characters. An atlas given as a long data URL would crowd out the other choices. */
const LONGEST_CHOICE = 2000;

const firstOutfits = new WeakMap<Dressable, Outfit>();

/** The renderer, if it has a palette and an accessory. The look that it has when first seen is the app's own choice. */
export function asDressable(renderer: Renderer | null): Dressable | undefined {
  const sprite = renderer as Dressable | null;
  if (!sprite?.getLook || !sprite.onUpdate) return undefined;
  if (!firstOutfits.has(sprite)) firstOutfits.set(sprite, sprite.getLook());
  return sprite;
}

export const spriteFields = (sprite: Dressable): Field[] =>
  SPRITE_FIELDS.map((name) => ({
    path: `sprite.${name}`,
    get() {
      const value = sprite.getLook()[name];
      const text = JSON.stringify(value) ?? '';
      const isChosen = text !== JSON.stringify(firstOutfits.get(sprite)?.[name]);
      // A `blob:` URL ends with its page.
      const canComeBack = text.length <= LONGEST_CHOICE && !text.includes('"blob:');
      return isChosen && canComeBack ? value : undefined;
    },
    set: (value) => void sprite.update({ [name]: value }),
  }));
