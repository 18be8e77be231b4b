import { memo } from '../../engine/memo';
import { flattenPath } from '../../engine/path';
import type { Character, PartImage } from '../../ports/character';
import type { Frame } from '../../ports/frame';
import type { Point } from '../../ports/geometry';
import { apply, IDENTITY, type Matrix, multiply } from '../matrix';
import { paintingOf, type Triangle } from '../paint';
import { trunkOf } from '../scene/joints';
import type { Leaf, SceneNode } from '../scene/node';
import { bodyNodesOf, sceneOf } from '../scene/scene';
import { shapeBender } from './bend';
import { fieldOf } from './field';
import { figureOf, withFigure } from './figure';
import { fitterOf } from './fit';
import { paintedTriangles } from './mesh';

// Bending a figure anew for every frame is too slow for a page and too large for a file. So a few drawings are bent and
// kept, and each frame shows the nearest one, under the plain transform that takes it the rest of the way.

/** Gives a bent picture as a plain one. */
export type Flatten = (image: PartImage, mesh: readonly Triangle[]) => PartImage;

/** What tells one bend from another. */
interface Measure {
  /** The character, or the one that stands for the artist's drawing that shows. */
  readonly figure: Character;
  readonly points: readonly Point[];
  /** The parameters of the swings that reshape parts by themselves, and so move none of the points. */
  readonly swings: readonly number[];
}

/** The figure, bent as it is in one frame. */
export interface Drawing {
  readonly measure: Measure;
  /** For each node of the rigid figure, the one that takes its place. Neighbours may share one. */
  readonly nodes: ReadonlyMap<SceneNode, SceneNode>;
  /** The work that fills `nodes`. Whoever needs the drawing next takes it up where it was left. */
  readonly bending: Generator<void, void>;
}

/** How many drawings some frames may have, and how near a drawing must come to need no other, in art units. */
export interface Allowance {
  readonly most: number;
  readonly slack: number;
  /** Whether the drawings are so few that each is worth the time that it takes to choose it with care. */
  readonly isCareful?: boolean;
  /** For each frame, how many times its miss counts. Default: once. */
  readonly weights?: readonly number[];
}

/**
 * A character's drawings, which are made when first needed and shared by all that show it. Its methods yield often, so
 * that the caller can spread the work over display frames.
 */
export interface Flipbook {
  /** A drawing within `slack` art units of the frame. */
  drawingFor(frame: Frame, slack: number): Generator<void, Drawing>;
  /** The scene of each frame. */
  scenesOf(frames: readonly Frame[], allowance: Allowance): Generator<void, SceneNode[][]>;
}

/** A bend is measured at one point of the outline in each square of this side, in art units. */
const PROBE_GAP = 7;
/** About how far a part's tip moves when its swing's parameter changes by 1, in art units. */
const SWING_REACH = 8;
const WHOLE = { x: 0, y: 0, width: 100, height: 100 };

/** The points that are measured, each with the joint that carries it unless the skin does. */
const probesOf = memo(({ outline, parts, skin }: Character) => {
  const carried = parts.filter(({ joint, feature }) => !feature && !skin?.weights[joint]);
  const probes = new Map<string, { point: Point; joint?: string }>();
  for (const { path, joint } of [{ path: outline, joint: undefined }, ...carried]) {
    for (const point of flattenPath(path, 4).flat()) {
      probes.set(`${joint} ${Math.floor(point.x / PROBE_GAP)} ${Math.floor(point.y / PROBE_GAP)}`, { point, joint });
    }
  }
  // With the middle of the box, the points never lie on one line, which would fix no transform.
  return [...probes.values(), { point: { x: 50.5, y: 51 } }];
});

const measureOf = memo((frame: Frame): Measure => {
  const { character, swings } = frame;
  const field = fieldOf(frame);
  const moves = new Map<string, (point: Point) => Point>();
  function moveOn(joint: string) {
    const move = moves.get(joint) ?? field.swung(joint) ?? apply.bind(null, field.carry(joint));
    moves.set(joint, move);
    return move;
  }
  const reshaping = character.swings?.filter(({ targets }) => targets.length) ?? [];
  return {
    figure: character,
    points: probesOf(character).map(({ point, joint }) => (joint ? moveOn(joint) : field.move)(point)),
    swings: reshaping.flatMap(({ motions }) =>
      motions.flatMap(({ parameters }) => parameters.map((id) => swings[id] ?? 0)),
    ),
  };
});

const fitterFrom = memo(({ points }: Measure) => fitterOf(points));

/**
 * How far the one bend stays from the other under the best plain transform, in art units. It stops measuring once that
 * is known to be over `enough`.
 */
