import { intersection, overlaps } from '../../../../engine/rects';
import type { Rect } from '../../../../ports/geometry';
import { ancestorsOf, isElement } from '../ancestors';
import { isTextField, isWords, lettersOf, linesOf, paragraphOf, unclipped } from './words';

const CONTROL =
  'a[href],button,input,select,textarea,summary,label,[controls],[contenteditable]:not([contenteditable=false]),' +
  '[role=button],[role=link],[role=checkbox],[role=radio],[role=switch],[role=tab],[role=option],[role^=menuitem],' +
  '[role=slider],[role$=box]:not([role=listbox])';
/** A scrolling list can be focused and a whole pane can have a click handler, so these count only when they are small. */
const MAYBE_CONTROL = '[tabindex]:not([tabindex^="-"])';
const TALLEST_MAYBE_PX = 120;
const ATTRIBUTES = ['class', 'style', 'hidden', 'disabled', 'open', 'inert', 'href', 'role', 'data-state'];
const CHANGES = { subtree: true, childList: true, characterData: true, attributeFilter: ATTRIBUTES };

/** What the app adds to the things that a pet keeps off. */
export type Extra = readonly (Element | string)[];

/** Something that the pet must not cover. */
export interface Obstacle {
  readonly element: Element;
  /** In the viewport. */
  readonly box: Rect;
  /** True for a line of text, and false for a control. */
  readonly isText: boolean;
}

export interface Obstacles {
  /** Looks for something to press under a point, for the controls that show it only by their cursor. */
  probe(x: number, y: number): void;
  /** What the user could read or press in a strip of the viewport along the platform's edge. It is watched from now on. */
  within(strip: Rect): Obstacle[];
}

/** How soon a change must be looked at: at once, before the next paint, or in a while. */
export type Urgency = 'now' | 'frame' | 'soon';

const isPet = (element: Element) => !!element.closest('[data-statepet=perch]');

/** The page's topmost element at a point, under any perched pets. */
function topmostAt(near: Element, x: number, y: number): Element | undefined {
  const tree = near.getRootNode() as ShadowRoot;
  // WebKit lists a shadow tree's host before what is in it.
  return tree.elementsFromPoint?.(x, y).find((each) => !isPet(each) && each !== tree.host);
}

/**
 * Knows which of the page's controls and paragraphs are by the platform, with no polling. An IntersectionObserver that
 * is fitted to that strip reports those that enter and leave, so text that streams in elsewhere causes no measuring.
 */
