import { armsOf } from '../../../engine/characters/arms';
import { clamp } from '../../../engine/math';
import type { Character, Ink } from '../../../ports/character';
import type { Curve } from '../../../ports/curve';
import type { EyeName } from '../../../ports/face';
import type { Point, Rect } from '../../../ports/geometry';
import type { BodyClip, PoseProp, PoseVariant } from '../../../ports/pose';
import { apply, invert, multiply, place } from '../../../render/matrix';
import type { Anatomy } from '../anatomy/anatomy';
import { areaOfCells, bestCell } from '../anatomy/masks';
import { middleOf } from '../boxes';
import { boxOfCells, pointOf } from '../cells';
import { boxOfAll } from '../piece';
import { FRONTAGE, PROPS, type StagedProp } from './props';
import { type Posed, puppetOf, type Way } from './puppet';
import { cornerOf, coveredShare, VIEW, wayOf } from './room';
import { SCENES, type Scene, type SceneName } from './scenes';
import { styleOf } from './style';

/** The square root of Pip's area, for which our props are drawn. */
const OUR_SIZE = 66;
/** The width of the outline that our props are drawn with. */
const OUR_LINE = 2;
const FURTHEST_STEP = 20;

const tenths = (value: number) => Math.round(value * 10) / 10 + 0;

/** One value for each of a scene's key poses, as a curve. */
function curveOf({ keys, period }: Scene, given: readonly number[]): Curve {
  const values = given.map(tenths);
  if (new Set(values).size === 1) return values[0] as number;
  return { keys: keys.map(({ at, ease, hold }, i) => ({ at, value: values[i] as number, ease, hold })), period };
}

/** How far it steps aside to stay in the picture, to make room for a prop, and to come out from under its effect. */
function stepFor(poses: readonly Posed[], still: Posed, corner: Point, way: Way, frontage: number): number {
  const xs = poses.flatMap(({ points }) => points.map(({ x }) => x));
  const low = still.points.filter(({ y }) => y > 62).map(({ x }) => way * x);
  const front = way * (Math.max(way * 50, ...low) + frontage);
  const [left, right] = [Math.min(...xs), Math.max(...xs)];
  const everywhere = poses.flatMap(({ points }) => points.filter((_, i) => i % 4 === 0));
  const outside = (x: number) => Math.max(0, VIEW.left - x, x - VIEW.right);
  const costOf = (step: number) =>
    10 * (outside(left + step) + outside(right + step)) +
    3 * outside(front + step) +
    800 * coveredShare(everywhere, { x: corner.x - step, y: corner.y }) +
    Math.abs(step);
  const steps = Array.from({ length: 2 * FURTHEST_STEP + 1 }, (_, i) => i - FURTHEST_STEP);
  return steps.reduce((best, step) => (costOf(step) < costOf(best) ? step : best));
}

function stepped(posed: Posed, step: number): Posed {
  const moved = place(step, 0);
  return {
    ...posed,
    channels: { ...posed.channels, shift: (posed.channels.shift ?? 0) + step },
    points: posed.points.map((point) => apply(moved, point)),
    root: multiply(moved, posed.root),
    face: multiply(moved, posed.face),
    move: (point) => apply(moved, posed.move(point)),
  };
}

function clipOf(scene: Scene, poses: readonly Posed[]): BodyClip {
  const names = Object.keys(poses[0]?.channels ?? {}) as (keyof BodyClip)[];
  const curves = names.map((name) => [
    name,
    curveOf(
      scene,
      poses.map(({ channels }) => channels[name] ?? 0),
    ),
  ]);
  return Object.fromEntries(curves.filter(([, curve]) => curve !== 0));
}

/** A prop rides on the root, so the root's own movement is taken out of its places. */
function propOf(
  { place: placeIn, ...prop }: StagedProp,
  scene: Scene,
  poses: readonly Posed[],
  still: Posed,
): PoseProp {
  const places = poses.map((posed, key) => {
    const { rotation = 0, ...point } = placeIn(posed, key);
    return { ...apply(invert(posed.root), point), rotation: rotation - (posed.channels.spin ?? 0) };
  });
  const channel = (name: 'x' | 'y' | 'rotation', offset = 0): Curve => {
    const own = prop[name];
    return typeof own === 'object' && 'keys' in own && !('length' in own)
      ? { ...own, keys: own.keys.map((key) => ({ ...key, value: tenths(key.value - offset) })) }
      : curveOf(
          scene,
          places.map((one) => one[name]),
        );
  };
  const { shift = 0, rise = 0 } = still.channels;
  return { ...prop, joint: 'root', x: channel('x', shift), y: channel('y', -rise), rotation: channel('rotation') };
}

