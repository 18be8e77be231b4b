import { isWebKit } from './ancestors';
import { style } from './style';

const prepared = new WeakSet<Node>();

/** A page's rule for every `::backdrop` would dim the page behind the pet, and no inline style reaches a backdrop. */
function hideBackdrops(element: Element): void {
  const tree = element.getRootNode() as Document | ShadowRoot;
  if (prepared.has(tree)) return;
  prepared.add(tree);
  const sheet = new (element.ownerDocument.defaultView as typeof window).CSSStyleSheet();
  sheet.replaceSync('[data-statepet]::backdrop,[data-statepet] ::backdrop{display:none!important}');
  tree.adoptedStyleSheets = [...tree.adoptedStyleSheets, sheet];
}

/** WebKit can stop laying out what has entered the top layer from a transformed ancestor, until its boxes are made anew. */
function rebuildBoxes(element: HTMLElement): void {
  style(element, { display: 'none' });
  element.getBoundingClientRect();
  style(element, { display: 'block' });
}

/**
 * Draws an element above the whole page, out of reach of its ancestors' clipping and transforms, while it stays in its
 * place in the tree. A browser without popovers leaves it where it is.
 */
export function setInTopLayer(element: HTMLElement, wanted: boolean): void {
  if (!element.showPopover) return;
  if (!wanted || !element.isConnected) element.removeAttribute('popover');
  else if (!element.matches(':popover-open')) {
    hideBackdrops(element);
    element.popover = 'manual';
    element.showPopover();
    if (isWebKit()) rebuildBoxes(element);
  }
}
