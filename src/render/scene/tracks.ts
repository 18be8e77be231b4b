import { memo } from '../../engine/memo';
import { pathBounds } from '../../engine/path';
import type { Frame } from '../../ports/frame';
import type { Rect } from '../../ports/geometry';
import { IDENTITY, invert, type Matrix, multiply, place } from '../matrix';
import { jointMatrices, trunkOf } from './joints';
import { gap, type Key, largestOf, thin, upright } from './keys';
import type { JointMatrices, SceneNode } from './node';
import { sceneOf } from './scene';
import { shadowNode } from './shadow';

/** The slack at which only large moves have layers of their own, and the shadow and a slight sway are simplified. */
export const COARSE_SLACK = 8;

/** A node on a track. It keeps the shape, and the place on the track, that it has in one of the frames. */
export interface Rider {
  readonly node: SceneNode;
  readonly frame: Frame;
  /** From the node's units to the track's. */
  readonly matrix: Matrix;
}

/** One set of keyframes, and the neighbouring nodes that it carries. */
export interface Track {
  /** From the track's units to the pet's box. Its origin is in the middle of what it carries, where turns blend best. */
  readonly keys: readonly Key[];
  readonly fades: boolean;
  readonly riders: Rider[];
  /** Whether it turns round with the body. */
  readonly isOnBody: boolean;
  /** Where it is in any frame, bends aside. */
  matrixIn(frame: Frame, joints: JointMatrices): Matrix;
}

/** A way through the frames, with a key for every one. */
type Way = Omit<Track, 'riders' | 'isOnBody'>;

interface Step {
  readonly frame: Frame;
  readonly joints: JointMatrices;
  readonly scene: readonly SceneNode[];
}

/** A face's leaves change, so it is measured as if it filled the middle of the box. */
const FACE_BOX: Rect = { x: 25, y: 35, width: 50, height: 40 };
const TRUNK_BOX: Rect = { x: 0, y: 0, width: 100, height: 100 };

const measured = memo((_: SceneNode): { box?: Rect } => ({}));

function boxOf(node: SceneNode, frame: Frame): Rect {
  const known = measured(node);
  known.box ??= node.isFace ? FACE_BOX : pathBounds(node.leaves(frame).reduce((all, { ink }) => all + ink.path, ''));
  return known.box;
}

/** Adds what is new in a scene to a list, each node just after the one that it follows there. */
function merge(nodes: SceneNode[], scene: readonly SceneNode[]): void {
  scene.forEach((node, i) => {
    if (!nodes.includes(node)) nodes.splice(nodes.indexOf(scene[i - 1] as SceneNode) + 1, 0, node);
  });
}

function* wayOf(node: SceneNode, steps: readonly Step[], rest: Frame): Generator<void, Way> {
  const unbend = invert(node.lean?.(rest) ?? IDENTITY);
  const keys: Key[] = [];
  for (const [step, { frame, joints, scene }] of steps.entries()) {
    const { matrix, opacity } = node.place(frame, joints);
    const leant = node.lean ? multiply(matrix, multiply(node.lean(frame), unbend)) : matrix;
    keys.push({ step, matrix: leant, opacity: scene.includes(node) ? opacity : 0 });
    if (step % 16 === 15) yield;
  }
  const fades = keys.some(({ opacity }) => Math.abs(opacity - (keys[0] as Key).opacity) > 0.05);
  return { keys, fades, matrixIn: (frame, joints) => node.place(frame, joints).matrix };
}

/** The way with its origin moved to the middle of a box, and without the keys that it can spare. */
function toTrack({ keys, fades, matrixIn }: Way, box: Rect, isOnBody: boolean, coarse: boolean): Track {
  const middle = place(box.x + box.width / 2, box.y + box.height / 2);
  const kept = thin(keys, box).map((key) => ({ ...key, matrix: multiply(key.matrix, middle) }));
  return {
    keys: coarse ? upright(kept, { ...box, x: -box.width / 2, y: -box.height / 2 }) : kept,
    fades,
    riders: [],
    isOnBody,
    matrixIn: (frame, joints) => multiply(matrixIn(frame, joints), middle),
  };
}

/**
 * Some frames as keyframes, straight from their joints, back to front. Each track is a layer for the compositor, so a
 * node that stays within `slack` art units of the trunk's way, or of its neighbour's, rides on that.
 * It yields after each small piece of the work, so that the caller can spread a long loop over display frames.
 */
export function* tracksOf(frames: readonly Frame[], slack: number): Generator<void, Track[]> {
  const nodes: SceneNode[] = [];
  const steps: Step[] = [];
  for (const frame of frames) {
    const scene = sceneOf(frame);
    merge(nodes, scene);
    yield void steps.push({ frame, scene, joints: jointMatrices(frame) });
  }
  // The least bent frame is the nearest to all the others.
  const bendOf = ({ frame }: Step) => Math.hypot(...Object.values(frame.swings));
  const leastBent = steps.reduce((best, step) => (bendOf(step) < bendOf(best) ? step : best));
  const wayAlong = (matrixIn: Way['matrixIn']): Way => ({
    keys: steps.map(({ frame, joints }, step) => ({ step, matrix: matrixIn(frame, joints), opacity: 1 })),
    fades: false,
    matrixIn,
  });
  const [trunk, still] = [wayAlong(trunkOf), wayAlong(() => IDENTITY)];

  const coarse = slack >= COARSE_SLACK;
  const tracks: Track[] = [];
  let latest = still;
  for (const node of nodes) {
    const own = yield* wayOf(node, steps, leastBent.frame);
    const rest = node.lean ? leastBent : (steps[largestOf(own.keys).step] as Step);
    const box = boxOf(node, rest.frame);
    const atRest = ({ keys }: Way) => (keys[steps.indexOf(rest)] as Key).matrix;
    const carries = (way: Way) => {
      const seat = multiply(invert(atRest(way)), atRest(own));
      const isNear = ({ matrix, step }: Key) =>
        gap(box, (own.keys[step] as Key).matrix, multiply(matrix, seat)) <= slack;
      return !way.fades && !own.fades && way.keys.every(isNear);
    };
    // In a crowd, a shadow that held still would need a second layer, as large as the pet, over its neighbour's.
    const isOnBody = !!node.joint || (node === shadowNode && coarse && carries(trunk));
    const isBesideItsKind = isOnBody === !!tracks.at(-1)?.isOnBody;
    const way = [isOnBody ? trunk : still, ...(isBesideItsKind ? [latest] : [])].find(carries) ?? own;
    if (way !== latest || !isBesideItsKind || !tracks.length)
      tracks.push(toTrack(way, way === own ? box : TRUNK_BOX, isOnBody, coarse));
    latest = way;
    const track = tracks.at(-1) as Track;
    const matrix = multiply(invert(track.matrixIn(rest.frame, rest.joints)), atRest(own));
    track.riders.push({ node, frame: rest.frame, matrix });
    yield;
  }
  return tracks;
}
