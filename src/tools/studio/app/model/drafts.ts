// Each browser tab keeps a draft of its own, so that no tab can write over another's work. A tab that opens takes
// over the drafts of those that have closed.
import type { Colors } from 'statepet';
import { checkColors } from '../../../../engine/characters/colors';
import { sameJson } from '../../../../formats/edit-json';
import { BUILT_INS, fromCharacter, fromFile, type OpenCharacter } from './document';
import { NO_FILE, newBase } from './document-machine';

const VERSION = 1;
/** Replaced characters are kept for Undo up to this many, and this many characters of text in all. */
const MOST = { versions: 12, text: 30_000_000 };

/** A built-in character goes by its name. `revision` is the base of the work, and `isSaved` says that the file had it. */
export type Kept = { revision?: string | null; isSaved?: boolean } & (
  | { builtIn: string }
  | { name: string; text: string; originalPalette: Colors }
);

export interface Draft {
  readonly version: number;
  readonly time: number;
  /** Unsaved characters that others took the place of, oldest first, and last the one on show. */
  readonly characters: readonly Kept[];
}

export interface DraftStore {
  /** The draft that this tab had before a reload, and those of tabs that have closed. */
  found(): Promise<{ own?: Draft; others: readonly Draft[] }>;
  /** Stores this tab's draft soon. Those of `taken` that no open tab holds are removed once it is stored. */
  keep(make: () => Draft, taken: readonly Draft[]): void;
}

export function keptOf({ file, character, originalPalette }: OpenCharacter): Kept {
  const builtIn = BUILT_INS.find((each) => sameJson(each.character, character));
  if (builtIn && file.text === fromCharacter(builtIn.character).file.text) return { builtIn: builtIn.id };
  return { name: file.name, text: file.write(character), originalPalette };
}

export const isWork = (kept: Kept | undefined): boolean => !!kept && 'text' in kept && !kept.isSaved;

export function draftOf(earlier: readonly Kept[], shown: Kept): Draft {
  let room = MOST.text;
  const characters = [...earlier.filter(isWork), shown]
    .slice(-MOST.versions)
    .reverse()
    .filter((kept) => {
      room -= 'text' in kept ? kept.text.length : 0;
      return room >= 0 || kept === shown;
    });
  return { version: VERSION, time: Date.now(), characters: characters.reverse() };
}

function readKept(kept: Kept): OpenCharacter {
  const base = kept.revision === undefined ? newBase() : (kept.revision ?? NO_FILE);
  if ('builtIn' in kept) {
    const builtIn = BUILT_INS.find(({ id }) => id === kept.builtIn);
    if (!builtIn) throw new Error(`there is no built-in character ${kept.builtIn}`);
    return { ...fromCharacter(builtIn.character), base };
  }
  checkColors('palette', kept.originalPalette, true);
  return { ...fromFile(kept.name, kept.text), originalPalette: kept.originalPalette, base };
}

/**
 * What to open, oldest first: the last is shown, and Undo reaches the others. `fresh` is the file's character, or the
 * default one if `hasFile` is false. A draft that cannot be read is reported, and left where it is.
 */
export async function restoreDrafts(
  store: DraftStore,
  fresh: OpenCharacter,
  hasFile: boolean,
  onError: (error: unknown) => void,
) {
  const { own, others } = await store.found().catch((error) => {
    onError(error);
    return { own: undefined, others: [] };
  });
  const read = [...[...others].sort((a, b) => a.time - b.time), ...(own ? [own] : [])].flatMap((draft) => {
    try {
      if (draft.version > VERSION) throw new Error('a newer statepet stored it');
      return { draft, all: draft.characters.map((kept) => ({ kept, opened: readKept(kept) })) };
    } catch (error) {
      onError(error);
      return [];
    }
  });
  const lasts = read.flatMap(({ all }) => all.slice(-1));
  const isReload = !!own && read.at(-1)?.draft === own;
  const last = isReload
    ? lasts.at(-1)
    : (lasts.findLast(({ kept }) => isWork(kept)) ?? lasts.findLast(({ kept }) => !kept.isSaved));
  const shown = last?.kept.isSaved && hasFile ? undefined : last;
  const earlier = read.flatMap(({ all }) => all).filter((each) => each !== shown && isWork(each.kept));
  return {
    chain: [...earlier.map(({ opened }) => opened), shown?.opened ?? fresh],
    isSaved: !shown || !!shown.kept.isSaved,
    /** Whether a closed tab left work that is not the one on show. */
    hasHidden: lasts.some((each) => each !== last && isWork(each.kept)),
    taken: read.map(({ draft }) => draft),
  };
}
