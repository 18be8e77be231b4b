import { check, checkNumber, checkObject, checkOneOf } from '../../../check';
import type { Rect } from '../../../ports/geometry';
import type { Renderer } from '../../../ports/renderer';
import type { Labels } from './labels';

export interface MountOptions {
  /** `'inline'` (the default) puts the pet inside the element. `'perch'` stands it on the element's top edge. */
  placement?: 'inline' | 'perch';
  /** Default: SVG, which `null` goes back to. */
  renderer?: Renderer | null;
  /** The side of the pet's box in CSS pixels. Default: 72. */
  size?: number;
  /** Where a perched pet can go: an element, a rectangle in the viewport, or `null` (the default) for the viewport. */
  bounds?: Element | Rect | null;
  /** Where a perched pet stands, from 0 at the left end to 1 at the right. `null` is near the right end. */
  position?: number | null;
  labels?: Partial<Labels>;
}

export const isElement = (value: unknown): value is Element => (value as Node | null)?.nodeType === 1;

/** The options after the changes, checked. */
export function readOptions(
  element: Element,
  before: Required<MountOptions>,
  changes: MountOptions,
): Required<MountOptions> {
  checkObject('options', changes);
  const given = {
    ...before,
    ...Object.fromEntries(Object.entries(changes).filter(([, value]) => value !== undefined)),
  };
  const { placement, renderer, size, bounds, position, labels } = given;
  checkOneOf('options.placement', placement, ['inline', 'perch']);
  const childless = /^(textarea|input|select|img|video|canvas|iframe|hr)$/.test(element.localName);
  check(placement === 'perch' || !childless, 'options.placement', `'perch' for a <${element.localName}>`, placement);
  check(
    !renderer || typeof renderer.draw === 'function',
    'options.renderer',
    'an object with a draw(frame) method',
    renderer,
  );
  checkNumber('options.size', size, 1);
  checkNumber('options.position', position ?? 0);
  if (bounds && !isElement(bounds)) {
    for (const key of ['x', 'y'] as const) checkNumber(`options.bounds.${key}`, bounds[key]);
    for (const key of ['width', 'height'] as const) checkNumber(`options.bounds.${key}`, bounds[key], 0);
  }
  checkObject('options.labels', labels);
  for (const [key, text] of Object.entries(labels))
    check(typeof (text ?? '') === 'string', `options.labels.${key}`, 'a string', text);
  return given;
}

/** Frameworks write a rectangle anew on each render, and that must not disturb a drag. */
export const sameBounds = (a: Element | Rect | null, b: Element | Rect | null): boolean =>
  a === b || (!isElement(a) && !isElement(b) && JSON.stringify(a) === JSON.stringify(b));
