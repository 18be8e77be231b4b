import { hiddenToShow, stateOf } from '../face/states';
import type { Layer } from '../names';
import { descendantsOf, type Element } from './xml';

/** By attribute: the value that hides an element, and the one that shows it. Styles have been made attributes by now. */
const STATES = [
  ['display', /^none$/, 'inline'],
  ['visibility', /^hidden$/, 'visible'],
  ['opacity', /^0(\.0*)?$/, '1'],
] as const;

const hidingOf = (element: Element) => STATES.filter(([name, hides]) => hides.test(element.getAttribute(name) ?? ''));

const hasEffect = (element: Element) =>
  (element.getAttribute('filter') ?? 'none') !== 'none' ||
  /mix-blend-mode:(?!normal)/.test(element.getAttribute('style') ?? '');

/** Shows the hidden layers of an SVG that hold closed eyes or an open mouth, and marks them in `layers`. */
export function showHiddenStates(root: Element, layers: Map<string, Layer>): void {
  const all = descendantsOf(root);
  const idOf = (element: Element) => element.getAttribute('id') ?? '';
  const chainOf = (element: Element): Element[] =>
    element === root ? [] : [...chainOf(element.parentNode as Element), element];
  const layersOf = (chain: readonly Element[]) => chain.flatMap((element) => layers.get(idOf(element)) ?? []);

  const drawn = all.filter((element) => layers.has(idOf(element)));
  const hidden = new Set(layersOf(drawn.filter((element) => hidingOf(element).length)));
  if (!hidden.size) return;
  // All that is under a filter or a blend becomes one picture, in which a hidden layer would show for good.
  const isApart = (chain: readonly Element[]) =>
    chain.every((element) => layers.has(idOf(element)) && !hasEffect(element));
  const shapes = drawn
    .filter(({ localName }) => localName !== 'g')
    .map(chainOf)
    .filter((chain) => isApart(chain.slice(0, -1)));
  const wanted = new Set(hiddenToShow(shapes.map(layersOf), hidden));
  for (const element of drawn) {
    const layer = layers.get(idOf(element)) as Layer;
    if (!wanted.has(layer)) continue;
    for (const [name, , shows] of hidingOf(element)) element.setAttribute(name, shows);
    // With a meaning of its own, it is never merged into the picture of its group.
    const kind = stateOf(layersOf(chainOf(element)))?.organ;
    layers.set(layer.id, { ...layer, wasHidden: true, meaning: layer.meaning ?? (kind && { kind }) });
  }
}
