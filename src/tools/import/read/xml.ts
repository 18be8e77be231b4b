import { DOMParser, type Element, XMLSerializer } from '@xmldom/xmldom';
import { causeOf } from '../../../formats/cause';
import { checkByteCount, DEEPEST, MOST_ELEMENTS, refuse } from '../limits';

export type { Element };

export const SVG = 'http://www.w3.org/2000/svg';
/** Markup that was copied out of a page declares neither. */
const NAMESPACES = { '': SVG, xlink: 'http://www.w3.org/1999/xlink' };

export const childrenOf = (element: Element): Element[] =>
  Array.from(element.childNodes).filter((node): node is Element => node.nodeType === node.ELEMENT_NODE);

export const descendantsOf = (element: Element): Element[] => Array.from(element.getElementsByTagName('*'));

export const markupOfElement = (element: Element): string => new XMLSerializer().serializeToString(element);

export const hrefOf = (element: Element): string =>
  (element.getAttribute('href') ?? element.getAttributeNS(NAMESPACES.xlink, 'href') ?? '').trim();

/** The ids in each `url(#id)` of some text. */
export const idsIn = (text: string): string[] =>
  [...text.matchAll(/url\(\s*['"]?#([^'")\s]+)/g)].map(([, id]) => id as string);

/** Illustrator declares its namespaces and styles as entities, which the parser does not expand. */
function expandEntities(text: string, onOutside: (address: string) => void): string {
  const values = new Map<string, string>();
  const declaration = /<!ENTITY\s+([\w.-]+)\s+(SYSTEM\s+|PUBLIC\s+(?:"[^"]*"|'[^']*')\s+)?(?:"([^"]*)"|'([^']*)')/g;
  for (const [, name = '', outside, double, single] of text.matchAll(declaration)) {
    const value = double ?? single ?? '';
    if (outside) onOutside(value);
    if (/&(?!#|amp;|lt;|gt;|quot;|apos;)/.test(value) && !outside) refuse('the SVG has entities nested in entities');
    values.set(name, outside ? '' : value);
  }
  if (!values.size) return text;
  let size = text.length;
  return text.replace(/&([\w.-]+);/g, (reference, name) => {
    const value = values.get(name) ?? reference;
    size += value.length;
    checkByteCount(size);
    return value;
  });
}

/** Drops comments, and writes CDATA as plain text. The parser overflows its stack on a long one of either. */
function withoutAsides(text: string): string {
  const opening = /<!--|<!\[CDATA\[/g;
  let [plain, from] = ['', 0];
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const isComment = found[0] === '<!--';
    const end = text.indexOf(isComment ? '-->' : ']]>', opening.lastIndex);
    if (end < 0) refuse(`the SVG is not well-formed XML: ${isComment ? 'a comment' : 'a CDATA section'} is not closed`);
    const inner = text.slice(opening.lastIndex, end);
    // A comment leaves its line breaks, so that an error still names the right line.
    plain +=
      text.slice(from, found.index) +
      (isComment ? inner.replace(/[^\n]+/g, '') : inner.replaceAll('&', '&amp;').replaceAll('<', '&lt;'));
    from = opening.lastIndex = end + 3;
  }
  return plain + text.slice(from);
}

export function parseXml(text: string): Element {
  let fault: string | undefined;
  const onError = (level: string, message: string) => {
    if (level === 'warning') return;
    fault ??= message;
    throw new Error(message);
  };
  try {
    return new DOMParser({ onError, xmlns: NAMESPACES }).parseFromString(text, 'text/xml').documentElement as Element;
  } catch (error) {
    const line = (error as { locator?: { lineNumber?: number } }).locator?.lineNumber;
    const cause = causeOf(new Error(fault ?? (error as Error).message)).slice(0, 200);
    return refuse(`the SVG is not well-formed XML${line ? ` near line ${line}` : ''}: ${cause}`);
  }
}

const tooMany = () => refuse(`the SVG is over the limit of ${MOST_ELEMENTS} shapes and other elements`);
const tooDeep = () => refuse(`the SVG is nested more than the limit of ${DEEPEST} levels deep`);

/** Counts what would be drawn, since a few `use` elements that repeat each other can stand for billions of shapes. */
function checkExpansion(root: Element): void {
  const byId = new Map(descendantsOf(root).map((element) => [element.getAttribute('id'), element]));
  const sizes = new Map<Element, { count: number; depth: number }>();
  function sizeOf(element: Element, level: number) {
    if (level > DEEPEST) tooDeep();
    const known = sizes.get(element);
    if (known) return known;
    const size = { count: 1, depth: 1 };
    // Set before its children are measured, so that a reference to an ancestor, which is not drawn, ends here.
    sizes.set(element, { ...size });
    const values = Array.from(element.attributes, ({ name, value }) => (name === 'd' ? '' : value));
    const targets = [hrefOf(element).slice(1), ...idsIn(values.join())]
      .flatMap((id) => (id && byId.get(id)) || [])
      .filter(({ localName }) => !/Gradient$|^filter$/.test(localName ?? ''));
    for (const child of [...childrenOf(element), ...targets]) {
      const { count, depth } = sizeOf(child, level + 1);
      size.count += count;
      size.depth = Math.max(size.depth, depth + 1);
    }
    if (size.count > MOST_ELEMENTS) tooMany();
    if (size.depth > DEEPEST) tooDeep();
    sizes.set(element, size);
    return size;
  }
  sizeOf(root, 1);
}

/** Parses an SVG from outside, within the limits. */
export function parseSvg(text: string, onOutside: (address: string) => void): Element {
  const expanded = expandEntities(withoutAsides(text).trimStart(), onOutside);
  if ((expanded.match(/<[^/!?]/g)?.length ?? 0) > MOST_ELEMENTS) tooMany();
  const root = parseXml(expanded);
  if (root.localName !== 'svg') refuse('the file is XML, but its root element is not <svg>');
  // Level by level, because all later walks recurse.
  for (let [level, depth] = [[root], 1]; level.length; level = level.flatMap(childrenOf))
    if (depth++ > DEEPEST) tooDeep();
  checkExpansion(root);
  return root;
}