const stillIndex = ({ keys, still }: Scene) => keys.findLastIndex(({ at }) => at <= still);

/** The arm that can get highest. Of two that are alike it is the one at the back, away from the sign. */
function wavingSide(character: Character, way: Way): 0 | 1 {
  const [left = 0, right = 0] = armsOf(character).map((arm, side) =>
    arm ? 90 + arm.raised + Math.abs(arm.shoulder.turn?.[1 - side] ?? 60) : 0,
  );
  return right > left + 30 * way ? 1 : 0;
}

const mirrored = (eye: EyeName): EyeName => (eye === 'dotRight' ? 'dotLeft' : eye === 'dotLeft' ? 'dotRight' : eye);

/** The box of the eye that is furthest in front. Without eyes, it is the front of the place where they would be. */
function frontEye({ pieces, faceBox }: Anatomy, way: Way): Rect {
  const on = (side: string) => pieces.filter(({ feature }) => feature?.endsWith(side));
  const eye = [on(way > 0 ? 'Right' : 'Left'), on('Left')].find(({ length }) => length);
  return eye
    ? boxOfAll(eye)
    : { ...faceBox, x: faceBox.x + (way > 0 ? faceBox.width / 2 : 0), width: faceBox.width / 2 };
}

/**
 * Our poses are made for our own pets, which have hands that reach anywhere. This gives a drawing poses of its own,
 * fitted to its spine, its arms and its outline, with props in its colours. They are plain data, so a page needs no
 * code for them.
 */
export function stageFor(character: Character, anatomy: Anatomy): Pick<Character, 'poses' | 'corner' | 'palette'> {
  const { silhouette, figure, faceBox } = anatomy;
  const way = wayOf(anatomy);
  const { palette, lineWidth } = styleOf(anatomy);
  const waves = wavingSide(character, way);
  const pose = puppetOf(character, silhouette, way, waves);
  const stillOf = (scene: Scene) => pose(scene.keys[stillIndex(scene)] ?? {});
  // An effect keeps clear of it at rest, in thought, and at the top of a hop.
  const corner = cornerOf(
    anatomy,
    way,
    [pose({}), stillOf(SCENES.thinking), pose({ tilt: -14, squash: -7, rise: 4 })].flatMap(({ points }) => points),
  );
  const sign = cornerOf(
    anatomy,
    armsOf(character)[waves] ? (waves ? -1 : 1) : way,
    SCENES.waiting.keys.flatMap((key) => pose(key).points),
  );
  const offCrown = ({ x, y }: Point) => y + 3 * Math.abs(x - middleOf(faceBox).x);
  const crown = pointOf(bestCell(anatomy.eyes ? figure.cells : figure.trunk, (cell) => -offCrown(pointOf(cell))));
  const scale = Math.round(20 * clamp(Math.sqrt(areaOfCells(silhouette)) / OUR_SIZE, 0.85, 1.05)) / 20;
  const feet = boxOfCells(silhouette);
  const ground = character.shadow ? Math.min(100, Math.round(feet.y + feet.height + 2)) : 100;
  const eye = frontEye(anatomy, way);
  const outlined = (ink: Ink): Ink =>
    ink.stroke === 'line' && ink.strokeWidth === OUR_LINE ? { ...ink, strokeWidth: tenths(lineWidth) } : ink;

  const poses = (Object.entries(SCENES) as [SceneName, Scene][]).map(([name, scene]): PoseVariant => {
    const inPlace = scene.keys.map((key) => pose(key));
    const shown = stillIndex(scene);
    const spot = name === 'waiting' ? sign : corner;
    const step = stepFor(inPlace, inPlace[shown] as Posed, spot, way, scale * (FRONTAGE[name] ?? 0));
    const keyed = inPlace.map((posed) => stepped(posed, step));
    const still = keyed[shown] as Posed;
    const props = PROPS[name]?.({ way, still, scale, corner: spot, ground, crown, eye }) ?? [];
    return {
      name,
      extends: scene.extends,
      still: scene.still,
      ...(scene.eyes && { eyes: way > 0 ? scene.eyes : scene.eyes.map(mirrored) }),
      clip: clipOf(scene, keyed),
      props: props.map((prop) => propOf({ ...prop, parts: prop.parts.map(outlined) }, scene, keyed, still)),
    };
  });
  return { poses, corner, palette };
}
