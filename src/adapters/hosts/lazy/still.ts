import { isRtl } from '../dom/ancestors';
import { moveHome } from '../dom/perch/home';
import { createPart, INLINE, square, style } from '../dom/style';
import { watchBox } from '../dom/watch-box';
import type { LazyOptions } from './mount';
import { HEADROOM, HOME_INSET, PIP, PIP_CROP, PIP_PALETTE } from './pip.generated';

function drawPicture(document: Document, { still, character, colors, placement }: LazyOptions): SVGElement {
  const create = (tag: string, attributes: Record<string, string | number>) => {
    const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    return element;
  };
  const palette = { ...PIP_PALETTE, ...colors };
  const paint = (name: string) => (name ? `var(--statepet-${name},${palette[name]})` : 'none');
  const avatar = placement === 'avatar';
  const svg = create('svg', { viewBox: avatar ? PIP_CROP : '0 0 100 100' });
  style(svg, { display: 'block', margin: 0, width: '100%', height: '100%', overflow: avatar ? 'hidden' : 'visible' });
  style(svg, { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' });
  if (avatar) style(svg, { 'border-radius': '50%', background: 'var(--statepet-avatar,#8882)' });
  if (still) svg.append(create('image', { href: still, x: -10, y: -16, width: 120, height: 120 }));
  // With another character and no picture of it, an empty box is better than the wrong pet.
  else if (!character) {
    for (const [d, fill, stroke, width, opacity] of PIP) {
      if (avatar && fill === 'shadow') continue;
      const path = svg.appendChild(create('path', { d }));
      style(path, { fill: paint(fill), stroke: paint(stroke), 'stroke-width': width, opacity });
    }
  }
  return svg;
}

/** Shows a picture where the live pet will be. */
export function showStill(element: Element, options: LazyOptions): { root: HTMLElement; remove(): void } {
  const { placement, size = 72, position, container, zIndex } = options;
  const document = element.ownerDocument;
  const life = new AbortController();
  const root = createPart(document, 'span', INLINE);
  const box = root.appendChild(createPart(document, 'span', 'left:0;bottom:0;'));
  root.dataset.statepet = 'still';
  root.setAttribute('aria-hidden', 'true');
  box.append(drawPicture(document, options));
  if (placement !== 'avatar' && isRtl(element)) style(box.firstChild as SVGElement, { scale: '-1 1' });
  style(box, square(size));

  function stand() {
    const [edge, origin] = [element.getBoundingClientRect(), root.getBoundingClientRect()];
    const scale = origin.width / size;
    const free = edge.width / scale - size;
    const home = isRtl(element) ? HOME_INSET : free - HOME_INSET;
    const along = Math.max(0, Math.min(free, position == null ? home : position * free));
    const x = (edge.x - origin.x) / scale + (free < 0 ? free / 2 : along);
    // With no room above the platform, it stands low enough for the window to show its effects.
    const y = (Math.max(edge.y, HEADROOM * origin.width - (document.defaultView as Window).scrollY) - origin.y) / scale;
    style(box, { transform: `translate(${x}px,${y}px)`, display: edge.width ? 'block' : 'none' });
  }
  if (placement === 'perch') {
    style(root, { position: 'fixed', left: 0, top: 0, width: `${size}px`, 'z-index': zIndex ?? 0 });
    if (container) container.append(root);
    else moveHome(root, element, () => true);
    stand();
    watchBox(element, stand, life.signal);
  } else {
    style(root, square(size));
    element.append(root);
  }
  return {
    root,
    remove() {
      life.abort();
      root.remove();
    },
  };
}
