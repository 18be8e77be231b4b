import type { Span } from './free-place';

export interface Neighbour {
  /** Where it stands or is going, in viewport pixels. Nothing while it is not there to be stood on. */
  span(): Span | undefined;
  /** Hears that a pet that came before it has moved or gone. */
  onMove(): void;
}

const platforms = /* @__PURE__ */ new WeakMap<Element, Neighbour[]>();

/** Pets on one platform give way to those that came before them, so that two never dodge each other for ever. */
export function joinPlatform(platform: Element, pet: Neighbour, signal: AbortSignal) {
  const pets = platforms.get(platform) ?? [];
  platforms.set(platform, pets);
  pets.push(pet);
  signal.addEventListener('abort', () => {
    const at = pets.indexOf(pet);
    pets.splice(at, 1);
    for (const later of pets.slice(at)) later.onMove();
  });
  return {
    taken: (): Span[] => pets.slice(0, pets.indexOf(pet)).flatMap((each) => [each.span()].filter((span) => !!span)),
    tellMoved() {
      for (const later of pets.slice(pets.indexOf(pet) + 1)) later.onMove();
    },
  };
}
