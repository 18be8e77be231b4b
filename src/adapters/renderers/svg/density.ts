import type { Tree } from './tree';

/** Layers are painted with this many pixels to each of the screen's, since moving a bitmap blurs it. */
const OVERSAMPLING = 2;
/** Each drawing of a mascot is a layer as large as the pet. On a dense screen they would hold too much memory. */
const DENSE_MASCOT_OVERSAMPLING = 1.25;

/**
 * Chromium lays a page out for a dense screen by zooming it, and will not hand a zoomed SVG's animations to the
 * compositor. The picture fills its box at any zoom, so the zoom can be undone. Returns the zoom that the page has.
 */
function undoZoom({ root: { element } }: Tree): number {
  if (!/Chrome\//.test(navigator.userAgent)) return devicePixelRatio;
  const own = Number(element.style.zoom || 1);
  // No line is thinner than one of the layout's own pixels, so the picture's unseen outline measures the zoom.
  const measured = 1 / (own * Number.parseFloat(getComputedStyle(element).outlineWidth));
  const zoom = Math.abs(measured - devicePixelRatio) < 0.01 ? devicePixelRatio : measured;
  if (!(zoom > 0 && zoom < Infinity)) return devicePixelRatio;
  if (Math.abs(own * zoom - 1) > 0.001) element.style.setProperty('zoom', String(1 / zoom), 'important');
  return zoom;
}

/** Readies the picture for the screen that it is on. Returns the scale that its layers must be painted for. */
export function paintScaleOf(tree: Tree): number {
  if (tree.density?.ratio !== devicePixelRatio) {
    // A ratio that the developer tools emulate is no zoom, and the compositor leaves it out of a layer's scale.
    tree.density = { ratio: devicePixelRatio, scale: devicePixelRatio / undoZoom(tree) };
  }
  return tree.density.scale * (tree.stage && devicePixelRatio >= 2 ? DENSE_MASCOT_OVERSAMPLING : OVERSAMPLING);
}
