import type { News } from './news';
import { keepHeadMarked } from './watch-head';

/** The signs differ in shape as well as in colour: a question mark, an exclamation mark and a tick. */
const SIGNS: Record<News, { readonly fill: string; readonly path: string }> = {
  needsYou: { fill: '#1668ff', path: 'M11 12a5 5 0 1 1 7.5 4.3Q16 17.5 16 19M16 25v.1' },
  failed: { fill: '#d92d20', path: 'M16 7.5v10M16 24.5v.1' },
  done: { fill: '#12824c', path: 'm9 16.5 5 5 9-10' },
};

function iconOf(news: News): string {
  const { fill, path } = SIGNS[news];
  const disc = `<circle cx="16" cy="16" r="16" fill="${fill}"/>`;
  const sign = `<path d="${path}" fill="none" stroke="#fff" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"/>`;
  return `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">${disc}${sign}</svg>`)}`;
}

/** Shows a sign as the page's icon. Returns a function that puts back the icons that the app last chose. */
export function markIcon(news: News): () => void {
  const sign = { type: 'image/svg+xml', href: iconOf(news) };
  const names = ['type', 'href'] as const;
  const links = () => [...document.querySelectorAll('link[rel~="icon" i]')];
  const added = links().length ? undefined : Object.assign(document.createElement('link'), { rel: 'icon' });
  if (added) document.head.append(added);
  const originals = new Map<Element, { type?: string | null; href?: string | null }>();

  // Browsers differ in which of several icons they show, so all of them get the sign.
  const stop = keepHeadMarked(() => {
    for (const link of links()) {
      for (const name of names.filter((name) => link.getAttribute(name) !== sign[name])) {
        originals.set(link, { ...originals.get(link), [name]: link.getAttribute(name) });
        link.setAttribute(name, sign[name]);
      }
    }
  });

  return () => {
    stop();
    // A browser keeps an icon whose link is only removed, so it is first sent to where it looks by default.
    if (added) originals.set(added, { type: null, href: '/favicon.ico' });
    for (const [link, original] of originals) {
      for (const name of names.filter((name) => link.getAttribute(name) === sign[name])) {
        const value = original[name];
        if (value === null) link.removeAttribute(name);
        else if (value !== undefined) link.setAttribute(name, value);
      }
    }
    added?.remove();
  };
}
