import { Graph, layout } from '@dagrejs/dagre';
import { lerp } from '../../../engine/math';
import type { Point, Rect } from '../../../ports/geometry';

type Size = Pick<Rect, 'width' | 'height'>;

/** An arrow between two boxes, by their indices, and the size of its label. */
interface Edge extends Size {
  readonly from: number;
  readonly to: number;
}

interface Arrangement extends Size {
  readonly boxes: Rect[];
  readonly edges: { readonly points: Point[]; readonly label: Rect }[];
}

/** The shape that a chart should fit. A page scrolls down more readily than sideways. */
const PANE = { width: 660, height: 620 };

const aroundMiddle = ({ x, y, width, height }: Rect): Rect => ({ x: x - width / 2, y: y - height / 2, width, height });

function inRanks(
  boxes: readonly Size[],
  edges: readonly Edge[],
  rankdir: 'TB' | 'LR',
  acyclicer?: 'greedy',
): Arrangement {
  const graph = new Graph({ multigraph: true });
  graph.setGraph({ rankdir, acyclicer, nodesep: 14, edgesep: 8, ranksep: 36 });
  for (const [i, { width, height }] of boxes.entries()) graph.setNode(`${i}`, { width, height });
  for (const [i, { from, to, width, height }] of edges.entries()) {
    graph.setEdge(`${from}`, `${to}`, { width, height, labelpos: 'c' }, `${i}`);
  }
  layout(graph);
  const { width, height } = graph.graph();
  return {
    width,
    height,
    boxes: boxes.map((_, i) => aroundMiddle(graph.node(`${i}`))),
    edges: edges.map(({ from, to }, i) => {
      const edge = graph.edge(`${from}`, `${to}`, `${i}`);
      return { points: edge.points, label: aroundMiddle(edge) };
    }),
  };
}

/** Dagre joins the ranks with straight lines, and one of those can cut the corner of a wide box. */
function hidesAnArrow({ boxes, edges }: Arrangement): boolean {
  const isInBox = (x: number, y: number) =>
    boxes.some((box) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height);
  return edges.some(({ points }) =>
    points.slice(1).some((to, i) => {
      const from = points[i] as Point;
      return [0.25, 0.5, 0.75].some((t) => isInBox(lerp(from.x, to.x, t), lerp(from.y, to.y, t)));
    }),
  );
}

const costOf = (arrangement: Arrangement): number =>
  Math.max(arrangement.width / PANE.width, arrangement.height / PANE.height) + Number(hidesAnArrow(arrangement));

/**
 * Places the children of one state, downwards or sideways, whichever fits a pane better. Dagre is given one level at
 * a time, since it cannot draw an arrow from a state that has children.
 */
export function arrange(boxes: readonly Size[], edges: readonly Edge[]): Arrangement {
  return (['TB', 'LR'] as const)
    .flatMap((direction) => [inRanks(boxes, edges, direction), inRanks(boxes, edges, direction, 'greedy')])
    .reduce((best, next) => (costOf(next) < costOf(best) ? next : best));
}
