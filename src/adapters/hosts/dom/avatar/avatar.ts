import type { Pet } from '../../../../ports/pet';
import { portOf } from '../../../../runtime/probe';
import type { Showing } from '../figure';
import { labelOf } from '../labels';
import { onDemand } from '../on-demand';
import type { Options } from '../options';
import { createPart, INLINE, setHidden, square, style } from '../style';
import { avatarStateOf } from './state';

export const withAvatarArt = onDemand(() => import('./art'));

let template: HTMLElement | undefined;

/**
 * Copying a node is faster than parsing its styles again. It is not positioned until something is drawn in it, because
 * each positioned box adds to the cost of every frame of the page.
 */
function templateIn(document: Document): HTMLElement {
  if (template) return template;
  template = createPart(document, 'span', `${INLINE}position:static;pointer-events:inherit;direction:ltr;`);
  template.dataset.statepet = 'avatar';
  template.setAttribute('role', 'img');
  return template;
}

/** One labelled image of the pet's head. It has its size and its name at once, and the code that draws it loads on demand. */
export function showAvatar(pet: Pet, document: Document, first: Options): Showing {
  const port = portOf(pet);
  const root = document.importNode(templateIn(document));
  const life = new AbortController();
  let options = first;
  let draw: ((options: Options) => void) | undefined;

  function refresh() {
    if (!root.parentNode) return;
    const { state, settings } = port;
    const { held, moves, news } = avatarStateOf(state);
    const { name, poses = [] } = settings.character;
    const label = pet.getSources()[0]?.label ?? poses.find((pose) => pose.name === state.variant)?.label;
    const words = [options.labels.name ?? name, news && labelOf(options.labels, news), label];
    root.setAttribute('aria-label', words.filter(Boolean).join(', '));
    root.dataset.pose = moves ? state.pose : held;
    withAvatarArt(({ drawAvatar }) => {
      draw ??= drawAvatar(pet, root, life.signal);
      draw(options);
    }, life.signal);
  }

  const stops = [pet.subscribe(refresh), pet.onSources(refresh), port.onSettings(refresh)];

  return {
    element: root,
    getPosition: () => 0,
    update(element, next) {
      options = next;
      style(root, square(next.size));
      setHidden(root, next.hidden);
      if (root.parentNode !== element) element.append(root);
      refresh();
    },
    remove() {
      for (const stop of stops) stop();
      life.abort();
      root.remove();
    },
  };
}
