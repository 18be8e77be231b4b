import type { Rect } from '../../../../ports/geometry';
import type { Stage } from '../../../../ports/input';
import { isElement, isRtl } from '../ancestors';
import { EFFECT_REACH, type Placement, rectToStage, toStage } from '../placement';
import { style } from '../style';
import { setInTopLayer } from '../top-layer';
import { watchBox } from '../watch-box';
import { viewportOf, withCeiling } from './bounds';
import { type Clipping, framesOf, holdsFixed, surveyClipping } from './clipping';
import { dialogOf } from './home';
import { inheritColors, inheritLayering, isPlatformHidden } from './inherit';
import { createResidence } from './residence';
import { watchAncestors } from './watch-ancestors';

const ABOVE_ALL = 2 ** 31 - 1;

export interface PerchOptions {
  size: number;
  bounds: Element | Rect | null;
  container: Element | null;
  zIndex: number | null;
}

export interface PerchListeners {
  /** The stage has changed. `jumped` says that its origin has too, so the pet must be put in its place at once. */
  onStage(jumped: boolean): void;
  /** The root may have been hidden or shown. */
  onMeasured?(): void;
  /** The root has been taken out of the page and put back. */
  onMoved?(): void;
}

/**
 * Keeps the root in the platform's part of the tree, so that it shares the platform's fate as a badge would.
 * The root is `position: fixed`, which no `overflow` cuts, and is clipped by hand where a pane hides the platform.
 */
export function placeOnPerch(
  root: HTMLElement,
  platform: Element,
  { size, bounds, container, zIndex }: PerchOptions,
  listeners: PerchListeners,
  signal: AbortSignal,
): Placement {
  const window = platform.ownerDocument.defaultView as Window;
  const residence = createResidence(root, platform, container);
  let origin: Rect = { x: 0, y: 0, width: size, height: 0 };
  let stage: Stage | undefined;
  let onScreen = true;
  let raised = false;
  let wasHeldByTransform = false;
  /** Puts the root back as it was at rest, unless it has to be measured again. */
  let lower: (() => void) | undefined;
  let forgetColors = () => {};

  const survey = (box: DOMRect) =>
    surveyClipping(platform, box, (1 + EFFECT_REACH) * origin.width, isElement(bounds) ? bounds : undefined);

  function settle() {
    residence.settle(survey(platform.getBoundingClientRect()).traps);
    findAncestors();
    recolor();
    listeners.onMoved?.();
  }

  function recolor() {
    forgetColors();
    forgetColors = inheritColors(root, platform);
  }

  function onChildren() {
    // Moving the root would end a drag.
    if (!residence.isDisturbed() || (raised && root.isConnected)) return;
    raised = false;
    style(root, { transform: 'none' });
    settle();
    measure();
  }

  /** Finds a way out of an ancestor that would cut the pet off: further up the tree, or else the top layer. */
  function escapeFrom({ traps }: Clipping) {
    const isTrapped = () => !container && !!root.parentElement && traps(root.parentElement);
    if (isTrapped() && !root.popover && !dialogOf(platform)) settle();
    setInTopLayer(root, isTrapped());
  }

  function clipTo({ clip }: Clipping, { platform: edge }: Stage) {
    const from = toStage(origin, size, { x: clip.left, y: clip.top });
    const to = toStage(origin, size, { x: clip.right, y: clip.bottom });
    const cuts = from.y > edge.y - 2 * size || to.y < edge.y || from.x > edge.x || to.x < edge.x + edge.width;
    const inset = `inset(${from.y}px ${size - to.x}px ${-to.y}px ${from.x}px)`;
    style(root, { 'clip-path': cuts && !raised ? inset : 'none' });
  }

  function measure() {
    if (signal.aborted) return;
    lower = undefined;
    const box = platform.getBoundingClientRect();
    const clipping = survey(box);
    const hasBox = platform.getClientRects().length > 0;
    const hidden = clipping.gone || isPlatformHidden(root, platform, box);
    const shown = onScreen && !hidden && !root.hidden && (hasBox || !globalThis.IntersectionObserver);
    style(root, { visibility: shown ? 'inherit' : 'hidden' });
    // Without a box to stand on, the pet keeps the last stage.
    if (!stage || (hasBox && !hidden)) restage(box, clipping);
    // A dialog that opens later would be above a pet that was already in the top layer.
    if (!hasBox && !raised) setInTopLayer(root, false);
    listeners.onMeasured?.();
  }

  function restage(box: DOMRect, clipping: Clipping) {
    const before = { origin, stage };
    if (!raised) {
      escapeFrom(clipping);
      inheritLayering(root, platform, zIndex);
      origin = root.getBoundingClientRect();
      wasHeldByTransform =
        !root.popover &&
        framesOf(root)
          .slice(1)
          .some((each) => holdsFixed(getComputedStyle(each)));
    }
    const { x, y, width } = rectToStage(origin, size, box);
    const room = isElement(bounds) ? bounds.getBoundingClientRect() : (bounds ?? viewportOf(window));
    const scrolled = bounds && !isElement(bounds) ? 0 : clipping.scrolled;
    stage = {
      bounds: withCeiling(rectToStage(origin, size, room), y - size, bounds ? 0 : EFFECT_REACH * size, scrolled),
      platform: { x, y, width },
      size,
      fixed: false,
      rtl: isRtl(platform),
    };
    clipTo(clipping, stage);
    const differs = (a: unknown, b: unknown) => JSON.stringify(a) !== JSON.stringify(b);
    if (before.stage && differs(stage, before.stage)) listeners.onStage(differs(origin, before.origin));
  }

  /** The top layer has the window's coordinates, so a transform stands in for those of the root's ancestors. */
  function raise() {
    const resting = { 'clip-path': root.style.clipPath, 'z-index': root.style.zIndex };
    lower = wasHeldByTransform || root.popover ? undefined : () => style(root, resting);
    style(root, { 'clip-path': 'none', 'z-index': ABOVE_ALL });
    setInTopLayer(root, true);
    if (!wasHeldByTransform) return;
    const now = root.getBoundingClientRect();
    const { x, y } = toStage(now, size, origin);
    style(root, { transform: `translate(${x}px,${y}px) scale(${origin.width / now.width})` });
  }

  style(root, { position: 'fixed', display: 'block', left: 0, top: 0, width: `${size}px`, height: 0 });
  style(root, { 'transform-origin': '0 0' });
  const onRestyle = () => {
    recolor();
    measure();
  };
  const findAncestors = watchAncestors(platform, root, { onRestyle, onChildren }, signal);
  settle();
  measure();
  // The root moves when an ancestor's transform comes or goes.
  for (const target of [platform, bounds, root]) if (isElement(target)) watchBox(target, measure, signal);
  for (const type of ['scroll', 'resize']) window.visualViewport?.addEventListener(type, measure, { signal });
  signal.addEventListener('abort', () => {
    forgetColors();
    setInTopLayer(root, false);
    root.inert = false;
    style(root, { 'clip-path': 'none', 'z-index': 'auto', visibility: 'inherit', transform: 'none', opacity: 1 });
  });

  return {
    get stage() {
      return stage as Stage;
    },
    origin: () => origin,
    setOnScreen(on) {
      onScreen = on;
      measure();
    },
    setRaised(next) {
      if (next === raised) return;
      raised = next;
      if (raised) return raise();
      style(root, { transform: 'none' });
      setInTopLayer(root, false);
      onChildren();
      (lower ?? measure)();
    },
  };
}
