import { armsOf } from '../../../engine/characters/arms';
import { toRig } from '../../../engine/clips/rig';
import { REST } from '../../../engine/clips/stance';
import { clamp, distance, lerp, RADIANS } from '../../../engine/math';
import { posePreview } from '../../../engine/preview';
import { jointsOf } from '../../../engine/rig';
import type { Character, Joint } from '../../../ports/character';
import type { Point } from '../../../ports/geometry';
import type { BodyClip } from '../../../ports/pose';
import { apply, type Matrix, multiply } from '../../../render/matrix';
import { jointMatrices } from '../../../render/scene/joints';
import { fieldOf } from '../../../render/skin/field';
import { weightReader } from '../../../render/skin/weights';
import type { Anatomy } from '../anatomy/anatomy';
import { sampleOf, shareOf, swellAt } from '../anatomy/harm';
import { depthsOf } from '../anatomy/masks';
import { cellAt, maskOf } from '../cells';
import { cellsOfAll } from '../piece';
import { VIEW } from './room';
import type { KeyPose, Moves } from './scenes';

/** The side that a drawing attends to: 1 for the right, and -1 for the left. */
export type Way = 1 | -1;

export type Channels = { readonly [Channel in keyof BodyClip]?: number };

/** A character in one key pose. Places are in the pet's box. */
export interface Posed {
  readonly channels: Channels;
  /** Points that are spread over its silhouette and along its edge. */
  readonly points: readonly Point[];
  /** Those of them that are not on an arm, and those that are also above its chin. */
  readonly trunk: readonly Point[];
  readonly head: readonly Point[];
  readonly root: Matrix;
  readonly face: Matrix;
  /** Where a point of the drawing has gone. */
  move(point: Point): Point;
  /** Where the end of an arm has gone, or the point that is `inset` art units short of it. */
  handAt(arm: Joint, inset?: number): Point;
  /** As a share of its area at rest. */
  readonly area: number;
  /** The share of it that is squeezed to under half of its area, or pushed into the ground. */
  readonly crushed: number;
}

/** How far its face is turned, in degrees clockwise. */
export const turnOf = ({ face: [a, b] }: Posed): number => Math.atan2(b, a) / RADIANS;

/** A pose that changes the area by more than this is played more softly. The breath comes on top of it. */
const AREA = { least: 0.9, most: 1.1 };
const MOST_CRUSHED = 0.05;
/** A spine that takes less of a turn than this has no room to bend, so the whole figure rocks as well. */
const STIFF = 0.8;
/** A hanging arm goes no further than this in front of the body, in degrees. */
const FURTHEST_INWARD = 10;
/** An arm that is free of the body can be raised by at least this many degrees. */
const LEAST_FREE = 18;
/** An arm that holds something out is at least this many degrees from hanging. */
const HOLDING = 55;

/** The channels that raise an arm by `lift`, from -1 to 1. A raised arm also reaches out. */
function armChannels(character: Character, side: 0 | 1, lift = 0): Channels {
  const arm = armsOf(character)[side];
  if (!arm) return {};
  const { turn: [least, most] = [-60, 60], slide = 0 } = arm.shoulder;
  const [up, down] = side ? [-least, most] : [most, -least];
  // An arm that is drawn raised waves by dropping and coming back up, since it has little further to go.
  const swing = Math.max(up, Math.min(up + down, Math.max(55, up + arm.raised - 20)));
  // A hanging arm that can hardly be raised lies against the body, and would only crush it by pressing in.
  const drop = arm.raised < HOLDING && up < LEAST_FREE ? 0 : clamp(arm.raised + FURTHEST_INWARD, 0, down);
  const turn = lift > 0 ? up - (1 - lift) * swing : lift * drop;
  const name = side ? 'Right' : 'Left';
  return {
    [`arm${name}`]: turn > 0 && arm.shoulder.turn ? turn / arm.share : turn,
    [`stretch${name}`]: slide * Math.max(0, lift) ** 2,
  };
}

/** The channels that hold a hand out, clear of the body. */
function holdingChannels(character: Character, side: 0 | 1): Channels {
  const arm = armsOf(character)[side];
  if (!arm) return {};
  const name = side ? 'Right' : 'Left';
  return { [`arm${name}`]: Math.max(0, HOLDING - arm.raised) / arm.share, [`stretch${name}`]: arm.shoulder.slide ?? 0 };
}

/** The clockwise turn that raises a tail by some degrees. One that stands up already would only sink into the body. */
function tailTurn({ pivot, tip = pivot }: Joint, raised: number): number {
  const side = pivot.x < 50 ? -1 : 1;
  const outward = (side * (tip.x - pivot.x)) / (distance(pivot, tip) || 1);
  return -side * raised * (raised > 0 && tip.y < pivot.y ? clamp(outward, 0.2, 1) : 1);
}

