import { check, checkBoolean, checkNumber, checkObject, checkOneOf } from '../../../check';
import type { Rect } from '../../../ports/geometry';
import type { Renderer } from '../../../ports/renderer';
import { CHILDLESS, isElement } from './ancestors';
import type { Labels } from './labels';

export { isElement };

export interface MountOptions {
  /**
   * `'inline'` (the default) puts the pet inside the element. `'perch'` stands it on the element's top edge.
   * `'avatar'` puts a picture of its face inside the element, with a badge for its status.
   */
  placement?: 'inline' | 'perch' | 'avatar';
  /** Default: SVG, which `null` goes back to. */
  renderer?: Renderer | null;
  /** The side of the pet's box in CSS pixels. Default: 72. */
  size?: number;
  /** Where a perched pet can go: an element, a rectangle in the viewport, or `null` (the default) for the viewport. */
  bounds?: Element | Rect | null;
  /** Where a perched pet stands, from 0 at the left end to 1 at the right. `null` is near the end where the page's lines end. */
  position?: number | null;
  /** What an avatar shows: `'head'` (the default), `'figure'`, or a rectangle of the art, whose box is 100 × 100. */
  framing?: 'head' | 'figure' | Rect;
  /** Takes all of it out of sight and silences it, as the menu's Hide does. Its state goes on. Default: false. */
  hidden?: boolean;
  labels?: Partial<Labels>;
  /** A perched pet keeps off the page's text and controls, and off these elements or selectors too. `false` turns that off. */
  avoid?: boolean | string | Element | readonly (string | Element)[];
  /** Lets a perched pet stroll along its platform while it is idle. Default: false. */
  roam?: boolean;
  /** The element that holds a perched pet's nodes. Default: `null`, which is in or beside its platform. */
  container?: Element | null;
  /** A perched pet's `z-index` at rest. Default: `null`, which is level with its platform. */
  zIndex?: number | null;
}

export type Options = Required<MountOptions>;

export const DEFAULT_OPTIONS: Options = {
  placement: 'inline',
  renderer: null,
  size: 72,
  bounds: null,
  position: null,
  framing: 'head',
  hidden: false,
  labels: {},
  avoid: true,
  roam: false,
  container: null,
  zIndex: null,
};

/** The elements and selectors that `avoid` adds. */
export const extrasOf = ({ avoid }: Options): (string | Element)[] =>
  typeof avoid === 'boolean' ? [] : [avoid].flat();

function isSelector(text: unknown, element: Element): boolean {
  try {
    return typeof text === 'string' && (element.matches(text) || true);
  } catch {
    return false;
  }
}

function checkRect(name: string, rect: Rect, leastSide: number): void {
  for (const key of ['x', 'y'] as const) checkNumber(`${name}.${key}`, rect[key]);
  for (const key of ['width', 'height'] as const) checkNumber(`${name}.${key}`, rect[key], leastSide);
}

/** The options after the changes, checked. */
export function readOptions(element: Element, before: Options, changes: MountOptions): Options {
  check(isElement(element), 'element', 'a DOM element', element);
  const given = { ...before };
  for (const [key, value] of Object.entries(changes))
    if (value !== undefined && key !== 'element') Object.assign(given, { [key]: value });
  const { placement, renderer, size, bounds, position, framing, labels, roam, container, zIndex } = given;
  checkOneOf('options.placement', placement, ['inline', 'perch', 'avatar']);
  const fits = placement === 'perch' || !element.matches(CHILDLESS);
  check(fits, 'options.placement', `'perch' for a <${element.localName}>`, placement);
  const draws = !renderer || typeof renderer.draw === 'function';
  check(draws, 'options.renderer', 'an object with a draw(frame) method', renderer);
  checkNumber('options.size', size, 1);
  checkNumber('options.position', position ?? 0);
  if (bounds && !isElement(bounds)) checkRect('options.bounds', bounds, 0);
  if (framing && typeof framing === 'object') checkRect('options.framing', framing, 1);
  else checkOneOf('options.framing', framing, ['head', 'figure']);
  checkObject('options.labels', labels);
  for (const [key, text] of Object.entries(labels))
    check(typeof (text ?? '') === 'string', `options.labels.${key}`, 'a string', text);
  for (const each of extrasOf(given))
    check(isElement(each) || isSelector(each, element), 'options.avoid', 'true, false, selectors or elements', each);
  checkBoolean('options.roam', roam);
  checkBoolean('options.hidden', given.hidden);
  const holds = container === null || (isElement(container) && !container.matches(CHILDLESS));
  check(holds, 'options.container', 'an element that can have children, or null', container);
  check(Number.isInteger(zIndex ?? 0), 'options.zIndex', 'a whole number, or null', zIndex);
  return given;
}
