import { clamp, RADIANS } from '../../../engine/math';
import type { Joint, Role } from '../../../ports/character';
import type { Point } from '../../../ports/geometry';
import type { Pixels } from '../../pictures/resvg';
import { rounded } from '../boxes';
import { CELLS_PER_UNIT, type Cells, centreOf, grow, maskOf, pointOf, SIDE } from '../cells';
import { colorAt, distance } from '../colors';
import { cellsOfAll, meaningfulLayers, type Piece } from '../piece';
import { findLimbs, type Member } from './named-limbs';
import { pivotOfCells } from './pivot';

/** The joint of some named layers, with what it carries. */
export interface LayerBone extends Member {
  readonly joint: Joint;
  /** The middle of its pieces. */
  readonly centre: Point;
  /** It is an arm that melts into the body and lies along it, so that lifting it would show a cut. */
  readonly isFused: boolean;
  /** It is an arm that melts into the body at its shoulder only. */
  readonly isWebbed: boolean;
}

/** How far, in art units, a pose's usual turn may carry a tip. Longer limbs take less of a turn. */
const TIP_TRAVEL = 9;

function flexOf(role: Role, pivot: Point, centre: Point): number {
  const [dx, dy] = [centre.x - pivot.x, centre.y - pivot.y];
  const outward = Math.atan2(role.endsWith('Left') ? -dx : dx, dy) / RADIANS;
  if (role.startsWith('arm')) return 1;
  // Poses swing a hanging ear right up. One that is drawn upright only twitches.
  if (role.startsWith('ear')) return Math.abs(outward) < 60 ? 0.5 : 0.12;
  if (role === 'head') return 0.6;
  if (role.startsWith('foot')) return 0.5;
  return clamp(TIP_TRAVEL / (2 * Math.hypot(dx, dy) || 1), 0.15, 0.6);
}

/** How far a limb can be moved and still be joined: part of the depth to which it is sunk in its parent. */
function slideOf(limb: Cells, parent: Cells): number {
  const inParent = maskOf(parent);
  const shared = limb.filter((cell) => inParent[cell]).length / CELLS_PER_UNIT ** 2;
  return Math.min(2.5, 0.25 * Math.sqrt(shared));
}

/** The share of a limb's length along which it may meet the body in the same colour, with no line between them. */
const LONGEST_SEAM = 0.5;
const SHORTEST_WEB = 0.18;
/** An arm rests on the body if more than this share of its outer half touches it. */
const RESTING = 0.3;

/** How far from its pivot the drawing still looks the same on both sides of a limb's edge, as a share of its length. */
function seamOf(cells: Cells, pivot: Point, picture: Pixels): number {
  const inside = maskOf(cells);
  const isUnseen = (cell: number, step: number) =>
    !inside[cell + step] && distance(colorAt(picture, cell - step), colorAt(picture, cell + 3 * step)) < 0.12;
  const reachOf = (cell: number) => Math.round(Math.hypot(pointOf(cell).x - pivot.x, pointOf(cell).y - pivot.y));
  const seam = cells.filter((cell) => [1, -1, SIDE, -SIDE].some((step) => isUnseen(cell, step)));
  return new Set(seam.map(reachOf)).size / new Set(cells.map(reachOf)).size;
}

/** A joint for each limb that the drawing's layers name. */
export function namedBones(pieces: readonly Piece[], silhouette: Cells, picture: Pixels): LayerBone[] {
  let members = findLimbs(pieces, centreOf(silhouette).x);
  const loose = () => {
    const taken = new Set(members.flatMap((member) => member.pieces));
    return pieces.filter((piece) => !taken.has(piece));
  };
  // A mascot that is all head has no neck to turn on.
  if (!cellsOfAll(loose()).length) members = members.filter(({ kind }) => kind !== 'head');
  const body = cellsOfAll(loose());
  const head = members.find(({ kind }) => kind === 'head');
  const headCells = cellsOfAll(head?.pieces ?? []);
  const [nearHead, nearBody] = [maskOf(grow(headCells, 3)), maskOf(grow(body, 3))];

  const counts = new Map<Role, number>();
  return members.map((member): LayerBone => {
    const role = `${member.kind}${member.side ?? ''}` as Role;
    const count = (counts.get(role) ?? 0) + 1;
    counts.set(role, count);
    // Long hair lies on the shoulders, and would draw the neck down to them.
    const bare = member.pieces.filter(
      (piece) => !piece.ink.image || meaningfulLayers(piece).at(-1)?.meaning?.noun !== 'hair',
    );
    const cells = cellsOfAll(bare.length ? bare : member.pieces);
    const contact = (near: Uint8Array) => cells.filter((cell) => near[cell]).length;
    // Limbs hang on the body and not on the root, so that a lean or a squash cannot leave one behind.
    const growsOnHead = member.kind === 'ear' || member.kind === 'antenna';
    const isOnHead =
      head &&
      member !== head &&
      (growsOnHead ? contact(nearHead) || !contact(nearBody) : contact(nearHead) && !contact(nearBody));
    const parent = isOnHead ? headCells : body;
    const pivot = pivotOfCells(cells, parent, role);
    const centre = centreOf(cells);
    const joint = {
      id: count > 1 ? `${role}${count}` : role,
      parent: isOnHead ? 'head' : 'body',
      role,
      pivot,
      flex: rounded(flexOf(role, pivot, centre)),
      slide: rounded(slideOf(cells, parent)),
    };
    // An arm that was painted on a layer of its own is whole, even in a sleeve of the body's colour.
    const mayBeCut = member.kind === 'arm' && !member.pieces.every(({ ink }) => ink.image);
    const seam = mayBeCut ? seamOf(cells, pivot, picture) : 0;
    const isJoined = seam > SHORTEST_WEB;
    const reachOf = ({ x, y }: Point) => Math.hypot(x - pivot.x, y - pivot.y);
    // An arm with a line of its own around it shows no cut when it leaves the body.
    const isBare = isJoined && !member.pieces.some(({ ink }) => ink.stroke && ink.fill);
    const outer = isBare ? cells.filter((cell) => reachOf(pointOf(cell)) > reachOf(centre)) : [];
    const isResting = outer.filter((cell) => nearBody[cell]).length > RESTING * outer.length;
    const isFused = seam > LONGEST_SEAM || isResting;
    return { ...member, joint, centre, isFused, isWebbed: isJoined && !isFused };
  });
}
