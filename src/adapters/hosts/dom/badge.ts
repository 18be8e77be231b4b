import type { News } from '../../../engine/meaning';
import type { Frame } from '../../../ports/frame';
import { paintOf, themed } from '../../../render/paint';
import { style } from './style';

type Colored = Pick<Frame, 'character' | 'colors'>;

const COLOR_NAMES: Record<News, string> = { busy: 'busy', needsYou: 'ask', failed: 'alert', done: 'done' };

/** A badge has the same colour, by the same name, as the pet's own sign. */
export const colorOf = (news: News, settings: Colored): string => themed(paintOf(COLOR_NAMES[news], settings));

/** In a box of 20 × 20: an outline, and the mark on it. No two share a shape, so colour is not needed to tell them apart. */
const DRAWINGS: Record<News, [outline: string, mark: string]> = {
  busy: ['M3 6h11a5.5 5.5 0 0 1 0 13H3A5.5 5.5 0 0 1 3 6Z', 'M2.5 12.5h.1M8.5 12.5h.1M14.5 12.5h.1'],
  needsYou: [
    'M5 0h10q5 0 5 5v8q0 5-5 5H7l-7 3V5q0-5 5-5Z',
    'M6.8 6.2c0-3.8 6.6-3.8 6.6 0 0 2.2-3.3 2-3.3 4.2M10.1 14.6h.01',
  ],
  failed: ['M8 .5q2-3 4 0l9 16q1.5 3.5-2 3.5H1q-3.5 0-2-3.5Z', 'M10 6v5.5M10 16.2h.01'],
  done: ['M10 0a10 10 0 1 1-.01 0Z', 'M5.3 10.5l3.3 3.3 6.2-7'],
};

/** The status as a sign, which the caller places and sizes. A `count` of two or more takes the place of the busy dots. */
export function createBadge(document: Document, news: News, settings: Colored, count: number): SVGElement {
  function create(tag: string, attributes: Record<string, string>, styles: Record<string, string | number>) {
    const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    style(element, styles);
    return element;
  }
  const [outline, mark] = DRAWINGS[news];
  const badge = create(
    'svg',
    { viewBox: '-3 -2.5 25.5 25.5', 'data-statepet-badge': news, 'aria-hidden': 'true' },
    { position: 'absolute', margin: 0, overflow: 'visible' },
  );
  style(badge, { 'forced-color-adjust': 'none', 'stroke-linecap': 'round', 'stroke-linejoin': 'round' });
  const ring = { fill: colorOf(news, settings), stroke: 'Canvas', 'stroke-width': 2.6, 'paint-order': 'stroke' };
  const counts = news === 'busy' && count > 1;
  const digits = { fill: '#fff', stroke: 'none', font: '700 13px system-ui,sans-serif', 'text-anchor': 'middle' };
  const sign = counts
    ? create('text', { x: '8.5', y: '17' }, digits)
    : create('path', { d: mark }, { fill: 'none', stroke: '#fff', 'stroke-width': news === 'busy' ? 3.8 : 3 });
  if (counts) sign.textContent = count > 9 ? '9+' : String(count);
  badge.append(create('path', { d: outline }, ring), sign);
  return badge;
}