export function watchObstacles(
  platform: Element,
  extra: Extra,
  onChange: (urgency: Urgency) => void,
  signal: AbortSignal,
): Obstacles {
  const document = platform.ownerDocument;
  const known = new Set<Element>();
  const paragraphs = new Set<Element>();
  const near = new Set<Element>();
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

  function considerText(node: Node) {
    const paragraph = isWords(node) && paragraphOf(node, platform);
    if (!paragraph || paragraphs.has(paragraph) || isPet(paragraph)) return;
    paragraphs.add(paragraph);
    entering?.observe(paragraph);
  }

  function scan(tree: Element | ShadowRoot | Document) {
    if (!isElement(tree)) changes.observe(tree, CHANGES);
    for (const element of [...(isElement(tree) ? [tree] : []), ...tree.querySelectorAll('*')]) {
      consider(element);
      element.childNodes.forEach(considerText);
      if (element.shadowRoot) scan(element.shadowRoot);
    }
    tree.childNodes.forEach(considerText);
  }

  function forgetRemoved() {
    removals = 0;
    for (const element of [...known, ...paragraphs]) {
      if (element.isConnected) continue;
      paragraphs.delete(element);
      known.delete(element);
      entering?.unobserve(element);
    }
  }

  const changes = new MutationObserver((records) => {
    const before = known.size;
    let [matters, restyled, rewritten] = [false, false, false];
    for (const { target, type, addedNodes, removedNodes } of records) {
      const changed = isElement(target) ? target : target.parentElement;
      if (changed && isPet(changed)) continue;
      // What the platform itself holds is not moved by a change that is elsewhere.
      matters ||= platform.contains(target) || [...near].some((each) => !platform.contains(each));
      if (type === 'attributes') {
        consider(target as Element);
        restyled ||= !target.contains(platform) && [...near].some((each) => known.has(each) && target.contains(each));
      } else rewritten ||= [...near].some((each) => each.contains(target) || target.contains(each));
      for (const node of type === 'characterData' ? [target] : addedNodes) {
        if (isElement(node)) scan(node);
        else considerText(node);
      }
      removals += removedNodes.length;
    }
    matters ||= restyled || rewritten || known.size > before;
    if (matters && near.size) onChange(restyled || known.size > before ? 'now' : rewritten ? 'frame' : 'soon');
    if (removals > 50) forgetRemoved();
  });

  /** A hit test at the middle of what shows of a box rules out what is hidden, inert or behind something else. */
  function topmostIn(element: Element, box: Rect, strip: Rect): Element | undefined {
    const { x, y, width, height } = intersection(box, strip);
    return topmostAt(element, x + width / 2, y + height / 2);
  }

  function controlBoxes(control: Element, strip: Rect): Rect[] {
    const boxes = [...control.getClientRects()].filter((box) => overlaps(box, strip));
    if (!boxes.length || ancestorsOf(platform).includes(control)) return [];
    if (isExtra(control)) return getComputedStyle(control).visibility === 'hidden' ? [] : boxes;
    if (control.matches(':disabled')) return [];
    return boxes.flatMap((box) => {
      if (box.height > TALLEST_MAYBE_PX && !control.matches(CONTROL)) return [];
      const isTopmost = (part: Rect) => {
        const found = topmostIn(control, part, strip);
        return found && ancestorsOf(found).includes(control);
      };
      // A pane does not cut a child that is positioned outside it, which only a hit test shows.
      return [unclipped(control, box), box].find((part) => overlaps(part, strip) && isTopmost(part)) ?? [];
    });
  }

  const textBoxes = (paragraph: Element, strip: Rect) =>
    linesOf(paragraph, strip).filter((line) => {
      const found = topmostIn(paragraph, line, strip);
      // Text that takes no pointer gives one of its ancestors.
      return found && (ancestorsOf(found).includes(paragraph) || ancestorsOf(paragraph).includes(found));
    });

  function obstaclesOf(element: Element, strip: Rect): Obstacle[] {
    const each = (boxes: Rect[], isText: boolean) => boxes.map((box) => ({ element, box, isText }));
    // The blank part of the platform's own text field may carry a sign.
    if (platform.contains(element) && isTextField(element)) return each([lettersOf(element)], false);
    const control = known.has(element) ? controlBoxes(element, strip) : [];
    if (control.length) return each(control, false);
    return paragraphs.has(element) ? each(textBoxes(element, strip), true) : [];
  }

  function watch(strip: Rect) {
    if (!entering) {
      scan(document);
      // The observer's first report comes only after a paint.
      for (const each of paragraphs) if (overlaps(each.getBoundingClientRect(), strip)) near.add(each);
    }
    const { clientWidth, clientHeight } = document.scrollingElement ?? document.documentElement;
    const gaps = [strip.y, clientWidth - strip.x - strip.width, clientHeight - strip.y - strip.height, strip.x];
    const rootMargin = gaps.map((gap) => `${-Math.round(gap)}px`).join(' ');
    if (rootMargin === margin) return;
    margin = rootMargin;
    entering?.disconnect();
    entering = new IntersectionObserver(
      (entries) => {
        // Each new paragraph is reported once, however far away it is.
        if (!entries.some(({ target, isIntersecting }) => isIntersecting || near.has(target))) return;
        for (const { target, isIntersecting } of entries) near[isIntersecting ? 'add' : 'delete'](target);
        onChange(entries.some(({ isIntersecting }) => isIntersecting) ? 'now' : 'soon');
      },
      { root: document, rootMargin },
    );
    forgetRemoved();
    for (const element of [...known, ...paragraphs]) entering.observe(element);
  }

  function onScroll(event: Event) {
    const pane = event.target as Node;
    if ([...near].some((each) => pane.contains(each) && !platform.contains(each))) onChange('frame');
  }
  const listening = { capture: true, passive: true, signal };
  document.addEventListener('scroll', onScroll, listening);
  for (const type of ['input', 'transitionend', 'animationend'])
    document.addEventListener(type, () => near.size && onChange('soon'), listening);
  signal.addEventListener('abort', () => {
    changes.disconnect();
    entering?.disconnect();
  });

  return {
    probe(x, y) {
      const under = topmostAt(platform, x, y);
      const around = ancestorsOf(platform);
      const line = under ? ancestorsOf(under).filter((each) => !around.includes(each)) : [];
      const control =
        line.find((each) => known.has(each)) ??
        line.filter((each) => getComputedStyle(each).cursor === 'pointer').at(-1);
      if (!control) return;
      add(control);
      onChange('now');
    },
    within(strip) {
      watch(strip);
      for (const element of near) if (!element.isConnected) near.delete(element);
      return [...near].flatMap((element) => obstaclesOf(element, strip));
    },
  };
}
