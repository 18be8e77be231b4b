import { check } from '../../../check';
import { clamp } from '../../../engine/math';
import { perchRange } from '../../../engine/stage';
import type { Stage } from '../../../ports/input';
import type { Pet } from '../../../ports/pet';
import type { Renderer } from '../../../ports/renderer';
import { bodyRenderer } from './body';
import { defaultRenderer } from './default-renderer';
import { followPointer } from './gaze';
import { listen } from './listen';
import { createNodes, style } from './nodes';
import { isElement, type MountOptions, readOptions, sameBounds } from './options';
import { placeInline, placeOnPerch } from './placement';
import { speak } from './speak';
import { watchSurroundings } from './surroundings';

/** A pet in a page. */
export interface PetView {
  /** The pet's button. */
  readonly element: HTMLButtonElement;
  /** Changes any of the options. The pet's state goes on. */
  update(options: MountOptions): void;
  getOptions(): Required<MountOptions>;
  /** Where it is along its platform, from 0 to 1, as the `position` option takes it. */
  getPosition(): number;
  /** Hears `true` after each update, and `false` on unmounting. Returns a function that unsubscribes. */
  onUpdate(listener: (mounted: boolean) => void): () => void;
  /** Takes the pet out of the page, and leaves it alive. Disposing of the pet does this too. */
  unmount(): void;
}

const DEFAULTS: Required<MountOptions> = {
  placement: 'inline',
  renderer: null,
  size: 72,
  bounds: null,
  position: null,
  labels: {},
};

/** Puts a pet inside an element, or on its top edge. */
export function mountPet(pet: Pet, element: Element, options: MountOptions = {}): PetView {
  check(pet?.attach, 'pet', 'a pet from createPet', pet);
  check(isElement(element), 'element', 'a DOM element', element);
  let current = readOptions(element, DEFAULTS, options);
  const nodes = createNodes(element.ownerDocument);
  // An event target keeps one listener's error from the rest.
  const updates = new EventTarget();
  const announce = () => updates.dispatchEvent(new Event('update'));
  const life = new AbortController();
  let site: AbortController | undefined;
  let stage: Stage | undefined;
  let body: Renderer | undefined;
  let detachArt: (() => void) | undefined;

  function unmount() {
    if (life.signal.aborted) return;
    life.abort();
    detachArt?.();
    site?.abort();
    nodes.root.remove();
    announce();
  }

  const voice = speak(pet, nodes, current.labels, unmount, life.signal);

  function place(perched: boolean) {
    site?.abort();
    site = new AbortController();
    const { signal } = site;
    const { size, bounds } = current;
    const onStage = (next: Stage) => {
      stage = next;
      pet.input({ type: 'stage', ...next });
    };
    const { watched, measure, toStage } = (perched ? placeOnPerch : placeInline)({
      nodes,
      element,
      size,
      bounds,
      onStage,
      signal,
    });
    const view = element.ownerDocument.defaultView as Window;
    const gaze = followPointer(view, (point) => voice.send({ type: 'gaze', ...(point && toStage(point)) }), signal);
    const onScreen = (on: boolean) => {
      gaze.enable(on);
      if (on) measure();
      // A perched pet leaves with its platform, and does not hang at the edge of its bounds.
      style(nodes.root, { visibility: on || !perched ? 'inherit' : 'hidden' });
    };
    onScreen(true);
    listen({ nodes, send: voice.send, toStage, perched, signal });
    watchSurroundings(pet, watched, onScreen, signal);
    body = bodyRenderer(nodes, size, perched, () => !!current.renderer);
    signal.addEventListener('abort', pet.attach(body));
  }

  /** Brings the page in line with the options. `before` is left out the first time. */
  function apply({ position }: MountOptions, before?: Required<MountOptions>) {
    if (life.signal.aborted) return;
    const perched = current.placement === 'perch';
    const same =
      before?.placement === current.placement &&
      before.size === current.size &&
      sameBounds(before.bounds, current.bounds);
    voice.relabel(current.labels, perched);
    if (!same) place(perched);
    if (position !== undefined) pet.input({ type: 'place', at: position });
    // The button takes its place and its size at once, even while the page is hidden.
    body?.draw(pet.getFrame());
    if (before?.renderer !== current.renderer) {
      const renderer = current.renderer ?? defaultRenderer();
      detachArt?.();
      nodes.art.replaceChildren();
      renderer.mount?.(nodes.art);
      detachArt = pet.attach(renderer);
    }
    announce();
  }

  try {
    apply(options);
  } catch (error) {
    unmount();
    throw error;
  }

  return {
    element: nodes.button,
    unmount,
    update(changes) {
      const before = current;
      current = readOptions(element, before, changes);
      try {
        apply(changes, before);
      } catch (error) {
        // A renderer that cannot mount leaves the default one showing.
        const failed = current;
        current = { ...failed, renderer: null };
        apply({}, failed);
        throw error;
      }
    },
    getOptions: () => ({ ...current }),
    getPosition() {
      const [left, right] = stage ? perchRange(stage) : [0, 0];
      return clamp((pet.getFrame().position.x - left) / (right - left) || 0, 0, 1);
    },
    onUpdate(listener) {
      const hear = () => listener(!life.signal.aborted);
      updates.addEventListener('update', hear);
      return () => updates.removeEventListener('update', hear);
    },
  };
}
