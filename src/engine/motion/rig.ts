import type { Character, Rig } from '../../ports/character';
import type { Posture } from '../../ports/motion';
import { armsOf, stretchOf } from '../characters/arms';

/** Degrees. An arm rises briskly, but never so far that it covers the face. */
const raise = (arm: number): number => 130 * Math.tanh(2.2 * arm);

/** A foot swings out to its side, which is -1 or 1, and stays in touch with the body. */
function kick(foot: number, side: number) {
  const out = Math.tanh(2.2 * foot);
  return { x: 11 * side * out, y: -6 * out, rotation: -40 * side * out };
}

/** A joint that may slide only so far is part of a drawing that was not made to move, so it turns less too. */
export function stiffened({ joints }: Character, rig: Rig): Rig {
  const held = joints.flatMap(({ role, slide, flex = 1 }) =>
    role && slide !== undefined ? [[role, { ...rig[role], rotation: (rig[role]?.rotation ?? 0) * flex }]] : [],
  );
  return held.length ? { ...rig, ...Object.fromEntries(held) } : rig;
}

/** Maps a posture onto the roles of a character's joints. */
export function toRig(posture: Posture, character: Character): Rig {
  const [left, right] = armsOf(character);
  const {
    lean,
    shift,
    dip,
    hop,
    hips,
    bend,
    chest,
    tilt,
    nod,
    shrug,
    armLeft,
    armRight,
    flick,
    footLeft,
    footRight,
    perk,
  } = posture;
  return stiffened(character, {
    root: { x: 5 * shift, y: -14 * hop, rotation: 14 * lean, scaleX: 1 + 0.12 * dip, scaleY: 1 - 0.16 * dip },
    body: { x: 6 * hips, rotation: 14 * bend - 10 * hips, scaleX: 1 - 0.03 * chest, scaleY: 1 + 0.07 * chest },
    head: { y: 4 * nod, rotation: 10 * tilt },
    armLeft: { y: -5 * shrug, rotation: raise(armLeft) + 50 * flick, scaleY: stretchOf(left, raise(armLeft)) },
    armRight: { y: -5 * shrug, rotation: 50 * flick - raise(armRight), scaleY: stretchOf(right, raise(armRight)) },
    footLeft: kick(footLeft, -1),
    footRight: kick(footRight, 1),
    earLeft: { rotation: 34 * perk },
    earRight: { rotation: -34 * perk },
    antenna: { rotation: 16 * perk },
    tail: { rotation: 30 * perk },
  });
}
