import { hiddenToShow, stateOf } from '../face/states';
import type { Layer } from '../names';
import { descendantsOf, type Element } from './xml';

const HIDING = /(^|[;{\s])(display\s*:\s*none|visibility\s*:\s*hidden|opacity\s*:\s*0(\.0*)?\s*($|[;!]))/;
const SHOWING = { display: 'inline', visibility: 'visible', opacity: '1' };

/** Shows the hidden layers of an SVG that hold closed eyes or an open mouth, and marks them in `layers`. */
export function showHiddenStates(root: Element, layers: Map<string, Layer>): void {
  const all = descendantsOf(root);
  // Illustrator hides a layer by giving it a class.
  const rules = all
    .flatMap(({ localName, textContent }) => (localName === 'style' ? (textContent ?? '').split('}') : []))
    .map((rule) => rule.split('{').slice(-2))
    .map(([selectors = '', body = '']) => ({ selectors: selectors.split(',').map((one) => one.trim()), body }));
  const bySelector = new Map<string, string>();
  for (const { selectors, body } of rules) {
    for (const selector of selectors) bySelector.set(selector, `${bySelector.get(selector) ?? ''};${body}`);
  }
  const idOf = (element: Element) => element.getAttribute('id') ?? '';
  const styleOf = (element: Element) =>
    [
      ...['display', 'visibility', 'opacity', 'filter'].flatMap((name) =>
        element.hasAttribute(name) ? `${name}:${element.getAttribute(name)}` : [],
      ),
      ...(element.getAttribute('class') ?? '').split(/\s+/).map((name) => bySelector.get(`.${name}`)),
      bySelector.get(`#${idOf(element)}`),
      element.getAttribute('style'),
    ].join(';');
  const chainOf = (element: Element): Element[] =>
    element === root ? [] : [...chainOf(element.parentNode as Element), element];
  const layersOf = (chain: readonly Element[]) => chain.flatMap((element) => layers.get(idOf(element)) ?? []);

  const drawn = all.filter((element) => layers.has(idOf(element)));
  const hidden = new Set(layersOf(drawn.filter((element) => HIDING.test(styleOf(element)))));
  if (!hidden.size) return;
  // All that is under a filter or a blend becomes one picture, in which a hidden layer would show for good.
  const isApart = (chain: readonly Element[]) =>
    chain.every(
      (element) => layers.has(idOf(element)) && !/filter\s*:|mix-blend-mode\s*:(?!\s*normal)/.test(styleOf(element)),
    );
  const shapes = drawn
    .filter(({ localName }) => localName !== 'g')
    .map(chainOf)
    .filter((chain) => isApart(chain.slice(0, -1)));
  const wanted = new Set(hiddenToShow(shapes.map(layersOf), hidden));
  for (const element of drawn) {
    const layer = layers.get(idOf(element)) as Layer;
    if (!wanted.has(layer)) continue;
    const style = styleOf(element);
    const shown = Object.entries(SHOWING).filter(
      ([name]) => name !== 'opacity' || /(^|[;\s])opacity\s*:\s*0(\.0*)?\s*($|[;!])/.test(style),
    );
    const own = (element.getAttribute('style') ?? '').split(';').filter((one) => one.trim() && !HIDING.test(one));
    element.setAttribute('style', [...own, ...shown.map((pair) => pair.join(':'))].join(';'));
    // With a meaning of its own, it is never merged into the picture of its group.
    const kind = stateOf(layersOf(chainOf(element)))?.organ;
    layers.set(layer.id, { ...layer, wasHidden: true, meaning: layer.meaning ?? (kind && { kind }) });
  }
}
