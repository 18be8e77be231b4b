import ELK from 'elkjs/lib/elk.bundled.js';
import type { Point, Rect } from '../../src/ports/geometry';

type Size = Pick<Rect, 'width' | 'height'>;

/** An arrow between two boxes, by their indices, and the size of its label. */
interface Edge extends Size {
  readonly from: number;
  readonly to: number;
}

export interface Arrangement extends Size {
  readonly boxes: Rect[];
  readonly edges: { readonly points: Point[]; readonly label: Rect }[];
}

const OPTIONS = {
  algorithm: 'layered',
  'elk.padding': '[top=0,left=0,bottom=0,right=0]',
  'spacing.nodeNode': '12',
  'spacing.edgeNode': '8',
  'spacing.edgeEdge': '7',
  'spacing.componentComponent': '12',
  'layered.spacing.nodeNodeBetweenLayers': '13',
  'layered.spacing.edgeNodeBetweenLayers': '12',
  'layered.spacing.edgeEdgeBetweenLayers': '6',
};

/** No one setting suits every chart, so each of these is tried. */
const STYLES = ['DOWN', 'RIGHT'].flatMap((direction) =>
  ['GREEDY', 'DEPTH_FIRST'].flatMap((cycles) =>
    ['NETWORK_SIMPLEX', 'LINEAR_SEGMENTS'].map((placement) => ({
      'elk.direction': direction,
      'layered.cycleBreaking.strategy': cycles,
      'layered.nodePlacement.strategy': placement,
    })),
  ),
);

const elk = new ELK();
const pointOf = ({ x = 0, y = 0 }): Point => ({ x: Math.round(x), y: Math.round(y) });
const rectOf = ({ x = 0, y = 0, width = 0, height = 0 }): Rect => ({
  ...pointOf({ x, y }),
  width: Math.ceil(width),
  height: Math.ceil(height),
});

async function arrange(boxes: readonly Size[], edges: readonly Edge[], style: object): Promise<Arrangement> {
  const graph = await elk.layout({
    id: 'parent',
    layoutOptions: { ...OPTIONS, ...style },
    children: boxes.map(({ width, height }, i) => ({ id: `box ${i}`, width, height })),
    edges: edges.map(({ from, to, width, height }, i) => ({
      id: `edge ${i}`,
      sources: [`box ${from}`],
      targets: [`box ${to}`],
      labels: [{ text: 'label', width, height, layoutOptions: { 'edgeLabels.inline': 'true' } }],
    })),
  });
  return {
    ...rectOf(graph),
    boxes: graph.children.map(rectOf),
    edges: graph.edges.map(({ sections: [{ startPoint, bendPoints = [], endPoint }], labels: [label] }) => ({
      points: [startPoint, ...bendPoints, endPoint]
        .map(pointOf)
        .filter(({ x, y }, i, all) => x !== all[i - 1]?.x || y !== all[i - 1]?.y),
      label: rectOf(label),
    })),
  };
}

/** Several ways to place the children of one state, and the arrows between them. */
export const arrangements = (boxes: readonly Size[], edges: readonly Edge[]): Promise<Arrangement[]> =>
  Promise.all(STYLES.map((style) => arrange(boxes, edges, style)));
