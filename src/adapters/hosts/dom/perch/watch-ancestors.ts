import { ancestorsOf } from '../ancestors';

const ANIMATION_EVENTS = ['animationstart', 'animationend', 'transitionrun', 'transitionend', 'transitioncancel'];

interface Listeners {
  /** An attribute or an animation of one of them may have hidden, restacked or recoloured the platform. */
  onRestyle(): void;
  /** One of them has gained or lost a child. */
  onChildren(): void;
}

/** Watches the platform and its ancestors, and not the rest of the page. Returns a function that finds them anew. */
export function watchAncestors(
  platform: Element,
  root: Element,
  { onRestyle, onChildren }: Listeners,
  signal: AbortSignal,
): () => void {
  let ancestors: Element[] = [];
  const observer = new MutationObserver((records) => {
    if (records.some(({ type }) => type === 'childList')) onChildren();
    if (records.some(({ type }) => type === 'attributes')) onRestyle();
  });
  const onAnimation = ({ target }: Event) => ancestors.includes(target as Element) && onRestyle();
  signal.addEventListener('abort', () => observer.disconnect());

  return () => {
    // A platform that has been taken out is looked for among the ancestors that it had.
    if (!platform.isConnected) return observer.observe(platform.ownerDocument, { childList: true, subtree: true });
    observer.disconnect();
    ancestors = ancestorsOf(platform);
    observer.observe(root, { attributeFilter: ['hidden'] });
    if (root.parentNode) observer.observe(root.parentNode, { childList: true });
    for (const each of ancestors) {
      observer.observe(each, { attributes: true, childList: true });
      // These events do not leave a shadow tree. Adding the same listener again does nothing.
      for (const type of ANIMATION_EVENTS)
        each.getRootNode().addEventListener(type, onAnimation, { capture: true, signal });
    }
  };
}
