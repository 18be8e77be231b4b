import { createPart } from './style';

export { style } from './style';

export interface Nodes {
  /** Holds the rest, and is the origin of the stage. */
  readonly root: HTMLElement;
  readonly button: HTMLButtonElement;
  /** The pet's box, for the renderer. */
  readonly art: HTMLElement;
  /** The only part that takes the pointer. */
  readonly hit: HTMLElement;
  /** The button's description. */
  readonly help: HTMLElement;
  readonly live: HTMLElement;
}

export function createNodes(document: Document): Nodes {
  const root = createPart(document, 'span', 'direction:ltr;transform:none;');
  const button = createPart(
    document,
    'button',
    'left:0;top:0;appearance:none;border-radius:24%;visibility:inherit;backdrop-filter:none;user-select:none;' +
      '-webkit-user-select:none;-webkit-tap-highlight-color:transparent;',
  );
  const art = createPart(document, 'span', 'left:0;bottom:0;transform:none;');
  const hit = createPart(document, 'span', 'bottom:0;transform:none;border-radius:45% 45% 30% 30%;');
  const help = createPart(document, 'span', 'display:none;');
  // The transition is how `watchSight` hears that an ancestor's visibility has changed.
  const live = createPart(
    document,
    'span',
    'top:0;left:0;width:1px;height:1px;overflow:hidden;clip-path:inset(50%);white-space:nowrap;transition:visibility 1ms;',
  );
  // Random, since several copies of the package may share a page.
  help.id = `statepet-${Math.random().toString(36).slice(2)}`;
  button.type = 'button';
  button.setAttribute('aria-describedby', help.id);
  art.setAttribute('aria-hidden', 'true');
  live.setAttribute('role', 'status');
  live.setAttribute('aria-live', 'polite');
  root.dataset.statepet = '';
  button.append(art, hit);
  root.append(button, help, live);
  return { root, button, art, hit, help, live };
}
