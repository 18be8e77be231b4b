/// <reference path="./css-tree.d.ts" />
import { compile, type Options } from 'css-select';
import type { CssNode, List } from 'css-tree';
import parseCss from 'css-tree/parser';
import { parse as parseSelectors, type Selector } from 'css-what';
import { cached, memo } from '../../../engine/memo';
import { childrenOf, type Element } from './xml';

export interface Declaration {
  readonly name: string;
  readonly value: string;
  readonly isImportant: boolean;
}

interface Rule {
  readonly matches: (element: Element) => boolean;
  readonly specificity: number;
  readonly order: number;
  readonly declarations: readonly Declaration[];
}

const RAW = { parseValue: false, parseRulePrelude: false, parseAtrulePrelude: false };
/** A drawing is read as a screen with a light theme shows it. */
const APPLIES = /^(layer|supports (?!not)|media (only )?(all|screen|(screen and )?\(prefers-color-scheme: ?light\))$)/i;

const parentOf = ({ parentNode }: Element) => (parentNode?.nodeType === 1 ? (parentNode as Element) : null);

const knownChildrenOf = memo(childrenOf);

const adapter: Options<Element, Element>['adapter'] = {
  isTag: (node): node is Element => node.nodeType === 1,
  getAttributeValue: (element, name) => element.getAttribute(name) ?? undefined,
  hasAttrib: (element, name) => element.hasAttribute(name),
  getName: ({ localName }) => localName ?? '',
  getText: ({ textContent }) => textContent ?? '',
  getChildren: knownChildrenOf,
  getParent: parentOf,
  getSiblings: (element) => (parentOf(element) ? knownChildrenOf(parentOf(element) as Element) : [element]),
  removeSubsets: (elements) => elements,
};

const textOf = (node: CssNode | null): string => (node?.type === 'Raw' ? node.value.trim() : '');
const nodesOf = (node: CssNode | null): CssNode[] => (node as { children?: List<CssNode> })?.children?.toArray() ?? [];
const parsed = (css: string, context: string) => parseCss(css.replace(/\/\*.*?(\*\/|$)/gs, ' '), { ...RAW, context });

const declarationsIn = (block: CssNode): Declaration[] =>
  nodesOf(block).flatMap((node) => {
    if (node.type !== 'Declaration') return [];
    const name = node.property.startsWith('--') ? node.property : node.property.toLowerCase();
    return { name, value: textOf(node.value), isImportant: !!node.important };
  });

/** `#id` or `.class`, for a part of a selector that is one. */
function keyOf(part: Selector): string | undefined {
  if (part.type !== 'attribute' || part.ignoreCase !== 'quirks') return undefined;
  return (part.name === 'id' ? '#' : '.') + part.value;
}

function specificityOf(selector: readonly Selector[]): number {
  return selector.reduce((sum, part) => {
    if (part.type === 'pseudo' && Array.isArray(part.data))
      return part.name === 'where' ? sum : sum + Math.max(...part.data.map(specificityOf));
    if (part.type === 'attribute' || part.type === 'pseudo') return sum + (keyOf(part)?.[0] === '#' ? 1e6 : 1e3);
    return sum + Number(part.type === 'tag');
  }, 0);
}

/** Gives what some style sheets and an element's own `style` declare for it, from the weakest to the strongest. */
export function cascadeOf(sheets: readonly string[]): (element: Element) => Declaration[] {
  // By the id or class that a selector ends in, since a file can have thousands of rules and of shapes.
  const rules = new Map<string, Rule[]>();
  let order = 0;
  function add(selector: Selector[], declarations: Declaration[]): void {
    const key = keyOf(selector.at(-1) as Selector) ?? '';
    const specificity = specificityOf(selector);
    const matches = compile([selector], { adapter, xmlMode: true });
    if (!rules.has(key)) rules.set(key, []);
    rules.get(key)?.push({ matches, specificity, order: order++, declarations });
  }
  function read(node: CssNode): void {
    if (node.type === 'Atrule' && APPLIES.test(`${node.name} ${textOf(node.prelude)}`))
      nodesOf(node.block).forEach(read);
    if (node.type !== 'Rule') return;
    try {
      for (const selector of parseSelectors(textOf(node.prelude))) add(selector, declarationsIn(node.block));
    } catch {
      // A browser too passes over a rule whose selector it cannot read.
    }
  }
  for (const sheet of sheets) nodesOf(parsed(sheet, 'stylesheet')).forEach(read);

  const known = cached<Declaration[]>(4096);
  const declarationsOf = (css: string) => known(css, () => declarationsIn(parsed(css, 'declarationList')));
  // Inkscape repeats the same twenty declarations on every shape, and each is parsed once if it can be cut out safely.
  const inline = (style: string) => (/["'({[\\*]/.test(style) ? [style] : style.split(';')).flatMap(declarationsOf);
  return (element) => {
    const classes = element.getAttribute('class')?.split(/\s+/) ?? [];
    const style = element.getAttribute('style');
    const declared = ['', `#${element.getAttribute('id')}`, ...classes.map((name) => `.${name}`)]
      .flatMap((key) => rules.get(key) ?? [])
      .filter(({ matches }) => matches(element))
      .sort((a, b) => a.specificity - b.specificity || a.order - b.order)
      .flatMap(({ declarations }) => declarations)
      .concat(style ? inline(style) : []);
    return declared.sort((a, b) => Number(a.isImportant) - Number(b.isImportant));
  };
}
