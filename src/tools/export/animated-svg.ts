import type { Frame } from '../../ports/frame';
import type { Rect } from '../../ports/geometry';
import { type Matrix, matrixText, round } from '../../render/matrix';
import { toShapes } from '../../render/shapes';
import { markupOf, shapeNodes } from '../../render/svg';
import type { SvgNode } from '../../render/svg-paint';

export interface Film {
  readonly frames: readonly Frame[];
  readonly frameMs: number;
  /** Shown to readers who ask for reduced motion. */
  readonly still: Frame;
  readonly view: Rect;
  /** In pixels. */
  readonly size: number;
  readonly background?: string;
  readonly title: string;
}

const UNMOVED: Matrix = [1, 0, 0, 1, 0, 0];
const GROUND = 100;

/** An animated SVG with no script: its frames lie side by side, and one CSS animation steps along them. */
export function animatedSvg({ frames, frameMs, still, view, size, background, title }: Film): string {
  const definitions: SvgNode[] = [];
  const paints = new Set<string>();
  const ids = new Map<string, string>();

  /** The file holds each drawing once, however many frames show it. */
  function reuse(node: SvgNode, attributes: SvgNode[1] = {}): SvgNode {
    const markup = markupOf(node);
    if (!ids.has(markup)) {
      const id = `_${ids.size.toString(36)}`;
      ids.set(markup, id);
      definitions.push([node[0], { id, ...node[1] }, node[2]]);
    }
    return ['use', { href: `#${ids.get(markup)}`, ...attributes }];
  }

  function draw(frame: Frame, index: number): SvgNode {
    // Neighbours that move together are reused as one group.
    const runs: { transform: string; nodes: SvgNode[] }[] = [];
    for (const shape of toShapes(frame).filter(({ opacity }) => round(opacity) > 0)) {
      const nodes = shapeNodes({ ...shape, matrix: UNMOVED, opacity: 1 }, false, paints);
      const [tag, attributes] = nodes.pop() as SvgNode;
      definitions.push(...nodes);
      const transform = matrixText(shape.matrix);
      if (runs.at(-1)?.transform !== transform) runs.push({ transform, nodes: [] });
      const opacity = shape.opacity < 1 ? round(shape.opacity) : undefined;
      runs.at(-1)?.nodes.push(reuse([tag, { ...attributes, transform: undefined }], { opacity }));
    }
    const [width, height] = [view.width, frame.sink > 0 ? GROUND - view.y : view.height];
    return [
      'svg',
      { x: index * width, width, height, viewBox: `${view.x} ${view.y} ${width} ${height}` },
      runs.map(({ transform, nodes }) => reuse(['g', {}, nodes], { transform })),
    ];
  }

  const film = [...frames, still].map(draw).map(markupOf);
  const end = `transform: translateX(${-frames.length * view.width}px)`;
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="0 0 ${view.width} ${view.height}" role="img" stroke-linecap="round" stroke-linejoin="round">
<title>${title.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '').replace(/[&<>]/g, (letter) => `&#${letter.charCodeAt(0)};`)}</title>
<style>
#film { animation: run ${frames.length * frameMs}ms steps(${frames.length}) infinite }
@keyframes run { to { ${end} } }
@media (prefers-reduced-motion: reduce) { #film { animation: none; ${end} } }
</style>
<defs>
${definitions.map(markupOf).join('\n')}
</defs>
${background ? markupOf(['rect', { width: '100%', height: '100%', fill: background }]) : ''}
<svg width="${view.width}" height="${view.height}"><g id="film">
${film.join('\n')}
</g></svg>
</svg>
`;
}
