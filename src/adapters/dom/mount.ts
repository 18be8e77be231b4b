import { check } from '../../check';
import { clamp } from '../../engine/math';
import { perchRange } from '../../engine/stage';
import type { Stage } from '../../ports/input';
import type { Pet } from '../../ports/pet';
import type { Renderer } from '../../ports/renderer';
import { svgRenderer } from '../svg/renderer';
import { bodyRenderer } from './body';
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
  /** Where it is along its platform, from 0 to 1, as the `position` option takes it. */
  getPosition(): number;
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
  check(typeof pet?.attach === 'function', 'pet', 'a pet from createPet', pet);
  check(isElement(element), 'element', 'a DOM element', element);
  readOptions(element, { placement: options?.placement ?? 'inline' });
  let current = { ...DEFAULTS, ...readOptions(element, options) };
  const nodes = createNodes(element.ownerDocument);
  let mounted = true;
  let site: AbortController | undefined;
  let stage: Stage | undefined;
  let detachArt = () => {};

  function place() {
    const previous = site;
    site = new AbortController();
    const { signal } = site;
    const { size, bounds } = current;
    const perched = current.placement === 'perch';
    const onStage = (next: Stage) => {
      stage = next;
      pet.input({ type: 'stage', ...next });
    };
    previous?.abort();
    style(nodes.root, { visibility: 'inherit' });
    const { watched, measure, toStage } = (perched ? placeOnPerch : placeInline)({
      nodes,
      element,
      size,
      bounds,
      onStage,
      signal,
    });
    measure();
    listen({ nodes, send: voice.send, toStage, perched, signal });
    const onScreen = (on: boolean) => {
      if (on) measure();
      // A perched pet leaves with its platform, and does not hang at the edge of its bounds.
      if (perched) style(nodes.root, { visibility: on ? 'inherit' : 'hidden' });
    };
    watchSurroundings(pet, watched, onScreen, signal);
    const body = bodyRenderer(nodes, size, perched);
    if (current.position !== null && !previous) pet.input({ type: 'place', at: current.position });
    body.draw(pet.getFrame());
    signal.addEventListener('abort', pet.attach(body));
  }

  function draw(renderer: Renderer) {
    detachArt();
    nodes.art.replaceChildren();
    renderer.mount?.(nodes.art);
    detachArt = pet.attach(renderer);
  }

  function unmount() {
    mounted = false;
    detachArt();
    site?.abort();
    stopVoice?.();
    nodes.root.remove();
  }

  let stopVoice: (() => void) | undefined;
  const voice = speak(pet, nodes, unmount);
  stopVoice = voice.stop;
  voice.relabel(current.labels, current.placement === 'perch');
  if (mounted) {
    try {
      place();
      draw(current.renderer ?? svgRenderer());
    } catch (error) {
      unmount();
      throw error;
    }
  }

  return {
    element: nodes.button,
    unmount,
    update(changes) {
      const before = current;
      current = { ...current, ...readOptions(element, changes) };
      if (!mounted) return;
      const changed = (key: keyof MountOptions) => current[key] !== before[key];
      voice.relabel(current.labels, current.placement === 'perch');
      if (changed('placement') || changed('size') || !sameBounds(current.bounds, before.bounds)) place();
      if (changes.position !== undefined) pet.input({ type: 'place', at: current.position });
      if (changed('renderer')) draw(current.renderer ?? svgRenderer());
    },
    getPosition() {
      const [left, right] = stage ? perchRange(stage) : [0, 0];
      return clamp((pet.getFrame().position.x - left) / (right - left) || 0, 0, 1);
    },
  };
}