/** Gives the function that puts a character in a key pose. `waves` is the side of the arm that waves. */
export function puppetOf(character: Character, anatomy: Anatomy, way: Way, waves: 0 | 1) {
  const { silhouette, bones, face = anatomy.faceBox } = anatomy;
  const depths = depthsOf(silhouette);
  const edge = silhouette.filter((cell) => !depths[cell]);
  const inner = sampleOf(silhouette, 240);
  const rest = [...inner, ...sampleOf(edge, 160)];
  const probes = inner.filter((_, i) => i % 2 === 0);
  const layers = bones
    .filter(({ kind, joint }) => kind === 'arm' && !character.skin?.weights[joint.id])
    .map(({ joint, pieces }) => {
      const cells = cellsOfAll(pieces);
      const others = maskOf(cellsOfAll(anatomy.pieces.filter((piece) => !pieces.includes(piece))));
      // What an arm shares with the body at rest is added to the figure's area once the arm is raised.
      const shared = cells.filter((cell) => others[cell]).length / silhouette.length;
      return { id: joint.id, mask: maskOf(cells), shared };
    });
  const layerOf = rest.map((point) => layers.find(({ mask }) => mask[cellAt(point)])?.id);
  const armWeights = ['armLeft', 'armRight'].flatMap((id) => character.skin?.weights[id] ?? []).map(weightReader);
  const isTrunk = rest.map((point, i) => !layerOf[i] && armWeights.every((weightAt) => weightAt(point) < 0.5));
  const isHead = rest.map(({ y }, i) => isTrunk[i] && y < face.y + face.height);
  const tail = character.joints.find(({ role }) => role === 'tail');
  const atRest = posePreview('idle', { character });
  const known = new Map<string, Posed>();
  const ground = Math.max(...rest.map(({ y }) => y));
  const flex = character.skin ? (character.joints.find(({ role }) => role === 'body')?.flex ?? 1) : 0;

  function posedBy(channels: Channels): Posed {
    const frame = { ...atRest, joints: jointsOf(character, toRig({ ...REST, ...channels }, character)) };
    const joints = jointMatrices(frame);
    const root = joints('root');
    const field = character.skin && fieldOf(frame);
    const move = (point: Point) => (field ? apply(root, field.move(point)) : apply(joints('body'), point));
    const moveOn = (joint: string | undefined, point: Point) =>
      !joint || character.skin?.weights[joint]
        ? move(point)
        : apply(field ? multiply(root, field.carry(joint)) : joints(joint), point);
    const points = rest.map((point, i) => moveOn(layerOf[i], point));
    const swells = probes.map((point) => swellAt(move, point));
    const bared = layers.map(
      ({ id, shared }) => shared * Math.min(0.6, Math.abs(frame.joints[id]?.rotation ?? 0) / 120),
    );
    return {
      channels,
      root,
      move,
      face: field ? multiply(root, field.face) : joints('body'),
      points,
      trunk: points.filter((_, i) => isTrunk[i]),
      head: points.filter((_, i) => isHead[i]),
      handAt({ id, pivot, tip = pivot }, inset = 0) {
        const t = Math.min(0.5, inset / (distance(pivot, tip) || 1));
        return moveOn(id, { x: lerp(tip.x, pivot.x, t), y: lerp(tip.y, pivot.y, t) });
      },
      area: swells.reduce((sum, swell) => sum + swell) / probes.length + bared.reduce((sum, one) => sum + one, 0),
      crushed: shareOf(points, ({ y }) => y > ground + 2) + shareOf(swells, (swell) => swell < 0.5),
    };
  }

  /** Rocks it on whichever point is then lowest. */
  function rocked(channels: Channels, spin: number, shift: number): Posed {
    const turned = posedBy({ ...channels, spin, rise: 0, shift });
    const sunk = Math.max(...turned.points.map(({ y }) => y)) - ground;
    return posedBy({ ...turned.channels, rise: (channels.rise ?? 0) + sunk });
  }

  function pose(moves: Moves, strength = 1): Posed {
    const {
      lean = 0,
      tilt = 0,
      squash = 0,
      nod = 0,
      peer = 0,
      rise = 0,
      ears = 0,
      kick = 0,
      frontArm,
      backArm,
    } = moves;
    const { wave, holds, roll, tail: wag = 0 } = moves;
    const lifts = way > 0 ? [backArm, frontArm] : [frontArm, backArm];
    lifts[waves] = wave ?? lifts[waves];
    // It falls away from its best arm, which would else be under it.
    const back = armsOf(character)[waves] ? 1 - 2 * waves : -way;
    const front = roll ? -back : way;
    const channels = {
      ...(flex && {
        lean: front * lean * Math.sqrt(strength),
        tilt: front * tilt * strength,
        nod: nod * strength,
        peer: way * peer,
      }),
      squash: squash * strength,
      rise,
      spin: 0,
      ears,
      kick,
      ...(tail && { tail: tailTurn(tail, wag) }),
      ...armChannels(character, 0, lifts[0]),
      ...armChannels(character, 1, lifts[1]),
      ...(holds && holdingChannels(character, waves ? 0 : 1)),
    };
    const rock = way * (lean + 0.7 * tilt) * 0.75 * Math.max(0, 1 - flex / STIFF);
    const spin = roll === undefined ? rock : back * roll;
    const posed = spin ? rocked(channels, spin, roll ? 0 : 40 * Math.sin(spin * RADIANS)) : posedBy(channels);
    // A leap stays inside the picture.
    const over = Math.min(rise, VIEW.top - Math.min(...posed.points.map(({ y }) => y)));
    if (over > 0.5) return pose({ ...moves, rise: rise - over }, strength);
    const isWhole = posed.area > AREA.least && posed.area < AREA.most && posed.crushed < MOST_CRUSHED;
    return isWhole || strength < 0.3 ? posed : pose(moves, 0.8 * strength);
  }

  /** `share` is how much of its lean forward it takes. */
  return ({ at, ease, hold, ...whole }: Partial<KeyPose>, share = 1): Posed => {
    const [lean, tilt, peer] = [whole.lean, whole.tilt, whole.peer].map((by = 0) => (by > 0 ? share * by : by));
    const moves = { ...whole, lean, tilt, peer };
    const key = JSON.stringify(moves);
    if (!known.has(key)) known.set(key, pose(moves));
    return known.get(key) as Posed;
  };
}
