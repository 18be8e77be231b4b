import { clamp, distance, lerp, RADIANS, smooth } from '../../../engine/math';
import type { Joint, Role, Skin, Weights } from '../../../ports/character';
import type { Point, Rect } from '../../../ports/geometry';
import { weightReader } from '../../../render/skin/weights';
import { middleOf, overlaps, padded, rounded, roundedPoint } from '../boxes';
import { boxOfCells, type Cells, centreOf, maskOf, pointOf } from '../cells';
import type { Bone, Pins } from '../options';
import { cellsOfAll } from '../piece';
import { appendagesOf } from './appendages';
import type { Figure } from './figure';
import { guessLimbs, isLeg, type Limb } from './guess-roles';
import { limbLimits, type Skeleton, spineLimits } from './harm';
import { areaOfCells, bestCell, distancesFrom } from './masks';
import type { LayerBone } from './named-bones';
import { pinnedLimb } from './pins';
import { spineOf } from './spine';
import { nodeOf, type Solver, solverFor, storedWeights, valuesBy } from './weights';

/** What the skeleton is built on. The pins are in art units. */
export interface Findings {
  readonly figure: Figure;
  /** The box around the eyes, and the one around the whole face. */
  readonly eyes?: Rect;
  readonly face?: Rect;
  /** The character's `face`, whose middle the head carries. */
  readonly faceBox: Rect;
  readonly bones: readonly LayerBone[];
  readonly pins: Pins;
}

export interface Rigged {
  readonly joints: readonly Joint[];
  readonly skin?: Skin;
  /** The ids of the guessed joints that were given up, because they could not move without harm. */
  readonly dropped: readonly string[];
}

const ROOT: Joint = { id: 'root', role: 'root', pivot: { x: 50, y: 100 } };
/** Degrees. A guess that cannot turn this far in all is not worth its joint. */
const LEAST_RANGE = 12;
/** Degrees from hanging, up to which an arm is raised. */
const HIGHEST_ARM = 170;
/** In art units. */
const LONG_ARM = 28;
/** Degrees. A limb that lies along the body drags it, and would smear it in a larger turn. */
const FUSED_TURN = 16;
/** A layer that is joined this near to the face, in art units, would seem to grow from the head if it turned further than this. */
const [NECK_REACH, NECK_TURN] = [14, 80];
/** Degrees. A long arm in the skin takes all of a turn in a short stretch, which pinches if it is raised further. */
const LONG_LIFT = 115;
/** Degrees. One that is drawn raised curls into a loop if it is lowered further. */
const LONG_DROP = 108;
/** A guess that is less sure than this moves little. */
export const DOUBTFUL = 0.7;

/** The turns that poses would like of a joint, in degrees clockwise. */
function wantedTurn({ role, pivot, tip = pivot, sureness = 1 }: Joint, isSkin: boolean): [number, number] {
  if (!role?.startsWith('arm')) {
    const most = sureness === 1 && role && !role.startsWith('foot') ? 42 : role === 'tail' ? 26 : 18;
    return [-most, most];
  }
  const outward = role === 'armLeft' ? -1 : 1;
  const raised = Math.atan2(outward * (tip.x - pivot.x), tip.y - pivot.y) / RADIANS;
  const drawn = raised < -90 ? raised + 360 : raised;
  const isLong = distance(pivot, tip) > LONG_ARM;
  const up = clamp(HIGHEST_ARM - drawn, 5, sureness < DOUBTFUL ? 30 : isLong && isSkin ? LONG_LIFT : 140);
  // A long arm that is drawn raised has to come down, or it would always be waving.
  const down = sureness < DOUBTFUL ? 24 : isLong ? clamp(drawn - 10, 48, isSkin ? LONG_DROP : 180) : 48;
  return outward < 0 ? [-down, up] : [-up, down];
}

const thicknessOf = ({ cells, length }: Limb) => areaOfCells(cells) / length;

/**
 * A limb bends near its root and is stiff beyond, so that a hand, or a flag in it, keeps its shape. A stub has no
 * room for that, and takes some of the body along. The pivot is in the middle of the bend, where it distorts least.
 */
