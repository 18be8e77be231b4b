import { intersection } from '../../../../engine/rects';
import type { Rect } from '../../../../ports/geometry';
import { ancestorsOf, isElement } from '../ancestors';

const INLINE = 'span,a,b,i,u,s,em,strong,code,mark,small,sub,sup,bdi';
const UNREAD = 'script,style,template,title,option,textarea,noscript';
const TEXT_FIELD = 'textarea,input:not([type=button],[type=submit],[type=checkbox],[type=radio],[type=hidden])';
/** Text that is meant only for screen readers is clipped to less than this. */
const LEAST_PX = 3;
/** No range reaches into a placeholder, so its width is taken from this generous width of a letter. */
const LETTER_EM = 0.62;

export const isWords = (node: Node): boolean => node.nodeType === 3 && /\S/.test(node.nodeValue ?? '');

/** The paragraph that a piece of text is in. A long page has far fewer of those to watch than it has spans. */
export function paragraphOf(text: Node, platform: Element): Element | undefined {
  let holder = text.parentElement ?? (text.parentNode as ShadowRoot | null)?.host;
  if (holder?.matches(UNREAD)) return undefined;
  while (holder?.matches(INLINE) && holder.parentElement && !holder.parentElement.contains(platform))
    holder = holder.parentElement;
  return holder;
}

/** What is left of a box once the panes around an element have cut it. */
export function unclipped(element: Element, box: Rect): Rect {
  let left = box;
  for (const each of ancestorsOf(element).slice(0, -2)) {
    const { overflow, position, display } = getComputedStyle(each);
    const clips = overflow !== 'visible' && display !== 'inline' && display !== 'contents';
    if (clips) left = intersection(left, each.getBoundingClientRect());
    if (position === 'fixed') break;
  }
  return left;
}

const textsIn = (parent: ParentNode): Node[] =>
  [...parent.childNodes].flatMap((node) => {
    if (isElement(node)) return node.matches(INLINE) ? textsIn(node) : [];
    return isWords(node) ? [node] : [];
  });

/** The boxes of a paragraph's lines, as far as they show within `area`. */
export function linesOf(paragraph: Element, area: Rect): Rect[] {
  const shown = unclipped(paragraph, area);
  const range = paragraph.ownerDocument.createRange();
  const isLegible = ({ width, height }: Rect) => width >= LEAST_PX && height >= LEAST_PX;
  if (!isLegible(shown)) return [];
  return [paragraph, paragraph.shadowRoot]
    .flatMap((parent) => (parent ? textsIn(parent) : []))
    .flatMap((text) => {
      range.selectNodeContents(text);
      const lines = [...range.getClientRects()].map((line) => intersection(line, shown)).filter(isLegible);
      const isHidden = () => text.parentElement?.checkVisibility?.({ checkVisibilityCSS: true }) === false;
      return lines.length && isHidden() ? [] : lines;
    });
}

export const isTextField = (element: Element): element is HTMLInputElement => element.matches(TEXT_FIELD);

/** Where a text field may have letters: anywhere once the user has typed, and otherwise along its placeholder. */
export function lettersOf(field: HTMLInputElement): Rect {
  const { x, y, width, height } = field.getBoundingClientRect();
  const { paddingTop, paddingInlineStart, fontSize, direction } = getComputedStyle(field);
  const top = field.clientTop + Number.parseFloat(paddingTop);
  const hint =
    Number.parseFloat(paddingInlineStart) + field.placeholder.length * LETTER_EM * Number.parseFloat(fontSize);
  const used = field.value ? width : Math.min(width, hint);
  return { x: direction === 'rtl' ? x + width - used : x, y: y + top, width: used, height: height - top };
}
