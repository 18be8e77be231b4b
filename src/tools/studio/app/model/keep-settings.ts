import { del, get, set } from 'idb-keyval';
import { migrateProcState } from 'statepet/motion';
import { EYE_NAMES } from 'statepet/render';
import { defaultPack, loadSpritePack } from 'statepet/sprite';
import { checkOneOf } from '../../../../check';
import { checkMotionPatch } from '../../../../engine/motion/state';
import { type Dance, FACES, type Look, type PackSource, type PetDocument, RENDERERS, type Sprite } from './document';
import type { History } from './history';
import type { Notices } from './notices';
import type { Shelf } from './storage';
import type { Watched } from './store';

/** A remembered pack's host gets this long to answer. */
const PATIENCE_MS = 20_000;

type KeptSprite = Pick<Sprite, 'palette' | 'accessory'> & { hasOwnPack: boolean };

/** A pack's files are too large for `localStorage`, so they are in IndexedDB. */
const packKey = (shelf: Shelf) => `${shelf.prefix}.pack`;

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
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const pack = source
    ? await loadSpritePack(source.from, { signal, choose: () => source.pet ?? '' }).catch((error) => {
        throw signal.aborted ? new Error(`${source.from} did not answer`) : error;
      })
    : defaultPack;
  return {
    pack,
    source,
    palette: pack.palettes.find((name) => name === palette),
    accessory: pack.accessories.find((name) => name === accessory),
  };
}

/** The pet's settings as they were left at the last visit. One that cannot be read is taken from `fresh`. */
export async function restoreSettings(shelf: Shelf, fresh: PetDocument): Promise<PetDocument> {
  return {
    ...fresh,
    look: (await shelf.read('look', readLook)) ?? fresh.look,
    motion: (await shelf.read('motion', (kept) => migrateProcState(kept))) ?? fresh.motion,
    dance: (await shelf.read('dance', readDance)) ?? fresh.dance,
  };
}

/** The page does not wait for the pack, whose host may be slow. One that the user has chosen meanwhile stays. */
export async function restoreSprite(shelf: Shelf, history: History<PetDocument>): Promise<void> {
  const before = history.get().sprite;
  const sprite = await shelf.read('sprite', (kept: KeptSprite) => readSprite(shelf, kept));
  if (sprite && history.get().sprite === before) history.amend({ sprite });
}

/** Stores each of the pet's settings when it changes. The character has a draft instead. */
export function keepSettings(shelf: Shelf, document: Watched<PetDocument>, notices: Notices) {
  document.subscribe((now, before) => {
    for (const part of ['look', 'motion', 'dance'] as const) {
      if (now[part] !== before[part]) shelf.write(part, () => now[part]);
    }
    const { source, palette, accessory } = now.sprite;
    if (now.sprite !== before.sprite) shelf.write('sprite', () => ({ hasOwnPack: !!source, palette, accessory }));
    if (source !== before.sprite.source)
      (source ? set(packKey(shelf), source) : del(packKey(shelf))).catch(notices.fail);
  });
}
