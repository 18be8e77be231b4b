import type { Rect } from '../../../ports/geometry';
import type { Pet, PetEvent } from '../../../ports/pet';
import type { PetView } from '../dom/mount';
import { DEFAULT_OPTIONS } from '../dom/options';
import type { Framework } from './framework';
import { reveal, usePetIn } from './hooks';
import { applyValues, type PetValues } from './props';
import { restingPetFor } from './resting';
import { createSlot, type ViewValues, watchTarget } from './slot';
import { still } from './still';

/** An element, or a ref to one. */
type Target = Element | { readonly current: Element | null } | null;

export interface PetProps extends PetValues, Omit<ViewValues, 'placement' | 'bounds' | 'container'> {
  /** A pet from `usePet` or `createPet`. Without one, the component has its own. */
  pet?: Pet;
  /** The element whose top edge it stands on. Without this prop it is inline. */
  perch?: Target;
  /** Where a perched pet can go. Default: the viewport. */
  bounds?: Target | Rect;
  /** What it is without `perch`. Default: `'inline'`. */
  placement?: 'inline' | 'avatar';
  /** What holds a perched pet's nodes. Default: its platform, or an element around it. */
  container?: Target;
  className?: string;
  onEvent?(event: PetEvent): void;
  /** Called with each new view, as for `statepet/extras`. It may return a function that cleans up. */
  onView?(view: PetView, pet: Pet): unknown;
}

const resolve = <T extends object>(target: T | { readonly current: Element | null } | null | undefined) =>
  target && 'current' in target ? target.current : target;

let count = 0;

export function usePetComponent<Node>(framework: Framework<Node>, props: PetProps): Node {
  const { createElement, useEffect, useLayoutEffect, useMemo, useNeedsStill, useRef } = framework;
  const resting = props.pet ? undefined : restingPetFor(props);
  const pet = usePetIn(framework, {}, props.pet ?? resting);
  const host = useRef<HTMLElement | null>(null);
  const latest = useRef(props);
  const needsStill = useNeedsStill();
  const { perch, size = DEFAULT_OPTIONS.size } = props;
  const bound = useMemo(
    () => ({
      slot: createSlot(pet, (view) => latest.current.onView?.(view, pet)),
      applied: {} as PetValues,
      source: `component:${++count}`,
    }),
    [pet],
  );

  function show() {
    const { perch, placement, bounds, container } = latest.current;
    const values = { ...latest.current, bounds: resolve(bounds), container: resolve(container) };
    if (perch === undefined) bound.slot.show(host.current, { ...values, placement });
    else bound.slot.show(resolve(perch), { ...values, placement: 'perch' });
  }

  useLayoutEffect(() => {
    // As a flex box it sits on the baseline like the still, so the line does not shift.
    host.current?.style.setProperty('display', 'inline-flex');
    reveal(pet);
    const stopHearing = pet.onEvent((event) => latest.current.onEvent?.(event));
    return () => {
      stopHearing();
      bound.slot.clear();
      if (bound.applied.status && !resting) pet.setStatus('idle', { source: bound.source });
      bound.applied = { ...bound.applied, status: undefined };
    };
  }, [bound]);
  useLayoutEffect(() => {
    latest.current = props;
    if (!resting) applyValues(pet, bound.source, bound.applied, props);
    bound.applied = props;
    if (perch === undefined) show();
  });
  // A ref to a later sibling is not yet set during layout effects.
  useEffect(show);
  // Another component can give the ref a new element without a render of this one.
  useEffect(() => {
    if (perch && 'current' in perch && host.current) return watchTarget(host.current, () => perch.current, show);
  }, [perch, bound]);

  const placeholder = needsStill && perch === undefined ? still(framework, pet, props, size) : null;
  return createElement(
    'span',
    { className: props.className, hidden: perch !== undefined },
    placeholder,
    createElement('span', { ref: host }),
  );
}
