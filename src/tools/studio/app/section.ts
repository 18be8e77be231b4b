import type { ComponentType } from 'preact';
import type { PetDocument } from './model/document';
import type { Studio } from './model/studio';

export interface SectionProps {
  studio: Studio;
  doc: PetDocument;
}

/** A tab. It keeps none of the user's work itself: it reads the document, and edits it through the studio. */
export interface Section {
  /** Also its address: `#id`. */
  id: string;
  title: string;
  /** Once opened, it goes on behind the other tabs, as music, an export and a recording must. */
  staysOpen?: boolean;
  Component: ComponentType<SectionProps>;
}
