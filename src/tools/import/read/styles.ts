import { cached } from '../../../engine/memo';
import type { Rect } from '../../../ports/geometry';
import { cascadeOf, type Declaration } from './cascade';
import { plainPaint } from './css-colors';
import { aboutOrigin, transformOf } from './css-transform';
import { NON_SCALING } from './mend';
import { childrenOf, descendantsOf, type Element, idsIn } from './xml';

/** The properties that are attributes too. */
const PRESENTED =
  /^((fill|stroke|stop|flood|font|marker|text|color|clip|mask)(-[a-z-]+)?|opacity|display|visibility|overflow|filter|paint-order|lighting-color|(shape|image)-rendering|(letter|word)-spacing|baseline-shift|(dominant|alignment)-baseline|writing-mode|direction|vector-effect|transform-origin)$/;
const GEOMETRY = /^(rect (r?[xy]|width|height)|circle (c[xy]|r)|ellipse [cr][xy]|path d)$/;
/** These stay in `style`. resvg reads the first three only there, and the others are so many that attributes would be slow. */
const STYLED = /^(mix-blend-mode|isolation|font-kerning|(fill|stroke|marker)(-[a-z]+)?|paint-order|overflow)$/;
const PAINTED = /^(fill|stroke|color|(stop|flood|lighting)-color)$/;
const VARIABLE = /var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)/g;
/** Variables may be set to variables. This many rounds resolve any real chain, and end a circular one. */
const ROUNDS = 4;
const LONGEST_VALUE = 400;

type Variables = (name: string) => string | undefined;

function withVariables(declarations: readonly Declaration[], outer: Variables): Variables {
  const own = new Map(declarations.flatMap(({ name, value }) => (name.startsWith('--') ? [[name, value]] : [])));
  return own.size ? (name) => own.get(name) ?? outer(name) : outer;
}

function resolved(value: string, variables: Variables): string {
  let plain = value;
  for (let round = 0; round < ROUNDS && plain.length <= LONGEST_VALUE && plain.includes('var('); round++)
    plain = plain.replace(VARIABLE, (_, name, fallback) => (variables(name) ?? fallback ?? '').slice(0, LONGEST_VALUE));
  return plain.trim();
}

/** The size of the page, in the units of its content. */
function viewOf(svg: Element): Rect {
  const [, , ...size] =
    svg
      .getAttribute('viewBox')
      ?.trim()
      .split(/[\s,]+/) ?? [];
  const [width = 0, height = 0] = ['width', 'height'].map((name, i) =>
    Number.parseFloat(size[i] ?? svg.getAttribute(name) ?? ''),
  );
  return { x: 0, y: 0, width, height };
}

/**
 * resvg follows only some of CSS, and paints black or nothing where it meets the rest. So the styles are worked out here
 * as a browser does, and written as plain attributes. `measure` gives the box of an element's shapes. The result is
 * the names of the features that still cannot be followed.
 */
export function flattenStyles(root: Element, measure: (element: Element) => Rect): string[] {
  const all = descendantsOf(root);
  const sheets = all.filter(({ localName }) => localName === 'style');
  const cascade = cascadeOf(sheets.map(({ textContent }) => textContent ?? ''));
  // Selectors may test the attributes that are about to change.
  const declared = new Map([root, ...all].map((element) => [element, cascade(element)]));
  for (const sheet of sheets) sheet.parentNode?.removeChild(sheet);
  const ids = new Set(all.map((element) => element.getAttribute('id')));
  const paints = cached<string | undefined>(256);
  const unfollowed = new Set<string>();

  /** Gives nothing for a value that a browser would pass over. */
  function plainValue(name: string, value: string): string | undefined {
    const plain = value.replace(/url\(\s*(['"]?)(#[^'")]*?)\1\s*\)/gi, 'url($2)');
    if (PAINTED.test(name)) return paints(plain, () => plainPaint(plain));
    if (name === 'd') return /^path\(\s*(['"])(.*)\1\s*\)$/s.exec(plain)?.[2];
    // resvg leaves out a shape whose filter is missing, where a browser draws it plain.
    if (name === 'filter' && idsIn(plain).some((id) => !ids.has(id))) return 'none';
    return (
      (/^[a-z-]+$/i.test(plain) && /^(display|visibility|stroke-)/.test(name) ? plain.toLowerCase() : plain) ||
      undefined
    );
  }

  function place(element: Element, style: ReadonlyMap<string, string>, view: Rect): void {
    const [css, origin] = [style.get('transform'), style.get('transform-origin')];
    const isOwnBox = /^(fill|content|stroke|border)-box$/.test(style.get('transform-box') ?? '');
    const written = element.getAttribute('transform');
    if (!css && !(written && (origin || isOwnBox))) return;
    const box = isOwnBox ? measure(element) : view;
    const transform = aboutOrigin(css ? transformOf(css, box) : (written as string), origin ?? '0 0', box);
    if (/NaN|Infinity|calc/.test(transform))
      unfollowed.add(css ? `transform: ${css.slice(0, 40)}` : 'transform-origin');
    else element.setAttribute('transform', transform);
  }

  function visit(element: Element, outer: Variables, view: Rect, isPaint: boolean): void {
    const tag = element.localName ?? '';
    const own = declared.get(element) ?? [];
    const variables = withVariables(own, outer);
    const attributes = Array.from(element.attributes).filter(({ name }) => PRESENTED.test(name));
    const style = new Map<string, string>();
    for (const { name, value } of [...attributes, ...own]) {
      const plain = plainValue(name, resolved(value, variables));
      const names = name === 'marker' ? ['marker-start', 'marker-mid', 'marker-end'] : [name];
      if (plain) for (const each of names) style.set(each, plain);
    }
    for (const { name } of attributes) if (!style.has(name)) element.removeAttribute(name);
    const isShape = /^(path|rect|circle|ellipse|line|polyline|polygon|text)$/.test(tag);
    if (isShape && style.get('vector-effect') === 'non-scaling-stroke') {
      if (isPaint) unfollowed.add('non-scaling-stroke in a mask or a pattern');
      style.set('stroke-miterlimit', NON_SCALING);
    }
    const kept: string[] = [];
    for (const [name, value] of style) {
      if (STYLED.test(name) && !(PRESENTED.test(name) && element.hasAttribute(name))) kept.push(`${name}:${value}`);
      else if (PRESENTED.test(name) || GEOMETRY.test(`${tag} ${name}`)) element.setAttribute(name, value);
      else if (/^(translate|rotate|scale)$/.test(name) && value !== 'none') unfollowed.add(`${name} in CSS`);
    }
    if (kept.length) element.setAttribute('style', kept.join(';'));
    else element.removeAttribute('style');
    if (element.hasAttribute('pathLength') && /\d/.test(style.get('stroke-dasharray') ?? ''))
      unfollowed.add('pathLength');
    if (Number.parseFloat(element.getAttribute('fr') ?? '')) unfollowed.add("a gradient's fr");

    const inner = tag === 'svg' ? viewOf(element) : view;
    for (const child of childrenOf(element)) visit(child, variables, inner, isPaint || /^(mask|pattern)$/.test(tag));
    if (element !== root) place(element, style, view);
  }

  // What a `use` draws takes its variables from there. Of several, the first is followed.
  const ofUses = all.flatMap((element) => (element.localName === 'use' && declared.get(element)) || []).reverse();
  visit(
    root,
    withVariables(ofUses, () => undefined),
    viewOf(root),
    false,
  );
  return [...unfollowed];
}
