import { ancestorsOf, isFullscreen, isWebKit } from '../ancestors';

/** What the platform's ancestors do to the room above it. Lengths are in viewport pixels. */
export interface Clipping {
  /** The part of the viewport outside which a pane has taken the platform out of view. */
  readonly clip: { top: number; right: number; bottom: number; left: number };
  /** Whether none of the platform is left. */
  readonly gone: boolean;
  /** How far the panes inside `outermost` have scrolled the platform up. */
  readonly scrolled: number;
  /** Whether a pet inside this element would be cut off by an ancestor that merely fits the platform tightly. */
  traps(parent: Element): boolean;
}

const FAR = 1e5;
const EFFECTS = ['transform', 'translate', 'rotate', 'scale', 'perspective', 'filter', 'backdropFilter'] as const;

const isSet = (value: string | undefined) => !!value && value !== 'none';
const containsPaint = ({ contain, contentVisibility }: CSSStyleDeclaration) =>
  /paint|strict|content/.test(contain) || contentVisibility === 'auto';

const isShaped = ({ clipPath, maskImage }: CSSStyleDeclaration) => isSet(clipPath) || isSet(maskImage);

/** Against the standard, WebKit paints no fixed descendant outside a stacking context that hides its overflow. */
const clipsFixed = ({ zIndex, position, isolation, opacity }: CSSStyleDeclaration) =>
  isWebKit() && (zIndex !== 'auto' || /fixed|sticky/.test(position) || isolation === 'isolate' || Number(opacity) < 1);

/** Whether even a `position: fixed` descendant is placed by this element, and so clipped by it and its ancestors. */
export const holdsFixed = (computed: CSSStyleDeclaration): boolean =>
  EFFECTS.some((name) => isSet(computed[name])) ||
  containsPaint(computed) ||
  /layout|transform|filter/.test(computed.contain + computed.willChange);

/** The ancestors that can place or clip an element: nothing outside a dialog or popover reaches into it. */
export function framesOf(element: Element): Element[] {
  const all = ancestorsOf(element);
  const top = all.findIndex((each) => each.matches('dialog,[popover]') || isFullscreen(each));
  return top < 0 ? all : all.slice(0, top + 1);
}

/** `headroom` is the height that the pet and its effects need above the platform. */
export function surveyClipping(platform: Element, box: DOMRect, headroom: number, outermost?: Element): Clipping {
  const clip = { top: -FAR, right: FAR, bottom: FAR, left: -FAR };
  const tight: Element[] = [];
  let gone = false;
  let scrolled = 0;
  let position = '';

  for (const each of framesOf(platform)) {
    const computed = getComputedStyle(each);
    const holdsAbsolute = computed.position !== 'static' || each.matches('html');
    const escaped = position === 'fixed' || (position === 'absolute' && !holdsAbsolute);
    const shaped = isShaped(computed);
    if (escaped && !holdsFixed(computed) && !shaped) continue;
    position = computed.position;
    // A reversed column starts at its end, and counts from there.
    const start = computed.flexDirection === 'column-reverse' ? each.scrollHeight - each.clientHeight : 0;
    const hiddenAbove = each === platform ? 0 : start + each.scrollTop;
    if (!outermost || outermost.contains(each)) scrolled += hiddenAbove;
    // The overflow of these two is the window's.
    if (each.matches('html,body')) continue;
    if (!/hidden|clip|auto|scroll/.test(computed.overflow) && !containsPaint(computed) && !shaped) continue;

    const { top, right, bottom, left } = each.getBoundingClientRect();
    if (hiddenAbove > 0 || box.top < top - 1) clip.top = Math.max(clip.top, top);
    else if (box.top - headroom < top) tight.push(each);
    if (box.top > bottom) clip.bottom = Math.min(clip.bottom, bottom);
    if (box.left < left - 1) clip.left = Math.max(clip.left, left);
    if (box.right > right + 1) clip.right = Math.min(clip.right, right);
    gone ||= each !== platform && (bottom - top < 1 || right - left < 1);
  }

  function traps(parent: Element) {
    let held = false;
    return (
      tight.length > 0 &&
      framesOf(parent).some((each) => {
        const computed = getComputedStyle(each);
        held ||= holdsFixed(computed);
        return tight.includes(each) && (held || isShaped(computed) || clipsFixed(computed));
      })
    );
  }
  return { clip, gone, scrolled, traps };
}
