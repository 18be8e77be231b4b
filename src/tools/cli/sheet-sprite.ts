import { BASE_PALETTE } from '../../engine/characters/base-palette';
import type { Audit } from '../../formats/sprite/audit';
import type { Pixels } from '../../formats/sprite/pixels';
import type { Frame } from '../../ports/frame';
import type { Rect } from '../../ports/geometry';
import { inPalette } from '../../render/sprite/art';
import { BADGE_DOTS, badgeAt, CORNER } from '../../render/sprite/badges';
import { layersOf } from '../../render/sprite/layers';
import { badgeOf, overlayOf, overlayShapes } from '../../render/sprite/overlay';
import { takeAt } from '../../render/sprite/player';
import { frameRect } from '../../render/sprite/stage';
import { markupOf, shapeNodes } from '../../render/svg';
import type { SvgNode } from '../../render/svg-paint';
import { crop } from '../pictures/crop';
import { encodePng } from '../pictures/png';

/** Returns a function that draws a frame as a pack shows it, in its first palette, as markup in art units. */
export function spritePainter({ art, images }: Audit): (frame: Frame) => string {
  const [[palette, eyeColor] = ['', '']] = art.palettes;
  const urls = new Map<string, string>();
  function urlOf(image: string, from: Rect): string {
    const key = JSON.stringify([image, from]);
    if (!urls.has(key)) {
      const png = encodePng(crop(images.get(inPalette(image, palette)) as Pixels, from));
      urls.set(key, `data:image/png;base64,${Buffer.from(png).toString('base64')}`);
    }
    return urls.get(key) as string;
  }

  function drawOverlay(frame: Frame, overlay: ReturnType<typeof overlayOf>): SvgNode[] {
    if (art.smooth) return overlayShapes(frame, overlay).flatMap((shape) => shapeNodes(shape));
    const badge = badgeOf(frame, overlay);
    const dots = badge ? badgeAt(badge.name, badge.value, 0).dots : [];
    const transform = `translate(${CORNER.x} ${CORNER.y}) scale(${CORNER.width / BADGE_DOTS})`;
    const squares = dots.map(
      ({ x, y, ink }): SvgNode => ['rect', { x, y, width: 1, height: 1, fill: BASE_PALETTE[ink] }],
    );
    return [['g', { transform, 'shape-rendering': 'crispEdges' }, squares]];
  }

  return (frame) => {
    const { selection, eyes } = takeAt(art, frame, {});
    const layers = layersOf(art, selection, eyes)
      .filter(({ to }) => to.width && to.height)
      .map(
        ({ image, from, to }): SvgNode =>
          image && from ? ['image', { ...to, href: urlOf(image, from) }] : ['rect', { ...to, fill: eyeColor }],
      );
    const { x, y } = frameRect(art, selection);
    const body = {
      transform: `translate(${x} ${y}) scale(${100 / art.size})`,
      // resvg knows only the older of these two names, and browsers obey the newer.
      ...(!art.smooth && { 'image-rendering': 'optimizeSpeed', style: 'image-rendering:pixelated' }),
    };
    const overlay = drawOverlay(frame, overlayOf(art, frame, selection));
    return markupOf([
      'g',
      { 'stroke-linecap': 'round', 'stroke-linejoin': 'round' },
      [['g', body, layers], ...overlay],
    ]);
  };
}
