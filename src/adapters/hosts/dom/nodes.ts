type Styles = Record<string, string | number>;

/** Styles go through the CSSOM, which a strict Content Security Policy allows, and outrank the page's resets. */
export function style(element: HTMLElement, styles: Styles): void {
  for (const [name, value] of Object.entries(styles)) element.style.setProperty(name, String(value), 'important');
}

const RESET: Styles = {
  display: 'block',
  position: 'absolute',
  margin: 0,
  padding: 0,
  border: 0,
  'min-width': 0,
  'min-height': 0,
  'max-width': 'none',
  'max-height': 'none',
  background: 'none',
  'box-shadow': 'none',
  overflow: 'visible',
  transition: 'none',
  'pointer-events': 'none',
};

export interface Nodes {
  /** Holds the rest, and is the origin of the stage. */
  readonly root: HTMLElement;
  readonly button: HTMLButtonElement;
  /** The pet's box, for the renderer. */
  readonly art: HTMLElement;
  /** The only part that takes the pointer. */
  readonly hit: HTMLElement;
  readonly help: HTMLElement;
  readonly live: HTMLElement;
}

export function createNodes(document: Document): Nodes {
  const create = <Tag extends 'span' | 'button'>(tag: Tag, styles: Styles, ...children: Node[]) => {
    const element = document.createElement(tag);
    style(element, { ...RESET, ...styles });
    element.append(...children);
    return element;
  };
  const art = create('span', { left: 0, bottom: 0 });
  const hit = create('span', { bottom: 0, 'border-radius': '45% 45% 30% 30%' });
  const help = create('span', { display: 'none' });
  const live = create('span', {
    width: '1px',
    height: '1px',
    overflow: 'hidden',
    'clip-path': 'inset(50%)',
    'white-space': 'nowrap',
  });
  const button = create(
    'button',
    {
      left: 0,
      bottom: 0,
      appearance: 'none',
      color: 'inherit',
      'border-radius': '24%',
      'user-select': 'none',
      '-webkit-user-select': 'none',
      '-webkit-tap-highlight-color': 'transparent',
    },
    art,
    hit,
  );
  // Random, since several copies of the package may share a page.
  help.id = `statepet-${Math.random().toString(36).slice(2)}`;
  button.type = 'button';
  button.setAttribute('aria-describedby', help.id);
  art.setAttribute('aria-hidden', 'true');
  live.setAttribute('role', 'status');
  live.setAttribute('aria-live', 'polite');
  const root = create('span', { direction: 'ltr', color: 'inherit' }, button, help, live);
  root.dataset.statepet = '';
  return { root, button, art, hit, help, live };
}