function limbSkin(limb: Limb, figure: Figure, solve: Solver): { weights: Weights; pivot: Point; most: number } {
  const { cells, along, length, width, role, root, tip, sureness } = limb;
  const thickness = thicknessOf(limb);
  const isStub = length < 1.2 * thickness || width > 1.5 * length || limb.isFused;
  // A large hand says nothing of how thick the arm is where it bends.
  const atRoot = areaOfCells(cells.filter((cell) => along(cell) < length / 3)) / (length / 3);
  const bend = Math.min(0.5 * length, role?.startsWith('arm') ? Math.min(thickness, atRoot) + 1 : 2 * thickness + 4);
  const inward = isStub ? clamp(0.6 * width, 3, 12) : clamp(0.25 * thickness, 1, 4);
  const reach = distancesFrom(cells, figure.mask, inward);
  const rest = figure.cells.filter((cell) => reach[cell] === Infinity);
  const weights = storedWeights(
    solve(
      cells.filter((cell) => along(cell) >= bend),
      rest,
    ),
    figure,
    true,
  );
  const middle = cells.filter((cell) => Math.abs(along(cell) - 0.4 * bend) < 0.6);
  const back = (-0.7 * inward) / (distance(root, tip) || 1);
  const found =
    isStub || !middle.length ? { x: lerp(root.x, tip.x, back), y: lerp(root.y, tip.y, back) } : centreOf(middle);
  const most = limb.isFused ? FUSED_TURN : isStub ? clamp((130 * length) / width - 38, 18, 50) : 180;
  return { weights, pivot: sureness === 1 ? root : found, most };
}

/** Full on the face, and fading out around it and toward the ground. A limb that passes by it stays free. */
function faceWeights(face: Rect, figure: Figure, limbs: readonly Weights[]): Weights {
  const middle = middleOf(face);
  const fade = clamp(0.35 * Math.max(face.width, face.height), 8, 16);
  const values = valuesBy((x, y) => {
    const away = Math.hypot(
      Math.max(0, Math.abs(x - middle.x) - face.width / 2),
      Math.max(0, Math.abs(y - middle.y) - face.height / 2),
    );
    const onLimb = away ? Math.max(0, ...limbs.map((weights) => weightReader(weights)({ x, y }))) : 0;
    return (
      Math.max(0, 1 - 3 * onLimb) *
      smooth(1 - away / fade) *
      smooth((figure.ground - 2 - y) / clamp(figure.ground - 2 - face.y - face.height, 5, fade))
    );
  });
  return storedWeights(values, figure, true);
}

const furthestOf = (cells: Cells, from: Point): Point =>
  pointOf(bestCell(cells, (cell) => distance(pointOf(cell), from)));

/** A named limb that cannot be lifted off the body bends with the skin. */
function fusedLimb({ joint: { id, role, pivot }, pieces }: LayerBone, pin: Bone | null | undefined): Limb {
  const cells = cellsOfAll(pieces);
  const { root, tip } = pin ?? { root: pivot, tip: furthestOf(cells, pivot) };
  const length = distance(root, tip);
  const along = (cell: number) => distance(pointOf(cell), root);
  return {
    id,
    role,
    sureness: 1,
    isFused: true,
    cells,
    root,
    tip,
    length,
    width: (2 * areaOfCells(cells)) / length,
    along,
  };
}

/** A drawing that does not bend has only a body, and the limbs that its layers name. */
export function stiffSkeleton({ figure, bones }: Findings): Rigged {
  // A wide body leans less, since a lean lifts one end of it and sinks the other.
  const flex = rounded(clamp(45 / figure.box.width, 0.45, 0.8));
  const body: Joint = { id: 'body', role: 'body', parent: 'root', pivot: ROOT.pivot, flex };
  return {
    joints: [ROOT, body, ...bones.map(({ joint, isFused }) => (isFused ? { ...joint, flex: 0 } : joint))],
    dropped: [],
  };
}

