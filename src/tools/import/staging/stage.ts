import { armsOf } from '../../../engine/characters/arms';
import { roomOf } from '../../../engine/characters/room';
import { clamp, distance } from '../../../engine/math';
import { flattenPath } from '../../../engine/path';
import { POSE_TABLE } from '../../../engine/poses';
import { VARIANTS } from '../../../engine/poses/variants';
import type { Character, Joint } from '../../../ports/character';
import type { Curve } from '../../../ports/curve';
import type { EyeName } from '../../../ports/face';
import type { Point, Rect } from '../../../ports/geometry';
import type { BodyClip, PoseProp, PoseVariant } from '../../../ports/pose';
import { apply, invert, place } from '../../../render/matrix';
import type { Anatomy } from '../anatomy/anatomy';
import { areaOfCells, bestCell } from '../anatomy/masks';
import { DOUBTFUL } from '../anatomy/skeleton';
import { middleOf } from '../boxes';
import { boxOfCells, cellAt, pointOf } from '../cells';
import { boxOfAll } from '../piece';
import { deskFor } from './desk';
import { footingFor } from './footing';
import { type Placing, PROPS, type StagedProp } from './props';
import { type Posed, puppetOf, type Way } from './puppet';
import { cornerOf, placeEffect, spanOf, stepFor, wayOf } from './room';
import { type Scene, type SceneName, scenesFor } from './scenes';
import { styleOf } from './style';

/** The square root of Pip's area, for which our props are drawn. */
const OUR_SIZE = 66;

const tenths = (value: number) => Math.round(value * 10) / 10 + 0;

/** One value for each of a scene's key poses, as a curve. */
function curveOf({ keys, period }: Scene, given: readonly number[]): Curve {
  const values = given.map(tenths);
  if (new Set(values).size === 1) return values[0] as number;
  return { keys: keys.map(({ at, ease, hold }, i) => ({ at, value: values[i] as number, ease, hold })), period };
}

