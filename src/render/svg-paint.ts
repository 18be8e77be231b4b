import type { Gradient } from '../ports/character';
import type { Paint, Painting } from './paint';

/** An attribute that is `undefined` is left out. */
export type Attributes = Record<string, string | number | undefined>;

/** An SVG element as data, from which both markup and live elements are made. */
export type SvgNode = readonly [tag: string, attributes: Attributes, children?: readonly SvgNode[]];

const gradientNode = (id: string, { type, from, to, radius, transform, stops }: Gradient): SvgNode => [
  `${type}Gradient`,
  {
    id,
    gradientUnits: 'userSpaceOnUse',
    gradientTransform: transform && `matrix(${transform})`,
    ...(type === 'linear'
      ? { x1: from.x, y1: from.y, x2: to.x, y2: to.y }
      : { fx: from.x, fy: from.y, cx: to.x, cy: to.y, r: radius }),
  },
  stops.map(({ offset, color, opacity }) => ['stop', { offset, 'stop-color': color, 'stop-opacity': opacity }]),
];

/**
 * What version 2 adds to a path in SVG: the elements that it refers to, whose ids start with `id`, and its own further
 * attributes. Both are empty for a plain path.
 */
export function richPaintOf(painting: Painting, id: string): [definitions: SvgNode[], attributes: Attributes] {
  const { fill, stroke, fillRule, lineCap, lineJoin, clips = [] } = painting;
  const definitions: SvgNode[] = [];
  const define = (node: (id: string) => SvgNode) => {
    const own = `${id}-${definitions.length}`;
    definitions.push(node(own));
    return `url(#${own})`;
  };
  const attributes: Attributes = { 'fill-rule': fillRule, 'stroke-linecap': lineCap, 'stroke-linejoin': lineJoin };
  const addGradient = (name: string, { gradient }: Partial<Paint>) => {
    if (gradient) attributes[name] = define((own) => gradientNode(own, gradient));
  };
  addGradient('fill', fill ?? {});
  addGradient('stroke', stroke ?? {});
  // Each clip is itself clipped by the one before, which leaves the area that they share.
  for (const { path, fillRule } of clips) {
    attributes['clip-path'] = define((own) => [
      'clipPath',
      { id: own, 'clip-path': attributes['clip-path'] },
      [['path', { d: path, 'clip-rule': fillRule }]],
    ]);
  }
  return [definitions, attributes];
}

export const imageAttributes = ({ x, y, width, height, href }: NonNullable<Painting['image']>): Attributes => ({
  x,
  y,
  width,
  height,
  preserveAspectRatio: 'none',
  href,
});
