import { check, checkBoolean, checkObject, checkOneOf } from '../../../check';
import type { Accessory } from '../../../render/sprite/art';
import { fetchAtlas } from './decode';
import { type Bitmap, once, type PackContents } from './pack';

export interface SpriteLook {
  /** One of the pack's `palettes`. Default: the first. */
  palette?: string;
  /** One of the pack's `accessories`, an atlas of your own, or `null` (the default) for none. */
  accessory?: string | Accessory | null;
}

export interface Outfit {
  readonly palette: string;
  readonly worn?: { readonly accessory: Accessory; readonly atlas: Bitmap };
}

/** One pet's palette and accessory. The old accessory stays on until the new one has loaded or failed. */
export interface Appearance {
  readonly outfit: Outfit;
  change(look: SpriteLook): Promise<void>;
  /** What was last asked for, as `change` takes it. A pack with no palettes gives none. */
  getLook(): SpriteLook;
  /** Calls the listener after each `change` that passed its checks. Returns a function that stops that. */
  onUpdate(listener: () => void): () => void;
}

function checkAccessory(accessory: Accessory): void {
  checkObject('options.accessory', accessory);
  const { atlas, cellSize = 64, coversAntennae = false, sameEye = false } = accessory;
  check(atlas && typeof atlas === 'string', 'options.accessory.atlas', 'a URL', atlas);
  checkOneOf('options.accessory.cellSize', cellSize, [64, 96]);
  checkBoolean('options.accessory.coversAntennae', coversAntennae);
  checkBoolean('options.accessory.sameEye', sameEye);
}

function checkAmong(name: string, value: unknown, names: Iterable<string>): void {
  const allowed = [...names];
  check(allowed.length, name, 'left out, as this pack has none', value);
  checkOneOf(name, value, allowed);
}

export function createAppearance(
  pack: PackContents,
  onChange: () => void,
  onError: (error: Error) => void,
): Appearance {
  const { palettes, accessories } = pack.art;
  const atlases = new Map<string, Bitmap | Promise<Bitmap | undefined>>();
  let outfit: Outfit = { palette: [...palettes.keys()][0] ?? '' };
  let wanted: Accessory | undefined;
  let asked: SpriteLook['accessory'] = null;
  const listeners = new Set<() => void>();

  function atlasOf(accessory: Accessory, own: boolean) {
    return once(atlases, `${own} ${accessory.cellSize ?? 64} ${accessory.atlas}`, () => {
      const atlas = own ? pack.atlas(accessory) : fetchAtlas(accessory);
      return atlas instanceof Promise ? atlas.catch((error) => void queueMicrotask(() => onError(error))) : atlas;
    });
  }

  function wear(changes: Partial<Outfit>) {
    outfit = { ...outfit, ...changes };
    onChange();
  }

  async function putOn(accessory: Accessory, own: boolean) {
    const loading = atlasOf(accessory, own);
    const atlas = loading instanceof Promise ? await loading : loading;
    if (wanted === accessory) wear({ worn: atlas && { accessory, atlas } });
  }

  return {
    get outfit() {
      return outfit;
    },
    getLook: () => ({ ...(palettes.size > 0 && { palette: outfit.palette }), accessory: asked }),
    onUpdate(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
    change(look) {
      checkObject('options', look);
      const { palette, accessory } = look;
      const own = typeof accessory === 'string';
      if (palette !== undefined) checkAmong('options.palette', palette, palettes.keys());
      if (own) checkAmong('options.accessory', accessory, accessories.keys());
      else if (accessory !== undefined && accessory !== null) checkAccessory(accessory);

      if (palette !== undefined) wear({ palette });
      let shown = Promise.resolve();
      if (accessory !== undefined) {
        wanted = own ? accessories.get(accessory) : accessory ? { ...accessory } : undefined;
        asked = own ? accessory : (wanted ?? null);
        if (wanted) shown = putOn(wanted, own);
        else wear({ worn: undefined });
      }
      for (const listener of [...listeners]) listener();
      return shown;
    },
  };
}
