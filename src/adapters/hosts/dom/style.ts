export type Styles = Record<string, string | number>;

/** Styles go through the CSSOM, which a strict Content Security Policy allows, and outrank the page's resets. */
export function style(element: HTMLElement | SVGElement, styles: Styles): void {
  for (const [name, value] of Object.entries(styles)) element.style.setProperty(name, String(value), 'important');
}

/** Undoes whatever a page's rules for `button`, `span` or `[popover]` could do to the place or the size of a part. */
const RESET =
  'display:block;position:absolute;inset:auto;margin:0;padding:0;border:0;min-width:0;min-height:0;max-width:none;' +
  'max-height:none;background:none;box-shadow:none;overflow:visible;transition:none;animation:none;translate:none;' +
  'rotate:none;scale:none;zoom:1;contain:none;color:inherit;pointer-events:none;';

/** Makes a part of the pet's markup. Each of the declarations in `css` ends with a semicolon. */
export function createPart<Tag extends 'span' | 'button'>(document: Document, tag: Tag, css = '') {
  const part = document.createElement(tag);
  part.style.cssText = (RESET + css).replaceAll(';', '!important;');
  return part;
}

/** Sits in a line of text or a row like an image. */
export const INLINE = 'position:relative;display:inline-block;vertical-align:bottom;flex:none;';

export const square = (size: number): Styles => ({ width: `${size}px`, height: `${size}px` });

/** The attribute alone would lose to the root's own `display`. A perch follows it, and keeps its box to measure from. */
export function setHidden(root: HTMLElement, hidden: boolean, isPerched = false): void {
  if (root.hidden !== hidden) root.hidden = hidden;
  if (!isPerched) style(root, { display: hidden ? 'none' : 'inline-block' });
}
