import type { Rect } from '../../../../ports/geometry';
import { ancestorsOf, isElement } from '../ancestors';

const CONTROL =
  'a[href],button,input,select,textarea,summary,label,[controls],[contenteditable]:not([contenteditable=false]),' +
  '[role=button],[role=link],[role=checkbox],[role=radio],[role=switch],[role=tab],[role=option],[role^=menuitem],' +
  '[role=slider],[role$=box]:not([role=listbox])';
/** A scrolling list can be focused and a whole pane can have a click handler, so these count only when they are small. */
const MAYBE_CONTROL = '[tabindex]:not([tabindex^="-"])';
const TALLEST_MAYBE_PX = 120;
const ATTRIBUTES = ['class', 'style', 'hidden', 'disabled', 'open', 'inert', 'href', 'role', 'data-state'];

/** What the app adds to the things that a pet keeps off. */
export type Extra = readonly (Element | string)[];

export interface Controls {
  /** Says where the room above the platform is, in the viewport. */
  watch(strip: Rect): void;
  /** Looks for something to press under a point, for the controls that show it only by their cursor. */
  probe(x: number, y: number): void;
  /** The controls in the strip that the user could press, each with a box. */
  inStrip(): [Element, DOMRect][];
}

const isPet = (element: Element) => !!element.closest('[data-statepet=perch]');

/** The page's topmost element at a point, under any perched pets. */
function topmostAt(near: Element, x: number, y: number): Element | undefined {
  const tree = near.getRootNode() as ShadowRoot;
  // WebKit lists a shadow tree's host before what is in it.
  return tree.elementsFromPoint?.(x, y).find((each) => !isPet(each) && each !== tree.host);
}

/**
 * Knows which of the page's controls are above the platform, with no polling. An IntersectionObserver that is fitted
 * to that strip reports those that enter and leave, so text that streams in elsewhere causes no measuring.
 * `onChange` is `urgent` when a control may have just come under the pet.
 */
export function watchControls(
  platform: Element,
  extra: Extra,
  onChange: (urgent: boolean) => void,
  signal: AbortSignal,
): Controls {
  const document = platform.ownerDocument;
  const known = new Set<Element>();
  const near = new Set<Element>();
  let strip: Rect | undefined;
  let margin = '';
  let entering: IntersectionObserver | undefined;
  let removals = 0;

  const isExtra = (element: Element) =>
    extra.some((each) => (typeof each === 'string' ? element.matches(each) : each === element));

  function add(element: Element) {
    known.add(element);
    // It counts as near until the observer's first report, so that it is in the way from the first moment.
    near.add(element);
    entering?.observe(element);
  }

  function consider(element: Element) {
    if (known.has(element)) return;
    // React gives `onclick` a value on every element that has an `onClick`.
    const pressable = element.matches(`${CONTROL},${MAYBE_CONTROL}`) || (element as HTMLElement).onclick;
    if ((pressable || isExtra(element)) && !isPet(element)) add(element);
  }

  function scan(tree: Element | ShadowRoot | Document) {
    if (!isElement(tree)) changes.observe(tree, { subtree: true, childList: true, attributeFilter: ATTRIBUTES });
    for (const element of [...(isElement(tree) ? [tree] : []), ...tree.querySelectorAll('*')]) {
      consider(element);
      if (element.shadowRoot) scan(element.shadowRoot);
    }
  }

  function forgetRemoved() {
    removals = 0;
    for (const element of known) {
      if (element.isConnected) continue;
      known.delete(element);
      entering?.unobserve(element);
    }
  }

  const changes = new MutationObserver((records) => {
    const before = known.size;
    let matters = false;
    let restyled = false;
    for (const { target, type, addedNodes, removedNodes } of records) {
      if (isElement(target) && isPet(target)) continue;
      matters = true;
      if (type === 'attributes') {
        consider(target as Element);
        restyled ||= !target.contains(platform) && [...near].some((control) => target.contains(control));
      }
      for (const node of addedNodes) if (isElement(node)) scan(node);
      removals += removedNodes.length;
    }
    if (matters && near.size) onChange(restyled || known.size > before);
    if (removals > 50) forgetRemoved();
  });

  function boxesOf(control: Element, { x, y, width, height }: Rect): DOMRect[] {
    const boxes = [...control.getClientRects()].filter(
      (box) => box.right > x && box.left < x + width && box.bottom > y + 1 && box.top < y + height - 1,
    );
    if (!boxes.length || ancestorsOf(platform).includes(control)) return [];
    if (isExtra(control)) return getComputedStyle(control).visibility === 'hidden' ? [] : boxes;
    if (control.matches(':disabled')) return [];
    // A hit test rules out what is hidden, inert, clipped or behind something else.
    return boxes.filter(({ left, right, top, bottom }) => {
      const middleX = (Math.max(left, x) + Math.min(right, x + width)) / 2;
      const middleY = (Math.max(top, y) + Math.min(bottom, y + height)) / 2;
      const found =
        (bottom - top <= TALLEST_MAYBE_PX || control.matches(CONTROL)) && topmostAt(control, middleX, middleY);
      return found && ancestorsOf(found).includes(control);
    });
  }

  for (const type of ['scroll', 'transitionend', 'animationend'])
    document.addEventListener(type, () => near.size && onChange(false), { capture: true, passive: true, signal });
  signal.addEventListener('abort', () => {
    changes.disconnect();
    entering?.disconnect();
  });

  return {
    watch(next) {
      if (!strip) scan(document);
      strip = next;
      const { clientWidth, clientHeight } = document.scrollingElement ?? document.documentElement;
      const gaps = [next.y + 1, clientWidth - next.x - next.width, clientHeight - next.y - next.height + 1, next.x];
      const rootMargin = gaps.map((gap) => `${-Math.round(gap)}px`).join(' ');
      if (rootMargin === margin) return;
      margin = rootMargin;
      entering?.disconnect();
      entering = new IntersectionObserver(
        (entries) => {
          for (const { target, isIntersecting } of entries) near[isIntersecting ? 'add' : 'delete'](target);
          onChange(entries.some(({ isIntersecting }) => isIntersecting));
        },
        { root: document, rootMargin },
      );
      forgetRemoved();
      for (const element of known) entering.observe(element);
    },
    probe(x, y) {
      const under = topmostAt(platform, x, y);
      const around = ancestorsOf(platform);
      const line = under ? ancestorsOf(under).filter((each) => !around.includes(each)) : [];
      const control =
        line.find((each) => known.has(each)) ??
        line.filter((each) => getComputedStyle(each).cursor === 'pointer').at(-1);
      if (!control) return;
      add(control);
      onChange(true);
    },
    inStrip() {
      for (const control of near) if (!control.isConnected) near.delete(control);
      return [...near].flatMap((control) =>
        boxesOf(control, strip as Rect).map((box): [Element, DOMRect] => [control, box]),
      );
    },
  };
}