/** Gives a figure a spine and a skin, and a joint for each limb that is pinned, named or found, with its limits. */
export function bendingSkeleton({ figure, eyes, face, faceBox, bones, pins }: Findings): Rigged {
  const layers = bones.filter(({ kind, isFused }) => kind !== 'head' && !isFused);
  const fused = bones.filter(({ isFused }) => isFused).map((bone) => fusedLimb(bone, pins[bone.joint.id]));
  const cellsOfKind = (...kinds: string[]) =>
    cellsOfAll(bones.flatMap((bone) => (kinds.includes(bone.kind) ? bone.pieces : [])));
  const appendages = appendagesOf(figure);
  const pinned = Object.entries(pins).flatMap(([role, pin]) =>
    pin && !/^(head|body|eyes)$/.test(role) && !bones.some(({ joint }) => joint.id === role)
      ? pinnedLimb(role as Role, pin, figure, appendages)
      : [],
  );
  const claimed = maskOf([
    ...cellsOfKind('arm', 'foot', 'ear', 'tail', 'antenna'),
    ...pinned.flatMap(({ cells }) => cells),
  ]);
  const unclaimed = appendages.filter(({ cells }) => cells.filter((cell) => claimed[cell]).length < 0.3 * cells.length);
  const legs = unclaimed.filter((one) => isLeg(one, figure));
  const taken = new Set([...Object.keys(pins), ...bones.map(({ joint }) => joint.id)]);
  const free = unclaimed.filter((one) => !legs.includes(one));
  // A pinned arm or ear is still one of a pair, so that correcting it does not cost the guess of the other.
  const paired = maskOf(pinned.flatMap(({ id, cells }) => (/^(arm|ear)/.test(id) ? cells : [])));
  const twins = appendages.filter((one) => !unclaimed.includes(one) && one.cells.some((cell) => paired[cell]));
  const guessed = guessLimbs([...free, ...twins], figure, eyes && middleOf(eyes), taken).filter(
    ({ id, cells }) => pins[id] !== null && !twins.some((twin) => twin.cells === cells),
  );

  const namedHead = bones.find(({ kind }) => kind === 'head');
  const neck = namedHead?.joint.pivot;
  const upright: Bone | undefined = neck && { root: neck, tip: { x: neck.x, y: boxOfCells(cellsOfKind('head')).y } };
  const feet = [
    ...cellsOfKind('foot'),
    ...pinned.flatMap(({ role, cells }) => (role?.startsWith('foot') ? cells : [])),
  ];
  const spine = spineOf(figure, { face, legs, feet, head: pins.head ?? upright, body: pins.body ?? undefined });
  const solve = solverFor(figure);
  const onHead = solve(spine.head, spine.belly);
  const limbs = [...pinned, ...fused, ...guessed].map((limb) => ({ ...limb, ...limbSkin(limb, figure, solve) }));
  const weights: Record<string, Weights> = {
    body: storedWeights(solve(spine.chest, spine.planted), figure, false),
    head: storedWeights(onHead, figure, false),
    ...Object.fromEntries(limbs.map((limb) => [limb.id, limb.weights])),
  };
  const skin = {
    weights,
    ...(face && {
      face: faceWeights(
        face,
        figure,
        limbs.flatMap((limb) => (limb.isFused ? [] : limb.weights)),
      ),
    }),
  };

  const bone = (root: Point, tip: Point, sureness: number) => ({
    pivot: roundedPoint(root),
    tip: roundedPoint(tip),
    sureness: rounded(sureness),
  });
  const body: Joint = {
    id: 'body',
    role: 'body',
    parent: 'root',
    ...bone(spine.hips, spine.neck, pins.body ? 1 : 0.9),
  };
  const head: Joint = { id: 'head', role: 'head', parent: 'body', ...bone(spine.neck, spine.crown, spine.sureness) };
  const members = [
    ...layers.map(({ joint, pieces }) => {
      const [cells, pin] = [cellsOfAll(pieces), pins[joint.id]];
      const isAtNeck = face && overlaps(padded(face, NECK_REACH), { ...joint.pivot, width: 0, height: 0 });
      return {
        most: isAtNeck && !pin ? NECK_TURN : 180,
        cells,
        joint: { ...joint, ...bone(pin?.root ?? joint.pivot, pin?.tip ?? furthestOf(cells, joint.pivot), 1) },
      };
    }),
    ...limbs.map(({ id, role, pivot, tip, sureness, cells, most, length, isFused }) => {
      const parent = (onHead[nodeOf(cells[0] as number)] as number) > 0.5 ? 'head' : 'body';
      const flex = role?.startsWith('ear') ? 0.2 : role?.startsWith('arm') || !role ? undefined : 0.5;
      // A long arm is clear of the body already, and reaching would draw it out to a thread.
      const reaches = role?.startsWith('arm') && !isFused && sureness >= DOUBTFUL && distance(pivot, tip) <= LONG_ARM;
      const reach = reaches ? rounded(clamp(0.2 * length, 2, 4)) : 0;
      return {
        most,
        cells,
        joint: { id, role, parent, flex, slide: role?.startsWith('foot') ? 2.5 : reach, ...bone(pivot, tip, sureness) },
      };
    }),
  ];

  const skeleton: Skeleton = {
    joints: [ROOT, body, head, ...members.map(({ joint }) => joint)],
    skin,
    face: { ...faceBox, joint: 'head' },
  };
  const limits = spineLimits(skeleton, figure);
  const limited = members.map(({ joint, cells, most }) => ({
    ...joint,
    turn: limbLimits(skeleton, figure, eyes, {
      id: joint.id,
      cells,
      wanted: wantedTurn(joint, joint.id in weights).map((turn) => clamp(turn, -most, most)),
    }),
  }));
  const dropped = limited
    .filter(({ turn, sureness }) => sureness < 1 && turn[1] - turn[0] < LEAST_RANGE)
    .map(({ id }) => id);
  for (const id of dropped) delete weights[id];
  return {
    joints: [
      ROOT,
      { ...body, ...limits.body },
      { ...head, ...limits.head },
      ...limited.filter(({ id }) => !dropped.includes(id)),
    ],
    skin,
    dropped,
  };
}
