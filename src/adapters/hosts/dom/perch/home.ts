import { ancestorsOf, CHILDLESS, isFullscreen } from '../ancestors';

/** Outside one of these the pet would be inert, covered, or a press that dismisses it. */
const DIALOG = 'dialog,[popover],[role$=dialog],[aria-modal=true],[data-headlessui-state]';
/** Anywhere inside one of these a button would be invalid, disabled, edited, or a press on something else. */
const CLOSED = `${CHILDLESS},a,button,label,summary,fieldset,svg,[contenteditable],[role=button]`;
/** These allow only certain children. */
const STRICT = 'ul,ol,dl,table,thead,tbody,tfoot,tr,slot,[role^=list],[role^=menu],[role=tablist]';

/** What rules such as `:last-child` and `+` commonly change without moving a box. */
const LOOKS = ['margin', 'padding', 'borderWidth', 'borderRadius', 'backgroundColor', 'boxShadow', 'display'] as const;

/** The dialog that holds the platform, or is the platform. */
export const dialogOf = (platform: Element): Element | undefined =>
  ancestorsOf(platform).find((each) => isFullscreen(each) || (each.matches(DIALOG) && !each.matches(CLOSED)));

/** A parent, and the child to go before. */
type Spot = [parent: Element | ShadowRoot, before: Node | null, slot?: string];

/** From best to worst: inside the platform, beside it, and then beside each of its ancestors within its dialog. */
function spotsFor(platform: Element): Spot[] {
  const last = dialogOf(platform) ?? platform.ownerDocument.body;
  const spots: Spot[] = [];
  // A custom element may not show its children, or may take the pet for one of its own.
  if (!platform.localName.includes('-') && !platform.shadowRoot)
    for (const before of [null, platform.lastElementChild, platform.firstChild]) spots.push([platform, before]);
  for (const each of ancestorsOf(platform)) {
    const parent = each.parentNode as Spot[0] | null;
    if (each === last || !parent) break;
    for (const before of [each.nextSibling, each, null, parent.firstChild]) spots.push([parent, before, each.slot]);
  }
  return spots;
}

/** Differs when a new child has changed the parent's box or any of the others. */
function describe([parent, before]: Spot, root: Element): string {
  const children = [...parent.children].filter((child) => child !== root);
  const at = children.findIndex((child) => before && !(child.compareDocumentPosition(before) & 4));
  const neighbours = at < 0 ? children.slice(-1) : children.slice(Math.max(0, at - 1), at + 1);
  return JSON.stringify([
    [hostOf(parent), ...children].map((each) => each.getBoundingClientRect()),
    neighbours.map((each) => getComputedStyle(each)).map((computed) => LOOKS.map((name) => computed[name])),
  ]);
}

const hostOf = (parent: Spot[0]): Element => ('matches' in parent ? parent : parent.host);

/**
 * Puts the root as near to the platform as it can go without changing the page. No rule tells whether a new child
 * changes a layout, so each spot is tried. `suits` can rule a parent out, unless that leaves none.
 */
export function moveHome(root: HTMLElement, platform: Element, suits: (parent: Element) => boolean): void {
  root.remove();
  const allowed = spotsFor(platform).filter(([parent]) => {
    const host = hostOf(parent);
    return !host.matches(STRICT) && !ancestorsOf(host).some((each) => each.matches(CLOSED));
  });
  const suited = allowed.filter(([parent]) => suits(hostOf(parent)));
  const spots = suited.length ? suited : allowed;
  const enter = ([parent, before, slot]: Spot) => {
    if (slot) root.slot = slot;
    else root.removeAttribute('slot');
    parent.insertBefore(root, before);
  };
  for (const spot of spots) {
    const without = describe(spot, root);
    enter(spot);
    if (describe(spot, root) === without) return;
    root.remove();
  }
  enter([dialogOf(platform) ?? platform.ownerDocument.body, null]);
}
