import type { Pet } from '../../../ports/pet';
import { portOf } from '../../../runtime/probe';
import type { MountOptions } from './options';

/** One of the places where a pet is shown. */
export interface View {
  readonly placement: Required<MountOptions>['placement'];
  seen: boolean;
  isHidden?(): boolean;
  /** Hears that it now sets the pet's stage. */
  onLead?(): void;
}

export interface Membership {
  /** Whether this view sets the pet's stage. The others show the pet standing still in their own places. */
  leads(): boolean;
  setSeen(seen: boolean): void;
  leave(): void;
}

const groups = new WeakMap<Pet, { views: Set<View>; leader?: View; staysAwake?: boolean }>();

const rankOf = ({ placement, seen }: View) => ({ avatar: 0, inline: 2, perch: 4 })[placement] + Number(seen);

/** A pet has one stage and one visibility, however many views it has. This works them out from all of its views. */
export function joinViews(pet: Pet, view: View): Membership {
  const group = groups.get(pet) ?? { views: new Set() };
  groups.set(pet, group);

  function report() {
    const views = [...group.views];
    const before = group.leader;
    // Of equals, the latest leads.
    group.leader = views.reduce((best, each) => (rankOf(each) < rankOf(best) ? best : each), views[0] as View);
    if (group.leader !== before) group.leader?.onLead?.();
    // With no view left the pet is headless again, and other renderers may be drawing it.
    const visible = !views.length || views.some(({ seen }) => seen);
    const staysAwake = group.leader?.placement === 'avatar';
    // A list of avatars shares a pet, and most of them change nothing for it.
    if (staysAwake && group.staysAwake && visible === portOf(pet).visible) return;
    group.staysAwake = staysAwake;
    pet.input({ type: 'visibility', visible, ...(staysAwake && { staysAwake }) });
  }

  group.views.add(view);
  report();
  return {
    leads: () => group.leader === view,
    setSeen(seen) {
      if (seen === view.seen) return;
      view.seen = seen;
      report();
    },
    leave: () => group.views.delete(view) && report(),
  };
}

/** Whether the pet's figure has been hidden wherever it is shown, so that it should make no sound. */
export function isSilenced(pet: Pet): boolean {
  const figures = [...(groups.get(pet)?.views ?? [])].filter(({ isHidden }) => isHidden);
  return figures.length > 0 && figures.every(({ isHidden }) => isHidden?.());
}
