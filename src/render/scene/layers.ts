import { memo } from '../../engine/memo';
import { pathBounds } from '../../engine/path';
import type { Frame } from '../../ports/frame';
import type { Rect } from '../../ports/geometry';
import { areaOf, IDENTITY, invert, type Matrix, multiply, place } from '../matrix';
import { jointMatrices, trunkOf } from './joints';
import type { JointMatrices, Placing, SceneNode } from './node';
import { shadowNode } from './shadow';

/** The slack at which only large moves have layers of their own, and the shadow and a slight sway are simplified. */
export const COARSE_SLACK = 8;

/** A frame, with what every node needs in order to find its place in it. */
export interface Step {
  readonly frame: Frame;
  readonly joints: JointMatrices;
  readonly scene: readonly SceneNode[];
}

/** A node on a layer. It keeps the shape, and the place on the layer, that it has at one step. */
export interface Rider {
  readonly node: SceneNode;
  readonly step: Step;
  /** From the pet's box at that step to the layer's units. */
  readonly intoLayer: Matrix;
}

/** Neighbouring nodes that the compositor moves as one bitmap. */
export interface Layer {
  /** One for each step, from the layer's units to the pet's box. The origin is in its middle, where turns blend best. */
  readonly placings: readonly Placing[];
  readonly fades: boolean;
  /** What it holds, in its own units. */
  readonly box: Rect;
  readonly riders: Rider[];
  /** Whether it turns round with the body. */
  readonly isOnBody: boolean;
}

/** The way that something goes through the steps. */
type Way = Pick<Layer, 'placings' | 'fades'>;

/** A face's leaves change, so it is measured as if it filled the middle of the box. */
const FACE_BOX: Rect = { x: 25, y: 35, width: 50, height: 40 };
const TRUNK_BOX: Rect = { x: 0, y: 0, width: 100, height: 100 };
/** A sway that moves no corner further than this, in art units, can be shown as a shift. */
const SLIGHT_TURN = 2;

export const stepOf = (frame: Frame, scene: readonly SceneNode[]): Step => ({
  frame,
  scene,
  joints: jointMatrices(frame),
});

/** How far apart two transforms put any point of a box. */
export function gap({ x, y, width, height }: Rect, one: Matrix, other: Matrix): number {
  const along = (a: number, c: number, e: number) =>
    Math.abs(a * (x + width / 2) + c * (y + height / 2) + e) + (Math.abs(a) * width + Math.abs(c) * height) / 2;
  return Math.max(
    along(one[0] - other[0], one[2] - other[2], one[4] - other[4]),
    along(one[1] - other[1], one[3] - other[3], one[5] - other[5]),
  );
}

/** The placing at which it shows largest. Any other may be scaled to nothing. */
export function largestOf(placings: readonly Placing[]): Placing {
  const sizeOf = ({ matrix, opacity }: Placing) => (opacity ? Math.abs(areaOf(matrix)) : 0);
  return placings.reduce((best, placing) => (sizeOf(placing) > sizeOf(best) ? placing : best));
}

const measured = memo(({ box }: SceneNode) => ({ box }));

function boxOf(node: SceneNode, frame: Frame): Rect {
  const known = measured(node);
  known.box ??= node.isFace ? FACE_BOX : pathBounds(node.leaves(frame).reduce((all, { ink }) => all + ink.path, ''));
  return known.box;
}

/** Every node that shows at some step, back to front. */
function nodesIn(steps: readonly Step[]): SceneNode[] {
  const nodes: SceneNode[] = [];
  for (const { scene } of steps) {
    scene.forEach((node, i) => {
      if (!nodes.includes(node)) nodes.splice(nodes.indexOf(scene[i - 1] as SceneNode) + 1, 0, node);
    });
  }
  return nodes;
}

/** Where a node is at each step. One that bends keeps the shape that it has at `rest`, and leans from there. */
function placingsOf(node: SceneNode, steps: readonly Step[], rest: Step): Placing[] {
  const unbend = node.lean && invert(node.lean(rest.frame));
  return steps.map(({ frame, joints, scene }) => {
    const { matrix, opacity } = node.place(frame, joints);
    const leant = node.lean && unbend ? multiply(matrix, multiply(node.lean(frame), unbend)) : matrix;
    return { matrix: leant, opacity: scene.includes(node) ? opacity : 0 };
  });
}

