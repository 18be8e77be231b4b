import { del, get, set } from 'idb-keyval';
import type { Colors } from 'statepet';
import { migrateProcState } from 'statepet/motion';
import { EYE_NAMES } from 'statepet/render';
import { defaultPack, loadSpritePack } from 'statepet/sprite';
import { checkOneOf } from '../../../../check';
import { checkColors } from '../../../../engine/characters/colors';
import { checkMotionPatch } from '../../../../engine/motion/state';
import { sameJson } from '../../../../formats/edit-json';
import {
  BUILT_INS,
  type Dance,
  FACES,
  fromCharacter,
  fromFile,
  type Look,
  type PackSource,
  type PetDocument,
  RENDERERS,
  type Sprite,
} from './document';
import type { Notices } from './notices';
import type { ServedFile } from './served-file';
import type { Shelf } from './storage';
import type { Watched } from './store';

/** A built-in character goes by its name. `revision` is that of the served file when the changes began. */
type KeptCharacter = { revision?: string | null } & (
  | { builtIn: string }
  | { name: string; text: string; originalPalette: Colors }
);

type KeptSprite = Pick<Sprite, 'palette' | 'accessory'> & { hasOwnPack: boolean };

/** A pack's files are too large for `localStorage`, so they are in IndexedDB. */
const packKey = (shelf: Shelf) => `${shelf.prefix}.pack`;

function readCharacter(kept: KeptCharacter) {
  if ('builtIn' in kept) {
    const found = BUILT_INS.find(({ id }) => id === kept.builtIn);
    return found && fromCharacter(found.character);
  }
  checkColors('palette', kept.originalPalette, true);
  return { ...fromFile(kept.name, kept.text), originalPalette: kept.originalPalette };
}

function readLook({ face, expression, renderer }: Look): Look {
  checkOneOf('face', face, Object.keys(FACES));
  checkOneOf('expression', expression, [...EYE_NAMES, null]);
  checkOneOf('renderer', renderer, RENDERERS);
  return { face, expression, renderer };
}

function readDance({ bpm, pose }: Dance): Dance {
  checkMotionPatch({ bpm, pose });
  return { bpm: bpm ?? 120, pose };
}

async function readSprite(shelf: Shelf, { hasOwnPack, palette, accessory }: KeptSprite): Promise<Sprite> {
  const source = hasOwnPack ? await get<PackSource>(packKey(shelf)) : undefined;
  const pack = source ? await loadSpritePack(source.from, { choose: () => source.pet ?? '' }) : defaultPack;
  return {
    pack,
    source,
    palette: pack.palettes.find((name) => name === palette),
    accessory: pack.accessories.find((name) => name === accessory),
  };
}

/** The document as it was left at the last visit. A part that cannot be read is taken from `fresh`. */
export async function restoreDocument(shelf: Shelf, fresh: PetDocument, served?: ServedFile): Promise<PetDocument> {
  const character = await shelf.read('character', (kept: KeptCharacter) => {
    const opened = readCharacter(kept);
    served?.resume(kept.revision ?? null);
    return opened;
  });
  return {
    ...fresh,
    ...character,
    look: (await shelf.read('look', readLook)) ?? fresh.look,
    sprite: (await shelf.read('sprite', (kept: KeptSprite) => readSprite(shelf, kept))) ?? fresh.sprite,
    motion: (await shelf.read('motion', (kept) => migrateProcState(kept))) ?? fresh.motion,
    dance: (await shelf.read('dance', readDance)) ?? fresh.dance,
  };
}

/** Stores each part of the document when it changes. */
export function keepDocument(shelf: Shelf, document: Watched<PetDocument>, notices: Notices, served?: ServedFile) {
  function keptCharacter(): KeptCharacter | undefined {
    const { file, character, originalPalette } = document.get();
    // A served file is read afresh at each visit, unless there are changes that it lacks.
    if (served?.holds(character)) return;
    const revision = served?.get().revision;
    const builtIn = BUILT_INS.find((each) => sameJson(each.character, character));
    if (builtIn && file.text === fromCharacter(builtIn.character).file.text) return { builtIn: builtIn.id, revision };
    return { name: file.name, text: file.write(character), originalPalette, revision };
  }

  served?.subscribe(() => shelf.write('character', keptCharacter));
  document.subscribe((now, before) => {
    if (now.character !== before.character) shelf.write('character', keptCharacter);
    for (const part of ['look', 'motion', 'dance'] as const) {
      if (now[part] !== before[part]) shelf.write(part, () => now[part]);
    }
    const { source, palette, accessory } = now.sprite;
    if (now.sprite !== before.sprite) shelf.write('sprite', () => ({ hasOwnPack: !!source, palette, accessory }));
    if (source !== before.sprite.source)
      (source ? set(packKey(shelf), source) : del(packKey(shelf))).catch(notices.fail);
  });
}
