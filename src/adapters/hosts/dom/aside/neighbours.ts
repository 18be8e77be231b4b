import type { Span } from './plan';

export interface Neighbour {
  /** Where it stands or is going, in viewport pixels. Nothing while it is not there to be stood on. */
  span(): Span | undefined;
  /** Hears that a pet that came before it has moved or gone. */
  onMove(): void;
}

/** The list is kept on the platform, so that all copies of the package in a page share it. */
const PETS = Symbol.for('statepet.perched');

/** Pets on one platform give way to those that came before them, so that two never dodge each other for ever. */
export function joinPlatform(platform: Element, pet: Neighbour, signal: AbortSignal) {
  const pets: Neighbour[] = Reflect.get(platform, PETS) ?? [];
  Reflect.set(platform, PETS, pets);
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
