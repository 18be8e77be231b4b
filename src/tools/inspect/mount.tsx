import { render } from 'preact';
import { isElement } from '../../adapters/hosts/dom/options';
import { check, checkBoolean, checkObject, checkOneOf } from '../../check';
import type { Pet } from '../../ports/pet';
import type { Renderer } from '../../ports/renderer';
import { probeOf } from '../../runtime/probe';
import { checkWindow, DEFAULT_WINDOW_MS } from '../testing/record-tape';
import { DOCKS, type Dock, Panel } from './panel/panel';
import { STYLES } from './panel/styles';
import { createSession } from './session';

export interface InspectorOptions {
  /** The element to fill. Default: none, and the panel floats over the page. */
  element?: Element;
  /** Where a floating panel starts. Default: `'right'`. */
  dock?: Dock;
  /** Whether a floating panel starts open. It records while shut too. Default: true. */
  open?: boolean;
  /** How far back it can travel, in milliseconds. Default: 600000. At most six hours. */
  windowMs?: number;
  /** Draws the pet in the panel, such as a sprite renderer of its own. Default: the vector character. */
  renderer?: Renderer;
}

export interface Inspector {
  /** Takes the panel out of the page and stops recording. Disposing of the pet does this too. */
  unmount(): void;
}

/** Adds a panel with the pet's live statecharts, the reasons for its pose, a log, and time travel. */
export function mountInspector(pet: Pet, options: InspectorOptions = {}): Inspector {
  const probe = probeOf(pet);
  checkObject('options', options);
  check(!isElement(options), 'options', 'an object such as { element }', options);
  const { element, dock = 'right', open = true, windowMs = DEFAULT_WINDOW_MS, renderer } = options;
  check(element === undefined || isElement(element), 'options.element', 'a DOM element', element);
  checkOneOf('options.dock', dock, DOCKS);
  checkBoolean('options.open', open);
  checkWindow('options.windowMs', windowMs);
  const draws = renderer === undefined || typeof renderer?.draw === 'function';
  check(draws, 'options.renderer', 'an object with a draw(frame) method', renderer);
  const page = element?.ownerDocument ?? globalThis.document;
  if (!page?.defaultView) throw new Error('statepet: mountInspector needs a page; call it in the browser');

  const session = createSession(probe, windowMs);
  const host = page.createElement('statepet-inspector');
  const root = host.attachShadow({ mode: 'open' });
  // A constructed sheet, which a strict Content Security Policy allows.
  const sheet = new page.defaultView.CSSStyleSheet();
  sheet.replaceSync(STYLES);
  root.adoptedStyleSheets = [sheet];
  host.toggleAttribute('floating', !element);
  (element ?? page.body ?? page.documentElement).append(host);
  render(<Panel pet={pet} session={session} dock={element ? null : dock} open={open} renderer={renderer} />, root);

  const unsubscribe = pet.subscribe({ complete: () => unmount() });
  function unmount() {
    unsubscribe();
    render(null, root);
    host.remove();
    session.stop();
  }
  return { unmount };
}
