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

/** Maps a posture onto the roles of a character's joints. `look` runs from -1 (behind it) to 1 (ahead). */
export function toRig(posture: Posture, look: number, character: Character): Rig {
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
  return {
    root: { x: 5 * shift, y: -14 * hop, rotation: 14 * lean, scaleX: 1 + 0.12 * dip, scaleY: 1 - 0.16 * dip },
    body: { x: 6 * hips, rotation: 14 * bend - 10 * hips, scaleX: 1 - 0.03 * chest, scaleY: 1 + 0.07 * chest },
    head: { x: 2 * look, y: 4 * nod, rotation: 10 * tilt + 4 * look },
    armLeft: { y: -5 * shrug, rotation: raise(armLeft) + 50 * flick, scaleY: stretchOf(left, raise(armLeft)) },
    armRight: { y: -5 * shrug, rotation: 50 * flick - raise(armRight), scaleY: stretchOf(right, raise(armRight)) },
    footLeft: kick(footLeft, -1),
    footRight: kick(footRight, 1),
    earLeft: { rotation: 34 * perk },
    earRight: { rotation: -34 * perk },
    antenna: { rotation: 16 * perk },
    tail: { rotation: 30 * perk },
  };
}
