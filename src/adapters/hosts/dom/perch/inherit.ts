import { ancestorsOf } from '../ancestors';
import { style } from '../style';

/** The platform and those of its ancestors that the root is outside of, from the inside out. */
function unsharedBy(root: Element, platform: Element): Element[] {
  const shared = ancestorsOf(root);
  return ancestorsOf(platform).filter((each) => !shared.includes(each));
}

/** Gives the root the stacking, opacity and inertness that it would have inside the platform. */
export function inheritLayering(root: HTMLElement, platform: Element, zIndex: number | null): void {
  const unshared = unsharedBy(root, platform);
  let level = 0;
  let opacity = 1;
  for (const computed of unshared.map((each) => getComputedStyle(each))) {
    level = Number(computed.zIndex) || level;
    opacity *= Number(computed.opacity || 1);
  }
  // At the same level, an ancestor of the platform that comes later in the tree would be painted over the pet.
  const precedes = unshared.length > 1 && root.compareDocumentPosition(unshared.at(-1) as Element) & 4;
  style(root, { 'z-index': zIndex ?? level + (precedes ? 1 : 0), opacity });
  root.toggleAttribute(
    'inert',
    unshared.some((each) => each.hasAttribute('inert')),
  );
}

/** Copies the platform's `--statepet-` colours that the root does not inherit. Returns a function that undoes it. */
export function inheritColors(root: HTMLElement, platform: Element): () => void {
  const [wanted, got] = [getComputedStyle(platform), getComputedStyle(root)];
  // Older Chromium lists custom properties only in the map.
  const all = root.parentNode === platform ? [] : [...(platform.computedStyleMap?.().keys() ?? Array.from(wanted))];
  const names = all.filter(
    (name) => name.startsWith('--statepet-') && wanted.getPropertyValue(name) !== got.getPropertyValue(name),
  );
  for (const name of names) root.style.setProperty(name, wanted.getPropertyValue(name));
  return () => {
    for (const name of names) root.style.removeProperty(name);
  };
}

/** Whether the platform is hidden in a way that does not hide the root by itself. */
export function isPlatformHidden(root: Element, platform: Element, { width, height }: DOMRect): boolean {
  const { offsetWidth, offsetHeight } = platform as HTMLElement;
  const isInvisible = (each: Element) => getComputedStyle(each).visibility === 'hidden';
  // Something that is fading in has no opacity yet.
  const isClear = (each: Element) =>
    getComputedStyle(each).opacity === '0' && !each.getAnimations().some(({ playState }) => playState === 'running');
  return (
    (offsetWidth > 0 && width < 1) ||
    (offsetHeight > 1 && height < 1) ||
    (isInvisible(platform) && !isInvisible(ancestorsOf(root)[1] ?? root)) ||
    ancestorsOf(platform).some(isClear)
  );
}
