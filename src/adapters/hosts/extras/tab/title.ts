import { keepHeadMarked } from './watch-head';

/** Keeps a label before the page's title, whatever the app makes that meanwhile. Returns a function that removes it. */
export function markTitle(label: string): () => void {
  // `document.title` gives white space back collapsed, and the mark must be found in it again.
  const mark = `(${label.replace(/\s+/g, ' ')})`;
  document.title = `${mark} ${document.title}`;
  // An app that adds to the title writes the mark back with the rest, so the mark may be anywhere in it.
  const stop = keepHeadMarked(() => {
    if (!document.title.includes(mark)) document.title = `${mark} ${document.title}`;
  });
  return () => {
    stop();
    if (document.title.includes(mark)) document.title = document.title.replace(mark, '').trim();
  };
}