function apart(from: Measure, to: Measure, enough = Infinity): number {
  if (from.figure !== to.figure) return Infinity;
  const [a, b, c, d, e, f] = fitterFrom(from)(to.points);
  let worst = 0;
  for (let i = 0; i < from.points.length && worst <= enough * enough; i++) {
    const { x, y } = from.points[i] as Point;
    const goal = to.points[i] as Point;
    worst = Math.max(worst, (a * x + c * y + e - goal.x) ** 2 + (b * x + d * y + f - goal.y) ** 2);
  }
  const swung = from.swings.map((value, i) => SWING_REACH * Math.abs(value - (to.swings[i] as number)));
  return Math.max(Math.sqrt(worst), ...swung);
}

/** How far a drawing is from showing a frame, in art units. */
export const missOf = (drawing: Drawing, frame: Frame): number => apart(drawing.measure, measureOf(withFigure(frame)));

/** The frame's scene, with a drawing in place of the rigid figure. */
export const sceneWith = (drawing: Drawing, frame: Frame): SceneNode[] => [
  ...new Set(sceneOf(withFigure(frame, drawing.measure.figure)).map((node) => drawing.nodes.get(node) ?? node)),
];

const unbentNodesOf = memo((figure: Character) => {
  const place: SceneNode['place'] = (frame, joints) => ({ matrix: trunkOf(frame, joints), opacity: 1 });
  const unbent = (node: SceneNode): SceneNode => ({
    ...node,
    place,
    leaves: (frame) => node.leaves(withFigure(frame, figure)),
  });
  return new Map(bodyNodesOf(figure).map((node) => [node, unbent(node)]));
});

/** The frame's scene with its figure in one rigid piece, which takes no work. */
export const unbentSceneOf = (frame: Frame): SceneNode[] =>
  sceneOf(withFigure(frame)).map((node) => unbentNodesOf(figureOf(frame)).get(node) ?? node);

/** Every drawing has a copy of the face, and they all show the same leaves. */
const faceLeavesOf = memo((node: SceneNode) => memo((frame: Frame) => node.leaves(frame)));

/** Gives a function that bends a leaf of the rigid figure as the frame does. */
function leafBender(frame: Frame, flatten: Flatten): (leaf: Leaf) => Leaf {
  const bend = shapeBender(frame, IDENTITY);
  const unplaced = { matrix: IDENTITY, layerMatrix: IDENTITY, layer: '', opacity: 1 };
  return ({ key, ink }) => {
    const { path, matrix, clips, image, mesh } = bend({ ...paintingOf(ink, frame), ...unplaced, key, path: ink.path });
    return { key, matrix, ink: { ...ink, path, clips, image: image && mesh ? flatten(image, mesh) : image } };
  };
}

/** As `fitterOf`, with the lowest points counted `footWeight` times. */
function groundedFitterOf(from: readonly Point[], footWeight: number): (to: readonly Point[]) => Matrix {
  const ground = Math.max(...from.map(({ y }) => y)) - PROBE_GAP / 2;
  const counted = from.flatMap(({ y }, i) => Array<number>(y > ground ? footWeight : 1).fill(i));
  const repeated = (points: readonly Point[]) => counted.map((i) => points[i] as Point);
  const fitter = fitterOf(repeated(from));
  return (to) => fitter(repeated(to));
}

function draw(frame: Frame, flatten: Flatten, footWeight: number): Drawing {
  const { character } = frame;
  const measure = measureOf(frame);
  const own = (shown: Frame) => withFigure(shown, character);
  const fitter = groundedFitterOf(measure.points, footWeight);
  const correctionFor = memo((shown: Frame): Matrix => fitter(measureOf(own(shown)).points));
  const place: SceneNode['place'] = (shown, joints) => ({
    matrix: multiply(joints(character.joints[0]?.id), correctionFor(shown)),
    opacity: 1,
  });
  const { face } = fieldOf(frame);
  const onFace = (leaf: Leaf): Leaf => ({ ...leaf, matrix: multiply(face, leaf.matrix ?? IDENTITY) });
  const nodes = new Map<SceneNode, SceneNode>();

  function* bend(): Generator<void, void> {
    const rigid = bodyNodesOf(character);
    yield;
    // This is remembered, and would make the bending of a first picture too long for one step.
    if (character.parts.some(({ image }) => image)) yield void paintedTriangles(character);
    const bent = leafBender(frame, flatten);
    // Parts that are bent all move as one, and each node costs a page in every frame, so neighbours share theirs.
    // The face's own node ends those that lie under a held prop.
    let run: { node: SceneNode; fixed: Leaf[] } | undefined;
    for (const node of rigid) {
      const placed = { ...node, box: WHOLE, lean: undefined, place };
      if (node.isFace) {
        run = undefined;
        nodes.set(node, { ...placed, leaves: (shown) => faceLeavesOf(node)(own(shown)).map(onFace) });
        continue;
      }
      const fixed: Leaf[] = run?.fixed ?? [];
      run ??= { node: { ...placed, leaves: () => fixed }, fixed };
      for (const leaf of node.leaves(frame)) yield void fixed.push(bent(leaf));
      nodes.set(node, run.node);
    }
  }
  return { measure, nodes, bending: bend() };
}

