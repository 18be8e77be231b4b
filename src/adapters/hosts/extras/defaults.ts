import type { Pet, PetSettings } from '../../../ports/pet';
import { portOf } from '../../../runtime/probe';
import type { PetView } from '../dom/mount';

export interface Defaults extends Required<PetSettings> {
  readonly size: number;
  readonly hidden: boolean;
  readonly position: number | null;
}

const known = new WeakMap<Pet, Required<PetSettings>>();
const knownViews = new WeakMap<PetView, Pick<Defaults, 'size' | 'position' | 'hidden'>>();

/** What the app chose, before storage or the menu changed any of it. The first call decides. */
export function defaultsOf(pet: Pet, view: PetView): Defaults {
  const { size, position, hidden } = view.getOptions();
  const settings = known.get(pet) ?? portOf(pet).settings;
  const placing = knownViews.get(view) ?? { size, position, hidden };
  known.set(pet, settings);
  knownViews.set(view, placing);
  return { ...settings, ...placing };
}
