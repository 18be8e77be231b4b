/**
 * Calls `mark` now, and again whenever the document's head changes. Returns a function that stops.
 *
 * After each change it looks away until the next task. Otherwise it and a script that guards the head in the same way
 * would answer each other without end, and freeze the page.
 */
export function keepHeadMarked(mark: () => void): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const observer = new MutationObserver(() => {
    observer.disconnect();
    mark();
    timer = setTimeout(markAndWatch);
  });

  function markAndWatch() {
    mark();
    observer.observe(document.head, { subtree: true, childList: true, characterData: true, attributes: true });
  }

  markAndWatch();
  return () => {
    clearTimeout(timer);
    observer.disconnect();
  };
}