const indexOfLargest = (values: readonly number[]): number => values.indexOf(Math.max(...values));

/**
 * The frame that misses most is at an end of a movement, and a drawing a little way in from there often serves more
 * frames. This tries a few, and gives the one that leaves the least of the large misses.
 */
function* bestNear(worst: number, measures: readonly Measure[], misses: readonly number[]): Generator<void, number> {
  const missOfFrame = (i: number) => misses[i] as number;
  const fromWorst = measures.map((to) => apart(measures[worst] as Measure, to, missOfFrame(worst)));
  let best = { frame: worst, left: Infinity };
  for (const share of [0, 0.2, 0.35, 0.5]) {
    yield;
    const way = share * missOfFrame(worst);
    const frame = indexOfLargest(fromWorst.map((far, i) => 0.3 * missOfFrame(i) - Math.abs(far - way)));
    const missWith = (to: Measure, i: number) =>
      Math.min(apart(measures[frame] as Measure, to, missOfFrame(i)), missOfFrame(i));
    const left = measures.reduce((sum, to, i) => sum + missWith(to, i) ** 3, 0);
    if (left < best.left) best = { frame, left };
  }
  return best.frame;
}

/**
 * `capacity` is the number of drawings that it keeps. Those that were used longest ago go first. A `footWeight` over 1
 * keeps the feet down while a drawing is taken far from its own frame, and lets the rest of the figure miss by more.
 */
export function createFlipbook(flatten: Flatten, { capacity = Infinity, footWeight = 1 } = {}): Flipbook {
  const kept = new Set<Drawing>();

  function* drawingFor(frame: Frame, slack: number): Generator<void, Drawing> {
    const drawings = [...kept];
    const misses = drawings.map((drawing) => missOf(drawing, frame));
    const least = Math.min(...misses);
    const drawing =
      least <= slack ? (drawings[misses.indexOf(least)] as Drawing) : draw(withFigure(frame), flatten, footWeight);
    kept.delete(drawing);
    kept.add(drawing);
    if (kept.size > capacity) kept.delete(kept.values().next().value as Drawing);
    while (!drawing.bending.next().done) yield;
    return drawing;
  }

  /** For frames that all show one figure. */
  function* scenesOfFigure(
    frames: readonly Frame[],
    { most, slack, isCareful, weights }: Allowance,
  ): Generator<void, SceneNode[][]> {
    const measures: Measure[] = [];
    for (const frame of frames) yield void measures.push(measureOf(withFigure(frame)));
    const missesOf = (from: Measure) => measures.map((to) => apart(from, to));
    // The first drawing is the one in the middle of the movement, and each next one is where the miss is worst.
    const oneEnd = missesOf(measures[indexOfLargest(missesOf(measures[0] as Measure))] as Measure);
    const otherEnd = missesOf(measures[indexOfLargest(oneEnd)] as Measure);
    let next = indexOfLargest(oneEnd.map((miss, i) => -Math.max(miss, otherEnd[i] as number)));
    const misses = frames.map(() => Infinity);
    const shown: Drawing[] = [];
    for (let count = 0; count < most && (misses[next] as number) > slack; count++) {
      const drawing = yield* drawingFor(frames[next] as Frame, slack / 2);
      yield;
      const fromOthers = memo((other: Drawing) => apart(drawing.measure, other.measure));
      measures.forEach((measure, i) => {
        // A drawing that is far from the one that a frame has cannot be nearer to that frame.
        if (shown[i] && fromOthers(shown[i]) > 3 * (misses[i] as number)) return;
        const miss = apart(drawing.measure, measure, misses[i]);
        if (miss >= (misses[i] as number)) return;
        misses[i] = miss;
        shown[i] = drawing;
      });
      next = indexOfLargest(misses.map((miss, i) => (miss - slack) * (weights?.[i] ?? 1)));
      const isFarOff = count + 1 < most && (misses[next] as number) > 2 * slack;
      if (isFarOff && isCareful) next = yield* bestNear(next, measures, misses);
    }
    return frames.map((frame, i) => sceneWith(shown[i] as Drawing, frame));
  }

  /** Each figure gets the share of the drawings that it has of the frames. */
  function* scenesOf(frames: readonly Frame[], allowance: Allowance): Generator<void, SceneNode[][]> {
    const { most, weights } = allowance;
    const figures = frames.map(figureOf);
    const scenes: SceneNode[][] = [];
    for (const figure of new Set(figures)) {
      const places = figures.flatMap((each, i) => (each === figure ? i : []));
      const own = <T>(values: readonly T[]) => places.map((i) => values[i] as T);
      const share = {
        ...allowance,
        most: Math.ceil((most * places.length) / frames.length),
        weights: weights && own(weights),
      };
      for (const [i, scene] of (yield* scenesOfFigure(own(frames), share)).entries())
        scenes[places[i] as number] = scene;
    }
    return scenes;
  }

  return { drawingFor, scenesOf };
}