function clipOf(scene: Scene, poses: readonly Posed[], step: number): BodyClip {
  const names = Object.keys({ shift: 0, ...poses[0]?.channels }) as (keyof BodyClip)[];
  const curves = names.map((name) => [
    name,
    curveOf(
      scene,
      poses.map(({ channels }) => (channels[name] ?? 0) + (name === 'shift' ? step : 0)),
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
    const { rotation = 0, scaleX = 1, ...point } = placeIn(posed, key);
    return { ...apply(invert(posed.root), point), scaleX, rotation: rotation - (posed.channels.spin ?? 0) };
  });
  const channel = (name: keyof Placing, offset = 0): Curve => {
    const own = prop[name];
    return typeof own === 'object' && 'keys' in own && !('length' in own)
      ? { ...own, keys: own.keys.map((key) => ({ ...key, value: tenths(key.value - offset) })) }
      : curveOf(
          scene,
          places.map((one) => one[name]),
        );
  };
  const { shift = 0, rise = 0 } = still.channels;
  const stretched = places.some(({ scaleX }) => scaleX !== 1) && { scaleX: channel('scaleX') };
  const placed = { x: channel('x', shift), y: channel('y', -rise), rotation: channel('rotation') };
  return { ...prop, joint: 'root', ...placed, ...stretched };
}

/** Points along a prop's lines, in one key pose. */
function pointsOf({ parts, scale, scaleX, place: placeIn }: StagedProp, posed: Posed, key: number): Point[] {
  const { x, y, rotation, scaleX: stretch = 1 } = placeIn(posed, key);
  const [size = 1, across = 1] = [scale, scaleX].map((factor) => (typeof factor === 'number' ? factor : 1));
  const matrix = place(x, y, size * across * stretch, size, rotation);
  return parts.flatMap(({ path }) => flattenPath(path, 4).flat()).map((point) => apply(matrix, point));
}

const stillIndex = ({ keys, still }: Scene) => keys.findLastIndex(({ at }) => at <= still);

/** The arm that can get highest. Of two that are alike it is the one at the back, away from the sign. */
function wavingSide(character: Character, way: Way): 0 | 1 {
  const [left = 0, right = 0] = armsOf(character).map((arm, side) =>
    arm ? 90 + arm.raised + Math.abs(arm.shoulder.turn?.[1 - side] ?? 60) : 0,
  );
  return right > left + 30 * way ? 1 : 0;
}

/** An arm can hold something if it is surely one, turns this many degrees, and ends outside the trunk. */
const LEAST_GRASP = 45;
/** In art units. */
const LONGEST_TUFT = 12;

function handOn(character: Character, { figure, face }: Anatomy, side: number): Joint | undefined {
  const arm = armsOf(character)[side]?.shoulder;
  if (!arm?.tip || !arm.turn || (arm.sureness ?? 1) < DOUBTFUL) return undefined;
  // A short guess beside the face is more likely a tuft of fur or a whisker.
  const isBesideFace = face && arm.tip.y < face.y + face.height;
  if (isBesideFace && arm.sureness !== 1 && distance(arm.pivot, arm.tip) < LONGEST_TUFT) return undefined;
  return arm.turn[1] - arm.turn[0] >= LEAST_GRASP && !figure.trunk.includes(cellAt(arm.tip)) ? arm : undefined;
}

/** A hand that rests on the body can still be seen to wave, if its arm is this long in art units. */
const LEAST_WAVE = 9;

function canWave(character: Character, anatomy: Anatomy, side: number): boolean {
  const { pivot, tip, turn: [least, most] = [0, 0] } = armsOf(character)[side]?.shoulder ?? {};
  const isLong = pivot && tip && distance(pivot, tip) > LEAST_WAVE && most - least >= LEAST_GRASP;
  return isLong || !!handOn(character, anatomy, side);
}

const MIRRORED: Partial<Record<EyeName, EyeName>> = { dotRight: 'dotLeft', dotLeft: 'dotRight', dotLook: 'dotUp' };
const mirrored = (eye: EyeName): EyeName => MIRRORED[eye] ?? eye;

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
export function stageFor(
  character: Character,
  anatomy: Anatomy,
): Pick<Character, 'poses' | 'corner' | 'palette' | 'lineWidth'> {
  const { silhouette, figure, faceBox } = anatomy;
  const way = wayOf(anatomy);
  const { palette, lineWidth } = styleOf(anatomy);
  const waves = wavingSide(character, way);
  const [hand, holder] = [handOn(character, anatomy, way > 0 ? 1 : 0), handOn(character, anatomy, 1 - waves)];
  const feet = boxOfCells(silhouette);
  const ground = character.shadow ? Math.min(100, Math.round(feet.y + feet.height + 2)) : 100;
  const desk = deskFor(anatomy, ground, hand);
  const waver = canWave(character, anatomy, waves) ? armsOf(character)[waves]?.shoulder : undefined;
  const scenes = scenesFor(anatomy, !!waver, desk === 'inFront');
  const pose = puppetOf(character, anatomy, way, waves);
  const stillOf = (scene: Scene) => pose(scene.keys[stillIndex(scene)] ?? {});
  // An effect keeps clear of it at rest, in thought, and at the top of a hop.
  const corner = cornerOf(
    anatomy,
    way,
    [pose({}), stillOf(scenes.thinking), pose({ tilt: -14, squash: -7, rise: 4 })].flatMap(({ points }) => points),
  );
  const offCrown = ({ x, y }: Point) => y + 3 * Math.abs(x - middleOf(faceBox).x);
  const crown = pointOf(bestCell(anatomy.eyes ? figure.cells : figure.trunk, (cell) => -offCrown(pointOf(cell))));
  const scale = Math.round(20 * clamp(Math.sqrt(areaOfCells(silhouette)) / OUR_SIZE, 0.85, 1.05)) / 20;
  const fixed = { anatomy, way, scale, corner, ground, crown, eye: frontEye(anatomy, way), hand, holder, waver };

  const poses = (Object.entries(scenes) as [SceneName, Scene][]).map(([name, scene]): PoseVariant => {
    const play = (share: number) => scene.keys.map((key) => pose(key, share));
    // A laptop that goes under a hand, or in front of the body, finds its own place.
    const needsFooting = name !== 'working' || desk === 'atFeet';
    const { keys, spot } = footingFor(needsFooting ? name : undefined, play, fixed);
    const shown = stillIndex(scene);
    const still = keys[shown] as Posed;
    const props = PROPS[name]?.({ ...fixed, keys, still, spot, desk }) ?? [];
    const taken = [...new Set(keys)].flatMap(({ points }) => points);
    for (const key of new Set([0, shown]))
      taken.push(...props.flatMap((prop) => pointsOf(prop, keys[key] as Posed, key)));
    const { effect, acts } = POSE_TABLE[scene.extends];
    const head = { face: apply(still.face, middleOf(faceBox)), crown: still.move(crown) };
    const eyesX = roomOf(character).spots.eyes.x;
    // Tears fall from where its eyes are at rest, so it steps to bring them back there.
    const { step, ...placed } =
      effect && effect !== 'tear' && !props.some(({ id }) => id === acts)
        ? placeEffect(effect, { taken, ...head, eyesX, way })
        : { step: effect === 'tear' ? eyesX - head.face.x : stepFor(spanOf(taken)) };
    // It looks at its own thought, on whichever side that is.
    const looks = effect === 'dots' && 'effectPlace' in placed ? placed.effectPlace.x - step - head.face.x : way;
    return {
      name,
      extends: scene.extends,
      still: scene.still,
      ...(scene.eyes && { eyes: looks > 0 ? scene.eyes : scene.eyes.map(mirrored) }),
      ...(scene.mouth && { mouth: scene.mouth }),
      ...(scene.blush && { blush: scene.blush }),
      ...placed,
      clip: clipOf(scene, keys, step),
      props: props.map((prop) => propOf(prop, scene, keys, still)),
    };
  });
  // A variant that has moves of its own would else inherit a place that was found for other moves.
  const unstaged = Object.values(VARIANTS)
    .filter(({ name, extends: parent }) => !(name in scenes) && parent in scenes)
    .map(({ name, extends: parent }) => ({ name, extends: parent, effectPlace: { ...corner, scale: 1 } }));
  return { poses: [...poses, ...unstaged], corner, palette, lineWidth: tenths(lineWidth) };
}
