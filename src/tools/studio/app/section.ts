import type { ComponentType } from 'preact';
import type { Pet } from 'statepet';
import type { PetView } from 'statepet/dom';

/** The pet on the chat box, which stays on screen beside every section. */
export interface SectionProps {
  pet: Pet;
  view: PetView;
}

/** A tab of the playground. Each file in `sections/` exports one as `section`. */
export interface Section {
  /** Also its address: `#id`. */
  id: string;
  title: string;
  /** Tabs run from the lowest to the highest. */
  order: number;
  /** A wide section takes most of the page, and the chat box shrinks beside it. */
  wide?: boolean;
  /** Called once when the page loads, whichever tab is open. */
  start?(props: SectionProps): void;
  Component: ComponentType<SectionProps>;
}