/** The step whose swings are the least bent, which is the nearest to all the others. */
function leastBentOf(steps: readonly Step[]): Step {
  const bendOf = ({ frame }: Step) => Math.hypot(...Object.values(frame.swings));
  return steps.reduce((best, step) => (bendOf(step) < bendOf(best) ? step : best));
}

function layerOf({ placings, fades }: Way, box: Rect, isOnBody: boolean, coarse: boolean): Layer {
  const middle = place(box.x + box.width / 2, box.y + box.height / 2);
  const centred = placings.map(({ matrix, opacity }) => ({ matrix: multiply(matrix, middle), opacity }));
  // Without a graphics card, a bitmap that is only moved and scaled is drawn in half the time.
  const unturned = ([a, , , d, e, f]: Matrix): Matrix => [a, 0, 0, d, e, f];
  const about = { ...box, x: -box.width / 2, y: -box.height / 2 };
  const isUpright = coarse && centred.every(({ matrix }) => gap(about, matrix, unturned(matrix)) <= SLIGHT_TURN);
  const upright = (placing: Placing) => ({ ...placing, matrix: unturned(placing.matrix) });
  return { placings: isUpright ? centred.map(upright) : centred, fades, box: about, riders: [], isOnBody };
}

/**
 * Shares the nodes of some steps out among layers, back to front. Every layer costs the compositor, so a node that
 * stays within `slack` art units of the trunk's way, or of its neighbour's, rides on that.
 * It yields after each node, so that the caller can spread a long loop over display frames.
 */
export function* layersOf(steps: readonly Step[], slack: number): Generator<void, Layer[]> {
  const leastBent = leastBentOf(steps);
  const wayAlong = (matrixAt: (step: Step) => Matrix): Way => ({
    placings: steps.map((step) => ({ matrix: matrixAt(step), opacity: 1 })),
    fades: false,
  });
  const [trunk, still] = [wayAlong(({ frame, joints }) => trunkOf(frame, joints)), wayAlong(() => IDENTITY)];

  const coarse = slack >= COARSE_SLACK;
  const layers: Layer[] = [];
  let latest = still;
  for (const node of nodesIn(steps)) {
    const placings = placingsOf(node, steps, leastBent);
    const fades = placings.some(({ opacity }) => Math.abs(opacity - (placings[0] as Placing).opacity) > 0.05);
    const own = { placings, fades };
    const index = node.lean ? steps.indexOf(leastBent) : placings.indexOf(largestOf(placings));
    const step = steps[index] as Step;
    const box = boxOf(node, step.frame);
    const atRest = (way: Way) => (way.placings[index] as Placing).matrix;
    const carries = (way: Way) => {
      const seat = multiply(invert(atRest(way)), atRest(own));
      const isNear = ({ matrix, opacity }: Placing, i: number) => {
        const placing = placings[i] as Placing;
        return (!fades || opacity === placing.opacity) && gap(box, placing.matrix, multiply(matrix, seat)) <= slack;
      };
      return way.fades === fades && way.placings.every(isNear);
    };
    // In a crowd, a shadow that held still would need a second layer, as large as the pet, over its neighbour's.
    const isOnBody = !!node.joint || (node === shadowNode && coarse && carries(trunk));
    const isBesideItsKind = isOnBody === !!layers.at(-1)?.isOnBody;
    const way = [isOnBody ? trunk : still, ...(isBesideItsKind ? [latest] : [])].find(carries) ?? own;
    if (way !== latest || !isBesideItsKind || !layers.length)
      layers.push(layerOf(way, way === own ? box : TRUNK_BOX, isOnBody, coarse));
    latest = way;
    const layer = layers.at(-1) as Layer;
    layer.riders.push({ node, step, intoLayer: invert(atRest(layer)) });
    yield;
  }
  return layers;
}
