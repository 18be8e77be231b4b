export const isElement = (value: unknown): value is Element => (value as Node | null)?.nodeType === 1;

/** Elements that show no children. */
export const CHILDLESS = 'textarea,input,select,img,video,canvas,iframe,hr';

/** An element and then all that it is drawn inside, through slots and shadow roots. */
export function ancestorsOf(element: Element): Element[] {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return [element, ...(parent ? ancestorsOf(parent) : [])];
}

/** The `:fullscreen` selector would throw on an iPhone, where this property is merely missing. */
export const isFullscreen = (element: Element): boolean => element.ownerDocument.fullscreenElement === element;

/** Only for the bugs of Safari's engine, which no feature test shows. */
export const isWebKit = (): boolean => /^Apple/.test(navigator.vendor);

/** Whether an element is in right-to-left text. A field that takes its direction from what is typed does not count. */
export const isRtl = (element: Element): boolean =>
  getComputedStyle((element.matches('[dir=auto]') && element.parentElement) || element).direction === 'rtl';
